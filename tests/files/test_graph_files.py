"""Graphs in edge lists, scenes and lessons."""

import json
import subprocess
import sys
import unicodedata
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from solver.errors import BadInput
from tests import graphs
from tests.truth import ROOT
from visualizer.course.lessons.lesson_file import LessonFile
from visualizer.files.boards import read_graph_file
from visualizer.files.scene_reader import read, read_document, read_file
from visualizer.files.scene_writer import save_scene
from visualizer.replay.stage.graph_layout import placed
from visualizer.scene import Scene

EDGES = [("Zoë", "New York", 4), ("Zoë", "C#", 1), ("C#", "New York", 2), ("New York", "D", 1)]
CLEAN = "Zoë,New York,4\nZoë,C#\nC#,New York,2\nNew York,D\n"
SPELLINGS = {
    "spaces after commas": CLEAN.replace(",", ", "),
    "semicolons": "Source;Target;Weight\n" + CLEAN.replace(",", ";").replace("4", "4,0"),
    "tabs": CLEAN.replace(",", "\t"),
    "tabs that align": CLEAN.replace(",", "\t\t"),
    "spaces": 'Zoë  "New York"  4\nZoë C#\nC# “New York” 2.0\n"New York" D',
    "all quoted": '"from","to","cost"\n"Zoë","New York","4"\n"Zoë","C#",""\n"C#","New York","2"\n"New York","D","1"',
    "a header": "from,to,cost\n" + CLEAN,
    "a header of its own": "Station,Next station,Time taken\n" + CLEAN,
    "a title and a header": "Metro, 2024\n\nFrom,To,Minutes\n" + CLEAN,
    "a title from a spreadsheet": "My graph,,\n,,\n" + CLEAN + ",,\n,,\n",
    "a title over spaces": 'Exercise sheet number 3\n\nZoë "New York" 4\nZoë C#\nC# "New York" 2\n"New York" D',
    "comments": "# One, two\n" + CLEAN.replace("4\n", "4  # Slow, but direct\n\n"),
    "an empty column, a column of notes and an exponent": "from,,to,cost,note\nZoë,,New York,4E+00,slow\nZoë,,C#\nC#,,New York,2\nNew York,,D,,new",
    "an edge twice": CLEAN + "Zoë,C#,1\n",
    "decomposed": unicodedata.normalize("NFD", CLEAN).replace("Zoe\u0308", "Zoë", 1),
    "from pandas": ",from,to,cost\n0,Zoë,New York,4.0\n1,Zoë,C#,\n2,C#,New York,2.0\n3,New York,D,1.0",
    "from Gephi": "Source,Target,Type,Id,Weight\nZoë,New York,Undirected,0,4\nZoë,C#,Undirected,1,1\nC#,New York,Undirected,2,2\nNew York,D,Undirected,3,1",
}


def listed(text, is_directed=False, encoding="utf-8"):
    Path("edges.csv").write_bytes(text.encode(encoding))
    return read_graph_file(Path("edges.csv"), is_directed).board


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_graph(text):
    assert listed(text) == graphs.built(EDGES)
    assert listed(text.replace("\n", "\r\n"), encoding="utf-16") == graphs.built(EDGES)


@pytest.mark.parametrize(
    "text", ["A;B;4,0\nB;C;2,0\n", "cost,to,from\n4,B,A\n2,C,B\n", "to;from;cost\nB;A;4\nC;B;2"]
)
def test_separators_and_the_order_of_columns(text):
    assert listed(text, is_directed=True) == graphs.built([("A", "B", 4), ("B", "C", 2)], True)


