"""`check`, `watch` and `starter`: learners' own solutions."""

import json
import os
import shlex
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from threading import Event
from time import sleep

from solver.board import Board, Pad
from solver.errors import BadInput, known_name, quoted
from visualizer.cli import progress
from visualizer.cli.answers import route_lines
from visualizer.cli.scenes import target_of
from visualizer.homework import class_check, grade_sheet, starter
from visualizer.homework.diagnosis.observation import observe
from visualizer.homework.handins import finding
from visualizer.homework.handins.submission import (
    TIMEOUT,
    Submission,
    function_names,
    read_submission,
)
from visualizer.homework.handins.suffixes import JAVA, suffix_of
from visualizer.homework.judging import shapes
from visualizer.homework.judging.checker import Report, Unchecked
from visualizer.homework.languages.child.call_logger import Detail
from visualizer.homework.languages.java import JAVA_HAS_ONE_SHAPE
from visualizer.scene import Scene
from visualizer.words import count, printable

LONGEST_TIMEOUT = 3_600  # Seconds.
POLL_SECONDS = 0.02
NOT_IN_JSON = ("case", "why", "never_ends")  # Of a report's fields.
MOST_ROUTE_LINES = 2
ROUTE_ENDS = 4  # Pads shown at each end of a long route.


def check(options: Namespace) -> int:
    """Check each file, print its verdict once it is known, and write the grade sheet if asked."""
    found, submissions = _find_submissions(options)
    if options.csv:
        grade_sheet.require_writable(options.csv, force=options.force)
    checks = class_check.ClassCheck(submissions)
    announced: set[Path] = set()

    def announce_new_reports() -> None:
        for path, report in checks.reports.items():
            if report and path not in announced:
                announced.add(path)
                if not options.json:
                    _say(_as_text(path, report))

    def shares_done() -> Iterator[float]:
        while not announced >= checks.reports.keys():
            sleep(POLL_SECONDS)
            announce_new_reports()
            yield checks.share_done

    try:
        progress.show(f"Checking {count(len(submissions), 'hand-in')}", shares_done())
    finally:  # Even after Ctrl+C, nothing that is finished is lost.
        checks.stop()
        announce_new_reports()
        _print_summary(checks.reports, found, options)
        if options.csv and any(checks.reports.values()):
            _save_sheet(checks.reports, options)
    return _exit_status(checks.reports, options.paths)


def _find_submissions(options: Namespace) -> tuple[finding.FoundFiles, list[Submission]]:
    shape = options.shape and known_name(options.shape, shapes.NAMES, "shape")
    timeout = _timeout(options)
    command = _command(options.run)
    found = finding.find(options.paths, function_names(options.function), is_program=bool(command))
    if shape not in (None, shapes.TARGET.name):
        if options.run:
            raise BadInput("--run always gives a target, so it cannot go with another --shape.")
        if all(suffix_of(hand_in.path) == JAVA for hand_in in found.hand_ins):
            raise BadInput(f"--shape: {JAVA_HAS_ONE_SHAPE}")
    return found, [
        Submission(one, options.function, timeout, shape, command) for one in found.hand_ins
    ]


def _exit_status(reports: dict[Path, Report | None], names: list[str]) -> int:
    """Return 0 if every file passes, 2 if any could not be started, and otherwise 1.

    A file with no solution is not a failure if it was only found in a folder, and not named.
    """
    folders = [name for name in names if os.path.isdir(name)]
    verdicts = set()
    for path, report in reports.items():
        if report is None:
            continue
        if report.why is Unchecked.NOT_STARTED:
            return 2
        if not (report.why is Unchecked.NO_SOLUTION and any(map(path.is_relative_to, folders))):
            verdicts.add(report.verdict)
    return 0 if verdicts == {"pass"} else 1


def _print_summary(
    reports: dict[Path, Report | None], found: finding.FoundFiles, options: Namespace
) -> None:
    done = {path: report for path, report in reports.items() if report}
    if options.json:
        _say(json.dumps([_as_json(path, report) for path, report in done.items()]))
    elif len(reports) > 1:
        _say(f"\n{class_check.verdict_summary(list(done.values()))}")
    if len(options.paths) > 1 or not os.path.isfile(options.paths[0]):
        _say_note(printable(class_check.file_summary(found)), options)
    if unfinished := len(reports) - len(done):
        _say_note(f"Stopped with {count(unfinished, 'hand-in')} not checked.", options)


