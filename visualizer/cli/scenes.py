"""Builds a scene from the command line. Options override a scene file."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from solver.board import Board, Pad
from solver.errors import BadInput
from solver.method import Method
from solver.named_graph import MayBeDirected, NamedGraph
from visualizer.files.document import Document
from visualizer.files.numbers import read_number, read_pad
from visualizer.files.text import error_prefix
from visualizer.scene import CHESSBOARD, Lesson, Scene, Show

GRID_OPTIONS = ("start", "block", "cost", "board", "leaper")


def target_of(options: Namespace) -> Pad:
    return read_pad(" ".join(options.target))


def pair_of(words: list[str], option: str) -> Pad:
    first, second = (number_of(word.strip(" ,()[]"), option) for word in words)
    return first, second


def number_of(word: str, option: str) -> int:
    with error_prefix(f"--{option}: "):
        return read_number(word)


def _storm_of(words: list[str]) -> tuple[Pad, int]:
    return pair_of(words[:2], "cost"), number_of(words[2].strip(" ,()[]"), "cost")


def document_of(options: Namespace) -> Document | None:
    sources = ("X Y", options.target), ("--graph", options.graph), ("--maze", options.maze)
    given = [name for name, value in (*sources, ("--scene FILE", options.scene)) if value]
    if len(given) > 1:
        raise BadInput(f"Give either {given[0]} or {given[1]}, not both.")
    if not options.scene:
        return None
    from visualizer.files.scene_reader import read_document  # Kept out of start-up.

    return read_document(options.scene)


def scene_of(options: Namespace, document: Document | None = None) -> Scene:
    """The scene that the options describe. `document` is the --scene file, if already read."""
    document = document or document_of(options)
    if options.directed and not options.graph:
        raise BadInput("--directed goes with --graph FILE START [TARGET].")
    base = _only_scene(document.content, options) if document else Scene()
    if options.graph:
        base = scene_on_graph(options)
    elif options.maze:
        from visualizer.files.boards import read_maze_file  # Kept out of start-up.

        maze = read_maze_file(options.maze)
        base = Scene(maze.target, start=maze.start, board=maze.board)
    given = {name: value for name, value in vars(options).items() if value is not None}
    scene = _overridden(base, given, options)
    # A saved position means nothing on another search's timeline.
    if scene != base:
        scene = scene.rewound()
    if "board" in given and scene.board.size == CHESSBOARD:
        scene = scene.showing(Show.CHEQUERED)
    if given.get("tree"):
        scene = scene.showing(Show.TREE)
    if scene.lack_of_target and not options.scene:
        raise BadInput(scene.lack_of_target)
    return scene


def scene_on_graph(options: Namespace) -> Scene:
    """The scene that --graph gives. Says so if part of the file was left out."""
    from visualizer.files.boards import read_graph_file  # Kept out of start-up.

    if len(options.graph) not in (2, 3):
        raise BadInput(
            "Give either X Y or --graph FILE START [TARGET], not both or part of either."
        )
    file, start, *target = options.graph
    if file.lower().endswith(".toml"):
        raise BadInput("--graph takes a list of edges. For a scene, use --scene FILE.")
    try:
        reading = read_graph_file(Path(file), options.directed)
    except MayBeDirected as error:
        raise BadInput(f"{error} If edges lead one way only, add --directed.") from None
    graph = reading.board
    assert isinstance(graph, NamedGraph)
    if reading.notes or graph.is_directed != options.directed:
        print(f"knight-hops: {Path(file).name}: {reading.summary}", file=sys.stderr)
    return Scene(*map(graph.pad_named, target), start=graph.pad_named(start), board=graph)


def _only_scene(content: Scene | Lesson, options: Namespace) -> Scene:
    if not isinstance(content, Lesson):
        return content
    if len(content.slides) > 1:
        raise BadInput(f"{options.scene} is a lesson of several scenes. Open it with `lesson`.")
    return content.slides[0].scene


def _overridden(base: Scene, given: dict[str, Any], options: Namespace) -> Scene:
    margin = number_of(given["margin"], "margin") if "margin" in given else base.method.margin
    method = Method(
        algorithm=given.get("algorithm", base.method.algorithm),
        prune=given.get("prune", base.method.prune),
        margin=margin,
    )
    rival = Method(algorithm=given["compare"]) if "compare" in given else base.rival
    if not base.board.is_graph:
        base = _on_its_grid(base, given, options)
    elif misplaced := [name for name in GRID_OPTIONS if name in given]:
        raise BadInput(f"--{misplaced[0]} belongs to the grid, so it cannot go with a graph.")
    return replace(base, method=method, rival=rival)


def _on_its_grid(base: Scene, given: dict[str, Any], options: Namespace) -> Scene:
    walls = {pair_of(words, "block") for words in given.get("block", [])}
    storms = {_storm_of(words) for words in given.get("cost", [])}
    kept = base.board.without({*walls, *dict(storms)})  # The options override the file.
    size = pair_of(given["board"], "board") if "board" in given else base.board.size
    target = base.target or (target_of(options) if options.target or not size else None)
    start = pair_of(given["start"], "start") if "start" in given else base.start
    leaper = pair_of(given["leaper"], "leaper") if "leaper" in given else base.board.leaper
    board = Board(
        leaper=leaper, size=size, blocked=kept.blocked | walls, storms=kept.storms | storms
    )
    return replace(base, target=target, start=start, board=board)
