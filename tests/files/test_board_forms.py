"""Each form of graph and maze file reads back as it was written, or is refused."""

import csv
import io
import json
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from random import Random

import networkx
import pytest

from solver.errors import BadInput
from tests import graphs, reading
from visualizer.files.boards import read_graph_file
from visualizer.files.scene_reader import read_file
from visualizer.files.scene_writer import save_scene

AWKWARD = ["start", "to", "7", "Gate #1", "end", "C#", "Paris - Nord", "A", "b", "0", "cost", "u"]
PLAIN = ["A", "B", "C", "D", "E", "F", "G"]


def random_graph(random, has_costs):
    """It is connected, since a first edge that is cut off from the rest may be a header."""
    names = random.choice([AWKWARD, PLAIN, list("0123456")])
    names = random.sample(names, random.randint(4, 7))
    graph = networkx.DiGraph() if random.random() < 0.5 else networkx.Graph()
    pairs = [(name, random.choice(names[:n])) for n, name in enumerate(names) if n]
    for ends in pairs + [random.sample(names, 2) for _ in range(random.randint(0, 5))]:
        graph.add_edge(*ends, weight=random.choice([1, 2, 30, 0.35, 2.5]) if has_costs else 1)
    return graph


def table(rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def edge_rows(graph):
    has_costs = any(cost != 1 for *_, cost in graph.edges(data="weight"))
    return [edge[: 2 + has_costs] for edge in graph.edges(data="weight")]


def matrix(graph):
    return [[graph[a][b]["weight"] if b in graph[a] else 0 for b in graph] for a in graph]


def labelled(graph):
    return [["", *graph], *([name, *row] for name, row in zip(graph, matrix(graph), strict=True))]


FORMS = {
    "bare.csv": lambda graph: table(edge_rows(graph), ","),
    "bare.tsv": lambda graph: table(edge_rows(graph), "\t"),
    "bare.txt": lambda graph: table(edge_rows(graph), " "),
    "header.csv": lambda graph: table([["from", "to", "cost"], *edge_rows(graph)], ";"),
    "pandas.csv": lambda graph: table(
        [["", "a", "b", "weight"], *([n, *row] for n, row in enumerate(edge_rows(graph)))], ","
    ),
    "counts.txt": lambda graph: f"{len(graph)}\n{graph.size()}\n" + table(edge_rows(graph), " "),
    "networkx.edgelist": lambda graph: "\n".join(networkx.generate_edgelist(graph)),
    "matrix.csv": lambda graph: table(labelled(graph), ","),
    "matrix.txt": lambda graph: table([list(graph), *labelled(graph)[1:]], " "),
    "gaps.csv": lambda graph: table([[one or "" for one in row] for row in labelled(graph)], ","),
    "g.graphml": lambda graph: "\n".join(networkx.generate_graphml(graph)),
    "g.gml": lambda graph: "\n".join(networkx.generate_gml(graph)),
    "commas.list": lambda graph: "\n".join(f"{a}: {', '.join(graph[a])}" for a in graph),
    "spaces.list": lambda graph: "\n".join(f"{a}: {' '.join(graph[a])}" for a in graph),
}


def costs_in(board):
    pads = board.pads.values()
    ends = ((here, there) for here in pads for there in board.landings(here))
    return {(board.name_of(a), board.name_of(b)): float(board.hop_cost(a, b)) for a, b in ends}


@pytest.mark.parametrize("name", FORMS)
def test_a_graph_reads_back_equal_or_is_refused(name):
    random, opened = Random(name), 0
    for number in range(150):
        graph = random_graph(random, has_costs=number % 2 and ".list" not in name)
        Path(name).write_text(text := FORMS[name](graph), newline="")
        try:
            board = read_graph_file(Path(name), graph.is_directed()).board
        except BadInput:
            continue
        wanted = {(a, b): cost for a, b, cost in graph.to_directed().edges(data="weight")}
        assert (set(board.names), costs_in(board)) == (set(graph), wanted), text
        opened += 1
    assert opened >= 100


@pytest.mark.parametrize(
    ("text", "edges", "said"),
    [
        (
            "from,to,cost\nA,Dock #4,3",
            "A>Dock #4:3",
            "2 vertices and 1 edge; skipped line 1 (a header).",
        ),
        ("x y\nstart x\nstart end", "start>end:1 start>x:1 x>y:1", ""),
        ("from,to,time,weight\nA,B,1,8", "A>B:8", "skipped the column 'time'"),
        ("Source,Target,Id\nA,B,6", "A>B:1", "skipped the column 'Id'"),
        ("from,to,cost,note\nA,B,4,wet; icy\nB,C,1,a; b", "A>B:4 B>C:1", "column 'note'"),
        (",u,v\n0,4,5\n1,5,6", "4>5:1 5>6:1", "line 1 (a header)"),
        ("1,A,B\n2,B,C", "A>B:1 B>C:1", "the first column (row numbers)"),
        ("Source,Target,Type\nA,B,Directed\nB,C,Undirected", "A>B:1 B>C:1 C>B:1", "3 directed"),
        ("5\n2\n0 1 0\n1 3 .25", "0>1:0 1>3:0.25", "5 vertices and 2 edges; skipped line 1"),
        ("A,B,7\nA,B,4\nA,B,9", "A>B:4", "left out 2 parallel edges of higher cost"),
        ("A B\nZ # Alone", "A>B:1", "3 vertices and 1 edge; skipped 1 comment, from line 2"),
        ("a b {'weight': 7, 'colour': 'red'}", "a>b:7", "skipped the attribute 'colour'"),
        ("A: B C\nB: A\nC:", "A>B:1 A>C:1 B>A:1", "3 directed edges"),
        ("0 2 0 0\n0 0 3 0\n0 0 0 4\n0 0 0 0", "0>1:2 1>2:3 2>3:4", "3 directed edges"),
        (",2,,\n,,3,\n,,,4\n,,,", "0>1:2 1>2:3 2>3:4", "3 directed edges"),
    ],
)
def test_it_says_what_it_read(run, window, text, edges, said):
    Path("g.txt").write_text(text)
    window.drop("g.txt")
    board = window.stage.scene.board
    assert " ".join(f"{source}>{end}:{cost}" for source, end, cost in board.edges) == edges
    assert said in window.text and "g.txt: " in window.text
    error = run("solve", "--graph", "g.txt", *board.names[:2])[2]
    assert said in error and bool(error) == bool(said)


def test_an_adjlist_file_and_a_broken_graphml_file(run):
    networkx.write_adjlist(networkx.cycle_graph(5), "g.adjlist")
    assert json.loads(run("solve", "--graph", "g.adjlist", 3, 0, "--json")[1])["hops"] == 2
    Path("g.graphml").write_text("<graphml")
    status, _, error = run("solve", "--graph", "g.graphml", "A", "B")
    assert status == 2 and "g.graphml: This is not a valid .graphml file" in error


def test_a_windows_code_page_names_the_choice_in_excel(run):
    Path("g.csv").write_bytes("Zoë,René\n".encode("cp1252"))
    assert "CSV UTF-8" in run("solve", "--graph", "g.csv", "A", "B")[2]


@pytest.mark.parametrize("marks", ["# AB", "% P.", "@.SG"])
def test_a_maze_opens_the_same_way_up(run, window, marks):
    random = Random(marks)
    wall, floor, start, target = marks
    for _ in range(10):
        grid = networkx.grid_2d_graph(9, 6)
        first, last, *walls = random.sample(sorted(grid), 16)
        drawn = {first: start, last: target} | dict.fromkeys([*walls, (-1, -1)], wall)
        drawn |= {(x, y): wall for x in range(9) for y in (0, 5) if (x, y) not in (first, last)}
        grid.remove_nodes_from(pad for pad in drawn if drawn[pad] == wall)
        rows = ["".join(drawn.get((x, y), floor) for x in range(9)) for y in range(6)]
        Path("maze.txt").write_text("\n".join(row.rstrip() for row in reversed(rows)) + "\n\n")
        hops = json.loads(run("solve", "--maze", "maze.txt", "--json")[1])["hops"]
        assert hops == networkx.shortest_path_length(grid, first).get(last)
    window.drop("maze.txt")
    scene = window.stage.scene
    assert (scene.start, scene.target) == (first, last) and "a 9×6 maze" in window.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [("#A#\n# #", "no target"), ("#B#\n# #", "no start"), ("#A#\n#B#\n#C#", "line 3: 'C' is a")],
)
def test_a_maze_needs_one_start_and_one_target(run, text, cause):
    Path("maze.txt").write_text(text)
    status, _, error = run("solve", "--maze", "maze.txt")
    assert status == 2 and cause in error


