"""`lesson`, `practice` and `worksheet`. The PDF writers are slow to load, so they load late."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from solver.errors import BadInput
from solver.method import Method
from visualizer.cli.drawing import open_lesson_file, require_suffix, write
from visualizer.cli.scenes import number_of, scene_on_graph
from visualizer.cli.window import open_window
from visualizer.course.activity import FIRST_TOPIC
from visualizer.course.exercises.on_graphs import exam_question_on
from visualizer.course.exercises.topics import new_seed, topics
from visualizer.course.lessons.catalogue import (
    as_lesson,
    core_as_one_lesson,
    core_of,
    course,
    is_file,
    name_among,
)
from visualizer.course.starting import SessionHost, start_course, start_lesson
from visualizer.files.scene_reader import read_document
from visualizer.files.settings import Bookmark
from visualizer.scene import Lesson


def lesson(options: Namespace) -> int:
    if options.list:
        for listed in course().values():
            print(f"{listed.number:2}  {listed.name:14} {listed.title}")
        return 0
    if options.no_answers and not options.output:
        raise BadInput("--no-answers is for a handout. Add -o FILE.pdf.")
    if options.name and is_file(options.name):
        return _own_lesson(Path(options.name), options)
    name = name_among(course(), options.name, "lesson") if options.name else ""
    if options.output:
        if name and options.core and not any(slide.core for slide in course()[name].slides):
            note = f"None of {name} is in the core, so here is all of it."
            print(f"knight-hops: {note}", file=sys.stderr)
            options.core = False
        return _handout([course()[name]] if name else list(course().values()), options)
    first = Bookmark(lesson=name, is_core=options.core)
    return open_window(lambda session: start_course(session, first), present=options.present)


def _own_lesson(path: Path, options: Namespace) -> int:
    """Write a user's lesson as a handout, or open it. With --core, the slides are read-only."""
    document = read_document(path)
    whole = as_lesson(document)
    if options.output:
        return _handout([whole], options)
    if not options.core:
        return open_lesson_file(document, options)
    [core] = core_of([whole])
    return open_window(lambda session: start_lesson(session, core), present=options.present)


def practice(options: Namespace) -> int:
    topic = _topic_of(options)
    seed = _seed_of(options)
    return open_window(lambda session: SessionHost(session).practise(topic, seed))


def _handout(lessons: Sequence[Lesson], options: Namespace) -> int:
    from visualizer.course.paper.handout import write_handout

    if options.core:
        lessons = core_of(lessons) if len(lessons) == 1 else [core_as_one_lesson(core_of(lessons))]
    require_suffix(options.output, ".pdf")
    task = write_handout(lessons, options.output, has_answers=not options.no_answers)
    return write(task, options)


def worksheet(options: Namespace) -> int:
    """Write questions as a PDF. Their answer key follows, unless --no-answers is given."""
    from visualizer.course.paper.worksheet import write_graph_worksheet, write_worksheet

    require_suffix(options.output, ".pdf")
    has_answers = not options.no_answers
    if options.graph:
        if options.topic or options.seed:
            raise BadInput(
                "--topic and --seed choose our questions, so leave them out for --graph."
            )
        scene = replace(scene_on_graph(options), method=Method(options.algorithm or "queue"))
        task = write_graph_worksheet(exam_question_on(scene), options.output, has_answers)
        return write(task, options)
    if options.algorithm or options.directed:
        raise BadInput("--algorithm and --directed go with --graph FILE START.")
    topic = _topic_of(options)
    seed = _seed_of(options)
    seed = new_seed() if seed is None else seed
    return write(write_worksheet(topic, seed, options.output, has_answers), options)


def _seed_of(options: Namespace) -> int | None:
    return None if options.seed is None else number_of(options.seed, "seed")


def _topic_of(options: Namespace) -> str:
    return FIRST_TOPIC if options.topic is None else name_among(topics(), options.topic, "topic")
