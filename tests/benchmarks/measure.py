"""Timing, and the rows of the table."""

from statistics import median
from time import perf_counter

FRAME = 1 / 60


def seconds(action):
    began = perf_counter()
    action()
    return perf_counter() - began


def side_by_side(*actions, rounds=21):
    """The median time of each, taking turns so that a busy machine slows them alike."""
    times = [[seconds(action) for action in actions] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def shown(time):
    return f"{time * 1e3:,.1f} ms" if time >= 1e-4 else f"{time * 1e6:.2f} µs"


def at_most(measure, time, baseline, baseline_time, limit):
    ratio = time / baseline_time
    return (
        measure,
        shown(time),
        f"{baseline}: {shown(baseline_time)}",
        f"{ratio:.2f}×",
        f"at most {limit}×",
        ratio <= limit,
    )


def faster(measure, time, baseline, baseline_time, least):
    ratio = baseline_time / time
    result = f"{ratio:,.0f}× faster" if ratio > 10 else f"{ratio:.2f}× faster"
    target = f"{least:,}× faster" if least > 1 else "faster"
    return (
        measure,
        shown(time),
        f"{baseline}: {shown(baseline_time)}",
        result,
        target,
        ratio >= least,
    )
