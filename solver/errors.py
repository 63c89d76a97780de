"""`BadInput`, the exception for invalid user input, and helpers for its messages."""

from collections.abc import Collection

MOST_CHOICES = 30  # That a message lists.


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause and is fit to show as it is."""


def known_name(name: object, names: Collection[str], what: str) -> str:
    plain = str(name).strip().lower()
    for candidate in names:
        if candidate in (plain, plain.replace("-", "_"), plain.replace("_", "-")):
            return candidate
    import difflib  # Slow to load, and needed only for a mistake.

    close = difflib.get_close_matches(plain[:40], names, n=1)
    choices = ", ".join([*names][:MOST_CHOICES]) + (", …" if len(names) > MOST_CHOICES else "")
    advice = f"Did you mean '{close[0]}'?" if close else f"Choose from {choices}."
    raise BadInput(f"Unknown {what} {quoted(name)}. {advice}")


def quoted(value: object, longest: int = 30) -> str:
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:longest])
    return f"'{shown}…'" if len(text) > longest else f"'{shown}'"
