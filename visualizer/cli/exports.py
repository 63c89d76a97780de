"""The commands that write pictures and pages. Pillow and fpdf2 are loaded only when used."""

from argparse import Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from solver.board import Pad
from solver.errors import BadInput
from visualizer.cli import progress
from visualizer.cli.scenes import pair_of, scene_of
from visualizer.controls.dialogs import Task
from visualizer.files.numbers import picture_size
from visualizer.files.settings import Settings
from visualizer.replay.stage.stage import Stage
from visualizer.scene import THE_END

DEFAULT_SIZE = (1280, 800)


def picture_task(stage: Stage, settings: Settings, path: Path, bare_size: Pad | None) -> Task:
    """The task that writes a PNG or a GIF. With `bare_size`, it is the picture alone."""
    from visualizer.export.pictures import export

    return export(stage, settings, path, bare_size or DEFAULT_SIZE, bare_size is not None)


def export(options: Namespace) -> int:
    from visualizer.export import pictures

    size = pair_of(options.size, "size") if options.size else DEFAULT_SIZE
    try:
        picture_size(size)
    except BadInput as error:
        raise BadInput(f"--size: {error}") from None
    require_suffix(options.output, ".png", ".gif", ".pdf")
    stage = Stage()
    stage.load(replace(scene_of(options), position=THE_END, walk_back=None))
    if not stage.runs:
        raise BadInput(stage.scene.lack_of_target)
    if stage.scene.view is None:
        stage.camera_controller.follow(fits_whole=True)
    task = pictures.export(stage, Settings(dark=options.dark), options.output, size, options.bare)
    return write(task, options)


def require_suffix(path: Path, *suffixes: str) -> None:
    if path.suffix.lower() not in suffixes:
        raise BadInput(
            f"Cannot tell what to write to {path}. End its name in {' or '.join(suffixes)}."
        )


def write(task: Task, options: Namespace) -> int:
    """Run a task with a progress bar, unless it would replace a person's work."""
    from visualizer.files.outputs import require_replaceable  # Kept out of start-up.

    path = options.output
    if not options.force:
        require_replaceable(path)
    with closing(task):
        progress.show(f"Writing {path.name}", task)
    print(f"Saved to {path.absolute()}")
    return 0
