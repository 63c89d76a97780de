"""Follows a wrong value back through the record, to the line that made it."""

import re

from solver.board import Pad
from visualizer.homework.diagnosis.call_log import CallLog, names_in
from visualizer.homework.diagnosis.frontier_history import FrontierEntry, FrontierHistory, Turn
from visualizer.homework.languages.child.call_logger import LogEntry, NoteKind
from visualizer.homework.languages.child.pads import HOPS

LEGS = sorted(dx for dx, _ in HOPS)


def start_line(history: FrontierHistory) -> int | None:
    frontier = names_in(history.record.notes[history.turns[0].times.start].code)
    return history.entries[0].line or history.record.definition_of("".join(frontier[-1:]))


def hop_table_line(record: CallLog, item: LogEntry, hop: Pad | None = None) -> int:
    lines = (record.definition_of(name, hop) for name in reversed(names_in(item.code)))
    return next(filter(None, lines), item.line)


def wrong_table_line(history: FrontierHistory, turn: Turn) -> int | None:
    """Return the line of a table of hops that `turn` uses, if the table has a wrong hop."""
    record = history.record
    loops = history.loop_turns(turn)
    for item in filter(history.is_from_a_table, (record.notes[times.start] for times in loops)):
        hop = item.numbers[0], item.numbers[1]
        line = hop_table_line(record, item, hop)
        is_named = any(record.definition_of(name) for name in names_in(item.code))
        is_written_there = is_named and str(hop[0]) in record.code_on(line)
        if hop not in HOPS and (is_written_there or item.code[0] in "[("):
            return line
    # The two legs may be in two lists, each of which must have each leg twice.
    used = " ".join(
        record.code_on(note.line) for times in loops[:1] for note in record.during(times)
    )
    for line in filter(None, map(record.definition_of, names_in(used))):
        legs = sorted(map(int, re.findall(r"(?<![\w.])-?\d+", record.code_on(line))))
        if abs(len(legs) - len(LEGS)) <= 1 and legs != LEGS and "(" not in record.code_on(line):
            return line
    return None


def line_that_computed(history: FrontierHistory, turn: Turn, entry: FrontierEntry) -> int:
    record = history.record
    times = history.times_of_hop_to(entry)
    item = record.notes[times.start]
    is_from_a_table = history.is_from_a_table(item)
    is_made_earlier = not is_from_a_table and entry.pad in history.pads_in(item.numbers)
    notes = record.notes[turn.times.start + 2 if is_made_earlier else times.start : times.stop]
    made = [
        note
        for note in notes
        if note.kind in (NoteKind.RAN, NoteKind.JOIN)
        and note.numbers
        and not record.code_on(note.line).startswith("for ")
    ]
    for number, note in enumerate(made):
        following = made[min(number + 1, len(made) - 1)]
        if entry.pad in history.pads_in(note.numbers):
            return note.line
        together = history.pads_in([*note.numbers, *following.numbers[:1]])
        if len(note.numbers) == 1 and entry.pad in together:
            across = entry.pad[0] - turn.entry.pad[0]
            right_legs = item.numbers[:1] if is_from_a_table else LEGS
            return following.line if across in right_legs else note.line
    return entry.line


def line_that_marked(history: FrontierHistory, test: LogEntry, pad: Pad, before: int) -> int | None:
    """Return the line that put `pad` in the container in which `test` looks for it."""
    record = history.record
    container = names_in(test.code.rpartition(" in ")[2])[-1:] if " in " in test.code else []
    for note in record.notes[:before]:
        is_its_join = note.kind == NoteKind.JOIN and names_in(note.code)[-1:] == container
        if is_its_join and note.texts == test.texts[:1]:
            return note.line
    line = record.definition_of(container[0], pad) if container else None
    is_listed = line and str(pad).replace(" ", "") in record.code_on(line).replace(" ", "")
    return line if is_listed else None