def test_no_edge_is_taken_for_a_heading():
    random, refused = Random(1), 0
    for _ in range(100):
        edges = graphs.random_edges(random, is_directed=True, dearest=random.choice([1, 9]))
        delimiter = random.choice(",; \t")
        rows = [edge[:2] if edge[2] == 1 else edge for edge in edges]
        text = "\n".join(delimiter.join(map(str, row)) for row in rows)
        try:
            assert listed(text, is_directed=True) == graphs.built(edges, is_directed=True)
        except BadInput as error:
            assert "could be a" in str(error)
            refused += 1
    assert refused < 5
    assert listed("u v\nv w").names == ("u", "v", "w")
    assert listed("4 3\n1 2 5\n2 4 5\n1 3 20") == listed("1 2 5\n2 4 5\n1 3 20")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A,B\n\nB,C,-3", "line 3: The cost '-3' is negative. Dijkstra cannot handle"),
        ("A,B,1000001", "line 1: A cost must be"),
        ("A,B\nB,C,2.5001", "line 2: '2.5001' has more than three decimal places"),
        ("A\tB\t2\nB\tC\t#N/A", "line 2: '#N/A' is not a number"),
        ("A;B;1.000", "line 1: '1.000' could be 1 or 1000"),
        ("A,B,4\nB,C\nB,A,5", "line 3: The edge from B to A has two costs, 4 and 5"),
        ("A,B\nC D\nB,C", "line 2: An edge is two names"),
        ("Exercise sheet 3\n\nA B 1\nB C 2", "line 1: .* could be a title or an edge"),
        ("Metro\nA B\nB C", "line 1: 'Metro' could be a title or a vertex"),
        ("Ely,Wells,9 miles\nA,B,2\nB,C,3", "line 1: '9 miles' is not a number"),
        ("A B C D E\nB F\nC F", "line 1: An edge is two names"),
        ("A B 1\nB C 2\nTHAT IS ALL", "line 3: An edge is two names .* These forms open"),
        ("a bc\nb ad\nc a\nd b", "line 1: An edge is two names"),
        ("1\t2,7\n2\t1,7\t3,4\n3\t2,4", "line 1: An edge is two names"),
        ("id,name\n1,Ann\n2,Bob", "line 1: This is a table of vertices, with no edges"),
        ("4 4\n0 1\n1 2\n2 3\n3 0\n0 2", "line 1: .* could be a line of counts"),
        ("3 4\n0 1\n1 2\n2 3", "line 1: .* could be a line of counts"),
        ("4\n9\n0 1\n1 2\n2 3", "line 1: The counts do not agree with the 4 vertices and 3"),
        ("0 1 1\n1 0 0\n1 0 0", "This could be an adjacency matrix or an edge list"),
        ("0 1 0 0\n1 0 inf 1\n0 1 0 1\n0 1 1 0", "line 2: 'inf' is not a number. For no edge"),
        ("0 1 0 0\n1 0 1 1\n0 1 0 1", "line 1: This looks like an adjacency matrix"),
        ('"Old\nTown",B\nB,C', "line 1: A name in quotes does not end on its line"),
        ("A: B 4, C 2\nB: C 1", "line 1: 'B 4' may not be a vertex"),
        ("digraph {\n a -> b\n}", "This looks like the DOT format, .* These forms open"),
        ("c roads\np sp 2 1\na 1 2 7", "This looks like the DIMACS format"),
        ("%%MatrixMarket matrix\n2 2 1\n1 2", "This looks like the Matrix Market format"),
        ("####\n#S.#\n#.G#\n####", "This looks like a maze. Open it with --maze"),
        ("A,B\nB,,4\nB,C", "line 2: A vertex needs a name"),
        ("A B\nNew York B 4", "line 2: .* Put a name with spaces in quotes"),
        ("Metro map\nA B\nB C", "line 1: 'Metro map' could be a title or an edge"),
        ("4 3\n1 2\n2 4\n1 3", "line 1: '4 3' could be a line of counts or an edge"),
        ("Start End\nStart A\nA End", "line 1: 'Start End' could be a header or an edge"),
        ("New York Boston 215\nBoston Albany 170", "line 1: .* in quotes"),
        ("source,target,line,fare\nA,B,red,4", "line 1: If 'fare' holds the costs"),
        ("A,B,4\nB,5\nA,C,9", "line 2: An edge is two names"),
        *(
            (f"{one}\n{one}", "line 1: An edge is two names")
            for one in ("A -> B", "A-B 3", "(A, B)")
        ),
        ("from,to\n# Nothing\nA", "The file has no edges"),
        ("\n".join(f"v{n},v{n + 1}" for n in range(9000)), "line 500: .* at most 500 vertices"),
        ("\n".join(f"a{n // 80},b{n % 80}" for n in range(9000)), "line 5001: .* 5,000 edges"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_edge_list_gets_a_message_with_its_line(text, cause):
    with pytest.raises(BadInput, match=f"^edges.csv: {cause}"):
        listed(text)


def test_solve_names_the_route(run):
    Path("g.csv").write_text(CLEAN, encoding="utf-8")
    status, out, _ = run(
        "solve", "--graph", "g.csv", "zoe\u0308", "D", "--algorithm", "dijkstra", "--json"
    )
    answer = json.loads(out)
    assert status == 0 and answer["route"] == ["Zoë", "C#", "New York", "D"]
    assert [answer[key] for key in ("hops", "fewest", "cost", "cheapest")] == [3, 2, 4, 4]
    _, out, _ = run("solve", "--graph", "g.csv", "Zoë", "D")
    assert "The cheapest is 4: it counts edges, not costs." in out and "hop" not in out
    status, out, _ = run("solve", "--graph", "g.csv", "D", "Zoë", "--directed")
    assert (status, out) == (1, "Zoë: unreachable, because no edges lead from D to Zoë.\n")
    rows = json.loads(run("compare", "--graph", "g.csv", "Zoë", "D", "--json")[1])
    costs = {row["algorithm"]: row["cost"] for row in rows}
    assert (costs["dfs"], costs["queue"], costs["astar"]) == (4, 5, 4)
    assert run("export", "--graph", "g.csv", "Zoë", "D", "--tree", "-o", "g.png")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--graph g.csv A Zoo", "Unknown vertex 'Zoo'. The graph has A, B."),
        ("--graph g.csv A B --block 1 1", "--block belongs to the grid"),
        ("--graph g.csv A B --prune box", "a graph cannot have any"),
        ("--graph g.csv A B --algorithm manhattan", "cannot run on a graph"),
        ("--graph g.csv A B 1 2", "not both"),
        ("--graph two.csv A B", "add --directed"),
        ("1 2 --directed", "--directed goes with --graph"),
    ],
)
def test_the_command_line_refuses_what_makes_no_sense(run, arguments, cause):
    Path("g.csv").write_text("A B")
    Path("two.csv").write_text("A B 1\nB A 2")
    status, _, error = run("solve", *arguments.split())
    assert status == 2 and cause in error


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (graphs.scene_text([["A", "B"]], target="C"), "target: Unknown vertex 'C'"),
        (graphs.scene_text([["A", "B"]], 'target = "B"'), "'target' belongs above"),
        (graphs.scene_text([["A", "B"], ["B", "C", -1]], target="B"), "edge 2: .* negative"),
        (graphs.scene_text([["A", "B"]], "h = { Z = 1 }", target="B"), "h: Unknown vertex 'Z'"),
        (graphs.scene_text([["A", "B"]], "h = { A = -1 }", target="B"), "h must be from 0"),
        (graphs.scene_text([["A", "B"]], "places = { A = [nan, 1] }", target="B"), "two numbers"),
        (graphs.scene_text([["A", "B"]], target="B", blocked=[[1, 1]]), "blocked: This belongs"),
    ],
)
def test_a_bad_graph_in_a_scene_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_a_saved_graph_opens_as_it_was_and_keeps_comments_and_places():
    path = Path("g.toml")
    edges = [[1, 'a "b"'], ['a "b"', "c.d = [", 7], [10, 1]]
    more = 'directed = true  # Mine\nvertices = ["alone"]\nh = { 1 = 3 }\n[graph.places]\n1 = [0.5, 0]\n10 = [1, 2]'
    path.write_text(graphs.scene_text(edges, more, start=10, target="c.d = ["), encoding="utf-8")
    scene = read_file(path)
    for board in (placed(scene.board), replace(placed(scene.board), is_directed=False)):
        save_scene(path, replace(scene, board=board))
        assert read_file(path) == replace(scene, board=board) and "# Mine" in path.read_text()
        assert all(board.places) and board.places[:2] == ((0.5, 0), (1, 2))
    save_scene(path, Scene((3, 4)))
    assert read_file(path) == Scene((3, 4))


