"""Settles how to call a solution: as its own file does, or else by a few trial calls."""

import ast
import re
from collections import Counter
from typing import NamedTuple

from visualizer.homework.handins.sources import OTHER_TEXT, PYTHON_TEXT, bare_code
from visualizer.homework.handins.submission import USUAL_NAMES, Submission
from visualizer.homework.judging.shapes import SHAPES, TARGET, Shape, trial_cases
from visualizer.homework.languages.child.unsupported import ADD_A_FUNCTION
from visualizer.homework.languages.process import TRIAL_SECONDS, Reply, SolutionRunner

# The two legs of a hop, as in (2,-1) or f(x-2,y-1). It looks ahead, so that pairs may overlap.
LEGS = re.compile(r"(?<![\w.])([12])(?=\)?,(?:abs\()?(?:[\w.\[\]]*[-+])?([12])\b)")
# Signs in its parameters' names: of a target, and of numbers that may be a board's size.
X_AND_Y = re.compile(r"(\w*x|x\w*), (\w*y|y\w*)\b", re.IGNORECASE)
SIZES = re.compile(r"\b([nmk]|size|side|rows|cols|columns|width|height)\b", re.IGNORECASE)
CHESSBOARD = re.compile(r"\b[789]\b")  # An edge of it, however that is counted and compared.
# What a right solution may raise when it is given other arguments than it was written for.
REFUSALS = ("TypeError", "ValueError", "AttributeError", "IndexError", "KeyError", "AssertionError")


class Fitting(NamedTuple):
    shapes: list[Shape]  # The best, then its variants, such as counting from 1. Or none.
    doubt: str = ""  # Why a failure in those shapes would be ours, and not the learner's.


class Fit(NamedTuple):
    """How well a solution's answers suit one shape. Compared field by field."""

    fits: bool
    agreeing: int  # The most answers that are all right, all one too many, or all one too few.
    right: int
    is_broken: bool  # It mostly hangs, raises or returns None.
    has_missing_name: bool  # It raises a NameError, which no other shape would mend.
    refusal: str  # What it raises, if it takes none of the arguments.


def is_about_knights(submission: Submission) -> bool:
    """Whether the user has said how to call it, or its code names a knight or lists its hops."""
    if submission.function or submission.shape or submission.command:
        return True
    source = "\n".join(cell.code for cell in submission.cells) or submission.source
    code = bare_code(source, PYTHON_TEXT if submission.is_python else OTHER_TEXT)
    code = re.sub(r"\s*([-+,()])\s*", r"\1", code)
    has_hops = "-2" in code and set(LEGS.findall(code)) >= {("1", "2"), ("2", "1")}
    return has_hops or "knight" in code.lower()


def fitting(runner: SolutionRunner, loaded: Reply) -> Fitting:
    fitted = _fitting(runner, loaded)
    if is_about_knights(runner.submission):
        return fitted
    fits = _try_shapes(runner, fitted.shapes)
    if any(fit.agreeing > len(trial_cases(shape)) / 2 for shape, fit in fits.items()):
        return fitted
    return fitted._replace(doubt=f"`{loaded.function}` does not return a knight’s hop counts.")


def _fitting(runner: SolutionRunner, loaded: Reply) -> Fitting:
    submission = runner.submission
    if not submission.is_python:
        return Fitting([TARGET])
    possible = [
        shape
        for shape in SHAPES
        if shape.arity in loaded.takes and submission.shape in (None, shape.name)
    ]
    examples = [ast.literal_eval(example) for example in loaded.seen["examples"]]
    likenesses = (shape.like(example) for shape in possible for example in examples)
    shown = list(dict.fromkeys(shape for shape in likenesses if shape))
    has_usual_name = loaded.function.rpartition(".")[2] in USUAL_NAMES
    is_target = TARGET in possible and (has_usual_name or submission.shape == TARGET.name)
    parameters = ", ".join(loaded.seen["parameters"])
    if is_target and X_AND_Y.match(parameters) and (TARGET in shown or not shown):
        return Fitting([TARGET])
    if shown:
        fits = _try_shapes(runner, shown)
        may_be_sizes = SIZES.search(parameters) and not (submission.shape or is_target)
        if may_be_sizes:
            fits = {one: fit for one, fit in fits.items() if fit.fits or not one.takes_only_numbers}
        fitted = Fitting(_best(fits))
    else:
        fitted = _by_trial(runner, loaded, possible, is_target=is_target)
    is_on_some_board = fitted.shapes and fitted.shapes[0].name == "pads" and not submission.shape
    if examples and not shown:
        call = f"{loaded.function}{examples[0]}"
        doubt = f"Its own file calls {call}, which is not a way that we can call it."
        return fitted._replace(doubt=f"{doubt} {ADD_A_FUNCTION}")
    if is_on_some_board and not CHESSBOARD.search(bare_code(submission.source)):
        doubt = "It fails on the 8×8 board, but nothing in it says that its board is 8×8."
        return fitted._replace(doubt=f"{doubt} If it is, check it with --shape pads.")
    return fitted


