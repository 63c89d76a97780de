"""Settles which shape a solution has, by a few trial calls."""

from collections import Counter

from visualizer.grading.process import Reply, Runner
from visualizer.grading.shapes import SHAPES, TARGET, Shape, trial_cases
from visualizer.grading.submission import USUAL_NAMES

TRIAL_SECONDS = 2  # Called in the wrong shape, a right solution may never end.


def fitting_shapes(runner: Runner, loaded: Reply) -> list[Shape]:
    """The best first. Any others are its variants, such as counting from 1."""
    forced = runner.submission.shape
    is_usual = loaded.function.rpartition(".")[2] in USUAL_NAMES and 2 in loaded.takes
    if forced == TARGET.name or not runner.submission.is_python or (is_usual and not forced):
        return [TARGET]
    possible = [one for one in SHAPES if one.arity in loaded.takes and forced in (None, one.name)]
    scores: dict[Shape, tuple[bool, int, int]] = {}
    for shape in possible:
        scores[shape] = _score(runner, shape)
        if not forced and shape is TARGET and scores[shape][1] == len(trial_cases(shape)):
            break
    runner.end()  # The trials must leave nothing behind in its variables.
    fitting = [one for one in scores if forced or scores[one][0]]
    if not fitting:
        return []
    best = max(fitting, key=scores.__getitem__)
    return [best, *(one for one in fitting if one.name == best.name and one is not best)]


def _score(runner: Runner, shape: Shape) -> tuple[bool, int, int]:
    """Whether it fits; the most answers that are out by one same amount; and how many are right."""
    cases, answers, errors = trial_cases(shape), list[int](), Counter[int]()
    for case in cases:
        timeout = min(runner.submission.timeout, TRIAL_SECONDS)
        reply = shape.judged(runner.call(shape.arguments(case), timeout), case)
        if reply.status == "timeout":
            break
        if reply.answer is not None:
            answers.append(reply.answer)
            errors[reply.answer - case.want] += 1
    agreeing = max(errors[-1], errors[0], errors[1])
    # Taking squares or pairs and giving numbers is a sign in itself, however wrong they are.
    is_telling = not shape.is_plain and 2 * len(answers) > len(cases) and len({*answers}) > 1
    return 2 * agreeing > len(cases) or is_telling, agreeing, errors[0]
