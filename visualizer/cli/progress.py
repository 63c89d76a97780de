"""Progress on the error stream, so that it never mixes with results."""

import sys
from collections.abc import Iterable


def follow(label: str, fractions: Iterable[float]) -> None:
    """Run through `fractions`, showing each: at once on a terminal, and seldom in a log."""
    from tqdm import tqdm

    pause, look = 0.2 if sys.stderr.isatty() else 3.0, "{desc}: {percentage:3.0f}% {bar}"
    with tqdm(None, label, 1, False, mininterval=pause, delay=pause, bar_format=look) as meter:
        for fraction in fractions:
            meter.update(fraction - meter.n)
