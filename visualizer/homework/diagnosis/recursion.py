"""Checks a recursion: each call must be one hop from its caller, and return its pad's hops."""

from collections import Counter
from typing import NamedTuple

from solver.board import Pad, symmetries
from solver.formula import min_knight_moves
from visualizer.homework.diagnosis.call_log import CONDITIONS, CallLog, explain_test
from visualizer.homework.judging.cause import Cause
from visualizer.homework.languages.child.call_logger import NoteKind
from visualizer.homework.languages.child.pads import is_hop
from visualizer.words import count

WASTEFUL = 5  # With more calls than this for each pad, repeats explain the slowness.
FAR_BEYOND = 40  # This many hops beyond the target, a recursion is not coming back.


class Call(NamedTuple):
    pad: Pad
    time: int
    callees: list["Call"]


def calls_in(record: CallLog) -> list[tuple[Call, list[Call], int | None]]:
    """Return two events for each call: (call, callers, None), and later (call, [], return time)."""
    events: list[tuple[Call, list[Call], int | None]] = []
    stack: list[Call | None] = []  # With None for a call of any other function.
    for time, note in enumerate(record.notes):
        if note.kind == NoteKind.CALL:
            name = note.code.split()[0]
            is_on_a_pad = name in record.reply.seen["recursive"] and len(note.numbers) >= 2
            call = Call((note.numbers[0], note.numbers[1]), time, []) if is_on_a_pad else None
            if call:
                callers = list(filter(None, stack[-60:]))
                events.append((call, callers, None))
                if callers:
                    callers[-1].callees.append(call)
            stack.append(call)
        elif note.kind == NoteKind.RETURN and stack and (call := stack.pop()):
            events.append((call, [], time))
    return events


def cause_in_recursion(record: CallLog) -> Cause | None:
    events = calls_in(record)
    first = events[0][0] if events else None
    if not first or first.pad not in symmetries(record.target):
        return None
    if record.notes[first.time].texts[2:3] == ["0"]:  # A third argument counts the hops.
        return None
    returned = Counter[Pad]()
    for call, callers, ending in events:
        if ending is None:
            cause = _bad_call(record, call, callers)
        else:
            returned[call.pad] += 1
            cause = _bad_return(record, call, ending)
        if cause:
            return cause
    branching = [(call, ending) for call, _, ending in events if ending and call.callees]
    has_many_repeats = len(branching) > WASTEFUL * len({call.pad for call, _ in branching})
    if record.is_unfinished and has_many_repeats:
        call, ending = max(branching, key=lambda one: returned[one[0].pad])
        line = record.notes[ending].line
        evidence = (
            f"The same pads are worked out again and again: line {line} does {call.pad} "
            f"{returned[call.pad]:,} times, and never finds its answer kept."
        )
        return record.cause("repeats", evidence, line, call.pad, ending)
    return None


def _bad_call(record: CallLog, call: Call, callers: list[Call]) -> Cause | None:
    if not callers:
        return None
    caller, line = callers[-1], record.notes[call.time].line
    images = symmetries(caller.pad)
    if call.pad not in images and not any(is_hop(image, call.pad) for image in images):
        evidence = f"Line {line} goes from {caller.pad} to {call.pad}, which is not a knight's hop."
        return record.cause("bad-hop", evidence, line, call.pad, call.time)
    if record.reply.status == "returned":
        return None
    if [one.pad for one in callers].count(call.pad) > 1:  # A guard may catch one repeat.
        test = record.last(*CONDITIONS, within=range(caller.time, call.time))
        evidence = (
            f"Line {line} asks for {call.pad} while it is still working that out, so it goes in "
            "circles. No base case stops it."
        )
        decider = test.line if test and call.pad not in images else line
        return record.cause("circles", evidence, decider, call.pad, call.time)
    if min_knight_moves(*call.pad) > record.want + FAR_BEYOND:
        evidence = f"Line {line} hops ever farther from the start, and by now to {call.pad}."
        return record.cause("circles", evidence, line, call.pad, call.time)
    return None


def _bad_return(record: CallLog, call: Call, time: int) -> Cause | None:
    """Detect a wrong return value. Earlier returns were right, so this call is at fault."""
    note = record.notes[time]
    want = min_knight_moves(*call.pad)
    text = note.texts[0]
    if text == str(want) or record.is_unfinished:
        return None
    is_a_refusal = text == "inf" or (text.isdigit() and int(text) > 90)
    if is_a_refusal and time < len(record.notes) - 3:  # Only the outermost call must answer.
        return None
    start = call.callees[-1].time if call.callees else call.time
    made = [
        one
        for one in record.notes[start:time]
        if one.kind in (NoteKind.RAN, NoteKind.STORE) and one.texts == [text]
    ]
    is_passed_on = made and call.callees and "(" not in note.code
    line = made[0].line if is_passed_on else note.line
    evidence = (
        f"For {call.pad}, line {line} gives `{text}`, but that pad takes {count(want, 'hop')}."
    )
    test = record.last(*CONDITIONS, within=range(call.time, time))
    if test and not call.callees and test.line in record.guard_of(note.line):
        evidence += f" {explain_test(test)}"
    if "[" in note.code and not call.callees:  # The value comes from a table of base cases.
        line = record.definition_of(note.code.partition("[")[0], call.pad) or line
    return record.cause("miscount", evidence, line, call.pad, time)
