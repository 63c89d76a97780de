"""Reads the options that choose a round of questions."""

from argparse import Namespace

from visualizer.cli.scenes import number_of
from visualizer.files.course import lesson_name


def seed_of(options: Namespace) -> int | None:
    """The number given to --seed, if any."""
    return None if options.seed is None else number_of(options.seed, "seed")


def topic_of(options: Namespace) -> str | None:
    """The name of the lesson that --topic chooses, if any."""
    return None if options.topic is None else lesson_name(options.topic, "topic")
