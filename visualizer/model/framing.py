"""Chooses the region that the camera should fit."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log, log2

from solver.area import Area, pruned
from solver.board import Pad
from visualizer.model.camera import Camera, Region
from visualizer.model.moment import Moment
from visualizer.model.scene import Scene

LEGIBLE_CELL = 22  # Below this, the view opens close to the start and widens with the search.
STILL_CELL = 30  # From this size, one still view serves from the start of a search to its end.
SMALL_BOARD, SMALL_SEARCH = 30, 2_000
WIDENING = 1.5


def frame(scene: Scene, moments: Sequence[Moment], camera: Camera, whole: bool) -> Region:
    """With `whole`, the start and the target are both in view however small that makes the pads."""
    region = _whole(scene, moments)
    is_legible = camera.cell_to_fit(region) >= LEGIBLE_CELL * camera.scale
    if not (whole or is_legible or all(moment.is_end for moment in moments)):
        region = _overlap(region, _round_the_start(scene, moments))
    # A closed area already holds all that its search can reach.
    spilling = [moment for moment in moments if not moment.trace.area.on_board().is_closed]
    finished = _union([region, *map(_final_extent, spilling)])
    if camera.cell_to_fit(finished) >= STILL_CELL * camera.scale:
        region = finished
    else:
        region = _union([region, *(_rounded_out(moment.extent) for moment in spilling)])
    left, right, bottom, top = region
    rim = 0.7 if scene.board.size else min(max(scene.board.leaper), 1.75)  # For hops that miss.
    return left - rim, right + rim, bottom - rim, top + rim


def _round_the_start(scene: Scene, moments: Sequence[Moment]) -> Region:
    x, y = scene.start
    left, right, bottom, top = _union(moment.extent for moment in moments)
    spread = max(x - left, right - x, y - bottom, top - y, 3 * max(scene.board.leaper))
    radius = WIDENING ** ceil(log(spread, WIDENING))
    return x - radius, x + radius, y - radius, y + radius


def _final_extent(moment: Moment) -> Region:
    """How far a small search will spread. For any other, only how far it has."""
    trace = moment.trace
    is_small = trace.is_complete and len(trace.marks) < SMALL_SEARCH
    return Moment(moment.run, len(trace) - 1).extent if is_small else moment.extent


def mirror_images(pad: Pad, start: Pad) -> list[Pad]:
    """`pad` reflected left to right, top to bottom, and both, about the start."""
    x, y = pad
    far_x, far_y = 2 * start[0] - x, 2 * start[1] - y
    return [(far_x, y), (x, far_y), (far_x, far_y)]


def _whole(scene: Scene, moments: Sequence[Moment]) -> Region:
    board, problem = scene.board, scene.problem
    if board.size and max(board.size) <= SMALL_BOARD and not scene.mirror:
        return Area(board).on_board().edges
    if problem is None:
        (x, y), reach = scene.start, max(4, max(board.leaper) + 1)
        return x - reach, x + reach, y - reach, y + reach
    regions: list[Region] = []
    for moment in moments:
        area = moment.trace.area.on_board()
        is_boxed = moment.trace.area.is_closed
        regions.append(area.edges if is_boxed else pruned(problem, "box", 2).on_board().edges)
        run = moment.run
        extras = [
            *(run.true_route or [] if moment.is_end else []),
            run.mirrored_target or problem.target,
        ]
        regions += ((x, x, y, y) for x, y in extras)
    if scene.mirror:
        regions += ((x, x, y, y) for x, y in mirror_images(problem.target, problem.start))
    return _union(regions)


def _rounded_out(region: Region) -> Region:
    """Grow a region to coarse steps, so that the view widens now and then instead of creeping."""
    left, right, bottom, top = region
    step = 2 ** max(floor(log2(max(right - left, top - bottom, 1))) - 3, 0)
    return (
        floor(left / step) * step,
        ceil(right / step) * step,
        floor(bottom / step) * step,
        ceil(top / step) * step,
    )


def _union(regions: Iterable[Region]) -> Region:
    lefts, rights, bottoms, tops = zip(*regions, strict=True)
    return min(lefts), max(rights), min(bottoms), max(tops)


def _overlap(one: Region, other: Region) -> Region:
    return (
        max(one[0], other[0]),
        min(one[1], other[1]),
        max(one[2], other[2]),
        min(one[3], other[3]),
    )
