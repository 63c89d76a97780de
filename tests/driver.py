"""Drives the real loop with real events, as a user at a mouse and a keyboard would."""

import json
from contextlib import contextmanager
from pathlib import Path
from time import monotonic, sleep
from unittest.mock import patch

import pygame

from visualizer.cli.window import new_session
from visualizer.scene import PANELS
from visualizer.session.actions.menus import builder_of
from visualizer.session.actions.table import commands
from visualizer.ui import window
from visualizer.ui.app import App
from visualizer.ui.input.keys import NAMED

KEYS = {name: key for key, name in reversed(NAMED.items())}
MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Cmd": pygame.KMOD_LMETA}


PATIENCE = 45  # Seconds to wait for anything.


class Driver:
    def __init__(self, size=(1280, 800)):
        self.session = new_session()
        self.stage = self.session.stage
        self.playback, self.camera = self.stage.playback, self.stage.camera
        sizes = (lambda desktop: (size, window.SMALLEST)) if size else window.window_sizes
        with patch.object(window, "window_sizes", sizes):
            self.app = App(self.session)
        self.app.window._change_mode = lambda: None  # The window stands in for the whole screen.
        self.settle()

    def close(self):
        self.app.close()

    # Time

    def frame(self, seconds=1 / 60):
        self.app.frame(seconds)
        if self.session.fault:
            raise self.session.fault

    @contextmanager
    def unwatched(self):
        """Frames run as usual, but are not drawn: no test looks at those on the way."""
        draw = self.app._draw_if_changed
        self.app._draw_if_changed = lambda has_input: None
        try:
            yield
        finally:
            self.app._draw_if_changed = draw
        self.post(pygame.USEREVENT)  # So that the next frame is drawn, as after any input.

    def react(self):
        """One frame, or on a slow machine as many as it takes to record a small search."""
        with self.unwatched():
            self.frame(0)
            while any(not run.is_done and len(run.trace) < 10_000 for run in self.stage.runs):
                self.frame(0)
            if not self.playback.is_playing:
                self.playback.tick(1)  # A step comes to rest.
        self.frame(0)

    def wait_until(self, condition, seconds=0.1):
        deadline = monotonic() + PATIENCE
        while not condition():
            assert monotonic() < deadline, "It never happened."
            self.frame(seconds)
            sleep(0 if self.session.is_busy else 0.001)

    def settle(self):
        """Let the recording, the camera and the drone all come to rest."""
        with self.unwatched():
            self.frame(0)
            self.wait_until(
                lambda: not self.playback.is_waiting and not self.stage.is_busy, seconds=0
            )
            self.frame(0 if self.playback.is_playing else 10)
        self.frame(0 if self.playback.is_playing else 10)

    # Input

    def post(self, kind, **attributes):
        pygame.event.post(pygame.event.Event(kind, attributes))

    def send(self, kind, **attributes):
        self.post(kind, **attributes)
        self.react()

    def post_key(self, chord, release=True):
        *modifiers, name = chord.split("+") if chord != "+" else ["+"]
        text = name.lower() if len(name) == 1 and not modifiers else " " * (name == "Space")
        key, mod = KEYS.get(name) or ord(name.lower()), sum(MODIFIERS[one] for one in modifiers)
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=text, scancode=0)
        if text and self.app.window.takes_text:
            self.post(pygame.TEXTINPUT, text=text)
        if release:
            self.post(pygame.KEYUP, key=key, mod=mod)

    def press(self, *chords, release=True):
        for chord in chords:
            self.post_key(chord, release)
            self.react()

    def type(self, text):
        """Like SDL, it sends keys alone until text input is on."""
        if not self.app.window.takes_text:
            self.press(text[0])
            text = text[1:]
        self.send(pygame.TEXTINPUT, text=text)

    def enter(self, text):
        self.type(text)
        self.press("Enter")

    def aim(self, x, y, finish=True):
        self.press("T")
        self.type(f"{x}, {y}")
        with self.unwatched():
            self.press("Enter", "End" if finish else "Home")
        self.settle()

    def move(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))

    def drag(self, *pixels, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button)
        for pixel in pixels[1:]:
            self.move(pixel)
        self.send(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button)

    def click(self, *names):
        """Click controls, by name."""
        for name in names:
            self.drag(self.control(name).center)

    def choose(self, *names):
        """Run commands with the mouse: by a button or a tab, or else from the menu that has it."""
        for name in names:
            *openers, control = self._way_to(name)
            self.click(*openers, control)
            if self.session.popups.menu:  # A switch leaves its menu open.
                self.press("Esc")

    def _way_to(self, name):
        tabs = [panel.name.replace("_", "-") for panel in PANELS]
        if self.canvas.hotspot(name):
            return [name]
        if name in tabs and self.canvas.hotspot("tab-0"):
            is_in_front = self.commands[name].checked
            return [f"tab-{0 if is_in_front else tabs.index(name)}"]
        ways = [[spot.name] for spot in self.canvas.hotspots if spot.name.startswith("menu-")]
        for way in ways:
            columns = builder_of(way[-1].removeprefix("menu-"))(self.session, self.commands)
            items = [item.name for column in columns for item in column if hasattr(item, "name")]
            if name in items:
                return [*way, name]
            ways += [[*way, item] for item in items if item.startswith("menu-")]
        raise AssertionError(f"No button, tab or menu offers {name}.")

    def click_pad(self, pad):
        self.drag(self.pixel_of(pad))

    def wheel(self, pixel, notches, across=0.0, mods=0):
        self.move(pixel)
        pygame.key.set_mods(mods)
        self.send(pygame.MOUSEWHEEL, x=0, y=round(notches), precise_x=across, precise_y=notches)
        pygame.key.set_mods(0)

    def resize(self, size):
        self.app.window._window.size = size
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def drop(self, *paths):
        for path in paths:
            self.post(pygame.DROPFILE, file=str(path))
        self.react()

    # What is on the screen

    @property
    def canvas(self):
        return self.app.canvas

    @property
    def commands(self):
        return commands(self.session)

    @property
    def title(self):
        return self.app.window.title

    @property
    def texts(self):
        return [
            written.text.replace("\xa0", " ").replace("−", "-") for written in self.canvas.written
        ]

    @property
    def text(self):
        return " ".join(self.texts)

    def counter(self, label, pane=0):
        """The number drawn beside a counter's label: before it, or after the name of a round."""
        layout = self.app.layout
        place = self.canvas.rect(layout.panes[pane].header if layout.is_split else layout.status)
        texts = [one.text for one in self.canvas.written if place.collidepoint(one.rect.center)]
        label = label if label in texts else label.removeprefix("pads ")
        number = texts[
            texts.index(label)
            + (1 if label in ("layer", "pass", "f value", "h value", "cost", "depth limit") else -1)
        ]
        return None if number == "–" else int(number.replace(",", ""))

    def open(self, **keys):
        """Open a scene with these keys, as a file."""
        Path("scene.toml").write_text(
            "\n".join(f"{key} = {json.dumps(value)}" for key, value in keys.items())
        )
        self.post(pygame.DROPFILE, file="scene.toml")
        self.settle()

    def control(self, name):
        hotspot = self.canvas.hotspot(name)
        assert hotspot, f"No {name} among {[spot.name for spot in self.canvas.hotspots]}"
        return self.canvas.rect(hotspot.box)

    def board(self, pane=0):
        return self.canvas.rect(self.app.layout.panes[pane].board)

    def pixel_of(self, pad, pane=0):
        if isinstance(pad, str):  # A vertex may be given by its name.
            pad = self.stage.scene.board.pads[pad]
        pad = self.stage.geometry.place_of(pad)
        x, y = self.camera.pixel(*pad)
        return self.board(pane).left + int(x), self.board(pane).top + int(y)

    def shows(self, pad, pane=0):
        """Whether the whole pad is in view."""
        room = self.board(pane).inflate(2 - self.camera.cell, 2 - self.camera.cell)
        return room.collidepoint(self.pixel_of(pad, pane))

    def colour_of(self, pad, pane=0):
        """A pad's commonest colour, which is neither that of its digits nor of an arrow."""
        (x, y), reach = self.pixel_of(pad, pane), int(self.camera.cell * 0.3)
        around = range(-reach, reach + 1, max(reach // 5, 1))
        colours = [
            self.canvas.surface.get_at((x + dx, y + dy))[:3] for dx in around for dy in around
        ]
        return max(set(colours), key=colours.count)

    def is_as_if_drawn_whole(self):
        patched = self.picture(), self.texts, [spot[:2] for spot in self.canvas.hotspots]
        self.canvas.surface.fill("green")
        self.app.draw_whole()
        return patched == (self.picture(), self.texts, [spot[:2] for spot in self.canvas.hotspots])

    def picture(self):
        return pygame.image.tobytes(self.canvas.surface, "RGB")
