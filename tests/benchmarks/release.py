"""The same playback in this checkout and in release 1.0, which git unpacks. They take turns."""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
from statistics import median

from tests.benchmarks.measure import FRAME, at_most
from tests.truth import ROOT

RELEASE = "5fa215f"
PLAY = """
import json, sys, time
sys.path.insert(0, ".")
import pygame
from tests.driver import Driver
size, target = json.loads(sys.argv[1])
window, times = Driver(tuple(size)), []
window.wait_until(lambda: list(window.canvas.surface.get_size()) == size)
window.press("T")
window.send(pygame.WINDOWLEAVE)
window.enter(str(target))
while not window.playback.at_end or window.stage.flight is not None:
    canvas, began = window.canvas, time.perf_counter()
    window.frame()
    if window.canvas is not canvas:
        times.append(time.perf_counter() - began)
print(json.dumps(times))
"""


def played(folders, size, targets):
    times = [[] for _ in folders]
    for target in targets:
        for own, folder in zip(times, folders, strict=True):
            command = [sys.executable, "-c", PLAY, json.dumps([size, target])]
            own += json.loads(subprocess.check_output(command, cwd=folder))
    return times


def rows():
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(release, filter="data")
        targets = [(7, 4), (25, -18), (60, 40), (300, 0), (-150, 150)]
        ours, theirs = map(median, played((ROOT, release), (1920, 1080), targets))
        yield at_most("Median frame, playing at 1920×1080", ours, "release 1.0", theirs, 0.5)
        ours, theirs = (
            sum(time <= FRAME for time in times) / len(times)
            for times in played((ROOT, release), (2880, 1800), [(150, 90)] * 2)
        )
        measured, baseline = f"{ours:.1%} inside", f"release 1.0: {theirs:.1%}"
        yield (
            "Playing to (150, 90) at 2880×1800",
            measured,
            baseline,
            "",
            "99% inside",
            ours >= 0.99,
        )
