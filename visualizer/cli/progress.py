"""Progress on the error stream, so that it never mixes with results."""

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext


def out_of_the_way() -> AbstractContextManager[None]:
    """Takes the bar down while something is printed."""
    from tqdm import tqdm

    return tqdm.external_write_mode() if sys.stderr.isatty() else nullcontext()


def follow(label: str, fractions: Iterable[float]) -> None:
    """Run through `fractions`, showing each: at once on a terminal, and seldom in a log."""
    from tqdm import tqdm

    pause, look = 0.2 if sys.stderr.isatty() else 3.0, "{desc}: {percentage:3.0f}% {bar}"
    with tqdm(None, label, 1, False, mininterval=pause, delay=pause, bar_format=look) as meter:
        for fraction in fractions:
            meter.update(fraction - meter.n)
