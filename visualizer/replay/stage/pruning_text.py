"""Why a search keeps to a box or a quadrant, or does not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solver.area import Pruning
from solver.method import SAFE_MARGIN

if TYPE_CHECKING:
    from visualizer.replay.recording.run import SearchRun


def why_in_brief(run: SearchRun) -> str:
    if run.method.needs_rectangle:
        return "rectangle: sweeps need edges"
    if is_safe(run):
        return f"{run.area_name}: saves work, and holds a shortest route"
    _, margin = run.method.pruning(run.problem.board)
    return f"{run.area_name}, margin {margin}: may cut off the best route"


def is_safe(run: SearchRun) -> bool:
    board = run.problem.board
    _, margin = run.method.pruning(board)
    return board.is_classic and margin >= SAFE_MARGIN


def reason(run: SearchRun) -> str:
    board = run.problem.board
    prune, margin = run.method.pruning(board)
    if run.method.needs_rectangle:
        return "Sweeps visit every pad, so on an endless board they need a rectangle to keep to."
    if prune is Pruning.NONE:
        return "Pruning is proved only for the knight’s open board, so this search has none."
    purpose = f"The search keeps to this {prune}, with a margin of {margin}, to save work"
    if is_safe(run):
        return f"{purpose}: a shortest route always fits inside."
    return f"{purpose}, but here that may cut off the best route."
