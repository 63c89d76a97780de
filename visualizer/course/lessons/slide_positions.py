"""The playhead positions at which a slide opens and finishes, in the window and in a handout."""

from dataclasses import replace

from visualizer.replay.stage.playback import Playback
from visualizer.replay.stage.stage import Stage
from visualizer.scene import THE_END, Slide

MOST_CLICKS = 1_000  # At most this many of a slide's clicks are followed to find its finish.


def show_opening(stage: Stage, slide: Slide) -> None:
    stage.load(replace(slide.scene, position=slide.scene.position or 0))


def go_to_finish(stage: Stage, slide: Slide) -> None:
    def finish() -> int | None:
        if slide.plays and not stage.may_never_end:
            return THE_END
        return last_click(stage.playback, slide)

    stage.playback.jump(finish)
    stage.skip_flight()


def last_click(playback: Playback, slide: Slide) -> int | None:
    """The position to which a slide's clicks lead. None if that is not recorded."""
    scene = slide.scene
    return playback.stop_after(min(slide.clicks, MOST_CLICKS), scene.position or 0, scene.walk_back)


def opens_finished(slide: Slide) -> bool:
    return slide.scene.position == THE_END and slide.scene.walk_back is None
