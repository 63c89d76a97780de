"""Every search on graphs, held against networkx."""

from itertools import pairwise
from random import Random

import networkx
import pytest

from solver.answer import search_for, with_count
from solver.board import Problem
from solver.heuristic_check import heuristic_fault
from solver.method import Method
from solver.searches import EXACT, SEARCHES
from solver.steps import BACK, ENTER, EXPAND, NEW
from solver.truth import better_answer_than
from tests import graphs
from visualizer.replay.recording.run import SearchRun

ON_GRAPHS = [name for name, search in SEARCHES.items() if not search.needs_grid]


@pytest.mark.parametrize("name", ON_GRAPHS)
def test_answers_agree_with_networkx(name):
    method, found = Method(name), 0
    for problem, graph, start, target in graphs.random_problems(Random(name), 120):
        answer = search_for(problem, method)
        if not networkx.has_path(graph, start, target):
            assert answer.outcome == "unreachable" and answer.route is None
            continue
        fewest = networkx.shortest_path_length(graph, start, target)
        cheapest = networkx.dijkstra_path_length(graph, start, target)
        route = list(map(problem.board.name_of, answer.route))
        assert (route[0], route[-1]) == (start, target)
        assert answer.cost == networkx.path_weight(graph, route, "weight")
        assert (answer.fewest, answer.cheapest) == (fewest, cheapest)
        assert bool(better_answer_than(answer, problem, method)) == (answer.cost > cheapest)
        if name in EXACT:
            assert answer.cost == cheapest if method.search.uses_costs else answer.hops == fewest
        found += 1
    assert found > 60


def test_all_shortest_routes_are_counted():
    for problem, graph, start, target in graphs.random_problems(Random(1), 150):
        routes = with_count(problem, search_for(problem, Method())).routes
        if networkx.has_path(graph, start, target):
            assert routes == len(list(networkx.all_shortest_paths(graph, start, target)))
        else:
            assert routes == 0


def steps_with_no_way_out(edges, is_directed, name):
    """The search's steps, by name, when it looks for a vertex that it cannot reach."""
    board = graphs.built([*edges, ("far", "off")], is_directed)
    problem = Problem(board.pads["far"], board.pads[edges[0][0]], board)
    return [(kind, board.name_of(pad)) for kind, pad in Method(name).steps(problem)]


@pytest.mark.parametrize("is_directed", [False, True])
def test_neighbours_go_in_numeric_order_as_in_a_textbook(is_directed):
    random = Random(2)
    by_number = {"sort_neighbors": lambda names: sorted(names, key=int)}
    for _ in range(60):
        edges = graphs.random_edges(random, is_directed)
        graph, start = graphs.reference(edges, is_directed), edges[0][0]
        queue = steps_with_no_way_out(edges, is_directed, "queue")
        breadth_first = [end for _, end in networkx.bfs_edges(graph, start, **by_number)]
        assert [name for kind, name in queue if kind is EXPAND] == [start, *breadth_first]
        dfs = steps_with_no_way_out(edges, is_directed, "dfs")
        for wanted, order in (
            (ENTER, networkx.dfs_preorder_nodes),
            (BACK, networkx.dfs_postorder_nodes),
        ):
            assert [name for kind, name in dfs if kind is wanted] == list(
                order(graph, start, **by_number)
            )


@pytest.mark.parametrize(("name", "has_cross_edges"), [("dfs", False), ("stack", True)])
def test_only_a_true_dfs_leaves_no_cross_edge(name, has_cross_edges):
    random, crossing = Random(3), 0
    for _ in range(60):
        edges = graphs.random_edges(random, is_directed=False)
        above, here = {}, None  # For each vertex, itself and its ancestors.
        for kind, vertex in steps_with_no_way_out(edges, False, name):
            if kind in (ENTER, EXPAND):
                here = vertex
            elif kind is BACK:
                here = above[vertex][-2] if above[vertex][1:] else None
            elif kind is NEW:
                above[vertex] = [*above.get(here, []), vertex]
        reached = [(one, end) for one, end, _ in edges if one in above]
        crossing += sum(one not in above[end] and end not in above[one] for one, end in reached)
    assert bool(crossing) == has_cross_edges


def test_a_wrong_h_is_held_against_the_truth_and_its_fault_is_named():
    random, misled = Random(4), {1: 0, 2: 0}  # By how many vertices the fault has.
    for number in range(1500):
        edges = graphs.random_edges(random, number % 2, vertices=7, edges=12, dearest=9)
        graph = graphs.reference(edges, number % 2)
        start, target = edges[0][0], edges[-1][1]
        to_go = networkx.shortest_path_length(graph, target=target, weight="weight")
        h = {
            name: random.choice([0, cost, cost + 3 * (number % 3 == 0)])
            for name, cost in to_go.items()
        }
        board = graphs.built(edges, number % 2, h=h)
        problem = Problem(board.pads[target], board.pads[start], board)
        answer = search_for(problem, Method("astar"))
        fault = heuristic_fault(problem, Method("astar").search)
        assert answer.cheapest == to_go.get(start)
        ways = [(one, end) for one in graph for end in graph[one]]  # Those into dead ends too.
        falls = {(one, end): h.get(one, 0) - h.get(end, 0) for one, end in ways}
        steep = [(one, end) for one, end in ways if falls[one, end] > graph[one][end]["weight"]]
        too_high = [(name,) for name in to_go if h[name] > to_go[name]]
        assert (fault is None) == (not steep and not too_high)
        assert fault is None or tuple(map(board.name_of, fault.pads)) in steep + too_high
        if answer.cost != answer.cheapest:
            assert better_answer_than(answer, problem, Method("astar")).cause == fault.clause
            misled[len(fault.pads)] += 1
            names = [start, *map(board.name_of, fault.pads)]  # It lies on a cheapest route.
            before = sum(networkx.dijkstra_path_length(graph, *pair) for pair in pairwise(names))
            assert before + to_go[names[-1]] == answer.cheapest
    assert min(misled.values()) > 0


@pytest.mark.parametrize("name", [name for name in ON_GRAPHS if name != "no-reached-set"])
def test_a_recording_counts_what_the_search_does(name):
    for problem, *_ in graphs.random_problems(Random(name), 40):
        run = SearchRun(problem, Method(name))
        while not run.is_done:
            run.work()
        answer, end = search_for(problem, run.method), len(run.trace) - 1
        verdicts = [kind for kind, _ in run.method.steps(problem) if kind >= NEW]
        roots = list(run.trace.marks.parent).count(-1)
        assert run.trace.route == answer.route
        assert run.effort.hops_tried(end) == len(verdicts) - roots
        if answer.route:
            assert (run.trace.expanded_by(end), run.cheapest) == (answer.expanded, answer.cheapest)
            assert answer.largest_frontier in (None, run.effort.largest_frontier(end))
