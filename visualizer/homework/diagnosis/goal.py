"""Which pad a learner's search looked for, and on which it stopped."""

import re
from typing import NamedTuple

from solver.board import ORIGIN, Pad, symmetries
from visualizer.homework.diagnosis.call_log import CONDITIONS, CallLog, names_in
from visualizer.homework.diagnosis.frontier_history import FrontierHistory
from visualizer.homework.languages.child.call_logger import LogEntry, NoteKind


class Stop(NamedTuple):
    pad: Pad
    hops: int
    is_a_goal: bool  # The target, or a mirror image of it, which takes as many hops.
    time: int  # Of the return.
    test: LogEntry | None  # The condition that led straight to the return.


def stop_of(history: FrontierHistory) -> Stop | None:
    """Return where the search stopped: the pad taken, a hop from it, or a goal that joined."""
    record = history.record
    time = record.return_time
    turn = history.turns[-1]
    if time is None or not record.is_whole:
        return None
    goals = {ORIGIN} if history.is_backward else symmetries(record.target)
    test = record.last(*CONDITIONS, within=range(turn.times.start, time))
    jump = record.notes[time - 1]
    leaves_on = jump.line if record.code_on(jump.line) == "break" else record.notes[time].line
    if test and test.line not in record.guard_of(leaves_on) and jump.kind != NoteKind.RETURN:
        test = None
    pad, hops = turn.entry.pad, turn.entry.hops
    tries = history.attempts_in(turn)
    sought = goal_of(history)
    is_amid_hops = any(one.stop == turn.times.stop for one in history.loop_turns(turn))
    if test and tries and (is_amid_hops or (tries[-1].entry and tries[-1].times.stop >= time - 3)):
        pad, hops = tries[-1].landing, hops + 1
    elif (
        pad not in goals
        and not (test and "==" in test.code)  # Such a test is about the pad taken.
        and sought
        and (entry := history.first_entries.get(sought))
        and entry.hops > hops
    ):
        pad, hops = entry.pad, entry.hops
    is_a_goal = pad in goals and (test is not None or pad == sought)
    is_exhausted = test is None and not history.waiting and jump.kind == NoteKind.WHILE
    if is_exhausted and pad == turn.entry.pad:
        is_a_goal = False
    return Stop(pad=pad, hops=hops, is_a_goal=is_a_goal, time=time, test=test)


def goal_of(history: FrontierHistory) -> Pad | None:
    """Return the pad that the search looks for, judging by its conditions or its arguments."""
    record = history.record
    if history.is_backward:
        return ORIGIN
    images = symmetries(record.target)
    sides: dict[str, list[set[Pad]]] = {}
    for note in record.notes[history.turns[0].times.start :][:600]:
        if note.kind in (NoteKind.TEST, NoteKind.WHILE) and len(note.texts) == 2:
            pairs = [re.fullmatch(r"[(\[](-?\d+), (-?\d+)[)\]]", text) for text in note.texts]
            pads = {history.pads_in([int(pair[1]), int(pair[2])])[0] for pair in pairs if pair}
            sides.setdefault(note.code, []).append(pads & images)
    for seen in sides.values():
        always = set.intersection(*seen)
        if len(always) == 1 and len(seen) > 1:
            return always.pop()
    start = history.turns[0].times.start
    arguments = _mirrored_in(record, before=start) or arguments_in(record, before=start)
    if arguments is None:
        return None
    shifted = arguments[0] - history.offset[0], arguments[1] - history.offset[1]
    return next((pad for pad in (arguments, shifted) if pad in images), None)


def _mirrored_in(record: CallLog, before: int) -> Pad | None:
    """Return the mirrored target, if abs() puts it in two variables that an `==` uses."""
    compared = names_in(" ".join(line for line in record.code.split("\n") if "==" in line))
    numbers = [
        number
        for note in record.notes[:before]
        if note.kind == NoteKind.RAN and "abs(" in record.code_on(note.line)
        for name, number in zip(note.code.split(), note.numbers, strict=False)
        if name in compared
    ]
    return (numbers[0], numbers[1]) if len(numbers) == 2 else None


def arguments_in(record: CallLog, before: int) -> Pad | None:
    """Return the values of the two arguments at a time. They may hold a mirrored target."""
    calls = [note for note in record.notes[:before] if note.kind == NoteKind.CALL]
    if not calls:
        return None
    values = [list(record.assignments_to(name)) for name in calls[0].code.split()[1:3]]
    texts = [[text for time, text in settings if time < before] for settings in values]
    try:
        x, y = (
            int(own[-1]) if own else given for own, given in zip(texts, record.target, strict=True)
        )
    except ValueError:
        return None
    return x, y
