"""Finds a place for each vertex that has none: the same every time, and with room for its name."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from unicodedata import east_asian_width

import numpy as np
from numpy.typing import NDArray

from solver.board import REACH
from solver.named_graph import NamedGraph
from visualizer.words import short_name

Floats = NDArray[np.float64]

# Lengths are in heights of a vertex.
CLEARANCE = 1.3  # Between two vertices, for an edge and its cost.
PLACE_UNIT = 10  # Places are written in tenths of a height, so that they can be whole numbers.

SHAPE = 1.6  # The width of a layout over its height, as on a screen.
FILL = 0.5  # The share of a layout that vertices and their clearances take.
MOST_UNSPRUNG = 30  # A graph this small is laid out alike by every version of networkx.
MOST_SPRUNG = 499  # For more vertices, networkx would need scipy.
FEW_EDGES = 120  # With no more, several layouts are tried, and the tidiest is kept.
SEEDS = range(12)


def widths_of(graph: NamedGraph) -> Floats:
    def width(char: str) -> float:
        if east_asian_width(char) in ("W", "F") or char in "MWmw":
            return 0.48
        if char in "Iijlt. ":
            return 0.17
        return 0.35 if char.isupper() else 0.3

    names = [short_name(graph, pad) for pad in graph.pads.values()]
    return np.array([1 if len(name) <= 2 else sum(map(width, name)) + 0.6 for name in names])


def ends_of(graph: NamedGraph) -> NDArray[np.intp]:
    pads = graph.pads
    ends = [(pads[source][0], pads[end][0]) for source, end, _ in graph.edges]
    return np.array(ends, np.intp).reshape(-1, 2)


def room_between(points: Floats, widths: Floats, clearance: float) -> Floats:
    """For each pair of vertices, the greatest height at which the two keep so far apart."""
    across = np.abs(points[:, None, 0] - points[:, 0])
    up = np.abs(points[:, None, 1] - points[:, 1])
    needs_across = (widths[:, None] + widths) / 2 + clearance
    room: Floats = np.maximum(across / needs_across, up / (1 + clearance))
    np.fill_diagonal(room, np.inf)
    return room


@lru_cache(maxsize=16)
def placed(graph: NamedGraph) -> NamedGraph:
    """The graph with a place for every vertex. Those that were given stay as they are."""
    if all(graph.places):
        return graph
    widths = widths_of(graph)
    is_given = np.array([place is not None for place in graph.places])
    points = np.array([place or (0, 0) for place in graph.places], float)
    if len(np.unique(points[is_given], axis=0)) > 1:
        points = _round_the_given(graph, points, is_given, widths).round(4)
    else:
        free = _tidiest(graph, widths)
        anchor = is_given.argmax()
        points = (PLACE_UNIT * (free - free[anchor])).round() + points[anchor]
    found = points.clip(-REACH, REACH).tolist()
    places = (given or (x, y) for given, (x, y) in zip(graph.places, found, strict=True))
    return replace(graph, places=tuple(places))


def _tidiest(graph: NamedGraph, widths: Floats) -> Floats:
    ends = ends_of(graph)
    nothing_fixed = np.zeros(len(widths), bool)
    seeds = SEEDS if len(ends) <= FEW_EDGES and len(widths) <= FEW_EDGES else SEEDS[:1]
    layouts = [
        _spread(_shaped(_sprung(graph, seed, {}), widths), widths, nothing_fixed) for seed in seeds
    ]
    return min(layouts, key=lambda points: _clutter(points, ends)) if seeds[1:] else layouts[0]


def _round_the_given(
    graph: NamedGraph, points: Floats, is_given: NDArray[np.bool_], widths: Floats
) -> Floats:
    """All the places, with those that are missing put among the others, at their spacing."""
    nearest = room_between(points[is_given], widths[is_given], CLEARANCE).min(axis=1)
    height = np.median(nearest[nearest > 0]) if nearest.any() else 1
    spring = 3 * height  # The length that an edge would like to have.
    corner = points[is_given].min(axis=0)
    fixed = {n: (points[n] - corner) / spring for n in np.flatnonzero(is_given).tolist()}
    sprung = _sprung(graph, SEEDS[0], fixed) * spring + corner
    sprung[is_given] = points[is_given]
    return _spread(sprung / height, widths, is_given) * height


def _sprung(graph: NamedGraph, seed: int, fixed: dict[int, Floats]) -> Floats:
    import networkx  # Kept out of start-up.

    count = len(graph.names)
    springs = networkx.empty_graph(count)
    springs.add_edges_from(ends_of(graph).tolist())
    # A part with no spring to the rest would be pushed far away.
    networkx.add_path(springs, sorted(map(min, networkx.connected_components(springs))))
    if count <= MOST_UNSPRUNG and not fixed:
        random = Random(seed)
        points = np.array([(random.random(), random.random()) for _ in range(count)])
        return _evened(points, networkx.floyd_warshall_numpy(springs))
    springs.remove_nodes_from(range(MOST_SPRUNG, count))
    fixed = {n: place for n, place in fixed.items() if n < MOST_SPRUNG}
    found = networkx.spring_layout(
        springs,
        k=1 if fixed else None,
        pos=fixed or None,
        fixed=list(fixed) or None,
        iterations=150 if count <= FEW_EDGES else 40,
        seed=seed,
    )
    points = np.array([found.get(n, found[0]) for n in range(count)], float)
    if count <= FEW_EDGES and not fixed:
        points = _evened(points, networkx.floyd_warshall_numpy(springs))
    for n in range(MOST_SPRUNG, count):
        neighbours = [number for number, _ in graph.landings((n, 0))] or [0]
        points[n] = points[neighbours].mean(axis=0)
    return points


def _evened(points: Floats, distances: Floats) -> Floats:
    """Stress majorization: vertices move until they lie as far apart as they are in edges."""
    weights = 1 / np.where(distances, distances, np.inf) ** 2
    for _ in range(100):
        away = points[:, None] - points
        wanted = points + away * (distances / (np.linalg.norm(away, axis=2) + 1e-9))[..., None]
        pulled = (weights[..., None] * wanted).sum(axis=1) / (weights.sum(axis=1)[:, None] + 1e-9)
        points = (points + 3 * pulled) / 4
    return points


def _shaped(points: Floats, widths: Floats) -> Floats:
    """A layout turned to lie flat, with its first vertex on the left, and stretched to a screen."""
    centred = points - points.mean(axis=0)
    _, axes = np.linalg.eigh(centred.T @ centred)
    turned = centred @ axes[:, ::-1]
    turned *= [-1 if turned[0, 0] > 0 else 1, -1 if turned[min(1, len(turned) - 1), 1] < 0 else 1]
    area = (widths + CLEARANCE).sum() * (1 + CLEARANCE) / FILL
    sides = np.sqrt([area * SHAPE, area / SHAPE])
    spans = np.ptp(turned, axis=0)
    shaped: Floats = turned * sides / np.maximum(spans, spans.max() / 4 + 1e-9)
    return shaped


def _spread(points: Floats, widths: Floats, is_fixed: NDArray[np.bool_]) -> Floats:
    """Push vertices apart until each has its clearance, or for as long as a user would wait."""
    points = points + np.random.default_rng(0).normal(0, 0.01, points.shape) * ~is_fixed[:, None]
    for _ in range(400 if len(points) <= FEW_EDGES else 25):
        lack = 1 - room_between(points, widths, CLEARANCE)
        ones, others = np.nonzero((lack > 0.01) & ~is_fixed[:, None])
        if not len(ones):
            break
        away = points[ones] - points[others]
        away /= np.linalg.norm(away, axis=1, keepdims=True) + 1e-9
        np.add.at(points, ones, away * (lack[ones, others, None] + 0.05))
    return points


def _clutter(points: Floats, ends: NDArray[np.intp]) -> int:
    """How many edges cross. One that passes through a vertex misleads, and so counts for more."""
    starts, along = points[ends[:, 0]], points[ends[:, 1]] - points[ends[:, 0]]
    lengths = np.linalg.norm(along, axis=1, keepdims=True) + 1e-9
    to_points = points - starts[:, None]  # From the start of each edge to each vertex.
    aside = (
        along[:, None, 0] * to_points[..., 1] - along[:, None, 1] * to_points[..., 0]
    ) / lengths
    share = (to_points * along[:, None]).sum(axis=2) / lengths**2
    passes_through = (np.abs(aside) < 0.8) & (share > 0.01) & (share < 0.99)
    straddles = aside[:, ends[:, 0]] * aside[:, ends[:, 1]] < -1e-9
    return int((straddles & straddles.T).sum() + 8 * passes_through.sum())
