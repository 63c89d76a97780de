"""Records a call of a solution, and reports the log with the search that was recognised in it."""

import ast
from typing import Any

from solver.board import Pad
from visualizer.homework.languages.child.call_logger import MOST_TRANSFERS, CallLogger
from visualizer.homework.languages.child.edit_search import line_to_change
from visualizer.homework.languages.child.frontier import frontier_in
from visualizer.homework.languages.child.loading import SolutionModule
from visualizer.homework.languages.child.pads import visits_in
from visualizer.homework.languages.child.probes import LOGGER, ProbeInserter
from visualizer.homework.languages.child.source_analysis import names_called_in


class CallRecorder:
    def __init__(self, path: str) -> None:
        self.logger = CallLogger(path)
        self._recursive: set[str] = set()
        self._steps_to_load: int | None = None

    def instrument(self, tree: ast.Module, namespace: dict[str, Any]) -> ast.Module:
        """Return the tree with probes inserted, and put their logger in `namespace`."""
        namespace[LOGGER] = self.logger
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and node.name in names_called_in(node):
                self._recursive.add(node.name)
        probed: ast.Module = ProbeInserter(tree).visit(tree)
        return ast.fix_missing_locations(probed)

    def begin(self, budget: int | None, detail: int) -> None:
        if self._steps_to_load is None:
            self._steps_to_load = self.logger.steps
        self.logger.begin(budget, detail)

    def report(self, target: Pad) -> dict[str, Any]:
        logger = self.logger
        logger.end()
        # Copy the lists, since a call that timed out is still running.
        notes, transfers = list(logger.notes), list(logger.transfers)
        frontier = frontier_in(transfers, notes, target)
        return {
            "notes": notes,
            "frontier": frontier,
            "visits": [] if frontier else visits_in(transfers, self._recursive, target),
            "recursive": sorted(self._recursive),
            "is_capped": len(transfers) >= MOST_TRANSFERS,
            "steps": logger.steps + (self._steps_to_load or 0),
        }

    def try_edits(self, file: SolutionModule, request: dict[str, Any]) -> dict[str, Any]:
        """Answer with the line to change. The file cannot be recorded after this."""
        targets = [(x, y) for x, y in request["targets"]]
        return {"answer": line_to_change(file, targets, request["suspect"])}
