"""Checks a recorded search against the rules of a correct one, and names the line at fault.

On each turn a waiting pad leaves the frontier. The search stops if and only if that pad is the
target. Each unreached neighbour joins once, with one more hop. A broken rule is reported only if it
leads to the failure, and each sentence says only what is in the log.
"""

import re
from dataclasses import replace

from solver.board import ORIGIN, Pad, symmetries
from solver.formula import min_knight_moves
from visualizer.homework.diagnosis import counting, line_lookup
from visualizer.homework.diagnosis.call_log import CONDITIONS, CallLog, explain_test, names_in
from visualizer.homework.diagnosis.frontier_history import (
    FrontierEntry,
    FrontierHistory,
    HopAttempt,
    Turn,
)
from visualizer.homework.diagnosis.goal import Stop, goal_of, stop_of
from visualizer.homework.judging.cause import Cause
from visualizer.homework.languages.child.call_logger import LogEntry, NoteKind
from visualizer.homework.languages.child.pads import HOPS
from visualizer.words import count, listed

WASTEFUL = 1.25  # With more turns than this for each pad, repeats explain the slowness.


def cause_in_search(history: FrontierHistory) -> Cause | None:
    if history.is_one_path:
        return _circles(history)
    if _begins_again(history):
        return None
    checks = (_wrong_start, _never_leaves, _bad_hop, _stack)
    faults = [cause for check in checks if (cause := check(history))]
    if faults:
        return min(faults, key=lambda cause: cause.time or 0)
    return _wrong_result(history) or _repeats(history)


def _begins_again(history: FrontierHistory) -> bool:
    """Whether the line that added the start adds it again, as in iterative deepening."""
    start = history.entries[0]
    return any((one.pad, one.line) == (start.pad, start.line) for one in history.bad_hop_entries)


def _distance(pad: Pad, other: Pad) -> int:
    return min_knight_moves(pad[0] - other[0], pad[1] - other[1])


# What is wrong whatever the target


def _circles(history: FrontierHistory) -> Cause | None:
    for entry in history.entries:
        earlier = history.first_entries[entry.pad]
        if earlier is not entry:
            evidence = (
                f"It follows one path, and comes back to {entry.pad}, where it stood "
                f"{count(entry.hops - earlier.hops, 'hop')} before."
            )
            return history.record.cause("circles", evidence, entry.line, entry.pad, entry.time)
    return None


def _never_leaves(history: FrontierHistory) -> Cause | None:
    first, *later = history.turns[-4:]
    is_stuck = len(later) == 3 and all(one.entry is first.entry for one in later)
    if not (is_stuck and history.record.is_unfinished):
        return None
    turn = [one for one in history.turns if one.entry is first.entry][1]
    evidence = (
        f"Line {turn.line} looks at {turn.entry.pad} on every turn, and it never leaves the queue."
    )
    return history.record.cause("stuck", evidence, turn.line, turn.entry.pad, turn.times.start)


def _bad_hop(history: FrontierHistory) -> Cause | None:
    """Blame the table of hops if the bad hop is in it, or else the line that computed the pad."""
    record = history.record
    entry = history.bad_hop_entries[0] if history.bad_hop_entries and not history.folds else None
    if entry is None or entry.parent is None or entry.time >= len(record.notes):
        return None
    turn = history.turn_that_added(entry)
    way = f"from {entry.parent.pad} to {entry.pad}"
    evidence = f"{entry.hop} is not a knight's hop, but it goes {way}"
    if line := line_lookup.wrong_table_line(history, turn):
        evidence += f", by the hops on line {line}."
    else:
        line = line_lookup.line_that_computed(history, turn, entry)
        evidence += f", by line {line}, {record.quote(line)}."
    return record.cause("bad-hop", evidence, line, entry.pad, entry.time)


def _wrong_start(history: FrontierHistory) -> Cause | None:
    """Detect a search that does not start at (0, 0), and does not shift the target to match."""
    record = history.record
    start, turn = history.offset, history.turns[0]
    compared = [tuple(note.numbers) for note in record.during(turn.times)]
    is_unshifted = any(start + image in compared for image in symmetries(record.target))
    is_beside_origin = start[0] != start[1] and max(map(abs, start)) == 1
    line = line_lookup.start_line(history)
    if start == ORIGIN or not (is_unshifted or is_beside_origin) or line is None:
        return None
    evidence = f"Line {line} starts the search at {start}, and not at (0, 0)."
    return record.cause("wrong-start", evidence, line, time=turn.times.start)


