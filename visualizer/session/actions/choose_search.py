"""Choosing the searches on show. Pane 0 is the first, and pane 1 its rival."""

from dataclasses import replace
from functools import partial

from solver.area import Pruning
from solver.board import ORIGIN, Pad
from solver.method import Method
from solver.search import Search
from visualizer.controls.command import Command
from visualizer.replay.stage.pruning_text import reason
from visualizer.scene import Scene, Show
from visualizer.session.activity import Activity


def _with_method(scene: Scene, pane: int, method: Method) -> Scene:
    if pane == 0:
        return replace(scene, method=method)
    return replace(scene, rival=method)


def _showing_mistake(scene: Scene, mistake: Search) -> Scene:
    is_classic = scene.board.is_classic
    rival = Method(mistake.instead_of, prune=mistake.prune if is_classic else None)
    target = scene.target
    if is_classic and scene.start == ORIGIN:
        target = mistake.mistake_target
    return replace(scene, rival=rival, target=target).showing(Show.CODE)


def pick_search(activity: Activity, pane: int, search: Search) -> None:
    scene = _with_method(activity.stage.scene, pane, Method(search.name))
    scene = replace(scene, same_area=scene.rival is not None)
    if search.fault and pane == 0:
        scene = _showing_mistake(scene, search)
    activity.restart(scene)


def set_pruning(activity: Activity, pane: int, prune: Pruning | None, margin: int | None) -> None:
    """Change the pruning of a pane's search. None leaves that choice to the search."""
    scene = activity.stage.scene
    method = replace(scene.methods[pane], prune=prune, margin=margin)
    activity.adjust(_with_method(scene, pane, method))


def search_with_no_box(activity: Activity, target: Pad) -> None:
    scene = activity.stage.scene
    method = Method(scene.method.algorithm, prune=Pruning.NONE)
    activity.restart(replace(scene, target=target, method=method))


def box_switch(activity: Activity) -> Command | None:
    stage = activity.stage
    scene = stage.scene
    usual = Method(scene.method.algorithm)
    prune, _ = scene.method.pruning(scene.board)
    is_optional = usual.pruning(scene.board)[0] is Pruning.BOX and not usual.needs_rectangle
    if not (stage.runs and activity.allows_editing and is_optional) or scene.rival:
        return None
    if prune is Pruning.QUADRANT or activity.hides_answer:
        return None
    is_on = prune is Pruning.BOX
    changed = replace(scene, method=replace(usual, prune=Pruning.NONE) if is_on else usual)
    return Command(
        name="box",
        label="Bounding box: on" if is_on else "Bounding box: off",
        run=partial(activity.adjust if stage.playback.at_end else activity.restart, changed),
        hint=reason(stage.runs[0]) if is_on else "Keep the search to a box, which saves work",
        checked=is_on,
    )


def toggle_compare(activity: Activity) -> None:
    scene = activity.stage.scene
    if scene.rival:
        activity.restart(replace(scene, rival=None, same_area=False))
    else:
        activity.compare()
