"""What only a whole process shows: launch time, idle load and peak memory. Needs Linux."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measure import at_most, side_by_side

BARE = """
import os, numpy, pygame
pygame.display.init()
width, height = pygame.display.get_desktop_sizes()[0]
pygame.display.set_mode((width * 3 // 4, height * 3 // 4)).fill("white")
pygame.display.flip()
os._exit(0)
"""
LAUNCH = """
import gc, os
gc.freeze = lambda: os._exit(0)  # The app calls it once its first frame is on the screen.
from visualizer.cli import main
main([])
raise SystemExit("The window never opened.")
"""
IDLE = """
import os, threading, time
from visualizer.cli import main
def measure():
    time.sleep(2)
    before = time.process_time()
    time.sleep(8)
    print((time.process_time() - before) / 8, flush=True)
    os._exit(0)
threading.Thread(target=measure).start()
main([])
"""
PRELUDE = """
import re
from solver.method import Method
from tests import driver
from tests.driver import Driver
from visualizer.scene import THE_END, Scene
driver.PATIENCE = float("inf")  # Millions of steps take minutes on a slow machine.
def megabytes(field="VmHWM"):
    print(int(re.search(field + r":\\s+(\\d+)", open("/proc/self/status").read())[1]) * 1024 / 1e6)
def show(window, target, *methods):
    window.stage.load(Scene(target, **dict(zip(("method", "rival"), methods)), position=THE_END))
    window.settle()
"""
PEAK = (
    PRELUDE + "window = Driver((1920, 1080))\nfor scene in [{}]: show(window, *scene)\nmegabytes()"
)
SUCCESSIVE = (
    PRELUDE
    + """
from random import Random
window, random = Driver((1920, 1080)), Random(1)
for number in range(1, 501):
    show(window, (random.randint(-60, 60), random.randint(-60, 60)))
    if number in (100, 500):
        megabytes("VmRSS")
"""
)
GIF = PRELUDE + "from visualizer.cli import main\nmain(['export', '{}', '-o', {!r}])\nmegabytes()"
HEAVIEST_CLASSIC = '((-150, -150), Method("sweeps")), ((300, 0), Method(prune="none")), ((0, 300), Method("queue", "none"))'


def output(script):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def memory_row(measure, script, limit):
    peak = float(output(script)[-1])
    return measure, f"{peak:.0f} MB", "", "", f"{limit:,} MB", peak <= limit


def gif_row(target):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "run.gif")
        peak, size = float(output(GIF.format(target, str(path)))[-1]), path.stat().st_size / 1e6
    return (
        f"GIF of {target}: file; memory",
        f"{size:.1f} MB; {peak:.0f} MB",
        "",
        "",
        "5 MB; 300 MB",
        size < 5 and peak < 300,
    )


def rows():
    accelerated = (
        "import os; os.environ['SDL_FRAMEBUFFER_ACCELERATION'] = '0'"  # As the app sets it.
    )
    ours, bare = side_by_side(lambda: output(LAUNCH), lambda: output(accelerated + BARE), rounds=41)
    yield at_most("Launch to first frame", ours, "bare pygame and numpy", bare, 1.4)
    idle = float(output(IDLE)[0])
    yield "Idle window", f"{idle:.1%}", "one core", "", "at most 2%", idle <= 0.02
    yield memory_row(
        "Peak memory, the heaviest classic searches", PEAK.format(HEAVIEST_CLASSIC), 300
    )
    yield memory_row("Peak memory, (1000, 1000)", PEAK.format("((1000, 1000),)"), 600)
    yield memory_row("Peak memory, giving up on (2000, 2000)", PEAK.format("((2000, 2000),)"), 1000)
    yield memory_row(
        "Peak memory, giving up on unpruned `stack`",
        PEAK.format('((5, 5), Method("stack", "none"))'),
        1000,
    )
    early, late = map(float, output(SUCCESSIVE))
    yield (
        "Memory after 500 targets",
        f"{late:.0f} MB",
        f"after 100: {early:.0f} MB",
        f"{late / early:.2f}×",
        "at most 1.1×",
        late / early <= 1.1,
    )
    for target in ((150, 150), (1000, 1000)):
        yield gif_row(target)
