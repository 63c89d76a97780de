"""`solve` and `compare`: answers as text."""

import json
import textwrap
from argparse import Namespace
from dataclasses import replace

from solver.answer import Answer, answer_promptly, is_too_far, search_for, with_count
from solver.board import Board, Problem, Route
from solver.errors import BadInput
from solver.formula import min_knight_moves
from solver.heuristic_check import heuristic_fault
from solver.method import Method
from solver.searches import CORRECT
from solver.steps import STEP_LIMIT
from solver.truth import best_on, better_answer_than
from visualizer.cli.scenes import scene_of
from visualizer.scene import Scene
from visualizer.words import pruning_name

PATIENCE = 2_000_000  # Steps that `compare` spends on a search that may be hopeless.
LINE_WIDTH = 96  # Of a printed route.
SOLVE_FIELDS = ("outcome", "hops", "route", "expanded", "reached", "fewest", "cost", "cheapest")
COMPARE_FIELDS = (
    "outcome",
    "hops",
    "expanded",
    "reached",
    "largest_frontier",
    "fewest",
    "cost",
    "cheapest",
)
HEADINGS = ["search", "hops", "expanded", "reached", "largest frontier", "pruning"]
COST_COLUMN = 2  # It is there only for a board with storms.


def solve(options: Namespace) -> int:
    """Print the fewest hops and the route. The exit status is 1 if none was found."""
    scene = scene_of(options)
    if scene.board.is_graph and scene.problem and not scene.target:
        from visualizer.cli.table import print_table  # It loads numpy.

        return print_table(scene.problem, scene.method, as_json=options.json)
    problem = _with_target(scene)
    answer = answer_promptly(problem, scene.method)
    if options.count:
        answer = with_count(problem, answer)
    if options.json:
        names = list(SOLVE_FIELDS)
        if options.count:
            names.append("routes")
        if answer.reason:
            names.append("reason")
        figures = {name: getattr(answer, name) for name in names}
        if answer.route and problem.board.is_graph:
            figures["route"] = list(map(problem.board.name_of, answer.route))
        print(json.dumps(figures, default=float))
    else:
        print("\n".join(_answer_lines(problem, scene.method, answer, is_counted=options.count)))
    return 0 if answer.outcome == "found" else 1


def _with_target(scene: Scene) -> Problem:
    if scene.target is None:
        raise BadInput(scene.lack_of_target or "This command needs a target.")
    return Problem(scene.target, scene.start, scene.board)


def _answer_lines(problem: Problem, method: Method, answer: Answer, is_counted: bool) -> list[str]:
    board = problem.board
    target = board.name_of(problem.target)
    if answer.hops is None:
        verb = "gave up" if answer.outcome == "gave-up" else "unreachable"
        lines = [f"{target}: {verb}, because {answer.reason}."]
    else:
        unit = board.nouns.hop if answer.hops == 1 else board.nouns.hops
        lines = [f"{target}: {answer.hops} {unit}"]
        if board.has_costs:
            lines[0] += f", at a cost of {answer.cost}"
    if answer.route:
        lines += route_lines(answer.route, board)
    elif answer.hops is not None:
        lines.append("Too far to search quickly: this is the closed form's answer, with no route.")
    if miss := better_answer_than(answer, problem, method):
        lines.append(miss.sentence)
        # A mistake that only repeats its work can make it give up, but never miss a route.
        if method.search.fault and (answer.outcome == "gave-up" or not method.search.revisits):
            lines.append(board.nouns.fill(method.search.fault))
    elif fault := heuristic_fault(problem, method.search):
        lines.append(f"That is the {best_on(board)}, but h is not consistent: {fault.clause}.")
    if answer.reached:
        work = f"expanded {board.nouns.count_pads(answer.expanded)} and reached {answer.reached:,}"
        lines.append(f"{method.search.title} {work}.")
    if is_counted:
        too_far = "That is too far to count the routes."
        lines.append(too_far if answer.routes is None else f"Shortest routes: {answer.routes}")
    return lines


