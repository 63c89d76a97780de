"""A Jupyter notebook's code cells, as one Python source that still knows its cells."""

import ast
import json
import re
from pathlib import Path
from typing import NamedTuple

from solver.errors import BadInput, quoted
from visualizer.files.text import read_bytes
from visualizer.homework.handins.sources import with_plain_spaces

MOST_MEGABYTES = 30

# Cell magics that run their body as the notebook's own Python. Any other's body is not Python.
RUNS_ITS_BODY = re.compile(r"%%(time|capture|prun)\b")
WRITES_A_FILE = re.compile(r"%%(?:write)?file\s+(?P<append>-a\s+|--append\s+)?(?P<name>.+)")
ASSIGNED = r"(?P<assigned>[\w\s,.()\[\]]+=\s*)"
# IPython's own lines, each with the Python that takes its place.
COMMANDS = [
    (re.compile(r"%run\s+(?:-i\s+)?([\w./-]+\.py)"), r"exec(open('\1', 'rb').read())"),
    (re.compile(rf"{ASSIGNED}?%(?:time|prun)\s+(?P<code>.+)"), r"\g<assigned>\g<code>"),
    (re.compile(rf"{ASSIGNED}!.*"), r"\g<assigned>[]"),
    (re.compile(rf"{ASSIGNED}%.*"), r"\g<assigned>None"),
    (re.compile(r"[%!?].*|[\w.*]+\?\??|(pip3?|conda|cd|ls|mkdir|cat)\s.*"), "pass"),
]


class Cell(NamedTuple):
    number: int  # Among the code cells, from 1.
    first_line: int
    last_line: int
    fault: SyntaxError | None = None  # Set if the cell is not Python. Its lines are then blank.
    code: str = ""


def code_cells(path: Path) -> list[str]:
    """The code of each code cell. Raises BadInput unless it is a Python notebook."""
    notebook = read_bytes(path, MOST_MEGABYTES)
    if not notebook.strip():
        return []
    try:
        content = json.loads(notebook)
        entries = [entry for entry in content["cells"] if entry["cell_type"] == "code"]
        codes = ["".join(entry["source"]) for entry in entries]
        language = _language_of(content.get("metadata") or {})
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise BadInput("This is not a Jupyter notebook that can be read.") from None
    if "python" not in language:
        raise BadInput(
            f"This notebook's language is {quoted(language)}, and only Python notebooks are run. "
            "Save its code as a program, and check that with --run."
        )
    return [with_plain_spaces(code).replace("\r\n", "\n") for code in codes]


def _language_of(metadata: dict[str, dict[str, str]]) -> str:
    kernel = metadata.get("kernelspec", {}).get("language")
    return (kernel or metadata.get("language_info", {}).get("name") or "python").lower()


def read_cells(path: Path) -> tuple[str, tuple[Cell, ...]]:
    """The source of all the code cells, with a blank line after each, and where each one lies."""
    source: list[str] = []
    cells = []
    for number, code in enumerate(code_cells(path), start=1):
        lines = _without_commands(code.split("\n"))
        fault = _fault_in(lines)
        first, last = len(source) + 1, len(source) + len(lines)
        cells.append(Cell(number, first, last, fault, code="\n".join(lines)))
        source += [""] * len(lines) if fault else lines
        source.append("")
    return "\n".join(source), tuple(cells)


def _without_commands(lines: list[str]) -> list[str]:
    """A cell as plain Python, line for line.

    Only a line that Python refuses is changed, so a `%` in a string or in a sum is safe.
    """
    first = next((line for line in lines if line.strip()), "")
    if magic := WRITES_A_FILE.fullmatch(first.strip()):
        return [_writing(magic, lines[lines.index(first) + 1 :])] + [""] * (len(lines) - 1)
    if first.lstrip().startswith("%%") and not RUNS_ITS_BODY.match(first.lstrip()):
        return [""] * len(lines)
    indent = first[: len(first) - len(first.lstrip())]  # IPython forgives an indented cell.
    lines = [line.removeprefix(indent) for line in lines]
    while (fault := _fault_in(lines)) and _replace_command(lines, (fault.lineno or 1) - 1):
        pass
    return lines


def _writing(magic: re.Match[str], body: list[str]) -> str:
    """One line of Python that does what a %%writefile cell does."""
    name = magic["name"].strip("\"'")
    mode = "a" if magic["append"] else "w"
    text = "\n".join(body)
    write = f"with open({name!r}, {mode!r}, encoding='utf-8') as _: print({text!r}, file=_)"
    return f"{write}; __import__('importlib').invalidate_caches()"


def _replace_command(lines: list[str], place: int) -> bool:
    """Turn the IPython command at `place` into Python. Say whether there was one."""
    if place >= len(lines):
        return False
    code = lines[place].strip()
    indent = lines[place][: len(lines[place]) - len(lines[place].lstrip())]
    for pattern, python in COMMANDS:
        if found := pattern.fullmatch(code):
            lines[place] = indent + found.expand(python)
            while code.endswith("\\") and place + 1 < len(lines):  # The command continues.
                place += 1
                code, lines[place] = lines[place].strip(), ""
            return True
    return False


def _fault_in(lines: list[str]) -> SyntaxError | None:
    try:
        ast.parse("\n".join(lines))
    except SyntaxError as fault:
        return fault
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))
    return None
