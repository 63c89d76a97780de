"""The layout for a projector, and what the camera keeps in view."""

from pathlib import Path
from random import Random

import numpy as np
import pygame
import pytest
from PIL import Image

from solver import solve
from tests import reading, truth
from visualizer.course.lessons.catalogue import course
from visualizer.replay.looks import Look
from visualizer.ui.board import search_marks
from visualizer.ui.themes import LIGHT


@pytest.fixture
def projector(window):
    window.resize((1280, 720))
    window.choose("large")
    return window


def test_the_board_gets_most_of_every_slide(projector):
    projector.choose("course")
    projector.press("F5")
    assert projector.app.window.is_fullscreen
    for slide in (slide for lesson in course().values() for slide in lesson.slides):
        row = projector.canvas.rect(projector.app.layout.panes[0].row).height
        assert projector.board().height + row >= 720 * (0.58 if slide.scene.rival else 0.66), (
            slide.title
        )
        assert slide.title in projector.texts and not projector.canvas.hotspots
        projector.session.activity._turn(1)
        projector.send(pygame.WINDOWEXPOSED)


def test_the_longest_text_leaves_the_board_its_share(projector):
    text = ("Layer after layer, the search widens. " * 12)[:420].strip()
    projector.open(target=(7, 4), title="Long", text=text, present=True)
    assert projector.board().height >= 720 * 0.62
    assert text in projector.text


def test_controls_wake_with_the_mouse_and_nothing_moves(projector):
    projector.aim(7, 4)
    projector.press("F5")
    board = projector.board()
    assert projector.counter("hops") == 5
    projector.move(board.center)
    assert projector.board() == board
    projector.click("start")
    assert projector.playback.position == 0
    for _ in range(30):
        projector.frame(0.1)
    assert projector.canvas.hotspot("start")  # The pointer is still on it.
    projector.move(board.center)
    for _ in range(30):
        projector.frame(0.1)
    assert not projector.canvas.hotspots
    projector.press("Esc")
    assert not projector.app.window.is_fullscreen and projector.canvas.hotspot("timeline")


@pytest.mark.parametrize("key", [".", "B"])
def test_a_blank_screen_holds_the_search(projector, key):
    projector.aim(7, 4, finish=False)
    projector.press(key)
    assert any(projector.picture())
    projector.press("F5", "Space", key)
    projector.frame(5)
    assert not any(projector.picture())
    projector.press("PageDown")
    assert any(projector.picture()) and projector.playback.position == 0


@pytest.mark.parametrize(
    "name", ["layers", "queue", "astar", "bidirectional", "stack", "deepening", "sweeps"]
)
@pytest.mark.parametrize("presents", [False, True], ids=["lesson", "present"])
def test_a_pad_under_discussion_is_large_and_in_view(projector, name, presents):
    prune = "box" if name == "stack" else "none"
    projector.open(
        target=(7, 4),
        algorithm=name,
        prune=prune,
        step="pad",
        title="Near",
        text="A slide of two lines. " * 9,
        present=presents,
    )
    for _ in range(9):
        for _ in range(1 if name == "astar" else 7):
            projector.post_key("Right")
        projector.react()
        projector.settle()
        moment = projector.stage.explainers[0].moment
        if projector.playback.at_end:
            break
        assert projector.camera.cell >= 28
        assert all(projector.shows(pad) for pad, _ in moment.tried)


@pytest.mark.parametrize(
    "scene", [("queue", (5, 5)), ("clipped", (1, 1)), ("layers", (-3, 2))], ids=str
)
def test_the_target_and_every_hop_stay_in_view_beside_the_code(projector, scene):
    name, target = scene
    projector.open(target=target, algorithm=name, step="pad", code=True, present=True)
    for _ in range(12):
        projector.press("Right")
        projector.settle()
        assert all(projector.shows(pad) for pad, _ in projector.stage.explainers[0].moment.tried)
        assert projector.board().contains(reading.around(projector, target, 1.25))


def test_the_whole_route_is_in_view_on_random_boards(window):
    random, routes = Random(4), 0
    for _ in range(40):
        target, options = truth.random_problem(random)
        if random.random() < 0.4:  # A long wall, which the route must go a long way round.
            target, options = (
                (5, 0),
                {"blocked": [(x, y) for x in (2, 3) for y in range(-random.randint(9, 40), 41)]},
            )
        options = {key: value for key, value in options.items() if value}
        name = random.choice(["layers", "astar", "bidirectional", "queue"])
        if route := solve(*target, algorithm=name, **options).route:
            window.open(target=target, algorithm=name, position="end", **options)
            assert all(map(window.shows, route))
            window.press("Home", "+", "+", "F")
            window.settle()
            assert all(map(window.shows, route))
            routes += 1
    assert routes > 20


