"""Where the user points with the mouse or the keyboard, and how far they have scrolled."""

from collections.abc import Sequence

from solver.board import Pad
from visualizer.controls.command import Scrollable
from visualizer.replay.stage.stage import Stage

ZOOM_NOTCH = 1.25  # How much larger one notch of the wheel makes the board.
PAN_SHARE = 0.1  # The share of a pane by which one key pans.


class Pointer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._camera = stage.camera
        self.pad: Pad | None = None  # The keyboard's stand-in for the mouse.
        self.scrolled: dict[str, float] = {}  # A touchpad moves by parts of a row.
        self._scrollables: Sequence[Scrollable] = []
        self._pixel: tuple[float, float] | None = None  # The mouse within a pane.
        self._page: object = None
        self._position = 0

    def reset_if_changed(self, page: object) -> None:
        page, position = (page, self._stage.geometry), self._stage.playback.position
        if page != self._page:
            self.forget_pad()
        if position != self._position:
            self.scrolled = {}
        self._page = page
        self._position = position

    def set_last_frame(self, scrollables: Sequence[Scrollable]) -> None:
        self._scrollables = scrollables

    def aim(self, pixel: tuple[float, float] | None) -> None:
        """Set the pixel of a pane to zoom about. None means its centre."""
        self._pixel = pixel

    def forget_pad(self) -> None:
        self.pad = None

    def point(self, move: Pad) -> None:
        geometry = self._stage.geometry
        self.pad = geometry.next_from(self.pad or self._stage.scene.start, move)
        self._camera.reveal(geometry.place_of(self.pad))

    def pan(self, move: Pad) -> None:
        camera = self._camera
        camera.pan(-move[0] * camera.width * PAN_SHARE, move[1] * camera.height * PAN_SHARE)

    def zoom(self, notches: float) -> None:
        self._camera.zoom(ZOOM_NOTCH**notches, self._pixel)

    def scroll(self, notches: float) -> None:
        for name, lowest, highest, stride in self._scrollables:
            shown = min(max(self.scrolled.get(name, 0), lowest), highest)  # It may have shrunk.
            self.scrolled[name] = min(max(shown + notches * stride, lowest), highest)
