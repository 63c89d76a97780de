"""`check` and `watch`: learners' own solutions."""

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

from solver.errors import BadInput, known_name, quoted
from visualizer.cli import progress
from visualizer.cli.answers import route_lines
from visualizer.cli.scenes import target_of
from visualizer.grading import classroom, grade_sheet, shapes
from visualizer.grading.checker import Report
from visualizer.grading.follower import follow
from visualizer.grading.submission import TIMEOUT, Submission
from visualizer.scene import Scene
from visualizer.words import count, printable

LONGEST_TIMEOUT = 3_600
ROUTE_ENDS = 4  # Pads shown at each end of a long route.


def check(options: Namespace) -> int:
    shape = options.shape and known_name(options.shape, shapes.NAMES, "shape")
    how = options.function, _timeout(options), shape, _command(options.run)
    paths, others = classroom.find(options.paths, takes_any=bool(options.run))
    if shape not in (None, shapes.TARGET.name) and options.run:
        raise BadInput("--run always gives a target, so it cannot go with another --shape.")
    if options.csv:
        grade_sheet.require_writable(options.csv, options.force)
    room, told = classroom.Classroom([Submission(path, *how) for path in paths]), set[Path]()

    def tell_the_new() -> None:
        for path, report in room.reports.items():
            if report and path not in told:
                told.add(path)
                if not options.json:
                    _say(_as_text(path, report))

    def shares_done() -> Iterator[float]:
        while len(told) < len(paths):
            sleep(0.02)
            tell_the_new()
            yield room.share_done

    try:
        progress.follow(f"Checking {count(len(paths), 'file')}", shares_done())
    finally:  # Even after Ctrl+C, nothing that is finished is lost.
        room.stop()
        tell_the_new()
        _conclude(room.reports, others, options)
    verdicts = {report.verdict for report in room.reports.values() if report}
    return 2 if "unchecked" in verdicts else int(verdicts != {"pass"})


def _conclude(reports: dict[Path, Report | None], others: list[Path], options: Namespace) -> None:
    done = {path: report for path, report in reports.items() if report}
    notes = [printable(f"{path}: unchecked. {classroom.PASSED_OVER.message}") for path in others]
    if len(reports) > 1 and not options.json:
        passed = sum(report.verdict == "pass" for report in done.values())
        notes.append(f"\n{passed} of {len(done)} files pass.")
    if unfinished := len(reports) - len(done):
        notes.append(f"Stopped with {count(unfinished, 'file')} not checked.")
    if options.json:
        _say(json.dumps([_as_json(path, report) for path, report in done.items()]))
    for note in notes:
        print(note, file=sys.stderr) if options.json else _say(note)
    if options.csv and done:
        sheet = grade_sheet.write(
            options.csv, reports | dict.fromkeys(others, classroom.PASSED_OVER)
        )
        if not options.json:
            _say(f"Saved the {'partial ' * bool(unfinished)}grade sheet to {sheet.absolute()}")


def _say(text: str) -> None:
    """A closed pipe, as in `check class | head`, must not stop the checking."""
    try:
        with progress.out_of_the_way():
            print(text, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def watch(options: Namespace) -> int:
    submission = Submission(options.file, options.function, _timeout(options)).read()
    if not options.json:
        target = target_of(options) if options.target else None
        from visualizer.cli.windows import open_window
        from visualizer.model.actions import checking

        Scene(target).require_within_reach()
        return open_window(lambda session: checking.start_watching(session, submission, target))
    sighting = follow(submission, target_of(options), Event())
    message = " ".join([sighting.conclusion, *sighting.remarks])
    result = {"answer": sighting.answer, "pads": sighting.pads, "status": sighting.status}
    print(json.dumps({**result, "mirror_image": sighting.mirror_image, "message": message}))
    return int(sighting.answer is None)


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
    """Its paths are made absolute, since it runs in another folder."""
    if typed is None:
        return ()
    try:
        program, *words = shlex.split(typed.replace("\\", "/") if os.name == "nt" else typed)
    except ValueError:
        program, words = "", []
    if not any("{}" in word for word in (program, *words)):
        raise BadInput('--run: Give a command with {} for the file, such as "ruby {}".')
    if "{}" not in program:
        if not (found := shutil.which(program)):
            raise BadInput(f"--run: There is no program {quoted(program)} on the PATH.")
        program = str(Path(found).absolute())
    return program, *(str(Path(one).absolute()) if os.path.isfile(one) else one for one in words)


def _as_json(path: Path, report: Report) -> dict[str, object]:
    fields = {name: value for name, value in asdict(report).items() if name != "case"}
    if report.verdict == "pass":
        fields = {name: value for name, value in fields.items() if value is not None}
    return {"file": str(path), **fields}


def _as_text(path: Path, report: Report) -> str:
    route = report.route if report.route and report.verdict != "timeout" else []
    lines = route_lines(route)
    if len(lines) > 2:
        (first,), (last,) = route_lines(route[:ROUTE_ENDS]), route_lines(route[-ROUTE_ENDS:])
        lines = [f"{first} -> ... -> {last}"]
    return "\n  ".join([printable(f"{path}: {report.verdict}"), printable(report.message), *lines])