def _stack(history: FrontierHistory) -> Cause | None:
    record = history.record
    turn = history.first_turn_out_of_order
    is_too_long = (record.reply.answer or 0) > record.want
    if turn is None or history.has_heap or not (is_too_long or record.reply.status != "returned"):
        return None
    waiting = [history.entries[0]]
    for one in history.turns:
        if not waiting or waiting.pop() is not one.entry:
            return None
        waiting += one.joined
    corrects_itself = any(one.hops < history.first_entries[one.pad].hops for one in history.entries)
    if corrects_itself and not is_too_long and len(history.first_entries) < len(history.turns) / 2:
        return None  # Such a search is slow, but correct.
    joining = record.code_on(turn.entry.line)
    line = turn.entry.line if "appendleft" in joining or "insert(0" in joining else turn.line
    evidence = (
        f"Line {turn.line} took {turn.entry.pad}, the newest pad, while older ones were waiting. "
        "So the search dives, and does not spread layer by layer."
    )
    return record.cause("stack", evidence, line, turn.entry.pad, turn.times.start)


def _repeats(history: FrontierHistory) -> Cause | None:
    """Repeats only make a search slow, so they are blamed only if it does not finish."""
    record = history.record
    expanded = [turn for turn in history.turns if turn.joined]
    first_turns = {turn.entry.pad: turn for turn in reversed(expanded)}
    has_many_repeats = record.is_unfinished and len(expanded) > WASTEFUL * len(first_turns)
    again = [one for one in history.entries if history.first_entries[one.pad] is not one]
    if not has_many_repeats or history.has_two_ends:
        return None
    if not again or again[0].time >= len(record.notes):
        return None
    entry = again[0]
    times = history.times_of_hop_to(entry)
    frontier = record.notes[entry.time].code
    opening, pad, time = f"{entry.pad} joined the queue twice", entry.pad, entry.time
    lookups = _lookups(record, times)
    # A search that tests a pad as it leaves the queue may rightly queue the pad twice.
    repeat = next(one for one in expanded if first_turns[one.entry.pad] is not one)
    tries = history.attempts_in(repeat)
    if as_it_leaves := _lookups(record, range(repeat.times.start, tries[0].times.start)):
        lookups, pad, time = as_it_leaves, repeat.entry.pad, repeat.times.start
        opening = f"{pad} is expanded a second time"
    if not lookups:
        evidence = f"{opening}, because nothing keeps a reached pad out. Every copy is expanded."
        return record.cause("repeats", evidence, entry.line, pad, time)
    test = lookups[0]
    table = "".join(names_in(re.split(r"\[|\.get\(", test.code.rpartition(" in ")[2])[0])[-1:])
    marks = [
        note
        for note in record.notes[history.turns[0].times.start :]
        if note.kind in (NoteKind.JOIN, NoteKind.STORE)
        and note.code != frontier
        and names_in(note.code)[-1:] == [table]
    ]
    joining_lines = range(record.notes[times.start].line, entry.line + 4)
    why, line = "" if marks else f" Nothing is ever added to `{table}`.", test.line
    if as_it_leaves or not marks:
        return record.cause("repeats", f"{opening}. {explain_test(test)}{why}", line, pad, time)
    if history.has_heap:
        return None  # A heap may rightly hold a pad twice.
    if not any(one.hops > history.first_entries[one.pad].hops + 1 for one in again):
        line = marks[0].line
        why = f" A pad is marked too late: not as it joins, but only when line {line} gets to it."
    elif marks[0].line in joining_lines and test.outcome == ("not " in test.code):
        line = marks[0].line
        why = f" Line {line} puts `{marks[0].texts[0]}` in `{table}`."
    return record.cause("repeats", f"{opening}. {explain_test(test)}{why}", line, pad, time)


def _lookups(record: CallLog, times: range) -> list[LogEntry]:
    """The conditions that looked something up in a container, between two times."""
    tests = (note for note in record.during(times) if note.kind == NoteKind.TEST)
    return [note for note in tests if re.search(r" in |\w\[\D|\.get\(", note.code)]


