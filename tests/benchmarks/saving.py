"""From saving a solution to its cause on the screen, through the real loop; and the share named."""

from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter, sleep

from tests.benchmarks.measure import FRAME, shown
from tests.driver import Driver
from tests.homework.mutants import mutants
from tests.homework.styles import CASES, HOPS, SLIPS
from tests.homework.test_causes import GREEDY, slipped
from visualizer.homework import starter
from visualizer.homework.diagnosis.find_cause import diagnose, first_failure
from visualizer.homework.diagnosis.observation import first_look
from visualizer.homework.handins.submission import read_submission

SOURCES = {slip: slipped(slip) for slip in SLIPS} | {"greedy": HOPS + GREEDY}


def wait_for(window, words):
    """Run frames at the loop's own pace until some words show. Returns the time taken."""
    began = perf_counter()
    while words not in window.text:
        assert perf_counter() - began < 60, "It never happened."
        window.frame()
        sleep(FRAME / 2)
    return perf_counter() - began


def share_row():
    named = 0
    with TemporaryDirectory() as folder:
        path = Path(folder, "mine.py")
        for style, slip in CASES:
            path.write_text(slipped(slip, style))
            observation = first_look(read_submission(path), Event())
            cause = observation and observation.cause
            name, words, _ = SLIPS[slip]
            named += bool(cause and cause.name == name and words in cause.evidence)
    return "Slips named rightly", f"{named} of {len(CASES)}", "", "", "all", named == len(CASES)


def mutants_row():
    failing = at_the_line = 0
    with TemporaryDirectory() as folder:
        path = Path(folder, "mine.py")
        for source, line in mutants(seed=2026, count=100):
            path.write_text(source)
            submission = read_submission(path)
            target, never_ends = first_failure(submission, Event())
            if target and not never_ends:
                cause = diagnose(submission, Event(), target, never_ends)
                failing += 1
                at_the_line += bool(cause and cause.line_to_change == line)
    is_met = at_the_line >= 0.7 * failing
    return (
        "Wrong mutants marked at their edit",
        f"{at_the_line} of {failing}",
        "",
        "",
        "70%",
        is_met,
    )


def rows():
    yield share_row()
    yield mutants_row()
    window = Driver((1920, 1080))
    times = {}
    with TemporaryDirectory() as folder:
        path = Path(folder, "mine.py")
        starter.write(path)
        window.drop(path)
        for name, source in SOURCES.items():
            path.write_text(starter.text())
            wait_for(window, "Write your search")
            path.write_text(source)
            times[name] = wait_for(window, "goes wrong here")
        window.close()
    slowest = max(times, key=times.get)
    quickest = min(times.values())
    yield (
        f"From a save to its cause, in the slowest of {len(times)} slips",
        f"{shown(times[slowest])} ({slowest})",
        f"the quickest: {shown(quickest)}",
        f"{times[slowest] / quickest:.1f}×",
        "at most 2 s",
        times[slowest] <= 2,
    )
