"""Recognises failures that come from the checker's limits, and gives advice for each."""

import difflib
import re
import sys

from visualizer.homework.handins.suffixes import advice_for_a_python_program
from visualizer.homework.languages.child.imports import OUR_PACKAGES, command_to_install
from visualizer.homework.languages.child.limits import WantsInput

ADD_A_FUNCTION = (
    "Add a function that calls it: min_knight_moves(x, y) for an unbounded board, or else "
    "solve(start, goal, n) for pairs on an n×n board, with --function solve."
)
MIXED_TABS = (
    "some lines are indented with tabs and others with spaces. Indent with spaces alone: most "
    "editors have a command called “Convert indentation to spaces”"
)
# Python 3's error for each feature of Python 2, and what to write instead.
PYTHON_2 = {
    r"Missing parentheses in call to '(print|exec)'": r"write \1(...) with its brackets",
    r"multiple exception types must be parenthesized": "write `except Error as name`",
    r"parameters cannot be parenthesized": "unpack the pair inside the function",
    r"name 'xrange' is not": "write range for xrange",
    r"name 'raw_input' is not": "write input for raw_input",
    r"name '(unicode|basestring)' is not": r"write str for \1",
    r"name 'long' is not": "write int for long",
    r"has no attribute 'has_key'": "write `key in table` for has_key",
    r"has no attribute 'iter(items|keys|values)'": r"write \1 for iter\1",
    r"module 'sys' has no attribute 'maxint'": "write sys.maxsize for sys.maxint",
    r"No module named 'Queue'": "import queue, with a small q",
    r"No module named 'sets'": "use the built-in set",
}


class Uncallable(BaseException):
    """There is nothing in the file that we can call. The message says why, and what to do."""


class NoSolution(Uncallable):
    """The file does not seem to be meant as a solution at all."""


def why_unsupported(error: BaseException) -> str:
    """Return the reason and advice if `error` is not the learner's fault, and otherwise ""."""
    if isinstance(error, Uncallable):
        return str(error)
    if not isinstance(error, SyntaxError | NameError | AttributeError | ModuleNotFoundError):
        return ""
    if change := _change_for_python_3(error):
        return f"It is written in Python 2, and we run only Python 3. To begin with, {change}."
    if isinstance(error, ModuleNotFoundError) and error.name and not _is_mistyped(error.name):
        package = error.name.partition(".")[0]
        missing = f"It imports `{error.name}`, which is not here. Put that file beside it"
        if package in OUR_PACKAGES:
            return f"{missing}."
        return f"{missing}, or install the package with: {command_to_install(package)}"
    return ""


def unsupported_while_loading(error: BaseException) -> str:
    """Like `why_unsupported`, but asking for input at the top level is not a fault either."""
    if isinstance(error, WantsInput):
        return f"It depends on what it reads from standard input. {advice_for_a_python_program()}"
    return why_unsupported(error)


def too_many_arguments(likeliest: dict[str, int]) -> str:
    """The message for a file whose likeliest functions take more than any shape gives."""
    name, count = next(iter(likeliest.items()))
    cause = f"{name} looks like the solution, but no shape that we know has {count} arguments."
    return f"{cause} {ADD_A_FUNCTION}"


def _change_for_python_3(error: BaseException) -> str:
    if isinstance(error, SyntaxError) and "<>" in (error.text or ""):
        return "write != for <>"
    for complaint, change in PYTHON_2.items():
        if found := re.search(complaint, str(error)):
            return found.expand(change)
    return ""


def _is_mistyped(module: str) -> bool:
    """Whether the module's package is, or is spelled nearly like, a standard module."""
    package = module.partition(".")[0]
    return bool(difflib.get_close_matches(package, sys.stdlib_module_names, cutoff=0.88))
