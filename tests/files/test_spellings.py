"""A slide can be edited however it is spelt, if the reader takes it."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.files.test_round_trips import random_slide
from visualizer.course.lessons.lesson_file import LessonFile
from visualizer.files import lenient_toml
from visualizer.files.scene_reader import read_document, read_file
from visualizer.files.scene_writer import slide_table

FILE = Path("mine.toml")
PADS = ("target", "start", "leaper", "board")
HEADERS = [
    "[[slide]]",
    "[[Slides]]",
    "  [[ SCENE ]]",
    '[["slide"]]',
    "\xa0[[slide\xa0]]",
    "\u200b[['scenes']]",
]


def stated_keys(random, slide):
    """The keys of a slide, often without those that the reader can work out."""
    table = {key: value for key, value in slide_table(slide).items() if value is not None}
    if "walk_back" in table and random.random() < 0.7:
        del table["position"]
    if table.keys() & {"compare_prune", "compare_margin"} and random.random() < 0.7:
        del table["compare"]
    if random.random() < 0.3:
        del table["algorithm"]
    keys = list(table.items())
    random.shuffle(keys)
    return keys


def spelt_key(random, key):
    dashed = key.replace("_", "-")
    return random.choice([key, key.upper(), dashed, f'"{key}"', f"' {key} '", f"\u200b{key}"])


def spelt_value(random, key, value):
    plain = json.dumps(value, ensure_ascii=False)
    if key in PADS:
        x, y = value
        return random.choice([plain, f"({x}, {y})", f"“{x}, {y}”", f"{{x = {x}, Y = {y}}}"])
    if isinstance(value, bool | int):
        return random.choice([plain, str(value), f'"{value}"'])
    if isinstance(value, str):
        return random.choice([plain, f"'''\n{value}'''"])
    return random.choice([plain, plain.replace("],", "],\n").replace("-", "−")])


def spelt_slide(random, slide, prefix):
    """The statements of a slide. `prefix` leads the header of a pad that is a table of its own."""
    lines = []
    tables = []
    for key, value in stated_keys(random, slide):
        roll = random.random()
        if key in PADS and roll < 0.15:
            lines.insert(0, f"{key}.x = {value[0]}")
            lines.append(f"{key} . y = {value[1]}")
        elif key in PADS and roll < 0.3:
            tables += [f"[{prefix}{key}]", f"x = {value[0]}", f"y = {value[1]}"]
        elif key == "blocked" and roll < 0.3:
            for x, y in value[:2]:
                tables += [f"[[{prefix}blocked]]", f"x = {x}", f"y = {y}"]
        else:
            equals = random.choice(["=", " = ", "\xa0=\xa0", "\t=  "])
            lines.append(spelt_key(random, key) + equals + spelt_value(random, key, value))
    return lines + tables


def spelt_lesson(random, form):
    """The text of a lesson, with comments that all differ."""
    if form == "lone scene":
        lines = spelt_slide(random, random_slide(random), prefix="")
    elif form == "lone table":
        lines = ["[slide]", *spelt_slide(random, random_slide(random), prefix="slide.")]
    elif form == "inline":
        keys = stated_keys(random, random_slide(random))
        pairs = ", ".join(f"{key} = {json.dumps(value)}" for key, value in keys)
        lines = ["slides = [", f"{{{pairs}}},", "{target = [1, 2]},", "]"]
    else:
        header = random.choice(HEADERS)
        prefix = header.strip("[] \xa0\u200b") + "."
        lines = []
        for _ in range(2):
            lines += [header, *spelt_slide(random, random_slide(random), prefix)]
    text = ""
    for number, line in enumerate(lines):
        text += line + random.choice(["\n", "\n\n", f"  # a = {number}\n", f"\n# [{number}]\n"])
    return text.rstrip()


@pytest.mark.parametrize("form", ["headers", "lone scene", "lone table", "inline"])
def test_any_slide_takes_any_picture_and_keeps_its_comments(form, rounds=20):
    random = Random(form)
    for _ in range(rounds):
        text = spelt_lesson(random, form)
        FILE.write_text(text, encoding="utf-8")
        file = LessonFile(read_document(FILE))
        expected = list(file.lesson.slides)
        number = random.randrange(len(expected))
        expected[number] = expected[number]._replace(scene=random_slide(random).scene)
        file.replace(number, expected[number])
        if form != "lone scene":
            expected.append(random_slide(random))
            file.append(expected[-1])
            file.swap(0, 1)
            expected[:2] = expected[1], expected[0]
        assert list(LessonFile(read_document(FILE)).lesson.slides) == expected, text
        kept = lenient_toml.comments(FILE.read_text(encoding="utf-8"))
        assert sorted(kept) == sorted(lenient_toml.comments(text))
        if form != "lone scene":
            file.delete(0)
            assert list(read_file(FILE).slides) == expected[1:]
