"""Builds a scene from the command line. Options override a scene file."""

from argparse import Namespace
from dataclasses import replace

from solver.board import Board, Pad
from solver.errors import BadInput
from solver.method import Method
from visualizer.files.course import lesson_name
from visualizer.files.numbers import read_number, read_pad
from visualizer.scene import CHESSBOARD, Lesson, Scene, Show


def target_of(options: Namespace) -> Pad:
    return read_pad(" ".join(options.target))


def pair_of(words: list[str], option: str) -> Pad:
    first, second = (number_of(word.strip(" ,()[]"), option) for word in words)
    return first, second


def number_of(word: str, option: str) -> int:
    try:
        return read_number(word)
    except BadInput as error:
        raise BadInput(f"--{option}: {error}") from None


def seed_of(options: Namespace) -> int | None:
    return None if options.seed is None else number_of(options.seed, "seed")


def topic_of(options: Namespace) -> str | None:
    return None if options.topic is None else lesson_name(options.topic, "topic")


def content_of(options: Namespace) -> Scene | Lesson:
    if not options.scene:
        return Scene()
    if options.target:
        raise BadInput("Give either X Y or --scene FILE, not both.")
    from visualizer.files.scene_reader import read_file

    return read_file(options.scene)


def scene_of(options: Namespace, content: Scene | Lesson | None = None) -> Scene:
    base = content or content_of(options)
    if isinstance(base, Lesson):
        if len(base.slides) > 1:
            raise BadInput(f"{options.scene} is a lesson of several scenes. Open it with `lesson`.")
        base = base.slides[0].scene
    given = {name: value for name, value in vars(options).items() if value is not None}

    def pair(name: str, otherwise: Pad) -> Pad:
        return pair_of(given[name], name) if name in given else otherwise

    walls = {pair_of(words, "block") for words in given.get("block", [])}
    size = pair_of(given["board"], "board") if "board" in given else base.board.size
    margin = number_of(given["margin"], "margin") if "margin" in given else base.method.margin
    target, start = base.target or target_of(options), pair("start", base.start)
    board = Board(pair("leaper", base.board.leaper), size, base.board.blocked | walls)
    algorithm = given.get("algorithm", base.method.algorithm)
    method = Method(algorithm, given.get("prune", base.method.prune), margin)
    rival = Method(given["compare"]) if "compare" in given else base.rival
    scene = replace(base, target=target, start=start, board=board, method=method, rival=rival)
    # A saved position means nothing on another search's timeline.
    if scene != base:
        scene = scene.rewound()
    if "board" in given and size == CHESSBOARD:
        scene = scene.showing(Show.CHEQUERED)
    return scene.showing(Show.TREE) if given.get("tree") else scene