def _save_sheet(reports: dict[Path, Report | None], options: Namespace) -> None:
    path = grade_sheet.write(options.csv, reports, force=options.force)
    if not options.json or path != options.csv:
        kind = "grade sheet" if all(reports.values()) else "partial grade sheet"
        _say_note(f"Saved the {kind} to {path.absolute()}", options)


def _say_note(text: str, options: Namespace) -> None:
    """Print a line that is not a report. With --json, it must stay out of standard output."""
    if options.json:
        print(text, file=sys.stderr)
    else:
        _say(text)


def _say(text: str) -> None:
    """Print a line. A closed pipe, as in `check class | head`, must not stop the checking."""
    try:
        with progress.out_of_the_way():
            print(text, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def watch(options: Namespace) -> int:
    submission = read_submission(options.file, options.function, _timeout(options))
    if options.json:
        return _print_observation(submission, target_of(options))
    target = target_of(options) if options.target else None
    from visualizer.cli.window import open_window
    from visualizer.homework.window import checking

    Scene(target=target).require_within_reach()
    return open_window(lambda session: checking.start_watching(session, submission, target))


def _print_observation(submission: Submission, target: Pad) -> int:
    """Print as JSON what the solution did. The exit status is 1 if it gave no answer."""
    observation = observe(submission, target, Event(), detail=Detail.NOTES)
    reply = observation.record.reply
    result = {
        "answer": reply.answer,
        "pads": list(observation.visits),
        "status": reply.status,
        "mirror_image": observation.mirror_image,
        "message": " ".join([observation.conclusion, *observation.remarks]),
    }
    print(json.dumps(result))
    return 1 if reply.answer is None else 0


def _timeout(options: Namespace) -> float:
    try:
        seconds = TIMEOUT if options.timeout is None else float(options.timeout)
    except ValueError:
        seconds = 0
    if not 0 < seconds <= LONGEST_TIMEOUT:
        wanted = f"seconds, over 0 and up to {LONGEST_TIMEOUT:,}"
        raise BadInput(f"--timeout: Give {wanted}, not {quoted(options.timeout.strip())}.")
    return seconds


def _command(typed: str | None) -> tuple[str, ...]:
    """The words of --run, with paths made absolute, since the command runs in another folder."""
    if typed is None:
        return ()
    if os.name == "nt":
        typed = typed.replace("\\", "/")
    try:
        words = shlex.split(typed)
    except ValueError:
        words = []
    if not any("{}" in word for word in words):
        raise BadInput('--run: Give a command with {} for the file, such as "ruby {}".')
    program, *arguments = words
    if "{}" not in program:
        found = shutil.which(program)
        if not found:
            raise BadInput(f"--run: There is no program {quoted(program)} on the PATH.")
        program = str(Path(found).absolute())
    return program, *map(_absolute_if_a_file, arguments)


def _absolute_if_a_file(word: str) -> str:
    return str(Path(word).absolute()) if os.path.isfile(word) else word


def _as_json(path: Path, report: Report) -> dict[str, object]:
    fields = {name: value for name, value in asdict(report).items() if name not in NOT_IN_JSON}
    if report.verdict == "pass":
        fields = {name: value for name, value in fields.items() if value is not None}
    fields |= {"score": report.score, "method": report.method}
    fields["cause"] = report.cause.name if report.cause else None
    fields["cause_line"] = report.cause.line_to_change if report.cause else None
    return {"file": str(path), **fields}


def _as_text(path: Path, report: Report) -> str:
    route = report.route if report.route and report.verdict != "timeout" else []
    lines = route_lines(route, Board())
    if len(lines) > MOST_ROUTE_LINES:
        first = route_lines(route[:ROUTE_ENDS], Board())[0]
        last = route_lines(route[-ROUTE_ENDS:], Board())[0]
        lines = [f"{first} -> ... -> {last}"]
    if lines:
        lines[0] = f"Our route: {lines[0]}"
    return "\n  ".join([printable(f"{path}: {report.verdict}"), printable(report.message), *lines])


def write_starter(options: Namespace) -> int:
    starter.write(options.file)
    print(printable(f"Saved to {options.file.absolute()}"))
    print(printable(f"To see it run at every save: knight-hops watch {options.file}"))
    return 0
