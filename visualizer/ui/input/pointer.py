"""Where the user points with the mouse or the keyboard, and how far they have scrolled."""

from solver.board import Pad
from visualizer.replay.lenses.bands import Layers
from visualizer.replay.lenses.tree import Tree
from visualizer.replay.recording.pad_index import WORLD
from visualizer.replay.stage.graph_map import map_of
from visualizer.session.actions.targets import click_pad, edit_target
from visualizer.session.session import Session
from visualizer.ui.kit.canvas import Scrollable

Pixel = tuple[int, int]

ZOOM_NOTCH = 1.25  # How much larger one notch of the wheel makes the board.
PAN_SHARE = 0.1  # The share of a pane by which one key pans.
MOST_LIT = 40  # With more layers than this, several light up together.


class Pointer:
    """The pad or layer that the keyboard points at, the centre of zooming, and the scrolling."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._camera = session.stage.camera
        self.pad: Pad | None = None  # The keyboard's stand-in for the mouse.
        self.layers: Layers | None = None  # Likewise, on a layer.
        self.scrolled: dict[str, float] = {}  # A touchpad moves by parts of a row.
        self._scrollables: list[Scrollable] = []
        self._pixel: tuple[float, float] | None = None  # The mouse within a pane.
        self._page = self._page_now
        self._position = 0

    @property
    def _page_now(self) -> object:
        """The slide or the question on show, and its graph: on another, the pad would be none."""
        activity = self._session.activity
        return activity, activity.page, map_of(self._session.stage.scene.board)

    def catch_up(self) -> None:
        """Forget the pad pointed at on a new page, and the scrolling at a new moment."""
        position = self._session.stage.playback.position
        if self._page_now != self._page:
            self.forget_pad()
        if position != self._position:
            self.scrolled = {}
        self._page = self._page_now
        self._position = position

    def look_at(self, scrollables: list[Scrollable]) -> None:
        """Take note of the lists that can be scrolled in the frame just drawn."""
        self._scrollables = scrollables

    def aim(self, pixel: tuple[float, float] | None) -> None:
        """Set the pixel of a pane to zoom about. None means its centre."""
        self._pixel = pixel

    def forget_pad(self) -> None:
        """Stop pointing at a pad or a layer with the keyboard."""
        self.pad = None
        self.layers = None

    def light_next_layer(self) -> None:
        """Point at the next layer, or after the last at none."""
        tree = Tree(self._session.stage.lenses[0])
        remaining = [row.layers for row in tree.rows(MOST_LIT)]
        if self.layers in remaining:
            remaining = remaining[remaining.index(self.layers) + 1 :]
        self.pad = None
        self.layers = remaining[0] if remaining else None

    def point(self, move: Pad) -> None:
        """Move the keyboard's pointer, which begins on the start, and keep it in view."""
        scene = self._session.stage.scene
        x, y = self.pad or scene.start
        if graph_map := map_of(scene.board):
            self.pad = graph_map.next_from((x, y), move)
            self._camera.reveal(graph_map.points[self.pad[0]].tolist())
        else:
            self.pad = min(max(x + move[0], -WORLD), WORLD), min(max(y + move[1], -WORLD), WORLD)
            self._camera.reveal(self.pad)
        self.layers = None
        self._session.popups.focus_on(None)

    def enter(self) -> None:
        """Click the pad pointed at, or else the highlighted button, or else type a target."""
        session = self._session
        activity = session.activity
        if self.pad and activity.takes_pads:
            click_pad(session, self.pad)
        elif button := activity.highlighted:
            button.run()
        elif activity.allows_playback:
            edit_target(session)

    def pan(self, move: Pad) -> None:
        """Move the view a little way in the direction of `move`."""
        camera = self._camera
        camera.pan(-move[0] * camera.width * PAN_SHARE, move[1] * camera.height * PAN_SHARE)

    def zoom(self, notches: float) -> None:
        """Zoom in about the pixel aimed at, or out if `notches` is negative."""
        self._camera.zoom(ZOOM_NOTCH**notches, self._pixel)

    def scroll(self, notches: float) -> None:
        """Scroll every list on the screen, each within its own limits."""
        for name, lowest, highest, stride in self._scrollables:
            shown = min(max(self.scrolled.get(name, 0), lowest), highest)  # It may have shrunk.
            self.scrolled[name] = min(max(shown + notches * stride, lowest), highest)