@pytest.mark.parametrize("algorithm", ["dijkstra", "astar"])
def test_decimal_sums_are_exact(run, algorithm):
    random = Random(4)
    for _ in range(30):
        edges = graphs.random_edges(random, is_directed=False, dearest=30)
        edges = [(a, b, Decimal(cost - 1) / 10) for a, b, cost in edges]
        Path("g.csv").write_text(table([["from", "to", "cost"], *edges], ","))
        truth = graphs.reference([(a, b, Fraction(cost)) for a, b, cost in edges], False)
        start, target = edges[0][0], edges[-1][1]
        out = run("solve", "--graph", "g.csv", start, target, "--algorithm", algorithm, "--json")[1]
        least = networkx.single_source_dijkstra_path_length(truth, start).get(target)
        cost = json.loads(out, parse_float=Fraction)["cost"]
        assert cost == least and (least is None or isinstance(cost, int) == (least % 1 == 0))


@pytest.mark.parametrize("panel", ["frontier", "code", "tree"])
def test_decimal_costs_on_screen_and_in_a_saved_scene(window, panel):
    edges = [["A", "B", 0.1], ["B", "C", 0.2], ["C", "D", 0.7], ["D", "E", 0], ["A", "E", 1.25]]
    graphs.show(window, edges, "h = { B = 0.9 }", target="E", algorithm="astar", **{panel: True})
    window.press("Home")
    seen = ""
    while not window.playback.at_end:
        window.press("Right")
        seen += window.text
    assert "0.1 + 0.2 = 0.3" in seen and "0.3 + 0.7 = 1." in seen and "0.1+0.9=1" in seen
    assert "0000" not in seen and "Decimal" not in seen and "1.0" not in seen
    assert "cost of 1," in reading.sentence(window)
    scene = read_file(Path("graph.toml"))
    save_scene(Path("again.toml"), scene)
    assert read_file(Path("again.toml")) == scene
