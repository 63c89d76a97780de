"""The command line. Each command imports only what it needs: `solve` never loads pygame."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from solver.errors import BadInput
from visualizer.cli.arguments import parse

BAD_INPUT, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An old console may lack a character.
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        module, _, function = options.handler.partition(".")
        status: int = getattr(import_module(f"{__name__}.{module}"), function)(options)
        sys.stdout.flush()
    except BadInput as error:
        print(f"knight-hops: {error}", file=sys.stderr)
        return BAD_INPUT
    except ModuleNotFoundError as error:
        print(
            f"knight-hops: {error.name} is missing. Run: pip install -r requirements.txt",
            file=sys.stderr,
        )
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # As in `solve 300 0 | head`. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
