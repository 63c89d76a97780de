"""Parses TOML, and also accepts curly quotes, unusual spaces, and Python's True and tuples."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from solver.errors import BadInput, quoted

Table = dict[str, Any]  # The keys of a file or of a slide, with their values.

LONGEST_QUOTE = 40  # Characters of the faulty line that a message shows.
LONGEST_CAUSE = 80

# Unusual spaces and dashes become plain ones, and the round brackets of a tuple become square.
_PLAIN = str.maketrans("\u00a0\u202f\u2009\u3000−–()", "    --[]", "\u200b")
# Strings and comments may hold any character. Only the text between them is TOML syntax.
_STRING_OR_COMMENT = re.compile(
    r"""
      (?P<key> ^[^=\n\#\[(]* = [^\S\n]* )  # A whole value in curly quotes, which may hold others.
      (?P<curly> (?: “ (?:[^“”\n] | “[^“”\n]*”)* ” | [“”„‘’] .*? [“”‘’"] ) (?=[^\S\n]*(?:\#|$)) )
    | (?P<item> [“„‘] [^“”„‘’\n]* [”“’] )
    | (?P<comment> [^\S\n]? \# .* )
    # A string that is never closed runs on, so that no text is tried twice.
    | "{3} (?:\\[\s\S]? | [^\\])*? (?:"{3,5}|\Z) | '{3} [\s\S]*? (?:'{3,5}|\Z)
    | " (?:\\. | [^"\\\n])* "? | '[^'\n]*'?
    """,
    re.VERBOSE | re.MULTILINE,
)


def _pieces(text: str) -> Iterator[tuple[str, re.Match[str] | None]]:
    """Split `text` into pairs: some bare text, and the string or comment that follows it."""
    start = 0
    for match in _STRING_OR_COMMENT.finditer(text):
        yield text[start : match.start()] + (match["key"] or ""), match
        start = match.end()
    yield text[start:], None


def statements(text: str) -> Iterator[str]:
    """Split `text` into its lines, but keep whole a value that runs over several."""
    # Blank out strings and comments, so that the brackets and newlines in them do not count.
    shape = _STRING_OR_COMMENT.sub(lambda match: "x" * len(match[0]), text)
    start = 0
    depth = 0
    for sign in re.finditer(r"[\[\](){}\n]", shape):
        if sign[0] in "[({":
            depth += 1
        elif sign[0] in "])}":
            depth -= 1
        elif depth <= 0:  # A newline outside all brackets.
            yield text[start : sign.end()]
            start = sign.end()
            depth = 0
    yield text[start:]


def names_in(statement: str) -> list[str]:
    """The names in a statement's key or header, as we spell them. A comment has none.

    >>> names_in("Walk-Back = 1"), names_in("[slide.target]  # Far")
    (['walk_back'], ['slide', 'target'])
    """
    key = re.split("[=#]", statement, maxsplit=1)[0]
    return re.findall(r"\w+", key.translate(_PLAIN).lower().replace("-", "_"))


def is_header(statement: str) -> bool:
    return statement.translate(_PLAIN).lstrip().startswith("[")


def comments(text: str) -> list[str]:
    matches = _STRING_OR_COMMENT.finditer(text)
    return [match["comment"].strip() for match in matches if match["comment"]]


def parse(text: str) -> Table:
    """The keys and values in `text`. The text is repaired only if it is not valid TOML."""
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads("".join(_repaired(bare, match) for bare, match in _pieces(text)))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_error_message(error, text)) from None
    except (RecursionError, ValueError):
        raise BadInput("A value is too long, or nested too deeply.") from None


def _error_message(error: tomllib.TOMLDecodeError, text: str) -> str:
    cause, _, place = str(error).rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    last_line = len(text.rstrip().split("\n"))  # For an error "at end of document".
    number = int(found[1]) if found else last_line
    line = quoted(text.split("\n")[number - 1].strip(), LONGEST_QUOTE)
    if "overwrite" in cause:
        cause = "This key is given twice"
    return f"line {number}, {line}: {cause[:LONGEST_CAUSE]}."


def _repaired(bare: str, match: re.Match[str] | None) -> str:
    """Return one piece as strict TOML. The text inside a string or a comment is not changed."""
    bare = re.sub(r"(?i)\b(true|false)\b", lambda flag: flag[0].lower(), bare.translate(_PLAIN))
    if match is None:
        return bare
    in_curly_quotes = match["curly"] or match["item"]
    if in_curly_quotes:
        escaped = re.sub(r'(?<!\\)"', r'\\"', in_curly_quotes[1:-1])
        return f'{bare}"{escaped}"'
    return bare + match[0].lstrip()
