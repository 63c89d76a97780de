"""The commands that write pictures and pages. Pillow and fpdf2 are loaded only when used."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from solver.board import Pad
from solver.errors import BadInput
from visualizer.cli import progress
from visualizer.cli.questions import seed_of, topic_of
from visualizer.cli.scenes import pair_of, scene_of
from visualizer.controls.dialogs import Task
from visualizer.files.course import core_of, joined
from visualizer.files.numbers import picture_size
from visualizer.files.settings import Settings
from visualizer.replay.stage.stage import Stage
from visualizer.scene import THE_END, Lesson
from visualizer.teaching.activities.base import FIRST_TOPIC

DEFAULT_SIZE = (1280, 800)


class LazyExporter:
    """Makes the tasks that write files, and imports each writer only when it is needed."""

    def picture(self, stage: Stage, settings: Settings, path: Path, bare_size: Pad | None) -> Task:
        """The task that writes a PNG or a GIF. With `bare_size`, it is the picture alone."""
        from visualizer.export.pictures import export

        return export(stage, settings, path, bare_size or DEFAULT_SIZE, bare_size is not None)

    def handout(self, lessons: Sequence[Lesson], path: Path, has_answers: bool) -> Task:
        """The task that writes the lessons as a PDF."""
        from visualizer.export.handout import write_handout

        return write_handout(lessons, path, has_answers=has_answers)

    def worksheet(self, topic: str, seed: int, path: Path, has_answers: bool) -> Task:
        """The task that writes questions on `topic`, and perhaps their key, as a PDF."""
        from visualizer.export.worksheet import write_worksheet

        return write_worksheet(topic, seed, path, has_answers)


def export(options: Namespace) -> int:
    """Write a scene as a PNG or a GIF."""
    from visualizer.export import pictures

    size = pair_of(options.size, "size") if options.size else DEFAULT_SIZE
    try:
        picture_size(size)
    except BadInput as error:
        raise BadInput(f"--size: {error}") from None
    _require_suffix(options.output, ".png", ".gif")
    stage = Stage()
    stage.load(replace(scene_of(options), position=THE_END, walk_back=None))
    if stage.scene.view is None:
        stage.director.follow(fits_whole=True)
    task = pictures.export(stage, Settings(dark=options.dark), options.output, size, options.bare)
    return _write(task, options)


def handout(lessons: Sequence[Lesson], options: Namespace) -> int:
    """Write the lessons, or their core, as a PDF."""
    if options.core:
        lessons = core_of(lessons) if len(lessons) == 1 else [joined(core_of(lessons))]
    _require_suffix(options.output, ".pdf")
    task = LazyExporter().handout(lessons, options.output, has_answers=not options.no_answers)
    return _write(task, options)


def worksheet(options: Namespace) -> int:
    """Write questions, and unless told not to their answer key, as a PDF."""
    from visualizer.teaching.exercises.topics import new_seed

    topic = topic_of(options) or FIRST_TOPIC
    seed = seed_of(options)
    _require_suffix(options.output, ".pdf")
    seed = new_seed() if seed is None else seed
    task = LazyExporter().worksheet(topic, seed, options.output, has_answers=not options.no_answers)
    return _write(task, options)


def _require_suffix(path: Path, *suffixes: str) -> None:
    if path.suffix.lower() not in suffixes:
        raise BadInput(
            f"Cannot tell what to write to {path}. End its name in {' or '.join(suffixes)}."
        )


def _write(task: Task, options: Namespace) -> int:
    """Run a task with a progress bar, unless it would replace a person's work."""
    from visualizer.files.outputs import require_replaceable  # Kept out of start-up.

    path = options.output
    if not options.force:
        require_replaceable(path)
    with closing(task):
        progress.show(f"Writing {path.name}", task)
    print(f"Saved to {path.absolute()}")
    return 0
