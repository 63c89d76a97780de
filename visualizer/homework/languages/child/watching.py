"""Has a solution recorded, and sends the record with the search that can be told from it."""

import ast
from typing import Any

from solver.board import Pad
from visualizer.homework.languages.child.call_logger import MOST_PASSAGES, CallLogger
from visualizer.homework.languages.child.frontier import frontier_in
from visualizer.homework.languages.child.loading import LearnersFile
from visualizer.homework.languages.child.pads import visits_in
from visualizer.homework.languages.child.probes import RECORDER, Prober
from visualizer.homework.languages.child.reading import names_called_in
from visualizer.homework.languages.child.trials import line_to_change


class Watcher:
    def __init__(self, path: str) -> None:
        self.recorder = CallLogger(path)
        self._recursive: set[str] = set()
        self._steps_to_load: int | None = None

    def instrument(self, tree: ast.Module, namespace: dict[str, Any]) -> ast.Module:
        """The tree with probes in it. What they call is put in `namespace`."""
        namespace[RECORDER] = self.recorder
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and node.name in names_called_in(node):
                self._recursive.add(node.name)
        probed: ast.Module = Prober(tree).visit(tree)
        return ast.fix_missing_locations(probed)

    def begin(self, budget: int | None, detail: int) -> None:
        if self._steps_to_load is None:
            self._steps_to_load = self.recorder.steps
        self.recorder.begin(budget, detail)

    def report(self, target: Pad) -> dict[str, Any]:
        recorder = self.recorder
        recorder.end()
        notes, passages = list(recorder.notes), list(recorder.passages)  # It may still be running.
        frontier = frontier_in(passages, notes, target)
        return {
            "notes": notes,
            "frontier": frontier,
            "visits": [] if frontier else visits_in(passages, self._recursive, target),
            "recursive": sorted(self._recursive),
            "is_capped": len(passages) >= MOST_PASSAGES,
            "steps": recorder.steps + (self._steps_to_load or 0),
        }

    def try_edits(self, file: LearnersFile, request: dict[str, Any]) -> dict[str, Any]:
        """Answer with the line to change. The file cannot be recorded after this."""
        targets = [(x, y) for x, y in request["targets"]]
        return {"answer": line_to_change(file, targets, request["suspect"])}
