from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from visualizer.export.offscreen import Offscreen
from visualizer.ui.themes import DARK, LIGHT


def pixels(image):
    return np.asarray(image.convert("RGB")).astype(int)


def amount(image, colour):
    return int((pixels(image) == colour).all(axis=2).sum())


def test_png_shows_the_finished_route_without_buttons(run):
    status, out, _ = run("export", 7, 4, "-o", "é route.png")
    image = Image.open("é route.png")
    assert (status, image.size) == (0, (1280, 800))
    assert str(Path("é route.png").absolute()) in out
    assert amount(image, LIGHT.route) > 2_500
    assert amount(image, LIGHT.accent) == 0


def test_png_takes_the_scene_options(run):
    run(
        "export",
        5,
        5,
        "--board",
        8,
        8,
        "--compare",
        "astar",
        "--dark",
        "--size",
        640,
        480,
        "-o",
        "a.png",
    )
    image = Image.open("a.png")
    assert image.size == (640, 480)
    assert all(amount(image.crop((x, 0, x + 320, 480)), DARK.route) > 500 for x in (0, 320))


@pytest.mark.parametrize("target", [(0, 0), (3, 3), (40, -30)])
def test_gif_runs_from_the_start_to_the_route(run, target):
    for name in ("run.gif", "end.png"):
        assert run("export", *target, "--size", 640, 400, "-o", name)[0] == 0
    gif = Image.open("run.gif")
    first = pixels(gif)
    assert 2 <= gif.n_frames <= 400
    gif.seek(gif.n_frames - 1)
    assert np.abs(pixels(gif) - pixels(Image.open("end.png"))).mean() < 0.5
    assert (pixels(gif) != first).any()


def test_a_near_gif_keeps_one_view_that_holds_every_hop(run, monkeypatch):
    views, draw = set(), Offscreen.picture

    def look(offscreen):
        camera = offscreen.stage.camera
        views.add(camera.viewpoint)
        for pad, _ in offscreen.stage.explainers[0].moment.tried:
            x, y = camera.pixel(*pad)
            assert min(x, y, camera.width - x, camera.height - y) >= camera.cell / 2
        return draw(offscreen)

    monkeypatch.setattr(Offscreen, "picture", look)
    assert run("export", 2, 2, "--size", 900, 700, "-o", "run.gif")[0] == 0
    assert len(views) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("3 3 -o a.jpg", ".png or .gif"),
        ("3 3 -o absent/a.png", "folder does not exist"),
        ("3 3 -o a.png --size 9 99999", "--size"),
        ("9000 0 -o a.gif", "4,500 hops"),
    ],
)
def test_refusals_leave_no_file(run, arguments, cause):
    status, _, err = run("export", *arguments.split())
    assert status == 2 and cause in err
    assert list(Path().iterdir()) == []


def test_a_failure_midway_keeps_the_old_file(run, monkeypatch):
    def disk_full(self):
        raise OSError(28, "No space left on device")

    Path("a.gif").write_text("old")
    assert "--force" in run("export", 1, 2, "-o", "a.gif")[2]
    monkeypatch.setattr("visualizer.export.gif.GifWriter.finish", disk_full)
    assert "No space left" in run("export", 1, 2, "-o", "a.gif", "--force")[2]
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("a.gif", "old")]


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_an_earlier_export_is_replaced(run, name):
    for width in (300, 400):
        assert run("export", 1, 2, "-o", name, "--size", width, 200)[0] == 0
    assert Image.open(name).size == (400, 200)


@pytest.mark.parametrize(
    "command", ["export 1 2 -o a.png", "export 1 2 --size 200 200 -o a.gif", "worksheet -o a.pdf"]
)
def test_an_export_that_somebody_has_changed_is_kept(run, command):
    path = Path(command.split()[-1])
    run(*command.split())
    annotated = path.read_bytes() + b"a note, as a PDF reader adds it"
    path.write_bytes(annotated)
    status, _, message = run(*command.split())
    assert status == 2 and "--force" in message and path.read_bytes() == annotated
