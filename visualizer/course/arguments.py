"""The options of `lesson`, `practice` and `worksheet`."""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from visualizer.cli.arguments import add_graph, add_present


def define(command: Callable[..., ArgumentParser]) -> None:
    _define_lesson(command("lesson", "course.cli:lesson", "open the course, or one lesson"))
    _add_questions(command("practice", "course.cli:practice", "answer questions on the board"))
    _define_worksheet(command("worksheet", "course.cli:worksheet", "write questions as a PDF"))


def _define_lesson(parser: ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="a lesson's name or number, or a file"
    )
    parser.add_argument("--core", action="store_true", help="only the slides of the 50-minute path")
    _add_pdf(parser, "write a handout instead; needs no display", is_required=False)
    parser.add_argument(
        "--no-answers", action="store_true", help="leave the answers out of the handout"
    )
    parser.add_argument("--list", action="store_true", help="list the built-in lessons")
    add_present(parser)


def _define_worksheet(parser: ArgumentParser) -> None:
    _add_pdf(parser, "the file to write", is_required=True)
    parser.add_argument("--no-answers", action="store_true", help="leave out the answer key")
    add_graph(parser)
    parser.add_argument("--algorithm", metavar="NAME", help="for --graph: queue, dfs or dijkstra")
    _add_questions(parser)


def _add_questions(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", help="the same seed gives the same questions")
    parser.add_argument(
        "--topic",
        metavar="NAME",
        help="a lesson's name or number, be-the-search or exam (default: layers)",
    )


def _add_pdf(parser: ArgumentParser, about: str, is_required: bool) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, required=is_required, metavar="FILE.pdf", help=about
    )
    parser.add_argument("--force", action="store_true", help="replace any existing FILE")
