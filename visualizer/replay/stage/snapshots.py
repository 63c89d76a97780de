"""A stage as it stands, to be saved or exported."""

from copy import copy
from dataclasses import replace

from visualizer.replay.stage.stage import Stage
from visualizer.scene import Scene


def snapshot_of(stage: Stage) -> Scene:
    """The scene on show, playhead and all."""
    return replace(
        stage.scene,
        position=stage.playback.destination,
        walk_back=stage.playback.walked,
        step=stage.playback.unit,
        view=stage.director.chosen_view or stage.scene.view,
    )


def still_copy_of(stage: Stage) -> Stage:
    """A stage at the same moment of the same recordings, with its own playhead and camera."""
    # Where the user has moved the camera, the same pads are in view at any size.
    view = stage.scene.view if stage.camera.follows else stage.camera.region
    twin = Stage(
        replace(stage.scene, view=view), stage.workload, copy(stage.playback), copy(stage.director)
    )
    twin.playback.stop_playing()
    twin.playback.finish_moving()
    twin.land()
    return twin
