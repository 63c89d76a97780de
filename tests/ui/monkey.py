"""Random input through the real loop, checked after every event against a separate BFS.

For a long run: python -m tests.ui.monkey EVENTS [SEED]
"""

import os
import sys
import tempfile
from collections import Counter
from functools import lru_cache
from pathlib import Path
from random import Random

import networkx
import pygame

import assets
from tests import graphs, truth
from tests.driver import Driver
from visualizer.controls.chooser import FileChooser

OTHER_KEYS = [
    "Tab",
    "Shift+Tab",
    "Esc",
    "Esc",
    "Esc",
    "Backspace",
    "Delete",
    "Ctrl+A",
    "Ctrl+V",
    "End",
]
TEXTS = [
    "3 4",
    "-6,2",
    "0 0",
    "(1, 0)",
    "25 -9",
    "9999 1",
    "abc",
    "é♞\t",
    "12",
    "-",
    "8x8",
    "\u200b",
]
SIZES = [(900, 600), (900, 600), (1000, 640), (1280, 720), (901, 900), (1500, 600), (400, 300)]
FILES = {
    "walls.toml": "target = [6, 1]\nblocked = [[2, 1], [1, 2], [4, 0]]\ncompare = 'sweeps'",
    "small.toml": "target = [1, 1]\nboard = [3, 3]\nposition = 9999",
    "lesson.toml": "[[slide]]\ntarget = [2, 2]\nleaper = [10, 9]\nboard = [12, 12]\nall_routes = true",
    "own.toml": "[[slide]]\ntarget = [3, 1]\nanswer = 'Two'\n# Next\n[[slide]]\ntarget = [1, 0]\nview = [-2, 3, -2, 2]\nplays = false",
    "storm.toml": "target = [5, 1]\ncosts = [[2, 1, 9], [1, 2, 2], [5, 1, 3]]\ncompare = 'dijkstra'",
    "graph.toml": "target = 'C'\ntree = true\n[graph]\nedges = [['A', 'B', 4], ['A', 'C', 9], ['B', 'C'], ['C', 'C']]\nh = { B = 20 }",
    "edges.csv": "from,to\n1,2\n2,3\n3,1\n4,3\n2,1",
    "broken.toml": "target = [",
    "broken.py": "def min_knight_moves(x, y:",
}
NEAR = 45  # Beyond this, the separate BFS would take longer than the rest of the test.


@lru_cache(maxsize=8)
def true_distances(start, board, edges):
    left, right, bottom, top = edges
    free = truth.free(board.size, board.blocked, rim=2 * NEAR)
    return truth.distances(
        start,
        board.leaper,
        lambda pad: free(pad) and left <= pad[0] <= right and bottom <= pad[1] <= top,
        depth=40,
    )


