"""Causes that are mistakes in using Python, and not mistakes in the search."""

import ast
import re
from collections import Counter
from itertools import pairwise

from visualizer.homework.diagnosis.call_log import CONDITIONS, CallLog, explain_test, names_in
from visualizer.homework.judging.cause import Cause
from visualizer.homework.languages.child.call_logger import NoteKind
from visualizer.words import listed

LONG_LIST = 150  # Items. Searching a longer list explains a slow solution.
ENDLESS = 50  # Turns of a loop in which nothing changes.
NOT_A_PAD = re.compile(r"\(-?\d+(, -?\d+){3}\)")


def kept_state(record: CallLog) -> Cause:
    """Explain a call that is right alone but wrong after others, and name the kept variable."""
    changed = {
        names_in(note.code)[-1]
        for note in record.notes
        if note.kind in (NoteKind.JOIN, NoteKind.STORE) and names_in(note.code)
    }
    lasting: dict[str, int] = {}
    for node in record.nodes:
        if isinstance(node, ast.Global):
            changed.update(node.names)
        elif isinstance(node, ast.Module | ast.ClassDef):
            for statement in node.body:
                if isinstance(statement, ast.Assign | ast.AnnAssign):
                    names = names_in(ast.unparse(statement).partition("=")[0])
                    lasting |= dict.fromkeys(names, statement.lineno)
        elif isinstance(node, ast.FunctionDef) and node.args.defaults:
            lasting |= {one.arg: node.lineno for one in node.args.args[-len(node.args.defaults) :]}
    kept = [name for name in lasting if name in changed]
    opening = f"It is right for {record.target} alone, and wrong after an earlier call."
    if len(kept) != 1:  # With several, we cannot tell the fault from a correct memo.
        return record.cause("keeps-state", f"{opening} So it keeps something between calls.", None)
    line = lasting[kept[0]]
    evidence = f"{opening} It changes `{kept[0]}`, which line {line} makes only once."
    return record.cause("keeps-state", evidence, line)


def concatenated_tuples(record: CallLog) -> Cause | None:
    """Detect `pad + hop` on tuples, which concatenates them and does not add them."""
    takes = [note for note in record.notes if note.kind == NoteKind.TAKE and len(note.numbers) >= 2]
    if len(takes) < 2 or NOT_A_PAD.search(takes[0].texts[0]):
        return None
    for time, note in enumerate(record.notes[: record.notes.index(takes[1])]):
        found = NOT_A_PAD.search(" ".join(note.texts))
        if found and found[0] in takes[1].texts[0] and found[0].startswith("(0, 0, "):
            is_a_sum = "+" in record.code_on(note.line)
            why = ": `+` puts two tuples end to end" if is_a_sum else ""
            evidence = f"Line {note.line} has `{found[0]}`, which is not a pad{why}."
            return record.cause("bad-hop", evidence, note.line, time=time)
    return None


def raised(record: CallLog) -> Cause | None:
    """Explain an exception, with the values of the variables on its line."""
    if record.notes[-1].kind != NoteKind.RAISE or record.reply.error == "RecursionError":
        return None
    note = record.notes[-1]
    variables = record.variables_at(len(record.notes) - 1)
    held = []
    for name in dict.fromkeys(names_in(record.code_on(note.line))):
        value = variables.get(name)
        if isinstance(value, str):
            held.append(f"`{name}` = `{value}`")
        elif value:
            held.append(f"`{name}` a {value[0]} of {value[1]:,}")
    values = f", with {listed(held[:5])}" if held else ""
    return record.cause("raises", f"Line {note.line} raised {note.code}{values}.", note.line)


def returns_at_once(record: CallLog) -> Cause | None:
    """Detect a solution that has a loop, but returns before it takes a pad."""
    time = record.return_time
    has_looped = record.last(NoteKind.WHILE, NoteKind.TURN)
    if time is None or not any(isinstance(node, ast.While | ast.For) for node in record.nodes):
        return None
    ending, before = record.notes[time], record.notes[time - 1]
    if record.want == 0 and record.reply.answer and names_in(ending.code):
        settings = [time for time, _ in record.assignments_to(ending.code)]
        line = record.notes[settings[-1]].line if settings else ending.line
        evidence = f"The start takes no hops, but line {ending.line} returns {record.reply.answer}."
        if line != ending.line:
            evidence += f" The count comes from line {line}, {record.quote(line)}."
        return record.cause("miscount", evidence, line, record.target)
    whiles = record.times_of(NoteKind.WHILE)
    if whiles and whiles == list(range(whiles[0], time)):
        return record.cause(
            "stops-early", f"Its loop never runs. {explain_test(before)}", before.line
        )
    is_guarded = before.kind in CONDITIONS and before.line in record.guard_of(ending.line)
    if has_looped or not is_guarded:
        return None
    evidence = f"It returns on line {ending.line}, before it searches. {explain_test(before)}"
    return record.cause("stops-early", evidence, before.line)


def endless_loop(record: CallLog) -> Cause | None:
    """Detect a `while` loop that repeats with the same values."""
    times = record.times_of(NoteKind.WHILE)[-ENDLESS:]
    if not record.is_unfinished or len(times) < ENDLESS:
        return None
    turns = {
        repr([note[:4] for note in record.notes[time:following]])
        for time, following in pairwise(times)
    }
    test = record.notes[times[0]]
    is_same_test = len({repr(record.notes[time][:4]) for time in times}) == 1
    has_taken = record.last(NoteKind.TAKE, within=range(times[0], len(record.notes)))
    if len(turns) > 1 and (not is_same_test or not test.texts or has_taken):
        return None
    evidence = f"{explain_test(test)} It stays so on every turn, and the loop never ends."
    return record.cause("stuck", evidence, test.line)


def slow_lookup(record: CallLog) -> Cause | None:
    """Detect a call that does not finish, and keeps searching a long list with `in`."""
    long_lists = Counter[tuple[int, str]]()
    for note in record.notes:
        size = re.fullmatch(r"a (?:list|deque) of ([\d,]+)", note.texts[-1]) if note.texts else None
        is_lookup = note.kind == NoteKind.TEST and " in " in note.code
        if is_lookup and size and int(size[1].replace(",", "")) > LONG_LIST:
            long_lists[note.place] += 1
            last = size[0]
    if not record.is_unfinished or not long_lists:
        return None
    [((line, code), _)] = long_lists.most_common(1)
    evidence = (
        f"Line {line}: `{code}` reads {last}, item by item, for every hop. "
        "A set would answer at once."
    )
    return record.cause("slow", evidence, line)
