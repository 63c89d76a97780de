"""Choosing the searches on show. Pane 0 is the first, and pane 1 its rival."""

from dataclasses import replace

from solver.area import Pruning
from solver.board import ORIGIN
from solver.method import Method
from solver.search import Search
from visualizer.model.activities.base import Activity
from visualizer.scene import Scene, Show


def _with_method(scene: Scene, pane: int, method: Method) -> Scene:
    return replace(scene, rival=method) if pane else replace(scene, method=method)


def pick_search(activity: Activity, pane: int, search: Search) -> None:
    """A mistake opens with its code, beside the correct search, on a target where it shows."""
    scene = _with_method(activity.stage.scene, pane, Method(search.name))
    if search.fault and not pane:
        is_classic = scene.board.is_classic
        rival = Method(search.instead_of, search.prune if is_classic else None)
        target = search.shows_on if is_classic and scene.start == ORIGIN else scene.target
        scene = replace(scene, rival=rival, target=target).showing(Show.CODE)
    activity.restart(scene)


def set_pruning(activity: Activity, pane: int, prune: Pruning | None, margin: int | None) -> None:
    scene = activity.stage.scene
    method = replace(scene.methods[pane], prune=prune, margin=margin)
    activity.adjust(_with_method(scene, pane, method))


def toggle_compare(activity: Activity) -> None:
    scene = activity.stage.scene
    if scene.rival:
        activity.restart(replace(scene, rival=None))
    else:
        activity.compare()
