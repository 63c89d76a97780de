"""Decides when the camera moves. `framing.py` says where to."""

from solver.board import Board, Pad
from visualizer.replay.stage.camera import Anchor, Camera
from visualizer.replay.stage.framing import frame_all_along
from visualizer.replay.stage.geometry import geometry_of
from visualizer.replay.stage.picture import Picture
from visualizer.scene import Region


class CameraController:
    def __init__(self) -> None:
        self.camera = Camera()
        self._fits_whole = False  # Even while the search is still close to the start.
        self._geometry = geometry_of(Board())  # Of the board that was last on show.
        self._anchor: Anchor | None = None
        self._framed: object = None  # All that the last choice of a view depended on.

    @property
    def chosen_view(self) -> Region | None:
        """What is in view, if the user has asked for it. All of a graph is in view anyway."""
        is_fitted = self._fits_whole and not self._geometry.has_one_view
        return self.camera.region if is_fitted or not self.camera.follows else None

    def follow(self, fits_whole: bool) -> None:
        """Have the camera follow the search from now on, or with `fits_whole` hold all of it."""
        self.camera.follow()
        self._fits_whole = fits_whole
        self._anchor = None

    def keep_still(self, pad: Pad) -> None:
        """Move a pad that has just been clicked no more than the view of its search needs."""
        self._anchor = Anchor(pad, self.camera.pixel(*pad), self.camera.cell)

    def hold_all_along(self, pictures: list[Picture]) -> None:
        """At the end, take a view that will do for every moment, and keep it."""
        if not self._geometry.has_one_view:
            self.camera.fit(frame_all_along(pictures))
        self.camera.settle()
        self.camera.hold()

    def reframe(self, pictures: list[Picture], is_paused: bool) -> None:
        camera = self.camera
        wanted = pictures, self._fits_whole, is_paused
        geometry = geometry_of(pictures[0].scene.board)
        is_steadied = camera.is_steadied and geometry.is_in_view(camera)
        if wanted != self._framed and camera.follows and not is_steadied:
            if (view := pictures[0].scene.view) and not self._fits_whole:
                camera.fit(view, is_composed=True)
            else:
                geometry.frame(camera, pictures, self._fits_whole, is_paused, self._anchor)
            if geometry is not self._geometry:  # Gliding from one board to another means nothing.
                camera.settle()
        self._geometry = geometry
        self._framed = wanted

    def __copy__(self) -> "CameraController":
        twin = CameraController()
        vars(twin.camera).update(vars(self.camera))
        twin.follow(fits_whole=self._fits_whole and self.camera.follows)
        return twin
