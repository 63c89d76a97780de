"""The legend: what each colour and mark on the board means. It is gathered as they are drawn."""

from typing import NamedTuple

from visualizer.model.looks import Look
from visualizer.ui.kit.theme import Colour

# Those that stay come first, so that those that come and go move nothing.
ORDER: list[Look | str] = [
    "start",
    "target",
    "route",
    "true-route",
    *Look,
]
# For a look that two compared searches each explain in their own terms.
PLAIN_WORDS: dict[Look | str, str] = {
    Look.NOW: "next to be expanded",
    Look.NEXT: "waiting",
    Look.DONE: "expanded",
    "edge": "edge of the pruning",
}


class Entry(NamedTuple):
    subject: Look | str  # A pad's look, or the name of a mark.
    colours: tuple[Colour, ...]  # Several for the shades of a band.
    words: str


def gathered(entries: list[Entry]) -> list[Entry]:
    """One entry for each subject, with all its colours."""
    merged: dict[Look | str, Entry] = {}
    for entry in entries:
        earlier = merged.setdefault(entry.subject, entry)
        colours = tuple(dict.fromkeys(earlier.colours + entry.colours))
        words = earlier.words
        if entry.words != words and entry.subject == "#":
            words = f"left: {words}; right: {entry.words}"
        elif entry.words != words:
            words = PLAIN_WORDS.get(entry.subject, words)
        merged[entry.subject] = Entry(entry.subject, colours, words)
    known = [merged.pop(subject) for subject in ORDER if subject in merged]
    return [*known, *merged.values()]
