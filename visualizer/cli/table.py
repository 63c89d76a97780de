"""`solve` with no target: the table of a search from one source."""

import json

from solver.board import Problem
from solver.method import Method
from visualizer.replay.explainers.table import table_at
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.run import SearchRun


def print_table(problem: Problem, method: Method, as_json: bool) -> int:
    """The vertices are in the order expanded, and then come those that were not reached."""
    run = SearchRun(problem, method).finish()
    trace, name_of = run.trace, problem.board.name_of
    moment = Moment(run, len(trace) - 1)
    rows = table_at(moment)
    expanded = [trace.marks.x[mark] for mark in trace.expansion_marks]
    table = []
    for number in [] if trace.gave_up else dict.fromkeys([*expanded, *range(len(rows))]):
        row = rows[number]
        cells = {
            "vertex": name_of(row.pad),
            "distance": row.distances[-1] if row.distances else None,
            "parent": name_of(row.parent) if row.parent else None,
        }
        times = {"discovered": row.discovered, "finished": row.finished}
        table.append(cells | times if method.search.backtracks else cells)
    if as_json:
        outcome = "gave-up" if trace.gave_up else "found"
        work = {"expanded": moment.expanded, "reached": moment.reached}
        print(json.dumps({"outcome": outcome, **work, "table": table}, default=float))
    elif table:
        lines = [list(table[0]), *([_as_text(*cell) for cell in row.items()] for row in table)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            print("  ".join(map(str.ljust, line, widths)).rstrip())
    else:
        print(f"{method.search.title} gave up before it had reached every vertex.")
    return 1 if trace.gave_up else 0


def _as_text(key: str, value: object) -> str:
    if value is None:
        return "∞" if key == "distance" else "-"
    return str(value)
