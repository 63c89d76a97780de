"""Choosing the searches on show. Pane 0 is the first, and pane 1 its rival."""

from dataclasses import replace

from solver.area import Pruning
from solver.board import ORIGIN
from solver.method import Method
from solver.search import Search
from visualizer.scene import Scene, Show
from visualizer.teaching.activities.base import Activity


def _with_method(scene: Scene, pane: int, method: Method) -> Scene:
    """The scene with `method` in that pane."""
    if pane == 0:
        return replace(scene, method=method)
    return replace(scene, rival=method)


def _showing_mistake(scene: Scene, mistake: Search) -> Scene:
    """The scene with a mistake's code, beside the correct search, on a target where it shows."""
    is_classic = scene.board.is_classic
    rival = Method(mistake.instead_of, prune=mistake.prune if is_classic else None)
    target = scene.target
    if is_classic and scene.start == ORIGIN:
        target = mistake.shows_on
    return replace(scene, rival=rival, target=target).showing(Show.CODE)


def pick_search(activity: Activity, pane: int, search: Search) -> None:
    """Put `search` in a pane, and play from the start."""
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


def toggle_compare(activity: Activity) -> None:
    """Open the second pane, or close it."""
    scene = activity.stage.scene
    if scene.rival:
        activity.restart(replace(scene, rival=None, same_area=False))
    else:
        activity.compare()