# What is wrong with how the search ends


def _wrong_result(history: FrontierHistory) -> Cause | None:
    record = history.record
    stop = stop_of(history)
    if history.has_two_ends:
        return counting.meeting_miscounted(history, stop)
    goal = stop.pad if stop and stop.is_a_goal else goal_of(history)
    if stop and stop.is_a_goal and stop.hops == record.want:
        return counting.miscount(history, stop)
    if goal and record.return_time and _fills_the_board(history, goal):
        filled = Stop(goal, record.want, is_a_goal=True, time=record.return_time, test=None)
        return counting.miscount(history, filled)
    if goal and (cause := _missed_target(history, goal) or _lost_route(history, goal, stop)):
        return cause
    return _stops_early(history, stop) if stop and not stop.is_a_goal else None


def _fills_the_board(history: FrontierHistory, goal: Pad) -> bool:
    """Whether the search reaches the target, empties its frontier, and looks the answer up."""
    entry = history.first_entries.get(goal)
    is_in_time = entry is not None and entry.hops == history.record.want
    return is_in_time and not history.waiting and history.record.ends_by_looking_up


def _missed_target(history: FrontierHistory, goal: Pad) -> Cause | None:
    """Detect a search that took the target after the right number of hops, and went on."""
    record = history.record
    entry = history.first_entries.get(goal)
    turn = history.turn_of.get(entry.number) if entry and entry.hops == record.want else None
    if turn is None or turn.times.stop > len(record.notes):
        return None
    if turn is history.turns[-1] and not turn.joined:
        return None
    opening = f"It took the target, {goal}, and went on."
    time = _goal_test(history, turn)
    if time is None and not history.attempts_in(turn):
        return _skipped(history, turn)
    if time is None and record.ends_by_looking_up:
        return None  # Such a search need not stop at the target.
    if time is None:
        later = record.during(turn.times)
        line = next((one.line for one in later if "==" in one.code), turn.line)
        evidence = f"{opening} No line asks if the pad that it has taken is the target."
        return record.cause("misses-target", evidence, line, goal, turn.times.start)
    test, following = record.notes[time : time + 2]
    evidence, line = f"{opening} {explain_test(test)}", test.line
    if test.outcome and test.line in record.guard_of(following.line):
        evidence, line = f"{evidence} But line {following.line} does not return.", following.line
    return record.cause("misses-target", evidence, line, goal, time)


def _goal_test(history: FrontierHistory, turn: Turn) -> int | None:
    """Return the time of the goal test for a turn's pad: on taking, on joining or in a `while`."""
    record = history.record
    loops = history.loop_turns(turn)
    before_hops = range(turn.times.start, loops[0].start) if loops else turn.times
    taken = record.times_of(NoteKind.TEST, within=before_hops)
    asked = [time for time in taken if re.search("[=!]=| is ", record.notes[time].code)]
    if not asked and turn.entry.parent:
        joining = record.times_of(NoteKind.TEST, within=history.times_of_hop_to(turn.entry))
        asked = [time for time in joining if re.search(r"^[^[]*==", record.notes[time].code)]
    if not asked:
        whiles = record.times_of(NoteKind.WHILE, within=range(turn.times.start))[-1:]
        asked = [
            time for time in whiles if turn.entry.pad in history.pads_in(record.notes[time].numbers)
        ]
    return asked[-1] if asked else None


