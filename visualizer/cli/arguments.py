"""The commands and their options."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from solver.searches import CORRECT, MISTAKES
from visualizer import __version__
from visualizer.add_ons import lazy, modules_named


def parse(arguments: Sequence[str]) -> Namespace:
    """The command and its options. As argparse does, exits on --help or a mistake."""
    parser = _parser()
    # A leading space keeps argparse from taking a target such as -5,3 for an option.
    shielded = [f" {word}" if re.match(r"-[\d.]", word) else word for word in arguments]
    options, extra = parser.parse_known_args(shielded)
    # argparse leaves behind any positional that follows an option.
    positionals = getattr(options, "target", getattr(options, "paths", None))
    if positionals is None:
        unknown = extra
    else:
        unknown = [word for word in extra if re.match(r"-[-a-zA-Z]", word)]
        positionals.extend(extra)
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    return options


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="knight-hops",
        description="Watch breadth-first search find a knight's shortest route. "
        "With no command, opens the window.",
        epilog="Exit status: 0 for an answer, 1 for no route or a failed check, 2 for bad input.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.set_defaults(run_by=lambda options: lazy("cli.window:open_window")())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run_by: str, summary: str, more: str = "") -> ArgumentParser:
        """Declare a subcommand. `run_by` is module:function, which is imported only if needed."""
        description = f"{summary[0].upper()}{summary[1:]}. {more}"
        subparser = commands.add_parser(name, help=summary, description=description)
        subparser.set_defaults(run_by=lazy(run_by))
        return subparser

    _define_show(command("show", "cli.drawing:show", "open the window on a target"))
    _define_solve(command("solve", "cli.answers:solve", "print the fewest hops and the route"))
    _define_compare(
        command("compare", "cli.answers:compare", "print a table of the searches' work")
    )
    _define_export(
        command("export", "cli.drawing:export", "write a PNG, a GIF, or the steps as a PDF")
    )
    for module in modules_named("arguments"):
        module.define(command)
    return parser


def _define_show(parser: ArgumentParser) -> None:
    _add_scene(parser, is_drawn=True)
    add_present(parser)


def _define_solve(parser: ArgumentParser) -> None:
    _add_scene(parser)
    parser.add_argument("--count", action="store_true", help="also count the shortest routes")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _define_compare(parser: ArgumentParser) -> None:
    _add_scene(parser, has_algorithm=False)
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def _define_export(parser: ArgumentParser) -> None:
    _add_scene(parser, is_drawn=True)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="FILE.png, .gif or .pdf"
    )
    parser.add_argument("--size", nargs=2, metavar=("W", "H"), help="in pixels (default: 1280 800)")
    parser.add_argument("--bare", action="store_true", help="the picture alone, for slides")
    parser.add_argument("--dark", action="store_true", help="use the dark theme")
    parser.add_argument("--force", action="store_true", help="replace any existing FILE")


def add_present(parser: ArgumentParser) -> None:
    parser.add_argument("--present", action="store_true", help="fullscreen, for a projector")


def add_graph(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--graph",
        nargs="+",
        metavar=("FILE START", "TARGET"),
        help="a graph in place of the grid. With no target, the search visits every vertex",
    )
    parser.add_argument("--directed", action="store_true", help="each edge leads one way only")


def add_target(parser: ArgumentParser) -> None:
    parser.add_argument("target", nargs="*", metavar="X Y", help='such as 5 -3, 5,-3 or "(5, -3)"')


def _add_scene(parser: ArgumentParser, is_drawn: bool = False, has_algorithm: bool = True) -> None:
    add_target(parser)
    parser.add_argument("--scene", type=Path, metavar="FILE", help="a scene file, in place of X Y")
    add_graph(parser)
    parser.add_argument("--maze", type=Path, metavar="FILE", help="a maze in text, in place of X Y")
    if has_algorithm:
        correct = ", ".join(search.name for search in CORRECT)
        wrong = ", ".join(search.name for search in MISTAKES)
        parser.add_argument(
            "--algorithm", metavar="NAME", help=f"{correct}; or a classic mistake: {wrong}"
        )
    if is_drawn:
        parser.add_argument("--compare", metavar="NAME", help="a second search, beside the first")
        parser.add_argument("--tree", action="store_true", help="the search tree, beside the board")
    parser.add_argument(
        "--prune", metavar="box|quadrant|none", help="default: the search's own, where that is safe"
    )
    parser.add_argument(
        "--margin", metavar="N", help="pads of room round the box, or behind the quadrant"
    )
    parser.add_argument("--start", nargs=2, metavar=("X", "Y"), help="default: 0 0")
    parser.add_argument(
        "--block",
        nargs=2,
        action="append",
        metavar=("X", "Y"),
        help="put a wall on a pad; repeatable",
    )
    parser.add_argument(
        "--cost",
        nargs=3,
        action="append",
        metavar=("X", "Y", "N"),
        help="a storm: landing on that pad costs N, from 2 to 99; repeatable",
    )
    parser.add_argument(
        "--board", nargs=2, metavar=("W", "H"), help="a finite board, with pads from 0 0"
    )
    parser.add_argument(
        "--leaper", nargs=2, metavar=("M", "N"), help="the hop's legs, 0 to 10 (default: 1 2)"
    )
