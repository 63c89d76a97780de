"""Settles which shape a solution has, by a few trial calls."""

import ast
import re
from collections import Counter
from typing import Any, NamedTuple

from visualizer.grading.process import Reply, SolutionRunner
from visualizer.grading.shapes import SHAPES, TARGET, Shape, trial_cases
from visualizer.grading.submission import USUAL_NAMES

TRIAL_SECONDS = 2  # Called in the wrong shape, a right solution may never end.
# Signs of source that reads squares, and of source that may read them only in capitals.
SQUARES = re.compile(r"""\bord\(|["'][a-h][1-8]["']|abcdefgh|["']a["']""")
CAPITALS = re.compile(r"""["']A[1-8]?["']|ABCDEFGH|\b6[45]\b""")


class Fit(NamedTuple):
    """How well a solution's answers suit one shape. Compared field by field."""

    fits: bool
    agreeing: int  # The most answers that are all right, all one too many, or all one too few.
    right: int
    is_broken: bool  # It mostly hangs, raises or returns None.
    has_missing_name: bool  # It raises a NameError, which no other shape would mend.


def fitting_shapes(runner: SolutionRunner, loaded: Reply) -> list[Shape]:
    """The shape that fits best, then its variants, such as counting from 1. Empty if none fits."""
    forced = runner.submission.shape
    is_usual = loaded.function.rpartition(".")[2] in USUAL_NAMES and TARGET.arity in loaded.takes
    if forced == TARGET.name or not runner.submission.is_python or (is_usual and not forced):
        return [TARGET]
    fits = _try_possible_shapes(runner, loaded)
    fitting = [shape for shape in fits if forced or fits[shape].fits]
    if not fitting:
        return _shape_of_a_broken_solution(runner.submission.source, loaded, fits)
    best = max(fitting, key=lambda shape: fits[shape])
    variants = [shape for shape in fitting if shape.name == best.name and shape is not best]
    return [best, *variants]


def _shape_of_a_broken_solution(source: str, loaded: Reply, fits: dict[Shape, Fit]) -> list[Shape]:
    """The shape that a solution with no answers to go by was plainly written for, if any.

    A right solution in a shape that we lack fails in just the same ways, so it takes other signs.
    """
    examples = [_outline(ast.literal_eval(example)) for example in loaded.seen["examples"]]
    for shape, fit in fits.items():
        is_called_so = _outline(shape.arguments(trial_cases(shape)[0])) in examples
        reads_squares = (
            shape.name == "squares" and SQUARES.search(source) and not CAPITALS.search(source)
        )
        if fit.is_broken and not shape.takes_only_numbers and (is_called_so or reads_squares):
            return [shape]
    return [shape for shape, fit in fits.items() if fit.has_missing_name][:1]


def _outline(value: Any) -> str:
    """A value's notation, with every number and every square alike."""
    return re.sub(r"'[a-h]\d'", "square", re.sub(r"-?\d+", "0", repr(value)))


def _try_possible_shapes(runner: SolutionRunner, loaded: Reply) -> dict[Shape, Fit]:
    """The fit of each shape that the solution's parameters and `--shape` allow."""
    forced = runner.submission.shape
    fits = {}
    for shape in SHAPES:
        if shape.arity in loaded.takes and forced in (None, shape.name):
            fits[shape] = _try_shape(runner, shape)
            if shape is TARGET and fits[shape].agreeing == len(trial_cases(shape)):
                break
    runner.end()  # The trials must leave nothing behind in its variables.
    return fits


def _try_shape(runner: SolutionRunner, shape: Shape) -> Fit:
    """Call the solution on the shape's trial cases, and say how well its answers fit."""
    cases = trial_cases(shape)
    timeout = min(runner.submission.timeout, TRIAL_SECONDS)
    answers = []
    out_by: Counter[int] = Counter()
    replies = []
    for case in cases:
        reply = shape.judged(runner.call(shape.arguments(case), timeout), case)
        replies.append(reply)
        if reply.status == "timeout":
            break
        if reply.answer is not None:
            answers.append(reply.answer)
            out_by[reply.answer - case.want] += 1
    agreeing = max(out_by[-1], out_by[0], out_by[1])
    half = len(cases) / 2
    # Taking squares or pairs and giving numbers is a sign in itself, however wrong they are.
    is_telling = not shape.takes_only_numbers and len(answers) > half and len(set(answers)) > 1
    has_other_answers = any(
        reply.answer is None and reply.shown not in (None, "None") for reply in replies
    )
    return Fit(
        fits=agreeing > half or is_telling,
        agreeing=agreeing,
        right=out_by[0],
        is_broken=len(answers) <= half and not has_other_answers,
        has_missing_name=any(reply.error == "NameError" for reply in replies),
    )
