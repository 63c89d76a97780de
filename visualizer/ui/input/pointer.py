"""Where the user points with the mouse or the keyboard, and how far they have scrolled."""

from solver.board import Pad
from visualizer.model.actions.targets import click_pad, edit_target
from visualizer.model.lenses.bands import Layers
from visualizer.model.lenses.tree import Tree
from visualizer.model.recording.pad_index import WORLD
from visualizer.model.session import Session
from visualizer.ui.kit.canvas import Scrollable

Pixel = tuple[int, int]

ZOOM_NOTCH = 1.25
PAN_SHARE = 0.1
MOST_LIT = 40  # With more layers than this, several light up together.


class Pointer:
    def __init__(self, session: Session) -> None:
        self._session, self._camera = session, session.stage.camera
        self.pad: Pad | None = None  # The keyboard's stand-in for the mouse.
        self.layers: Layers | None = None  # Likewise, on a layer.
        self.scrolled: dict[str, float] = {}  # A touchpad moves by parts of a row.
        self._scrollables: list[Scrollable] = []
        self._pixel: tuple[float, float] | None = None  # The mouse within a pane.
        self._page = session.activity, session.activity.page
        self._position = 0

    def catch_up(self) -> None:
        """A new page starts with no pad pointed at, and a new moment with no scrolling."""
        activity, position = self._session.activity, self._session.stage.playback.position
        if (activity, activity.page) != self._page:
            self.forget_pad()
        if position != self._position:
            self.scrolled = {}
        self._page = activity, activity.page
        self._position = position

    def look_at(self, scrollables: list[Scrollable]) -> None:
        self._scrollables = scrollables

    def aim(self, pixel: tuple[float, float] | None) -> None:
        self._pixel = pixel

    def forget_pad(self) -> None:
        self.pad = self.layers = None

    def light_next_layer(self) -> None:
        """Each layer that there is in turn, and then none."""
        tree = Tree(self._session.stage.lenses[0])
        every = [row.layers for row in tree.rows(MOST_LIT)]
        later = every[every.index(self.layers) + 1 :] if self.layers in every else every
        self.pad, self.layers = None, later[0] if later else None

    def point(self, move: Pad) -> None:
        x, y = self.pad or self._session.stage.scene.start
        self.pad = min(max(x + move[0], -WORLD), WORLD), min(max(y + move[1], -WORLD), WORLD)
        self.layers = None
        self._session.popups.focus_on(None)
        self._camera.reveal(self.pad)

    def enter(self) -> None:
        """Click the pad pointed at, or else the highlighted button, or else type a target."""
        session, activity = self._session, self._session.activity
        if self.pad and activity.takes_pads:
            click_pad(session, self.pad)
        elif button := activity.highlighted:
            button.run()
        elif activity.allows_playback:
            edit_target(session)

    def pan(self, move: Pad) -> None:
        camera = self._camera
        camera.pan(-move[0] * camera.width * PAN_SHARE, move[1] * camera.height * PAN_SHARE)

    def zoom(self, notches: float) -> None:
        self._camera.zoom(ZOOM_NOTCH**notches, self._pixel)

    def scroll(self, notches: float) -> None:
        for name, lowest, highest, stride in self._scrollables:
            shown = min(max(self.scrolled.get(name, 0), lowest), highest)  # It may have shrunk.
            self.scrolled[name] = min(max(shown + notches * stride, lowest), highest)
