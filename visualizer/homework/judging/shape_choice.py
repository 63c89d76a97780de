"""Chooses how to call a solution: as its own examples do, or else by a few trial calls."""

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
# Parameter names that suggest a target, and names that suggest a board's size.
X_AND_Y = re.compile(r"(\w*x|x\w*), (\w*y|y\w*)\b", re.IGNORECASE)
SIZES = re.compile(r"\b([nmk]|size|side|rows|cols|columns|width|height)\b", re.IGNORECASE)
CHESSBOARD = re.compile(r"\b[789]\b")  # A number that could be the edge of an 8×8 board.
# What a right solution may raise when it is given other arguments than it was written for.
ARGUMENT_ERRORS = (
    "TypeError",
    "ValueError",
    "AttributeError",
    "IndexError",
    "KeyError",
    "AssertionError",
)


class ShapeChoice(NamedTuple):
    shapes: list[Shape]  # The best shape, then its variants, such as counting from 1. May be empty.
    doubt: str = ""  # Why a failure in these shapes may not be the learner's fault.


class ShapeScore(NamedTuple):
    """How well a solution's answers suit one shape. Compared field by field."""

    fits: bool
    agreeing: int  # The most answers that are all right, all one too many, or all one too few.
    right: int
    is_broken: bool  # Most calls hang, raise or return None.
    has_missing_name: bool  # A call raised NameError, which no other shape would fix.
    refusal: str  # The error message, if every call raised one of ARGUMENT_ERRORS.


def is_about_knights(submission: Submission) -> bool:
    """Whether the user said how to call the solution, or its code names a knight or its hops."""
    if submission.function or submission.shape or submission.command:
        return True
    source = "\n".join(cell.code for cell in submission.cells) or submission.source
    code = bare_code(source, PYTHON_TEXT if submission.is_python else OTHER_TEXT)
    code = re.sub(r" ?([-+,()]) ?", r"\1", " ".join(code.split()))
    has_hops = "-2" in code and set(LEGS.findall(code)) >= {("1", "2"), ("2", "1")}
    return has_hops or "knight" in code.lower()


def choose_shapes(runner: SolutionRunner, loaded: Reply) -> ShapeChoice:
    choice = _likeliest_shapes(runner, loaded)
    if is_about_knights(runner.submission):
        return choice
    fits = _try_shapes(runner, choice.shapes)
    if any(fit.agreeing > len(trial_cases(shape)) / 2 for shape, fit in fits.items()):
        return choice
    return choice._replace(doubt=f"`{loaded.function}` does not return a knight’s hop counts.")


def _likeliest_shapes(runner: SolutionRunner, loaded: Reply) -> ShapeChoice:
    submission = runner.submission
    if not submission.is_python:
        return ShapeChoice([TARGET])
    possible = [
        shape
        for shape in SHAPES
        if shape.arity in loaded.takes and submission.shape in (None, shape.name)
    ]
    examples = [ast.literal_eval(example) for example in loaded.seen["examples"]]
    styled = (shape.styled_like(example) for shape in possible for example in examples)
    shown = list(dict.fromkeys(shape for shape in styled if shape))
    has_usual_name = loaded.function.rpartition(".")[2] in USUAL_NAMES
    is_target = TARGET in possible and (has_usual_name or submission.shape == TARGET.name)
    parameters = ", ".join(loaded.seen["parameters"])
    if is_target and X_AND_Y.match(parameters) and (TARGET in shown or not shown):
        return ShapeChoice([TARGET])
    if shown:
        fits = _try_shapes(runner, shown)
        may_be_sizes = SIZES.search(parameters) and not (submission.shape or is_target)
        if may_be_sizes:
            fits = {one: fit for one, fit in fits.items() if fit.fits or not one.takes_only_numbers}
        choice = ShapeChoice(_best(fits))
    else:
        choice = _by_trial(runner, loaded, possible, is_target=is_target)
    is_on_some_board = choice.shapes and choice.shapes[0].name == "pads" and not submission.shape
    if examples and not shown:
        call = f"{loaded.function}{examples[0]}"
        doubt = f"Its own file calls {call}, which is not a way that we can call it."
        return choice._replace(doubt=f"{doubt} {ADD_A_FUNCTION}")
    if is_on_some_board and not CHESSBOARD.search(bare_code(submission.source)):
        doubt = "It fails on the 8×8 board, but nothing in it says that its board is 8×8."
        return choice._replace(doubt=f"{doubt} If it is, check it with --shape pads.")
    return choice


