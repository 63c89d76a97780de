"""Hints, given only where every target tried bears them out."""

from solver.board import Pad
from solver.formula import min_knight_moves
from solver.student.process import Reply
from solver.student.targets import NEAR, NEAR_RANGE

ENOUGH = 40  # Targets tried, before a pattern counts as one.
KEEPS_STATE = (
    "It is right when this is its first call, so something is kept from one call to the next."
)


def pattern(replies: dict[Pad, Reply], smallest: Pad) -> str | None:
    failed = {pad for pad, reply in replies.items() if reply.answer != min_knight_moves(*pad)}
    unsigned = {(abs(x), abs(y)) for x, y in failed}
    if smallest not in NEAR:
        reply = replies[smallest]
        advice = (
            "Is an array too small?"
            if reply.error == "IndexError"
            else "It fails only farther out."
        )
        if reply.status == "timeout":
            advice = "It may just be slow: try a longer --timeout."
        return f"All targets with |x| + |y| ≤ {NEAR_RANGE} are right. {advice}"
    if len(replies) < ENOUGH:
        mirror = abs(smallest[0]), abs(smallest[1])
        is_mirror_right = mirror in replies and mirror not in failed
        return (
            f"It is right on the mirror image, {mirror}: look at negative targets."
            if is_mirror_right
            else None
        )
    among = f"Of the {len(replies)} nearest targets"
    if all(reply.shown == "None" for reply in replies.values()):
        return "It never returns anything: is a `return` missing?"
    if all(min(pad) < 0 for pad in failed):
        return f"{among}, it fails only on those with a negative coordinate."
    if unsigned == {(1, 1)}:
        images = " and its mirror images" if len(failed) > 1 else ""
        return f"{among}, it fails only at (1, 1){images}: does it look behind the start?"
    if failed == {(0, 0)}:
        return f"{among}, it fails only at the start itself, which takes no hops."
    excesses = {
        None if reply.answer is None else reply.answer - min_knight_moves(*pad)
        for pad, reply in replies.items()
        if pad != (0, 0) or pad in failed  # The start is often a special case.
    }
    if excesses in ({1}, {-1}):
        start = "" if (0, 0) in failed else "Apart from the start, "
        return f"{start}it is always one too {'many' if excesses == {1} else 'few'}.".capitalize()
    return None
