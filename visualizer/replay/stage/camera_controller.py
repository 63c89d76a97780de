"""Decides when the camera moves. `framing.py` says where to."""

from solver.board import Pad
from visualizer.replay.stage.camera import Anchor, Camera
from visualizer.replay.stage.framing import frame, frame_all_along
from visualizer.replay.stage.graph_map import GraphMap, map_of
from visualizer.replay.stage.picture import Picture
from visualizer.scene import Region


class CameraController:
    def __init__(self) -> None:
        self.camera = Camera()
        self._fits_whole = False  # Even while the search is still close to the start.
        self._map: GraphMap | None = None  # Of the graph that was last on show, if one was.
        self._anchor: Anchor | None = None
        self._framed: object = None  # All that the last choice of a view depended on.

    @property
    def chosen_view(self) -> Region | None:
        """What is in view, if the user has asked for it. All of a graph is in view anyway."""
        is_fitted = self._fits_whole and self._map is None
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
        if self._map is None:  # A graph's view is the same all along.
            self.camera.fit(frame_all_along(pictures))
        self.camera.settle()
        self.camera.hold()

    def reframe(self, pictures: list[Picture], is_paused: bool) -> None:
        camera = self.camera
        wanted = pictures, self._fits_whole, is_paused
        graph_map = map_of(pictures[0].scene.board)
        is_steadied = camera.is_steadied and (graph_map is None or graph_map.is_in_view(camera))
        if wanted != self._framed and camera.follows and not is_steadied:
            if (view := pictures[0].scene.view) and not self._fits_whole:
                camera.fit(view, is_composed=True)
            elif graph_map:
                camera.aim(*graph_map.viewpoint(camera))
            else:
                camera.fit(
                    frame(pictures, whole=self._fits_whole, is_paused=is_paused),
                    anchor=self._anchor,
                )
            if graph_map is not self._map:  # There is no path from one board to another to follow.
                camera.settle()
        self._map = graph_map
        self._framed = wanted

    def __copy__(self) -> "CameraController":
        twin = CameraController()
        vars(twin.camera).update(vars(self.camera))
        twin.follow(fits_whole=self._fits_whole and self.camera.follows)
        return twin