def _lost_route(history: FrontierHistory, goal: Pad, stop: Stop | None) -> Cause | None:
    """If no shortest route was completed, explain why the most advanced one was dropped."""
    record = history.record
    on_a_route = [
        one for one in history.entries if one.hops + _distance(one.pad, goal) == record.want
    ]
    farthest = max((one.hops for one in on_a_route), default=record.want)
    if farthest == record.want or history.folds:
        return None
    causes = []
    for entry in (one for one in on_a_route if one.hops == farthest):
        turn = history.turn_of.get(entry.number)
        if turn is None and stop and stop.is_a_goal and history.has_heap:
            evidence = (
                f"It takes {goal} after {count(stop.hops, 'hop')} while {entry.pad}, on a "
                f"shorter route, still waits as `{record.notes[entry.time].texts[0]}`."
            )
            line = counting.priority_line(history, entry)
            return record.cause("wrong-order", evidence, line, entry.pad)
        if turn is None and (cause := _container_replaced(history, entry)):
            return cause
        is_exhausted = not history.waiting and (
            stop.test is None if stop else record.reply.line == history.turns[-1].line
        )
        is_cut_short = turn is history.turns[-1] and not is_exhausted
        if turn is None or is_cut_short or turn.times.stop > len(record.notes):
            return None  # The search could still complete this route.
        x, y = entry.pad
        landings = [(x + dx, y + dy) for dx, dy in HOPS]
        onward = [pad for pad in landings if _distance(pad, goal) < record.want - farthest]
        causes += [_not_joined(history, turn, pad) for pad in onward]
    # Prefer any other cause, since a bound may be correct.
    cause = min(filter(None, causes), key=lambda cause: cause.name == "clipped", default=None)
    if cause and len(history.entries) == 1 and cause.name != "clipped":
        evidence = f"It never left the start. {cause.evidence}"
        return replace(cause, name="stops-early", evidence=evidence)
    return cause


def _container_replaced(history: FrontierHistory, entry: FrontierEntry) -> Cause | None:
    """Detect a pad that joined a container which was replaced before any line read it."""
    record = history.record
    if entry.time >= len(record.notes) or record.notes[entry.time].kind != NoteKind.JOIN:
        return None
    container = record.notes[entry.time].code
    for time, note in enumerate(record.notes[entry.time :], start=entry.time):
        uses = names_in(record.code_on(note.line)).count(container)
        if note.line == entry.line or not uses:
            continue
        if note.kind != NoteKind.RAN or note.code != container or uses > 1:
            return None
        evidence = (
            f"{entry.pad} joins `{container}`, and the route needs it. "
            f"But line {note.line} makes `{container}` anew, so it is never taken."
        )
        return record.cause("turned-away", evidence, note.line, entry.pad, time)
    return None


def _not_joined(history: FrontierHistory, turn: Turn, pad: Pad) -> Cause | None:
    tries = history.attempts_in(turn)
    if attempt := next((one for one in tries if one.landing == pad), None):
        return _rejected(history, attempt)
    if tries or history.loop_turns(turn):
        return _never_tried(history, turn, pad)
    return _skipped(history, turn)


def _skipped(history: FrontierHistory, turn: Turn) -> Cause | None:
    """Why no hop was tried from a pad that the route needs."""
    record = history.record
    deciders = [
        note
        for note in record.during(turn.times)
        if note.kind in CONDITIONS
        # A loop below the take goes over the hops. A loop above it only takes the next pad.
        or (note.kind in (NoteKind.WHILE, NoteKind.ENDED) and note.line > turn.line)
    ]
    if not deciders:
        return None
    test = deciders[-1]
    if test.kind not in CONDITIONS:
        was_entered = any(one.outcome for one in deciders if one.line == test.line)
        if was_entered or history.loop_turns(turn):
            return None  # That loop did run, and where its hops landed was not seen.
        if test.kind == NoteKind.WHILE:
            why = explain_test(test)
        else:
            why = f"Line {test.line} goes through `{test.code}`, which gives nothing."
        evidence = f"No hop is tried from {turn.entry.pad}, and the route needs one. {why}"
        return record.cause("bad-hop", evidence, test.line, turn.entry.pad, turn.times.start)
    name = "clipped" if _is_a_bound_on(history, test, turn.entry.pad) else "turned-away"
    evidence = (
        f"{turn.entry.pad} is taken and skipped, and the route needs it. {explain_test(test)}"
    )
    return record.cause(name, evidence, test.line, turn.entry.pad, turn.times.start)


