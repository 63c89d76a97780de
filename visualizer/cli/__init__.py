"""The command line. Each command imports only what it needs: `solve` never loads pygame."""

import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence

from solver.errors import BadInput
from visualizer.cli.arguments import parse

BAD_INPUT, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An old console may lack a character.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up, as after Ctrl+C.
    try:
        status = _run(parse(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except BadInput as error:
        print(f"knight-hops: {error}", file=sys.stderr)
        return BAD_INPUT
    except ModuleNotFoundError as error:
        advice = "Run: pip install -r requirements.txt"
        print(f"knight-hops: {error.name} is missing. {advice}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # As in `solve 300 0 | head`. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(options: Namespace) -> int:
    if options.command in ("solve", "compare"):
        from visualizer.cli import answers

        return answers.solve(options) if options.command == "solve" else answers.compare(options)
    if options.command in ("check", "watch"):
        from visualizer.cli import solutions

        return solutions.check(options) if options.command == "check" else solutions.watch(options)
    from visualizer.cli import windows

    return windows.COMMANDS[options.command](options)
