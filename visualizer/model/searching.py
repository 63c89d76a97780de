"""Verbs that choose the searches on show. Pane 0 is the first, and pane 1 its rival."""

from dataclasses import replace

from solver.method import Method
from solver.search import Frontier, Search
from visualizer.model.scene import Scene
from visualizer.model.session import Session

# Targets on which each classic mistake shows, for when the user has not chosen one.
TELLING_TARGETS = {
    "clipped": (1, 1),
    "late-marking": (10, 10),
    "stack": (5, 5),
    "manhattan": (8, 4),
}


def method_in(session: Session, pane: int) -> Method:
    scene = session.stage.scene
    return scene.rival if pane and scene.rival else scene.method


def _with_method(scene: Scene, pane: int, method: Method) -> Scene:
    return replace(scene, rival=method) if pane else replace(scene, method=method)


def pick_search(session: Session, pane: int, search: Search) -> None:
    scene = _with_method(session.stage.scene, pane, Method(search.name))
    if search.fault and not pane:
        rival = Method(search.instead_of, search.prune if scene.board.is_classic else None)
        telling = TELLING_TARGETS.get(search.name) if scene.board.is_classic else None
        target = telling if telling and scene.start == (0, 0) else scene.target
        scene = replace(scene, rival=rival, code=True, target=target)
    session.activity.restart(scene)


def set_pruning(session: Session, pane: int, prune: str | None, margin: int | None = None) -> None:
    method = replace(method_in(session, pane), prune=prune, margin=margin)
    scene = _with_method(session.stage.scene, pane, method)
    if session.activity.allows_editing:
        session.stage.revise(scene)
    else:
        session.activity.restart(scene)


def change_margin(session: Session, pane: int, change: int) -> None:
    prune, margin = method_in(session, pane).pruning(session.stage.scene.board)
    set_pruning(session, pane, prune, margin + change)


def toggle_compare(session: Session) -> None:
    scene = session.stage.scene
    if scene.rival:
        session.activity.restart(replace(scene, rival=None))
    elif not session.activity.allows_editing:  # A learner's solution meets the reference.
        session.activity.restart(replace(scene, rival=Method()))
    else:
        session.activity.restart(replace(scene, rival=_natural_rival(scene.method), code=False))


def _natural_rival(method: Method) -> Method:
    if method.search.frontier is Frontier.BOTH_ENDS:
        return Method("layers", method.prune or "none", method.margin)  # Like for like.
    return Method("astar" if method.algorithm == "layers" else method.search.instead_of or "layers")