def _by_trial(
    runner: SolutionRunner, loaded: Reply, possible: list[Shape], is_target: bool
) -> Fitting:
    """The shapes for a solution whose file does not show them. `is_target` is true by its name."""
    if is_target and not _try_shapes(runner, [TARGET])[TARGET].refusal:
        return Fitting([TARGET])
    others = [shape.with_other_brackets() for shape in possible]
    fits = _try_shapes(runner, possible + [shape for shape in others if shape])
    if any(fit.fits for fit in fits.values()):
        return Fitting(_best({shape: fit for shape, fit in fits.items() if fit.fits}))
    reads_squares = _reads_squares(runner.submission.source)
    for shape, fit in fits.items():
        if reads_squares and shape.name == "squares" and fit.is_broken:
            return Fitting([shape])
    if is_target or (runner.submission.shape and fits):
        shapes = [TARGET] if is_target else _best(fits)
        return Fitting(shapes, _doubt_on(shapes[0], fits[shapes[0]], loaded.function))
    return Fitting([shape for shape, fit in fits.items() if fit.has_missing_name][:1])


def _reads_squares(source: str) -> bool:
    """Whether it turns small letters into columns, going by the values that its code holds."""
    values = {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
    has_letters = "ord(" in bare_code(source) or values & {"a", "a1", "abcdefgh"}
    return bool(has_letters) and not values & {"A", "A1", "ABCDEFGH", 64, 65}


def _doubt_on(shape: Shape, fit: Fit, function: str) -> str:
    """What to say of a solution that raises whenever it is called in a shape that we chose."""
    if not fit.refusal:
        return ""
    call = f"{function}{shape.arguments(trial_cases(shape)[0])}"
    return (
        f"Each call such as {call} fails, with {fit.refusal.rstrip('.')}. It may be meant to take "
        f"other arguments. If not, add that call to the file as an example. If so: {ADD_A_FUNCTION}"
    )


def _best(fits: dict[Shape, Fit]) -> list[Shape]:
    """The shape that fits best, then those that differ from it only in where they count from."""
    if not fits:
        return []
    if TARGET in fits and not fits[TARGET].refusal and not any(fit.fits for fit in fits.values()):
        return [TARGET]  # A few answers agree with any shape, by chance.
    best = max(fits, key=lambda shape: (not fits[shape].refusal, fits[shape][:3]))
    variants = [shape for shape in fits if shape.name == best.name and shape.styles == best.styles]
    return list(dict.fromkeys([best, *variants]))


def _try_shapes(runner: SolutionRunner, shapes: list[Shape]) -> dict[Shape, Fit]:
    """The fit of each shape, unless the first is `target`, and leaves no doubt."""
    fits = {}
    for shape in shapes:
        fits[shape] = _try_shape(runner, shape)
        if fits[shape].agreeing == len(trial_cases(shape)) and shape is TARGET:
            break
    runner.end()  # The trials must leave nothing behind in its variables.
    return fits


def _try_shape(runner: SolutionRunner, shape: Shape) -> Fit:
    cases = trial_cases(shape)
    timeout = min(runner.submission.timeout, TRIAL_SECONDS)
    answers = []
    out_by: Counter[int] = Counter()
    replies = []
    for case in cases:
        reply = shape.call(runner, case, timeout)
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
    refuses_all = all(reply.error in REFUSALS for reply in replies)
    return Fit(
        fits=agreeing > half or is_telling,
        agreeing=agreeing,
        right=out_by[0],
        is_broken=len(answers) <= half and not has_other_answers,
        has_missing_name=any(reply.error == "NameError" for reply in replies),
        refusal=replies[0].message if refuses_all else "",
    )