class Monkey:
    def __init__(self, window, seed):
        self.window, self.random, self.checked = window, Random(seed), Counter()
        self.keys = [key for one in window.commands.values() for key in one.keys] + OTHER_KEYS
        for name, content in FILES.items():
            Path(name).write_text(content)
        Path("class").mkdir()
        Path("class/one.py").write_text("def min_knight_moves(x, y): return 1")
        self.drops = [
            *FILES,
            "absent.toml",
            "class",
            assets.FOLDER / "solutions" / "wrong_clipped.py",
        ]

    def pixel(self):
        width, height = self.window.canvas.surface.get_size()
        return self.random.randint(-5, width + 5), self.random.randint(-5, height + 5)

    def act(self):
        window, random, roll = self.window, self.random, self.random.random()
        canvas, target = window.canvas, window.stage.scene.target
        if roll < 0.3:
            window.post_key(random.choice(self.keys), release=random.random() < 0.95)
        elif roll < 0.55 and (spots := canvas.hotspots[canvas.first_in_popup :]):
            pixel = canvas.rect(random.choice(spots).box).center
            window.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
            window.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
        elif roll < 0.75:
            pixel = (
                window.pixel_of(target or window.stage.scene.start)
                if random.random() < 0.2
                else self.pixel()
            )
            button = random.choice([1, 1, 1, 2, 3, 4])
            for kind in random.choice([(0, 1), (0, 1), (0,), (1,)]):
                window.post(
                    (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)[kind], pos=pixel, button=button
                )
        elif roll < 0.87:
            window.post(pygame.MOUSEMOTION, pos=self.pixel(), rel=(0, 0), buttons=(0, 0, 0))
        elif roll < 0.91:
            across, up = random.choice([(0, 3), (0, -1), (0, -3), (0.4, 0.1), (-2.5, -1.7)])
            window.post(pygame.MOUSEWHEEL, x=0, y=0, precise_x=across, precise_y=up)
        elif roll < 0.96:
            if not window.session.popups.typing_in:
                window.post_key(random.choice("TTT3"))
            window.post(pygame.TEXTINPUT, text=random.choice(TEXTS))
            window.post_key("Enter")
        elif roll < 0.97:
            window.app.window._window.size = random.choice(SIZES)
        elif roll < 0.98:
            window.post(pygame.DROPFILE, file=str(random.choice(self.drops)))
        else:
            window.post(
                random.choice(
                    [pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSGAINED]
                )
            )

    def run(self, events):
        window, home = self.window, Path.cwd().resolve()
        for _ in range(events):
            self.act()
            window.frame(self.random.choice([0, 0.016, 0.1, 1]))
            dialog = window.session.popups.dialog
            if isinstance(dialog, FileChooser) and dialog.folder != home:
                dialog.enter(home)  # It may write, and run, only its own files.
                window.post(pygame.WINDOWEXPOSED)
            window.session.has_ended = False
            self.checked[type(window.session.activity).__name__] += 1
            self.check()
            if self.random.random() < 0.1:
                self.check_patching()

    def check_patching(self):
        """Frames that draw only what has changed leave the picture that a whole one draws."""
        window = self.window
        for _ in range(3):
            window.frame(self.random.choice([0.016, 0.3]))
        has_threads = type(window.session.activity).__name__ in ("ClassList", "Watching")
        if not window.stage.is_busy and not has_threads:
            # Something may have come to lie under the pointer, which finds it a frame later.
            for _ in range(2):
                window.post(pygame.KEYUP, key=0)
                window.frame(0)
            assert window.is_as_if_drawn_whole()
            self.checked["patched"] += 1

    def check_graph(self, moment):
        board, run = moment.board, moment.run
        graph = graphs.reference(board.edges, board.is_directed, board.names)
        ends = board.name_of(run.problem.start), board.name_of(run.problem.target)
        assert (run.truth.obstacle is None) == networkx.has_path(graph, *ends)
        if moment.route and run.is_done:
            assert run.cheapest == networkx.dijkstra_path_length(graph, *ends)
            assert run.cost == networkx.path_weight(
                graph, list(map(board.name_of, moment.route)), "weight"
            )
            self.checked["graphs"] += 1

    def check(self):
        window = self.window
        scene, has_counters = window.stage.scene, window.session.activity.allows_playback
        projector = window.session.projector
        for pane, explainer in enumerate(window.stage.explainers):
            moment, run = explainer.moment, explainer.moment.run
            if not run.problem.has_target:  # There is no route to check.
                continue
            if scene.board.is_graph:
                self.check_graph(moment)
                continue
            if (
                not explainer.sees_expansions
                or max(map(abs, (*scene.start, *scene.target, *moment.extent))) > NEAR
            ):
                continue
            is_covered = projector.is_blank or (
                projector.is_presenting and projector.shows_controls
            )
            is_covered |= bool(window.session.activity.table())
            is_covered |= not window.session.activity.has_default_panel  # A slide hides them.
            is_covered |= not window.app.is_refresh  # They may show an earlier step.
            if has_counters and window.session.activity.allows_editing and not is_covered:
                written = window.texts
                is_crowded = moment.is_end and scene.board.storms and len(window.stage.runs) == 2
                counts = [moment.expanded] + [moment.reached] * ("reached" in written)
                assert is_crowded or all(f"{number:,}" in written for number in counts)
            everywhere = true_distances(scene.start, scene.board, (-999, 999, -999, 999))
            in_area = true_distances(scene.start, scene.board, moment.trace.area.edges)
            if scene.target in everywhere:
                assert run.truth.obstacle is None and run.fewest in (None, everywhere[scene.target])
            is_exact = run.method.is_proved
            if moment.route and is_exact and not explainer.trace.counts_hops:
                costs = truth.least_costs(
                    scene.board.costs,
                    scene.start,
                    scene.board.leaper,
                    run.trace.area.allows,
                    until=scene.target,
                )
                assert run.cost == costs[scene.target]
                self.checked["costs"] += 1
            elif moment.route and is_exact and moment.run.hops <= 40:
                assert len(moment.route) - 1 == in_area[scene.target]
                if has_counters and pane == 0 and window.playback.at_end:
                    assert f"{scene.target}: {in_area[scene.target]} hop" in window.title
                self.checked["routes"] += 1
            if run.search.name in ("layers", "queue") and moment.round_number < 40:
                assert all(
                    in_area[moment.marks.pad(mark)] == int(explainer.label(mark)[0])
                    for mark in range(moment.marked)[-50:]
                )
                closer = sum(hops <= moment.round_number for hops in in_area.values())
                assert moment.expanded <= closer <= moment.reached
                self.checked["layers"] += 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", XDG_CONFIG_HOME=folder, HOME=folder)
        os.chdir(folder)
        monkey = Monkey(Driver(), seed=int(sys.argv[2]) if sys.argv[2:] else 0)
        try:
            monkey.run(int(sys.argv[1]))
        finally:
            print(dict(monkey.checked))
            monkey.window.close()
