"""A user's words and files come back as they were, and no error takes their work."""

import sys
from pathlib import Path

import pygame
import pytest

from tests.ui.test_documents import paint
from visualizer.files.scene_reader import read_file
from visualizer.replay.stage.stage import snapshot_of

OWN = """\
# For Tuesday
Target = (4, 2)   # Ask first
algorithm = “astar”  # Not “layers”

blocked = [
  (2, 1),  # The obvious way
]
mirror = True  # Why a quadrant will do
# The end"""
WORDS = "می\u200cخواهم soft\xadhyphen 👩\u200d🏫 Où\xa0? 広\u3000幅 \u200fשלום"  # noqa: RUF001


def save_again(window, name="own.toml"):
    window.press("Ctrl+S", "Enter")
    assert "Saved to" in window.text
    assert read_file(Path(name)) == snapshot_of(window.stage)
    return Path(name).read_bytes()


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_saving_over_a_scene_changes_only_what_has_changed(window, newline, encoding):
    Path("own.toml").write_text(OWN, encoding, newline=newline)
    window.drop("own.toml")
    window.aim(5, 2)
    paint(window, (1, 2))
    window.choose("mirror")
    expected = """\
# For Tuesday
Target = [5, 2]   # Ask first
algorithm = “astar”  # Not “layers”

# The obvious way
blocked = [
  [1, 2], [2, 1],
]
position = "end"
# Why a quadrant will do
# The end
"""
    saved = save_again(window)
    assert sorted(saved.decode(encoding).split(newline)) == sorted(expected.split("\n"))
    assert saved.startswith("# For Tuesday".encode(encoding)) and save_again(window) == saved


@pytest.mark.parametrize(
    "meanwhile",
    ["target.x = 1  # Mine\ntarget.y = 3", "taget = # Mine", "[[slide]]\ntarget = [1, 2]"],
)
def test_a_scene_changed_elsewhere_is_not_replaced_unasked(window, meanwhile):
    window.open(target=[1, 2])
    Path("scene.toml").write_text(meanwhile)
    window.aim(3, 3)
    window.press("Ctrl+S", "Enter")
    assert "scene.toml has been changed elsewhere" in window.text
    window.press("Enter")  # The default is the safe choice.
    assert Path("scene.toml").read_text() == meanwhile
    window.click("accept", "replace")
    saved = save_again(window, "scene.toml")
    assert (b"# Mine" in saved) == ("# Mine" in meanwhile)


def test_a_comment_added_elsewhere_is_kept_without_a_question(window):
    window.open(target=[1, 2])
    Path("scene.toml").write_text("# New\ntarget = [1, 2]")
    window.aim(3, 3)
    assert save_again(window, "scene.toml").startswith(b"# New")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions.")
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_saving_keeps_permissions(window, mode):
    window.open(target=[1, 2])
    Path("scene.toml").chmod(mode)
    window.aim(3, 3)
    save_again(window, "scene.toml")
    assert Path("scene.toml").stat().st_mode & 0o777 == mode


def test_joiners_and_soft_hyphens_survive_typing_editing_and_copying(window):
    window.aim(3, 3)
    window.click("menu-teach", "add-slide")
    window.type(WORDS)
    window.click("accept", "accept")
    own = Path("my-lesson.toml")
    assert read_file(own).slides[0].title == WORDS
    own.write_text("# Mine\n" + own.read_text("utf-8"), "utf-8", newline="\n")
    window.drop(own)
    window.click("menu-slide", "slide-words")
    window.enter("!")
    window.click("menu-teach", "copy-lesson")
    window.enter("copy")
    assert f'title = "{WORDS}!"' in own.read_text("utf-8")
    assert Path("copy.toml").read_bytes() == own.read_bytes()


@pytest.mark.parametrize("name", ["n" * 300, "n" * 300 + "/lesson", "locked/in/lesson"])
def test_a_place_that_cannot_be_used_leaves_the_typed_slide_alone(window, name):
    Path("locked").mkdir(0)
    window.aim(3, 3)
    window.click("menu-teach", "add-slide")
    window.type("My title")
    window.click("accept")
    window.enter(name)
    assert window.session.popups.dialog.error.startswith("Cannot write")
    window.click("cancel")
    assert "My title" in window.texts
    Path("locked").chmod(0o700)


def test_painting_holds_the_view_only_while_the_brush_is_in_hand(window):
    window.aim(7, 4, finish=False)
    before = window.camera.viewpoint
    window.press("W")
    window.click_pad((2, 1))
    window.settle()
    assert window.camera.viewpoint == before and snapshot_of(window.stage).view is None
    window.press("Esc")
    window.settle()
    assert window.camera.viewpoint != before and all(
        map(window.shows, window.stage.runs[0].trace.route)
    )


def broken(*arguments):
    raise ZeroDivisionError("planted")


def live_through(window, act):
    """The driver fails on such an error, as every test must. The window goes on."""
    with pytest.raises(ZeroDivisionError):
        act()
    window.session.fault = None
    window.react()
    assert "ZeroDivisionError: 'planted'" in window.text
    assert "errors.log" in window.text.replace(" ", "")
    assert "in broken" in Path("errors.log").read_text("utf-8")
    Path("errors.log").unlink()


def test_an_error_in_a_command_leaves_the_dialog_and_its_words(window, monkeypatch):
    monkeypatch.setattr("visualizer.course.authoring.add_slide", broken)
    window.aim(3, 3)
    window.click("menu-teach", "add-slide")
    window.type("My title")
    live_through(window, lambda: window.click("accept", "accept"))
    window.click("cancel")
    assert "My title" in window.texts


def test_an_error_in_an_export_leaves_the_scene(window, monkeypatch):
    monkeypatch.setattr("visualizer.export.offscreen.Offscreen.picture", broken)
    window.aim(3, 3)
    window.click("menu-file", "menu-file/export", "png")
    live_through(window, lambda: [window.click("accept"), window.wait_until(lambda: False)])
    assert window.title.endswith("(3, 3): 2 hops") and not list(Path().glob("*.p*"))


@pytest.mark.parametrize("control", ["tab-2", "practice"])
def test_an_error_in_drawing_leaves_the_walls_to_be_saved(window, monkeypatch, control):
    window.aim(3, 3)
    paint(window)
    monkeypatch.setattr("visualizer.ui.side.tree.Tree", broken)
    monkeypatch.setattr("visualizer.course.answer_marks._draw_marking", broken)
    live_through(window, lambda: window.click(control))
    window.send(pygame.QUIT)
    assert "1 wall, not yet saved" in window.text


def test_a_large_file_opens_whole(window):
    walls = [[x, y] for x in range(5, 80) for y in range(5, 80)]
    Path("large.toml").write_text(f"target = [2, 1]\nblocked = {walls}")
    window.drop("large.toml")
    window.wait_until(lambda: not window.session.popups.dialog)
    assert window.stage.scene.board.blocked == set(map(tuple, walls))
    Path("large.toml").write_text(f"target = [9, 9]\nblocked = {walls}")
    window.drop("large.toml")
    window.wait_until(lambda: "The target (9, 9) is on a wall" in window.text)