def route_lines(route: Route, board: Board) -> list[str]:
    # Until it is wrapped, \0 stands for the space within a pad, so that no line breaks there.
    text = " -> ".join(board.name_of(pad).replace(" ", "\0") for pad in route)
    lines = textwrap.wrap(text, LINE_WIDTH, break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


def compare(options: Namespace) -> int:
    """Print every correct search's work. The exit status is 1 if the fewest hops are not known."""
    scene = scene_of(options)
    problem = _with_target(scene)
    has_dfs = problem.board.is_graph  # On the grid, DFS would only wander.
    searches = [search for search in CORRECT if has_dfs or not search.may_run_forever]
    target = problem.board.name_of(problem.target)
    methods = [replace(scene.method, algorithm=search.name) for search in searches]
    attempts = [(method, _attempt(problem, method)) for method in methods]
    attempts.sort(key=_least_work_first)
    answers = [answer for _, answer in attempts]
    fewest = next((answer.fewest for answer in answers if answer.fewest is not None), None)
    if options.json:
        print(json.dumps([_figures(method, answer) for method, answer in attempts], default=float))
    elif fewest is None and not any(answer.reached for answer in answers):
        print(f"{target}: unreachable, because {answers[0].reason}.")
    else:
        truth = "not settled" if fewest is None else problem.board.nouns.count_hops(fewest)
        headings = list(HEADINGS)
        if problem.board.has_costs:
            headings.insert(COST_COLUMN, "cost")
            truth += _least_cost(answers)
        print(f"{target}: {truth}. Least work first.\n")
        rows = [_table_row(problem, method, answer) for method, answer in attempts]
        if problem.board.is_graph:
            headings[1], headings[-1] = "edges", ""
        _print_table([headings, *rows])
    return 1 if fewest is None else 0


def _least_cost(answers: list[Answer]) -> str:
    """Words on the least cost, to follow the fewest hops. Nothing if no search settled it."""
    for answer in answers:
        if answer.cheapest is not None:
            return f" at the fewest, and a cost of {answer.cheapest:,} at the least"
    return ""


def _least_work_first(attempt: tuple[Method, Answer]) -> tuple[bool, int]:
    _, answer = attempt
    return answer.outcome != "found", answer.expanded


def _figures(method: Method, answer: Answer) -> dict[str, object]:
    figures = {name: getattr(answer, name) for name in COMPARE_FIELDS}
    return {"algorithm": method.algorithm, **figures}


def _attempt(problem: Problem, method: Method) -> Answer:
    """One search's answer, within a limit on steps that keeps the whole table prompt."""
    if not problem.board.is_classic:
        return search_for(problem, method, PATIENCE)
    if problem.is_in_classic_range:
        return search_for(problem, method, PATIENCE if method.search.near_only else STEP_LIMIT)
    if is_too_far(problem, method, PATIENCE):
        fewest = min_knight_moves(*problem.offset)
        return Answer("gave-up", fewest=fewest, cheapest=fewest)
    return search_for(problem, method, PATIENCE)


def _table_row(problem: Problem, method: Method, answer: Answer) -> list[str]:
    cost = [answer.cost] if problem.board.has_costs else []
    figures = [answer.hops, *cost, answer.expanded, answer.reached, answer.largest_frontier]
    cells = [f"{figure:,}" if answer.reached and figure is not None else "-" for figure in figures]
    pruning = pruning_name(*method.pruning(problem.board))
    note = "rectangle" if method.needs_rectangle else pruning
    if problem.board.is_graph:
        note = ""
    if answer.outcome == "gave-up":
        why = f"gave up after {PATIENCE:,} steps" if answer.reached else "too far to try"
        note += f" ({why})"
    elif better_answer_than(answer, problem, method):
        note += " (missed the best route)"
    return [method.algorithm, *cells, note.strip()]


def _print_table(table: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    name_width, *figure_widths, _ = widths
    for name, *figures, note in table:
        aligned = [cell.rjust(width) for cell, width in zip(figures, figure_widths, strict=True)]
        print("  ".join([name.ljust(name_width), *aligned, note]).rstrip())