def _rejected(history: FrontierHistory, attempt: HopAttempt) -> Cause:
    record = history.record
    pad = attempt.landing
    notes = record.during(attempt.times)
    test = record.last(*CONDITIONS, within=attempt.times)
    if test is None or any(
        note.kind in (NoteKind.JOIN, NoteKind.STORE) and note.line > test.line for note in notes
    ):
        line = next((one.line for one in history.entries if one.parent), notes[-1].line)
        evidence = f"No condition keeps {pad} out, yet nothing adds it, and the route needs it."
        return record.cause("turned-away", evidence, line, pad, attempt.times.start)
    time = next(time for time in attempt.times if record.notes[time] is test)
    opening = f"{explain_test(test)} So {pad} is turned away"
    if _is_a_bound_on(history, test, pad):
        return record.cause("clipped", f"{opening}, and the route needs it.", test.line, pad, time)
    evidence = f"{opening}, though it was never reached."
    is_found = test.outcome != ("not in" in test.code)
    marker = line_lookup.line_that_marked(history, test, pad, before=time) if is_found else None
    if marker:
        evidence += f" Line {marker} had put it there."
    return record.cause("turned-away", evidence, marker or test.line, pad, time)


def _is_a_bound_on(history: FrontierHistory, test: LogEntry, pad: Pad) -> bool:
    x, y = pad[0] + history.offset[0], pad[1] + history.offset[1]
    sizes = {x, y, *pad, abs(x), abs(y), x + y, abs(x) + abs(y)}
    return test.kind == NoteKind.BOUND and not sizes.isdisjoint(test.numbers)


def _never_tried(history: FrontierHistory, turn: Turn, pad: Pad) -> Cause | None:
    record = history.record
    x, y = turn.entry.pad
    tries, loops = history.attempts_in(turn), history.loop_turns(turn)
    tried = {(one.landing[0] - x, one.landing[1] - y) for one in tries}
    hop = pad[0] - x, pad[1] - y
    missing = [str(one) for one in HOPS if one not in tried]
    hops = f"The hop {hop} is" if len(missing) == 1 else f"The hops {listed(missing)} are"
    if len(missing) > 3:
        hops = f"{len(missing)} of the 8 hops are"
    opening = f"{hops} never tried from {turn.entry.pad}, and the route needs {pad}."
    if not loops:
        since_first_hop = range(tries[0].times.start, turn.times.stop)
        is_used = any(one.hop == hop for one in history.entries)
        if is_used or record.last(*CONDITIONS, within=since_first_hop):
            return None
        return record.cause("bad-hop", opening, turn.joined[-1].line, pad, turn.times.start)
    item = record.notes[loops[0].start]
    own = [times for times in loops if record.notes[times.start].place == item.place]
    has_ended = (
        own[-1].stop < len(record.notes) and record.notes[own[-1].stop].kind == NoteKind.ENDED
    )
    if not has_ended:
        jumps = [
            note
            for note in record.during(own[-1])
            if re.search(r"\b(break|return)\b", record.code_on(note.line))
        ]
        if not jumps:
            return None
        turns = count(len(own), "turn")
        evidence = f"{opening} Line {jumps[0].line} leaves the loop after {turns}."
        return record.cause("bad-hop", evidence, jumps[0].line, pad, turn.times.start)
    if len(tried) < len(own) - 2:  # Where most of them landed was not seen.
        return None
    written = [tuple(record.notes[times.start].numbers) for times in own]
    twice = next((one for one in HOPS if written.count(one) > 1), None)
    wrong_table = line_lookup.wrong_table_line(history, turn)
    line = wrong_table or line_lookup.hop_table_line(record, item, twice)
    evidence = f"{opening} Its hops come from line {line}."
    return record.cause("bad-hop", evidence, line, pad, turn.times.start)


def _stops_early(history: FrontierHistory, stop: Stop) -> Cause | None:
    record = history.record
    ending = record.notes[stop.time]
    answer = record.reply.answer
    if (answer or 0) > stop.hops + 2 or not (history.waiting or stop.test):
        return None  # The solution does more than this search, or its frontier is empty.
    waiting = f", with {count(history.waiting, 'pad')} not yet taken" if history.waiting else ""
    opening = f"It returns at {stop.pad}, which is not the target{waiting}."
    last = record.notes[stop.time - 1]
    if stop.test:
        why, line = explain_test(stop.test), stop.test.line
    elif last.kind == NoteKind.WHILE:
        why, line = explain_test(last), last.line
    elif record.code_on(last.line) == "break":
        why, line = f"Line {last.line} leaves the loop.", last.line
    else:
        why, line = f"No condition guards line {ending.line}.", ending.line
    return record.cause("stops-early", f"{opening} {why}", line, stop.pad)
