"""`check` and `watch`: learners' own solutions."""

import json
import os
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import asdict
from functools import partial
from pathlib import Path
from threading import Event

from solver.errors import BadInput, quoted
from visualizer.cli import grade_sheet, progress
from visualizer.cli.answers import route_lines
from visualizer.cli.scenes import target_of
from visualizer.grading import checker
from visualizer.grading.checker import Report
from visualizer.grading.follower import follow
from visualizer.grading.submission import TIMEOUT, Submission
from visualizer.model.scene import Scene
from visualizer.model.words import count, printable

LONGEST_TIMEOUT = 3_600
MOST_AT_ONCE = 4  # Each may take over a gigabyte before its limit stops it.


def check(options: Namespace) -> int:
    timeout, paths = _timeout(options), _python_files(options.paths)
    if options.csv:
        grade_sheet.require_writable(options.csv, options.force)
    shares, stop = dict.fromkeys(paths, 0.0), Event()

    def check_one(path: Path) -> Report:
        try:
            submission = Submission.named(path, options.function, timeout)
            return checker.check(submission, partial(shares.__setitem__, path), stop)
        except BadInput as error:  # One unreadable file must not stop a whole class.
            return Report("error", str(error))
        finally:
            shares[path] = 1

    def shares_done() -> Iterator[float]:
        while wait(futures, timeout=0.1).not_done:
            yield sum(shares.values()) / len(paths)

    with ThreadPoolExecutor(min(_cores(), MOST_AT_ONCE)) as pool:
        futures = [pool.submit(check_one, path) for path in paths]
        try:
            progress.follow(f"Checking {count(len(paths), 'file')}", shares_done())
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    reports = {path: future.result() for path, future in zip(paths, futures, strict=True)}
    if options.json:
        print(json.dumps([_as_json(path, report) for path, report in reports.items()]))
    else:
        _print_reports(reports)
    if options.csv:
        grade_sheet.write(options.csv, reports)
        if not options.json:
            print(f"Saved the grade sheet to {options.csv.absolute()}")
    return int(any(report.verdict != "pass" for report in reports.values()))


def watch(options: Namespace) -> int:
    submission = Submission.named(options.file, options.function, _timeout(options))
    if not options.json:
        target = target_of(options) if options.target else None
        from visualizer.cli.windows import open_window
        from visualizer.model.actions import opening

        Scene(target).require_within_reach()
        return open_window(lambda session: opening.start_watching(session, submission, target))
    sighting = follow(submission, target_of(options), Event())
    message = " ".join([sighting.conclusion, *sighting.remarks])
    result = {"answer": sighting.answer, "pads": sighting.pads, "status": sighting.status}
    print(json.dumps({**result, "mirror_image": sighting.mirror_image, "message": message}))
    return int(sighting.answer is None)


def _cores() -> int:
    """More processes than cores would slow each toward its time limit."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _timeout(options: Namespace) -> float:
    try:
        seconds = TIMEOUT if options.timeout is None else float(options.timeout)
    except ValueError:
        seconds = 0
    if not 0 < seconds <= LONGEST_TIMEOUT:
        wanted = f"seconds, over 0 and up to {LONGEST_TIMEOUT:,}"
        raise BadInput(f"--timeout: Give {wanted}, not {quoted(options.timeout.strip())}.")
    return seconds


def _python_files(names: list[str]) -> list[Path]:
    paths: list[Path] = []
    for name in names:
        if os.path.isdir(name):
            found = sorted(_walk(name))
            if not found:
                raise BadInput(f"{name}: There are no .py files in this folder.")
            paths += found
        elif os.path.isfile(name):
            paths.append(Path(name))
        else:
            raise BadInput(f"{name}: There is no such file or folder.")
    return list(dict.fromkeys(paths))


def _walk(folder: str) -> list[Path]:
    """Looks into subfolders, often one a learner, but not into hidden ones or environments."""
    paths = []
    for parent, folders, files in os.walk(folder):
        if "pyvenv.cfg" in files:
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        own = (name for name in files if name.lower().endswith(".py") and name[0] != ".")
        paths += [Path(parent, name) for name in own]
    return paths


def _as_json(path: Path, report: Report) -> dict[str, object]:
    fields = asdict(report)
    if report.verdict == "pass":
        fields = {name: value for name, value in fields.items() if value is not None}
    return {"file": str(path), **fields}


def _print_reports(reports: dict[Path, Report]) -> None:
    for path, report in reports.items():
        heading, message = printable(f"{path}: {report.verdict}"), printable(report.message)
        print(f"{heading}\n  {message}")
        for line in route_lines(report.route or []) if report.verdict != "timeout" else ():
            print(f"  {line}")
    if len(reports) > 1:
        passed = sum(report.verdict == "pass" for report in reports.values())
        print(f"\n{passed} of {len(reports)} files pass.")
