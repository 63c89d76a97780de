"""Hints about the pattern of a solution's failures. A hint must fit every target tried."""

from collections.abc import Callable

from solver.board import ORIGIN, Pad
from solver.formula import min_knight_moves
from visualizer.homework.judging.shapes import NO_ROUTE, Case
from visualizer.homework.judging.targets import NEAR, NEAR_RANGE
from visualizer.homework.languages.process import Reply

ENOUGH = 40  # Targets tried, before a pattern counts as one.
RIGHT_ALONE = "It is right for this target when no other call comes first."
SPECIAL_CASES: list[tuple[Callable[[Case], bool], str]] = [
    (lambda case: case.start == case.goal, "the start is the goal"),
    (lambda case: case.want == NO_ROUTE, "there is no route"),
]


def pattern(replies: dict[Pad, Reply], smallest: Pad) -> str | None:
    """A hint at what the failures share, or None. `smallest` is the failure reported."""
    failed = {pad for pad, reply in replies.items() if reply.answer != min_knight_moves(*pad)}
    if smallest not in NEAR:
        hint = _far_hint(replies[smallest])
        return f"All targets with |x| + |y| ≤ {NEAR_RANGE} are right. {hint}"
    if len(replies) < ENOUGH:
        mirror = abs(smallest[0]), abs(smallest[1])
        if mirror in replies and mirror not in failed:
            return f"It is right on the mirror image, {mirror}: look at negative targets."
        return None
    if all(reply.shown == "None" for reply in replies.values()):
        return "It never returns anything: is a `return` missing?"
    if where := _where(failed):
        return f"Of the {len(replies)} nearest targets, it fails only {where}"
    return _off_by_one(replies, failed)


def _far_hint(reply: Reply) -> str:
    if reply.status == "timeout":
        return "It may just be slow."
    return "Is an array too small?" if reply.error == "IndexError" else "It fails only farther out."


def _where(failed: set[Pad]) -> str | None:
    if all(min(pad) < 0 for pad in failed):
        return "on those with a negative coordinate."
    if all(abs(x) == abs(y) == 1 for x, y in failed):
        images = " and its mirror images" if len(failed) > 1 else ""
        return f"at (1, 1){images}: does it look behind the start?"
    return "at the start itself, which takes no hops." if failed == {ORIGIN} else None


def _off_by_one(replies: dict[Pad, Reply], failed: set[Pad]) -> str | None:
    targets = set(replies)
    opening = "It"
    if ORIGIN not in failed:  # The start is often a special case.
        targets.discard(ORIGIN)
        opening = "Apart from the start, it"
    for excess, word in ((1, "many"), (-1, "few")):
        if all(replies[pad].answer == min_knight_moves(*pad) + excess for pad in targets):
            return f"{opening} is always one too {word}."
    return None


def board_pattern(replies: dict[Case, Reply], cases: list[Case]) -> str | None:
    failed = [case for case, reply in replies.items() if reply.answer != case.want]
    for is_special, words in SPECIAL_CASES:
        others_are_tried = all(case in replies for case in cases if not is_special(case))
        if others_are_tried and all(map(is_special, failed)):
            return f"It fails only when {words}."
    if len(replies) < ENOUGH:
        return None
    if all(replies[case].shown == "None" for case in failed):
        return (
            f"It returns nothing in {len(failed)} of {len(replies)} cases: is a `return` missing?"
        )
    return f"It is wrong in {len(failed)} of {len(replies)} cases."
