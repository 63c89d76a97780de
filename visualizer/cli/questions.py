"""Reads the options that choose a round of questions."""

from argparse import Namespace

from solver.errors import known_name
from visualizer.cli.scenes import number_of
from visualizer.files.course import course


def seed_of(options: Namespace) -> int | None:
    """The number given to --seed, if any."""
    return None if options.seed is None else number_of(options.seed, "seed")


def topic_of(options: Namespace) -> str | None:
    """The name of the topic that --topic chooses, if any. A lesson's number chooses its topic."""
    from visualizer.teaching.exercises.topics import topics  # Kept out of start-up.

    if options.topic is None:
        return None
    for lesson in course().values():
        if options.topic.strip() == str(lesson.number):
            return lesson.name
    return known_name(options.topic, topics(), "topic")
