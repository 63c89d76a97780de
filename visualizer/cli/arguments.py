"""The commands and their options."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from solver.searches import CORRECT, MISTAKES
from visualizer import __version__
from visualizer.grading.submission import NO_SANDBOX


def parse(arguments: Sequence[str]) -> Namespace:
    if not arguments:  # Building the parser is a noticeable part of the launch.
        return Namespace(command=None)
    parser = _parser()
    # A leading space keeps argparse from taking a target such as -5,3 for an option.
    shielded = [f" {word}" if re.match(r"-[\d.]", word) else word for word in arguments]
    options, extra = parser.parse_known_args(shielded)
    # argparse leaves behind any positional that follows an option.
    rest = getattr(options, "target", getattr(options, "paths", None))
    if unknown := [word for word in extra if rest is None or re.match(r"-[-a-zA-Z]", word)]:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if rest is not None:
        rest += extra
    return options


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="knight-hops",
        description="Watch breadth-first search find a knight's shortest route. "
        "With no command, opens the window.",
        epilog="Exit status: 0 for an answer, 1 for no route or a failed check, 2 for bad input.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    def command(name: str, summary: str, more: str = "") -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {more}"
        return commands.add_parser(name, help=summary, description=description)

    show = command("show", "open the window on a target")
    _add_scene(show, is_drawn=True)

    solve = command("solve", "print the fewest hops and the route")
    _add_scene(solve)
    solve.add_argument("--count", action="store_true", help="also count the shortest routes")
    solve.add_argument("--json", action="store_true", help="print one JSON object")

    compare = command("compare", "print a table of every search's work")
    _add_scene(compare, has_algorithm=False)
    compare.add_argument("--json", action="store_true", help="print a JSON list")

    export = command("export", "write a PNG or a GIF; needs no display")
    _add_scene(export, is_drawn=True)
    formats = "FILE.png or FILE.gif"
    export.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=formats)
    export.add_argument("--size", nargs=2, metavar=("W", "H"), help="in pixels (default: 1280 800)")
    export.add_argument("--bare", action="store_true", help="the picture alone, for slides")
    export.add_argument("--dark", action="store_true", help="use the dark theme")
    export.add_argument("--force", action="store_true", help="replace any existing FILE")

    lesson = command("lesson", "open the course, or one lesson")
    which = "a lesson's name or number, or a file"
    lesson.add_argument("name", nargs="?", metavar="NAME", help=which)
    lesson.add_argument("--core", action="store_true", help="only the slides of the 50-minute path")
    _add_pdf(lesson, "write a handout instead; needs no display", is_required=False)
    lesson.add_argument("--list", action="store_true", help="list the built-in lessons")

    for windowed in (show, lesson):
        windowed.add_argument("--present", action="store_true", help="fullscreen, for a projector")

    practice = command("practice", "answer questions on the board")
    worksheet = command("worksheet", "write questions and their answer key as a PDF")
    _add_pdf(worksheet, "the file to write", is_required=True)
    for asking in (practice, worksheet):
        asking.add_argument("--seed", metavar="N", help="the same seed gives the same questions")
        asking.add_argument(
            "--topic", metavar="NAME", help="a lesson's name or number (default: layers)"
        )

    check = command("check", "test learners' own solutions", NO_SANDBOX)
    which = "a Python, Jupyter or Java file, or a folder of them"
    check.add_argument("paths", nargs="+", metavar="PATH", help=which)
    _add_solution(check)
    shapes = "how to call it: target, squares, cells, pads or sized (default: by trial)"
    check.add_argument("--shape", metavar="NAME", help=shapes)
    program = 'run any program, such as "ruby {}": it reads x y, and prints the hops'
    check.add_argument("--run", metavar="COMMAND", help=program)
    check.add_argument("--csv", type=Path, metavar="FILE", help="write a grade sheet")
    check.add_argument("--force", action="store_true", help="let the sheet replace any other file")

    watch = command("watch", "animate a learner's own solution", NO_SANDBOX)
    watch.add_argument("file", type=Path, metavar="FILE")
    _add_target(watch)
    _add_solution(watch)
    return parser


def _add_pdf(parser: ArgumentParser, about: str, is_required: bool) -> None:
    add = parser.add_argument
    add("-o", "--output", type=Path, required=is_required, metavar="FILE.pdf", help=about)
    add("--force", action="store_true", help="replace any existing FILE")


def _add_target(parser: ArgumentParser) -> None:
    parser.add_argument("target", nargs="*", metavar="X Y", help='such as 5 -3, 5,-3 or "(5, -3)"')


def _add_scene(parser: ArgumentParser, is_drawn: bool = False, has_algorithm: bool = True) -> None:
    _add_target(parser)
    add = parser.add_argument
    add("--scene", type=Path, metavar="FILE", help="a scene file, in place of X Y")
    if has_algorithm:
        correct, wrong = (", ".join(one.name for one in group) for group in (CORRECT, MISTAKES))
        add("--algorithm", metavar="NAME", help=f"{correct}; or a classic mistake: {wrong}")
    if is_drawn:
        add("--compare", metavar="NAME", help="a second search, beside the first")
        add("--tree", action="store_true", help="the search tree, beside the board")
    usual = "default: the search's own, where that is safe"
    add("--prune", metavar="box|quadrant|none", help=usual)
    add("--margin", metavar="N", help="pads of room round the box, or behind the quadrant")
    add("--start", nargs=2, metavar=("X", "Y"), help="default: 0 0")
    add(
        "--block",
        nargs=2,
        action="append",
        metavar=("X", "Y"),
        help="put a wall on a pad; repeatable",
    )
    add("--board", nargs=2, metavar=("W", "H"), help="a finite board, with pads from 0 0")
    add("--leaper", nargs=2, metavar=("M", "N"), help="the hop's legs, 0 to 10 (default: 1 2)")


def _add_solution(parser: ArgumentParser) -> None:
    which = "what to call, if not min_knight_moves or minKnightMoves"
    parser.add_argument("--function", metavar="NAME", help=which)
    parser.add_argument("--timeout", metavar="SECONDS", help="for each target (default: 10)")
    parser.add_argument("--json", action="store_true", help="print JSON")
