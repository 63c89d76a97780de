"""Finds the line that gave a wrong count, in a search that is otherwise sound."""

import re

from visualizer.homework.diagnosis import line_lookup
from visualizer.homework.diagnosis.call_log import names_in
from visualizer.homework.diagnosis.frontier_history import FrontierEntry, FrontierHistory
from visualizer.homework.diagnosis.goal import Stop
from visualizer.homework.judging.cause import Cause
from visualizer.homework.languages.child.call_logger import NoteKind

Count = tuple[int, int, int]  # A time, the right number of hops, and the solution's number.


def miscount(history: FrontierHistory, stop: Stop) -> Cause:
    """Explain a search that finds the target in the right layer, but returns another number."""
    record = history.record
    ending = record.notes[stop.time]
    answer = record.reply.answer
    opening = f"The search finds {stop.pad} in layer {stop.hops}, but line {ending.line} returns"
    if answer is None:
        line = ending.line if ending.code else record.notes[stop.time - 1].line
        return record.cause("miscount", f"{opening} `{ending.texts[0]}`.", line, stop.pad)
    taken = len(history.turns)
    fault = f"{answer}"
    if abs(answer - stop.hops) == 1:
        fault += f", one too {'many' if answer > stop.hops else 'few'}"
    elif answer in (taken - 1, taken):
        fault += f", the number of pads taken{' before it' if answer < taken else ''}"
    line = _line_of_count(history, stop) or ending.line
    evidence = f"{opening} {fault}."
    if line != ending.line:
        evidence += f" The count comes from line {line}, {record.quote(line)}."
    return record.cause("miscount", evidence, line, stop.pad)


def _line_of_count(history: FrontierHistory, stop: Stop) -> int | None:
    """Return the line on which the returned variable first stopped matching the layers."""
    record = history.record
    code = record.notes[stop.time].code
    for name in names_in(code.partition("[")[0]):
        assigned = [
            (time, int(text))
            for time, text in record.assignments_to(name)
            if re.fullmatch(r"-?\d+", text)
        ]
        if not assigned:
            continue
        is_table = record.notes[assigned[0][0]].kind == NoteKind.STORE
        readings = (
            _table_counts(history, assigned) if is_table else _variable_counts(history, assigned)
        )
        if not readings:
            continue
        excess = readings[0][2] - readings[0][1]
        wrong = next((one for one in readings if one[2] - one[1] != excess), None)
        if wrong is None and (not excess or "+" in code or "-" in code):
            return None
        time, _, value = wrong or readings[0]
        return _origin_of(history, time, value)
    return None


def _variable_counts(history: FrontierHistory, assigned: list[tuple[int, int]]) -> list[Count]:
    """Return the value that a variable had in each turn, with the time when it was assigned."""
    readings = []
    for turn in history.turns:
        kinds = NoteKind.TEST, NoteKind.BOUND, NoteKind.TURN
        asks = history.record.times_of(*kinds, within=turn.times[1:])
        earlier = [one for one in assigned if one[0] < (asks[0] if asks else turn.times.stop)]
        if earlier:
            readings.append((earlier[-1][0], turn.entry.hops, earlier[-1][1]))
    return readings


def _table_counts(history: FrontierHistory, assigned: list[tuple[int, int]]) -> list[Count]:
    """Like `_variable_counts`, for each value that is stored in a table as a pad joins."""
    readings = []
    for time, value in assigned:
        turn = history.turn_at(time)
        readings.append((time, turn.entry.hops + 1 if turn else 0, value))
    if len(readings) < 2 or readings[0][1] == 0:
        return readings
    return [(readings[0][0], 0, 0), *readings]


def _origin_of(history: FrontierHistory, time: int, value: int) -> int:
    """Return the line that computed a value. A value from the frontier is traced to its join."""
    record = history.record
    note = record.notes[time]
    turn = history.turn_at(time)
    is_unpacked = (
        turn
        and note.kind == NoteKind.RAN
        and time <= turn.times.start + 4
        and (note.line == turn.line or "+" not in record.code_on(note.line))
        and value in record.notes[turn.times.start].numbers
    )
    if not turn or not is_unpacked:
        return note.line
    if turn.entry.parent is None:
        return line_lookup.start_line(history) or note.line
    return _last_setting(history, turn.entry, value) or turn.entry.line


def _last_setting(history: FrontierHistory, entry: FrontierEntry, value: int) -> int | None:
    """Return the line that assigned `value` before `entry` joined, or None if there is none."""
    record = history.record
    turn = history.turn_that_added(entry)
    used = names_in(record.code_on(entry.line))
    assigned = [
        note
        for note in record.notes[turn.times.start + 2 : entry.time]
        if note.kind == NoteKind.RAN
        and note.code in used
        and note.texts == [str(value)]
        and note.line != turn.line
    ]
    is_coordinate = value in entry.pad
    return assigned[-1].line if assigned and not is_coordinate else None


def priority_line(history: FrontierHistory, entry: FrontierEntry) -> int:
    record = history.record
    priority = re.findall(r"-?[\d.]+", record.notes[entry.time].texts[0])[0]
    before = record.notes[max(entry.time - 8, 0) : entry.time]
    helpers = [note for note in before if note.kind == NoteKind.RETURN and "abs(" in note.code]
    made = [
        note
        for note in before
        if note.kind == NoteKind.RAN
        and (note.texts == [priority] or "abs(" in record.code_on(note.line))
    ]
    return (helpers or made)[0].line if helpers or made else entry.line


def meeting_miscounted(history: FrontierHistory, stop: Stop | None) -> Cause | None:
    """Explain a search from both ends that meets on a shortest route, but adds up wrongly."""
    record = history.record
    if stop is None or stop.test is None or record.reply.answer is None:
        return None
    root = history.turns[-1].entry.root
    others = [one.hops for one in history.entries if one.pad == stop.pad and one.root != root]
    if not others or stop.hops + min(others) != record.want:
        return None
    ending = record.notes[stop.time]
    evidence = (
        f"The two sides meet at {stop.pad} after {stop.hops} + {min(others)} hops, "
        f"but line {ending.line} returns {record.reply.answer}."
    )
    return record.cause("miscount", evidence, ending.line, stop.pad)
