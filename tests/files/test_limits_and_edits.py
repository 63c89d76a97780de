"""What the readers take and refuse at their limits, and what an edit does to a file's text."""

import stat
from pathlib import Path

import pytest

from solver.board import Board
from solver.errors import BadInput
from visualizer.course.lessons.catalogue import is_file
from visualizer.course.lessons.lesson_file import LessonFile, add_slide
from visualizer.files import error_log
from visualizer.files.key_editing import change_keys
from visualizer.files.numbers import picture_size, read_number, read_pad
from visualizer.files.scene_reader import read, read_document
from visualizer.files.scene_writer import save_scene
from visualizer.files.settings import Settings, load_settings
from visualizer.scene import THE_END, Scene, Slide

FILE = Path("mine.toml")
SLIDE = Slide(title="One", text="", scene=Scene(target=(1, 2)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has none"),
        ("1", "has only one"),
        ("1 2 3", "has 3"),
        ("1,000", "looks like one number"),
        ("x=1 x=2", "not a number"),
        ("1 2".ljust(3_001), "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_not_a_pad(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_pad(text)


@pytest.mark.parametrize(
    "text", ["y = -3, x = 5", "X:5; Y:−3", "{5, - 3}", "5 -3".ljust(3_000)], ids=len
)
def test_what_is_a_pad(text):
    assert read_pad(text) == (5, -3)


def test_the_longest_number():
    assert read_number("-" + "9" * 1_000) == 1 - 10**1_000
    with pytest.raises(BadInput, match="1,000 digits"):
        read_number("-" + "9" * 1_001)


def test_the_sides_of_a_picture():
    assert picture_size((200, 4_096)) == (200, 4_096)
    for size in [(199, 200), (200, 4_097)]:
        with pytest.raises(BadInput, match="from 200 to 4,096 pixels"):
            picture_size(size)


@pytest.mark.parametrize(("word", "position"), [("start", 0), ("End", THE_END), ("7", 7)])
def test_a_position_in_quotes(word, position):
    assert read(f'target = [1, 2]\nposition = "{word}"').position == position


def test_a_walk_back_is_at_the_end():
    assert read("target = [1, 2]\nwalk_back = 0").position == THE_END
    with pytest.raises(BadInput, match="comes last"):
        read("target = [1, 2]\nwalk_back = 0\nposition = 3")


def test_words_are_read_to_their_end_or_refused():
    gap = " " * 5_000
    assert read(f'target = [1, 2]\ntitle = "Far{gap}apart"').slides[0].title == "Far apart"
    for title in [gap + "x" * 81, "\xad" * 5_000 + "end"]:
        with pytest.raises(BadInput, match="title: It has over 80 characters"):
            read(f'target = [1, 2]\ntitle = "{title}"')


def test_the_edges_of_a_view():
    assert read("target = [1, 2]\nview = [-100_000, 0, 0, 0]").view == (-100_000, 0, 0, 0)
    for view in [
        "-100_001, 0, 0, 0",
        "1, 0, 0, 0",
        "0, 0, 1, 0",
        "0, true, 0, 0",
        "0, 1, 2",
        "0, 1, 2, 3, 4",
    ]:
        with pytest.raises(BadInput, match="view: Give the left"):
            read(f"target = [1, 2]\nview = [{view}]")


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        (["# Only\n"], 0, "walk_back = 0\n# Only\n"),
        (["a = 1\n", "b = 2\n", "# Last\n"], 0, "a = 1\nb = 2\nwalk_back = 0\n# Last\n"),
        (["Walk-Back=3  # Why\n", "b = 2\n"], 0, "Walk-Back=0  # Why\nb = 2\n"),
        (["walk_back = 3  # Why\n", "b = 2\n"], None, "# Why\nb = 2\n"),
        (["walk_back = [  # One\n  3,\n]  # Two\n"], 0, "# One\nwalk_back = 0  # Two\n"),
    ],
)
def test_a_changed_key_keeps_its_place_spelling_and_comments(before, value, after):
    block = list(before)
    change_keys(block, old={"walk_back": 3}, new={"walk_back": value})
    assert "".join(block) == after


def test_walls_are_written_eight_to_a_row():
    walls = frozenset((x, 5) for x in range(9))
    save_scene(FILE, Scene(target=(1, 2), board=Board(blocked=walls)))
    first_row = " ".join(f"[{x}, 5]," for x in range(8))
    assert FILE.read_text().endswith(f"blocked = [\n  {first_row}\n  [8, 5],\n]\n")


def test_saving_keeps_the_line_endings_the_byte_order_mark_and_the_mode():
    FILE.write_bytes("target = [5, 5]\r\n".encode("utf-8-sig"))
    FILE.chmod(stat.S_IRUSR | stat.S_IWUSR)
    mode = FILE.stat().st_mode
    save_scene(FILE, SLIDE.scene)
    assert FILE.read_bytes() == "target = [1, 2]\r\n".encode("utf-8-sig")
    assert FILE.stat().st_mode == mode


@pytest.mark.parametrize("title", [" A", "Z "])
def test_an_edit_that_would_read_back_differently_is_not_saved(title):
    add_slide(FILE, SLIDE)
    before = FILE.read_bytes()
    with pytest.raises(BadInput, match="needs a text editor"):
        LessonFile(read_document(FILE)).replace(0, SLIDE._replace(title=title))
    assert FILE.read_bytes() == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [("title = ", "mine.toml: line 1"), ("target = [1, 2]", "holds a single scene")],
)
def test_a_slide_is_added_only_to_a_lesson(text, cause):
    FILE.write_text(text)
    with pytest.raises(BadInput, match=cause):
        add_slide(FILE, SLIDE)
    assert FILE.read_text() == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"dark": 1, "recent_lessons": "a", "folder": 3}',
        '{"recent_lessons": [1], "bookmark": ["near"]}',
        '{"finished_rounds": {}, "bookmark": {"lesson": 3, "is_core": "yes"}}',
    ],
)
def test_damaged_settings_take_their_defaults(text):
    Path(".config/knight-hops").mkdir(parents=True)
    Path(".config/knight-hops/settings.json").write_text(text)
    assert load_settings() == Settings()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("slide = 3", "Begin each slide"),
        ("slide = []", "Begin each slide"),
        ("slide = [1]", "Begin each slide"),
        ("[[slide]]\n[[slides]]\n[[scene]]", "alike, not 'slide' and 'slides'"),
    ],
)
def test_what_is_not_a_list_of_slides(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_a_built_in_lesson_wins_over_a_file_of_its_name():
    for name in ("near", "1", "mine"):
        Path(name).touch()
    names = ["near", "1", "mine", "absent", "absent.toml"]
    assert [name for name in names if is_file(name)] == ["mine", "absent.toml"]


def test_the_error_log_grows_until_it_is_full():
    error_log.record(ValueError("first"))
    log = error_log.record(ValueError("second"))
    assert "first" in log.read_text() and "second" in log.read_text()
    log.write_text("#" * (error_log.MOST_BYTES + 1))
    error_log.record(ValueError("third"))
    assert "#" not in log.read_text() and "third" in log.read_text()
    log.unlink()


def test_an_error_log_that_cannot_be_written():
    Path("errors.log").mkdir()
    assert error_log.record(ValueError("lost")) is None
    Path("errors.log").rmdir()


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ('["When", "Use"]', "Give a list of rows"),
        ('[["a", "b"], ["c"]]', "same number of cells"),
        ('[["a", "b", "c", "d"]]', "8 rows of 3 cells"),
        ('[["a", 2]]', "Put it in quotes"),
        (f'[["{"w" * 41}"]]', "over 40 characters"),
    ],
)
def test_a_bad_table_is_refused(run, table, cause):
    Path("own.toml").write_text(f"[[slide]]\ntarget = [1, 1]\ntable = {table}")
    status, _, message = run("lesson", "own.toml", "-o", "own.pdf")
    assert status == 2 and "slide 1: table: " in message and cause in message
