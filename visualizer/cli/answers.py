"""`solve` and `compare`: answers as text."""

import json
import textwrap
from argparse import Namespace
from dataclasses import replace

from solver.answer import Answer, answer_promptly, is_too_far, search_for, with_count
from solver.board import Problem, Route
from solver.formula import min_knight_moves
from solver.limits import STEP_LIMIT
from solver.method import Method
from solver.searches import CORRECT
from visualizer.cli.scenes import scene_of
from visualizer.words import count, pruning_name

PATIENCE = 2_000_000  # Steps that `compare` spends on a search that may be hopeless.
FIELDS = ("outcome", "hops", "route", "expanded", "reached", "fewest")


def solve(options: Namespace) -> int:
    scene = scene_of(options)
    problem = scene.problem
    assert problem
    answer = answer_promptly(problem, scene.method)
    if options.count:
        answer = with_count(problem, answer)
    if options.json:
        names = [*FIELDS, *["routes"] * options.count, *["reason"] * bool(answer.reason)]
        print(json.dumps({name: getattr(answer, name) for name in names}))
    else:
        print("\n".join(_report(problem, scene.method, answer, options.count)))
    return int(answer.outcome != "found")


def _report(problem: Problem, method: Method, answer: Answer, is_counted: bool) -> list[str]:
    if answer.hops is None:
        verb = "gave up" if answer.outcome == "gave-up" else "unreachable"
        lines = [f"{problem.target}: {verb}, because {answer.reason}."]
    else:
        lines = [f"{problem.target}: {answer.hops} hop{'s' * (answer.hops != 1)}"]
    if answer.route:
        lines += route_lines(answer.route)
    elif answer.hops is not None:
        lines.append("Too far to search quickly: this is the closed form's answer, with no route.")
    if answer.fewest not in (None, answer.hops):
        cause = f" {method.search.fault}" if method.search.fault else ""
        lines.append(f"The fewest is {answer.fewest}, which this search missed.{cause}")
    if answer.reached:
        work = f"expanded {count(answer.expanded, 'pad')} and reached {answer.reached:,}"
        lines.append(f"{method.search.title} {work}.")
    if is_counted:
        too_far = "That is too far to count the routes."
        lines.append(too_far if answer.routes is None else f"Shortest routes: {answer.routes}")
    return lines


def route_lines(route: Route) -> list[str]:
    pads = " -> ".join(f"({x},\0{y})" for x, y in route)  # No break within a pad.
    return [line.replace("\0", " ") for line in textwrap.wrap(pads, 96, break_on_hyphens=False)]


def compare(options: Namespace) -> int:
    scene = scene_of(options)
    problem = scene.problem
    assert problem
    methods = [replace(scene.method, algorithm=search.name) for search in CORRECT]
    rows = [(method, _attempt(problem, method)) for method in methods]
    rows.sort(key=lambda row: (row[1].outcome != "found", row[1].expanded))
    fewest = next((answer.fewest for _, answer in rows if answer.fewest is not None), None)
    if options.json:
        names = ("outcome", "hops", "expanded", "reached", "largest_frontier", "fewest")
        figures = [(method, {name: getattr(one, name) for name in names}) for method, one in rows]
        print(json.dumps([{"algorithm": method.algorithm, **own} for method, own in figures]))
    elif fewest is None and not any(answer.reached for _, answer in rows):
        print(f"{problem.target}: unreachable, because {rows[0][1].reason}.")
    else:
        truth = "not settled" if fewest is None else count(fewest, "hop")
        print(f"{problem.target}: {truth}. Least work first.\n")
        _print_table(problem, rows)
    return int(fewest is None)


def _attempt(problem: Problem, method: Method) -> Answer:
    if not problem.board.is_classic:
        return search_for(problem, method, PATIENCE)
    if problem.is_in_classic_range:
        return search_for(problem, method, PATIENCE if method.search.near_only else STEP_LIMIT)
    if is_too_far(problem, method, PATIENCE):
        return Answer("gave-up", fewest=min_knight_moves(*problem.offset))
    return search_for(problem, method, PATIENCE)


def _print_table(problem: Problem, rows: list[tuple[Method, Answer]]) -> None:
    table = [["search", "hops", "expanded", "reached", "largest frontier", "pruning"]]
    for method, answer in rows:
        figures = (answer.hops, answer.expanded, answer.reached, answer.largest_frontier)
        cells = ["-" if one is None or not answer.reached else f"{one:,}" for one in figures]
        pruning = pruning_name(*method.pruning(problem.board))
        note = "rectangle" if method.needs_rectangle else pruning
        if answer.outcome == "gave-up":
            why = f"gave up after {PATIENCE:,} steps" if answer.reached else "too far to try"
            note += f" ({why})"
        elif answer.hops != answer.fewest:
            note += " (missed the best route)"
        table.append([method.algorithm, *cells, note])
    widths = [max(len(row[column]) for row in table) for column in range(5)]
    for name, *cells, note in table:
        numbers = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        print(name.ljust(widths[0]), *numbers, note, sep="  ")