def test_a_lesson_states_its_graph_once_and_one_slide_may_change_it():
    path = Path("lesson.toml")
    slides = [
        'target = "B"',
        'target = "C"',
        "target = [1, 2]",
        'target = "Y"\n[slide.graph]\nedges = [["X", "Y"]]',
    ]
    text = graphs.scene_text([["A", "B"], ["B", "C"]], title="Mine")
    path.write_text(text + "".join(f"\n[[slide]]\n{slide}\n" for slide in slides))
    file = LessonFile(read_document(path))

    def names():
        return [getattr(slide.scene.board, "names", None) for slide in read_file(path).slides]

    assert names() == [("A", "B", "C"), ("A", "B", "C"), None, ("X", "Y")]
    first, second, _, last = file.lesson.slides
    file.replace(1, second._replace(text="Words"))
    assert path.read_text().count("edges") == 2
    file.replace(0, first._replace(scene=last.scene))
    file.replace(3, last._replace(scene=second.scene))
    assert names() == [("X", "Y"), ("A", "B", "C"), None, ("A", "B", "C")]


def test_neither_launching_nor_solving_loads_the_layout_library():
    Path("g.csv").write_text("A B")
    code = (
        "import sys; from visualizer.cli import main; main('solve --graph g.csv A B'.split())\n"
        "from tests.driver import Driver; w = Driver(); w.click('menu-board', 'menu-board/graphs', 'graph-metro')\n"
        "assert 'networkx' not in sys.modules; w.drop('g.csv'); assert 'networkx' in sys.modules"
    )
    subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{code}"], check=True
    )