@pytest.mark.parametrize("bare", [[], ["--bare"]], ids=["whole", "bare"])
def test_an_export_holds_the_whole_of_a_winding_route(run, bare):
    walls = [[x, y] for x in range(1, 30, 2) for y in range(61) if y != (60 if x % 4 == 1 else 0)]
    Path("maze.toml").write_text(
        f"target = [30, 0]\nleaper = 'grid'\nboard = [31, 61]\nstart = [0, 30]\nblocked = {walls}"
    )
    assert (
        run("export", "--scene", "maze.toml", "-o", "maze.png", "--size", 900, 700, *bare)[0] == 0
    )
    pixels = np.asarray(Image.open("maze.png").convert("RGB"))
    walled = np.flatnonzero((pixels == LIGHT.fills[Look.WALL]).all(axis=2).sum(axis=1) > 50)
    assert walled[-1] - walled[0] > (600 if bare else 450)
    # The route turns beyond both ends of the walls.
    routed = np.flatnonzero((pixels[:, :520] == LIGHT.route).all(axis=2).any(axis=1))
    assert ((routed > walled[0] - 9) & (routed < walled[0] + 9)).any() and (
        (routed > walled[-1] - 9) & (routed < walled[-1] + 9)
    ).any()
    assert (pixels[1, -1].tolist() == list(LIGHT.panel)) != bool(bare)


def test_the_picture_alone_from_the_file_menu(window):
    window.aim(7, 4)
    window.click("menu-file", "menu-file/export", "bare")
    window.enter("90 x 9000")
    assert "from 200 to 4,096" in window.text
    window.press("Ctrl+A")
    window.enter("640x480")
    window.enter("alone")
    window.wait_until(lambda: not window.session.popups.dialog)
    image = Image.open("alone.png").convert("RGB")
    assert image.size == (640, 480) and LIGHT.panel not in (
        image.getpixel((639, 0)),
        image.getpixel((639, 479)),
    )


def test_pointing_at_the_box_says_why_it_is_there(window):
    window.aim(4, 2)
    window.move(window.pixel_of((-3.5, 1)))
    assert "to save work: a shortest route always fits inside" in window.text
    window.open(target=(1, 0), margin=1, position="end")
    window.move(window.pixel_of((-1.5, 0)))
    assert "may cut off the best route" in window.text


@pytest.mark.parametrize(
    ("scene", "spared"),
    [({"target": (3, 2), "leaper": (1, 4), "board": (7, 7)}, 0.2), ({"target": (5, 5)}, 0.44)],
    ids=["a giraffe's run across pads, under their numbers", "a knight's pass between the pads"],
)
def test_links_cross_no_number(window, monkeypatch, scene, spared):
    def look():
        window.open(**scene, position="end", links=True)
        window.send(pygame.WINDOWEXPOSED)
        marks, surface = window.stage.runs[0].trace.marks, window.canvas.surface
        faces = (reading.around(window, marks.pad(mark), spared) for mark in range(len(marks)))
        return window.picture(), [pygame.image.tobytes(surface.subsurface(f), "RGB") for f in faces]

    whole, faces = look()
    monkeypatch.setattr(search_marks, "draw_links", lambda *_, **__: None)
    unlinked_whole, unlinked_faces = look()
    assert whole != unlinked_whole and faces == unlinked_faces


def test_the_landed_drone_hides_no_number(window):
    window.aim(7, 4)
    assert [reading.number_on(window, pad, range(7)) for pad in solve(7, 4).route] == list(range(6))


@pytest.mark.parametrize("size", [(1280, 720), (900, 600)])
@pytest.mark.parametrize("code", [False, True])
def test_compared_counters_have_one_size_that_can_be_read(window, size, code):
    window.choose("large")
    window.resize(size)
    window.open(target=(150, 150), compare="astar", position="end", code=code)
    left, right = (dict(reading.texts_in(window, pane.header)) for pane in window.app.layout.panes)
    assert left["expanded"].size == right["expanded"].size and left["expanded"].height >= 14
    assert abs(left["24,576"].height - right["100"].height) <= 1  # The comma hangs lower.
    assert ("reached" in left) == ("reached" in right)
