"""The subcommands of the homework, and their options."""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from visualizer.cli.arguments import add_target
from visualizer.homework import NO_SANDBOX


def define(command: Callable[..., ArgumentParser]) -> None:
    _define_check(command("check", "homework.cli:check", "test learners' solutions", NO_SANDBOX))
    _define_watch(
        command("watch", "homework.cli:watch", "animate a learner's solution", NO_SANDBOX)
    )
    starter = command(
        "starter", "homework.cli:write_starter", "write a file to begin a solution in"
    )
    starter.add_argument("file", type=Path, metavar="FILE.py")


def _define_check(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a Python, Jupyter or Java file, or a folder of them",
    )
    _add_solution(parser)
    parser.add_argument(
        "--shape",
        metavar="NAME",
        help="how to call it: target, squares, cells, pads or sized (default: by trial)",
    )
    parser.add_argument(
        "--run",
        metavar="COMMAND",
        help='run any program, such as "ruby {}": it reads x y, and prints the hops',
    )
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write a grade sheet")
    parser.add_argument(
        "--force", action="store_true", help="replace a sheet that was changed, or any file"
    )


def _define_watch(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_target(parser)
    _add_solution(parser)


def _add_solution(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--function", metavar="NAME", help="what to call, if not min_knight_moves or minKnightMoves"
    )
    parser.add_argument("--timeout", metavar="SECONDS", help="for each target (default: 10)")
    parser.add_argument("--json", action="store_true", help="print JSON")