def _by_trial(
    runner: SolutionRunner, loaded: Reply, possible: list[Shape], is_target: bool
) -> ShapeChoice:
    """Choose shapes by trial calls. `is_target` is true if the name or --shape says `target`."""
    if is_target and not _try_shapes(runner, [TARGET])[TARGET].refusal:
        return ShapeChoice([TARGET])
    others = [shape.with_other_brackets() for shape in possible]
    fits = _try_shapes(runner, possible + [shape for shape in others if shape])
    if any(fit.fits for fit in fits.values()):
        return ShapeChoice(_best({shape: fit for shape, fit in fits.items() if fit.fits}))
    reads_squares = _reads_squares(runner.submission.source)
    for shape, fit in fits.items():
        if reads_squares and shape.name == "squares" and fit.is_broken:
            return ShapeChoice([shape])
    if is_target or (runner.submission.shape and fits):
        shapes = [TARGET] if is_target else _best(fits)
        return ShapeChoice(shapes, _argument_advice(shapes[0], fits[shapes[0]], loaded.function))
    return ShapeChoice([shape for shape, fit in fits.items() if fit.has_missing_name][:1])


def _reads_squares(source: str) -> bool:
    """Whether the code seems to turn small letters into columns, judging by its constants."""
    values = {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
    has_letters = "ord(" in bare_code(source) or values & {"a", "a1", "abcdefgh"}
    return bool(has_letters) and not values & {"A", "A1", "ABCDEFGH", 64, 65}


def _argument_advice(shape: Shape, fit: ShapeScore, function: str) -> str:
    """Return advice if the solution raises on every call in `shape`, and otherwise ""."""
    if not fit.refusal:
        return ""
    call = f"{function}{shape.arguments(trial_cases(shape)[0])}"
    return (
        f"Each call such as {call} fails, with {fit.refusal.rstrip('.')}. It may be meant to take "
        f"other arguments. If not, add that call to the file as an example. If so: {ADD_A_FUNCTION}"
    )


def _best(fits: dict[Shape, ShapeScore]) -> list[Shape]:
    """The shape that fits best, then those that differ from it only in where they count from."""
    if not fits:
        return []
    if TARGET in fits and not fits[TARGET].refusal and not any(fit.fits for fit in fits.values()):
        return [TARGET]  # A few answers agree with any shape, by chance.
    best = max(fits, key=lambda shape: (not fits[shape].refusal, fits[shape][:3]))
    variants = [shape for shape in fits if shape.name == best.name and shape.styles == best.styles]
    return list(dict.fromkeys([best, *variants]))


def _try_shapes(runner: SolutionRunner, shapes: list[Shape]) -> dict[Shape, ShapeScore]:
    """Score each shape. Stop early if `target` agrees on every case."""
    fits = {}
    for shape in shapes:
        fits[shape] = _try_shape(runner, shape)
        if fits[shape].agreeing == len(trial_cases(shape)) and shape is TARGET:
            break
    runner.end()  # The trial calls must not affect the solution's variables.
    return fits


def _try_shape(runner: SolutionRunner, shape: Shape) -> ShapeScore:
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
    # Returning varied numbers for squares or pairs suggests the shape, even if they are wrong.
    has_varied_answers = (
        not shape.takes_only_numbers and len(answers) > half and len(set(answers)) > 1
    )
    has_other_answers = any(
        reply.answer is None and reply.shown not in (None, "None") for reply in replies
    )
    refuses_all = all(reply.error in ARGUMENT_ERRORS for reply in replies)
    return ShapeScore(
        fits=agreeing > half or has_varied_answers,
        agreeing=agreeing,
        right=out_by[0],
        is_broken=len(answers) <= half and not has_other_answers,
        has_missing_name=any(reply.error == "NameError" for reply in replies),
        refusal=replies[0].message if refuses_all else "",
    )
