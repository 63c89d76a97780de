"""Progress on the error stream, so that it never mixes with results."""

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

# Seconds before the bar first appears, and between its updates.
TERMINAL_PAUSE = 0.2
LOG_PAUSE = 3.0
BAR_FORMAT = "{desc}: {percentage:3.0f}% {bar}"


def out_of_the_way() -> AbstractContextManager[None]:
    from tqdm import tqdm

    return tqdm.external_write_mode() if sys.stderr.isatty() else nullcontext()


def show(label: str, fractions: Iterable[float]) -> None:
    """Run through `fractions`, showing each: at once on a terminal, and seldom in a log."""
    from tqdm import tqdm

    pause = TERMINAL_PAUSE if sys.stderr.isatty() else LOG_PAUSE
    with tqdm(
        desc=label, total=1, leave=False, mininterval=pause, delay=pause, bar_format=BAR_FORMAT
    ) as meter:
        for fraction in fractions:
            meter.update(fraction - meter.n)
