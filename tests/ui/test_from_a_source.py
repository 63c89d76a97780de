"""A search with no target, as the textbooks run it: on screen, in a table, and on paper."""

import json
from pathlib import Path
from random import Random

import networkx
import pytest
from pypdf import PdfReader

from solver.searches import SEARCHES
from tests import graphs, reading
from visualizer.files.scene_reader import read_file

ROADS = [["S", "A", 7], ["S", "B", 1], ["B", "A", 2], ["A", "C", 1], ["Y", "Z", 1]]


def write(edges):
    Path("g.csv").write_text(
        "\n".join(",".join(map(str, row)) for row in [["from", "to", "cost"], *edges])
    )


@pytest.mark.parametrize("algorithm", ["layers", "queue", "dijkstra", "sweeps", "dfs"])
def test_tables_agree_with_networkx(run, algorithm):
    random = Random(2)
    for number in range(30):
        edges = graphs.random_edges(random, is_directed := number % 2 == 1)
        write(edges)
        truth, start = graphs.reference(edges, is_directed), edges[0][0]
        flags = ["--algorithm", algorithm, "--json", *["--directed"] * is_directed]
        table = json.loads(run("solve", "--graph", "g.csv", start, *flags)[1])["table"]
        reached = [row for row in table if row["distance"] is not None]
        assert (
            sorted(row["vertex"] for row in table) == sorted(truth)
            and table[: len(reached)] == reached
        )
        by_name = {"sort_neighbors": lambda names: sorted(names, key=int)}
        if algorithm == "dfs":
            events = [
                (end, kind)
                for _, end, kind in networkx.dfs_labeled_edges(truth, start, **by_name)
                if kind != "nontree"
            ]
            for row in reached:
                times = [events.index((row["vertex"], kind)) + 1 for kind in ("forward", "reverse")]
                assert [row["discovered"], row["finished"]] == times
            parents = networkx.dfs_predecessors(truth, start, **by_name)
        else:
            weight = "weight" if SEARCHES[algorithm].uses_costs else None
            distances = networkx.shortest_path_length(truth, start, weight=weight)
            assert {row["vertex"]: row["distance"] for row in reached} == distances
            parents = {end: one for one, end in networkx.bfs_edges(truth, start, **by_name)}
        for row in reached[1:] if algorithm == "sweeps" else reached:
            if algorithm in ("dijkstra", "sweeps") and row["parent"]:
                cost = truth[row["parent"]][row["vertex"]]["weight"]
                assert distances[row["parent"]] + cost == row["distance"]
            elif algorithm != "sweeps":
                assert row["parent"] == parents.get(row["vertex"])


def side_rows(window):
    rows = {}
    for text, rect in reading.texts_in(window, window.app.layout.side):
        rows.setdefault(rect.centery // 6, []).append((rect.x, text))
    return [[text for _, text in sorted(row)] for row in rows.values()]


def test_open_a_graph_press_space_and_get_its_table(window):
    graphs.show(window, ROADS, start="S", algorithm="dijkstra")
    assert not window.playback.is_playing and ["A", "∞", "–"] in side_rows(window)
    window.press("Space")
    window.wait_until(lambda: window.playback.at_end, seconds=0.25)
    window.settle()
    wanted = [
        ["A", "7", "3", "B"],
        ["B", "1", "S"],
        ["C", "4", "A"],
        ["S", "0", "–"],
        ["Y", "∞", "–"],
    ]
    assert all(row in side_rows(window) for row in wanted) and "reached 4 vertices" in window.text
    window.click_pad("C")
    window.press("End")
    assert window.title.endswith("C: 3 edges")
    window.click("menu-board", "clear-target")
    window.press("Ctrl+S")
    window.enter("saved.toml")
    assert read_file(Path("saved.toml")).target is None


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("keys", [{"board": [5, 5]}, {"graph": True}], ids=str)
def test_every_search_runs_with_no_target_or_says_that_it_needs_one(window, name, keys):
    if "board" in keys:
        window.open(algorithm=name, **keys)
    elif SEARCHES[name].needs_grid:
        return
    else:
        graphs.show(window, ROADS, start="S", algorithm=name)
    if name in ("astar", "greedy", "bidirectional", "clipped", "manhattan"):
        assert f"{SEARCHES[name].title} needs a target." in window.text
        return
    for tab in ("tab-1", "tab-2", "tab-0"):
        window.press("Right", "Right", "Right")
        window.click(tab)
    if name != "no-reached-set":
        window.press("End")
        window.settle()
        assert f"reached {25 if 'board' in keys else 4} " in window.text


def test_greedy_follows_h_alone(window):
    edges = [["S", "A", 1], ["S", "B", 9], ["A", "T", 3], ["B", "T", 1]]
    graphs.show(
        window,
        edges,
        "h = { S = 4, A = 3, B = 1 }",
        start="S",
        target="T",
        algorithm="greedy",
        position=0,
    )
    said = []
    while not window.playback.at_end:
        window.press("Right")
        said.append(reading.sentence(window))
    assert "Expand B, the top of the heap: h 1." in said and not any("f =" in one for one in said)
    assert "cost of 10, but 4 is the cheapest: greedy search ignores the cost so far" in said[-1]


@pytest.mark.parametrize("name", [name for name in SEARCHES if not SEARCHES[name].needs_grid])
def test_all_the_code_fits_on_a_projector(window, name):
    window.resize((1280, 720))
    words = {"title": "Code", "text": "Which line takes the next vertex from the frontier?"}
    graphs.show(
        window, ROADS, start="S", target="C", algorithm=name, code=True, present=True, **words
    )
    assert all(lowest == highest for _, lowest, highest, _ in window.canvas.scrollables)
    side = window.canvas.rect(window.app.layout.side)
    assert min(one.pixels for one in window.canvas.written if side.contains(one.rect)) >= 14


def test_a_page_for_each_vertex_expanded(run):
    write(ROADS)
    assert run("export", "--graph", "g.csv", "S", "--algorithm", "dijkstra", "-o", "s.pdf")[0] == 0
    pages = [page.extract_text() for page in PdfReader("s.pdf").pages]
    assert len(pages) == 6 and "The search is over" in pages[-1]
    assert all(f"From {name}," in page for name, page in zip("SBAC", pages[1:], strict=False))
    status, _, error = run("export", 40, 40, "-o", "far.pdf")
    assert status == 2 and "over 150 pads" in error and not Path("far.pdf").exists()


def test_a_worksheet_on_the_users_graph(run, window):
    write(ROADS)
    assert (
        run("worksheet", "--graph", "g.csv", "S", "--algorithm", "dijkstra", "-o", "w.pdf")[0] == 0
    )
    question, key = (page.extract_text() for page in PdfReader("w.pdf").pages)
    assert "Run Dijkstra from S until the priority queue is empty" in question
    assert "B: 1, A: 7" in key and "B: 1" not in question
    window.drop("g.csv")
    window.click("menu-file", "menu-file/export", "worksheet")
    assert "A worksheet on this graph" in window.texts
