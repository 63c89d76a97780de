"""Reads a key's event: what it types, and its name in the table of commands."""

import pygame
from pygame.event import Event

# By scancode, what the keys in these places are on a US keyboard.
US_PLACES = {
    **dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", start=pygame.KSCAN_A)),
    pygame.KSCAN_PERIOD: ".",
}
KEYPAD_DIGITS = {getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)}
CTRL = pygame.KMOD_CTRL | pygame.KMOD_META  # Or Cmd.
# These change what a key types, differently on each layout. AltGr and Option are among them.
SHIFTS = {pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LALT, pygame.K_RALT, pygame.K_MODE}
US_SHIFTED = {"/": "?", "9": "("}  # For a key that comes too soon after Shift for text input.
NAMED = {
    pygame.K_SPACE: "Space",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_F1: "F1",
    pygame.K_F5: "F5",
    pygame.K_F11: "F11",
}
SHIFTABLE = ("Left", "Right", "Up", "Down", "PageUp", "PageDown", "Tab")
SIGNS = {
    pygame.K_EQUALS: "+",
    pygame.K_PLUS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_MINUS: "-",
    pygame.K_KP_MINUS: "-",
}


def typed_by(event: Event, takes_text: bool) -> str:
    """The character that a key types, or "" if it types none.

    With text input off, SDL reports the bare key, whatever is held with it.
    """
    char: str = event.unicode if event.unicode.isprintable() else ""
    char = KEYPAD_DIGITS.get(event.key, char)
    if event.mod & pygame.KMOD_ALT:  # Windows may report AltGr as Ctrl and Alt.
        return char if takes_text else ""
    if event.mod & CTRL:
        return ""
    if event.mod & pygame.KMOD_SHIFT and not takes_text:
        return US_SHIFTED.get(char, char)
    return char


def chord(event: Event, typed: str) -> str:
    """A key as the table of commands spells it, such as `Ctrl+Z`."""
    if typed in ("+", "-", "?", "."):
        return typed
    if event.key in SIGNS:
        return SIGNS[event.key]
    name = _bare_name(event)
    if event.mod & CTRL:
        is_redo = name == "Z" and event.mod & pygame.KMOD_SHIFT
        return "Ctrl+Shift+Z" if is_redo else f"Ctrl+{name}"
    if event.mod & pygame.KMOD_ALT:
        return f"Alt+{name}"
    if event.mod & pygame.KMOD_SHIFT and name in SHIFTABLE:
        return f"Shift+{name}"
    return name


def _bare_name(event: Event) -> str:
    if event.key in NAMED:
        return NAMED[event.key]
    if pygame.K_SPACE < event.key <= pygame.K_DELETE:  # These keys' codes are their ASCII codes.
        return chr(event.key).upper()
    # On a keyboard with no Latin letters, go by the key's place.
    return US_PLACES.get(getattr(event, "scancode", 0), "")
