"""Chooses the region that the camera should fit."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log, log2

from solver.area import Area, Pruning, pruned
from solver.board import Pad
from visualizer.model.lenses import Lens
from visualizer.model.recording.moment import Moment
from visualizer.model.scene import Scene, Show
from visualizer.model.stage.camera import Camera, Region

LEGIBLE_CELL = 22  # Below this, the view opens close to the start and widens with the search.
STILL_CELL = 30  # From this size, one still view serves from the start of a search to its end.
SMALL_BOARD, SMALL_SEARCH = 30, 2_000
WIDENING = 1.5


def frame(scene: Scene, lenses: Sequence[Lens], camera: Camera, whole: bool) -> Region:
    """With `whole`, the start and the target are both in view however small that makes the pads."""
    region, moments = _whole(scene, lenses), [lens.moment for lens in lenses]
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


def _whole(scene: Scene, lenses: Sequence[Lens]) -> Region:
    board, problem = scene.board, scene.problem
    if board.size and max(board.size) <= SMALL_BOARD and Show.MIRROR not in scene.shown:
        return Area(board).on_board().edges
    if problem is None:
        (x, y), reach = scene.start, max(4, max(board.leaper) + 1)
        return x - reach, x + reach, y - reach, y + reach
    regions: list[Region] = []
    for lens in lenses:
        area = lens.trace.area if lens.trace.area.is_closed else pruned(problem, Pruning.BOX, 2)
        regions.append(area.on_board().edges)
        true_route = lens.run.true_route if lens.moment.is_end else None
        regions += ((x, x, y, y) for x, y in [*(true_route or []), lens.sought() or problem.target])
    if Show.MIRROR in scene.shown:
        regions += ((x, x, y, y) for x, y in mirror_images(problem.target, problem.start))
    return _union(regions)


def _rounded_out(region: Region) -> Region:
    """Grow a region to coarse steps, so that the view widens now and then instead of creeping."""
    left, right, bottom, top = region
    step = 2 ** max(floor(log2(max(right - left, top - bottom, 1))) - 3, 0)
    left, bottom = (floor(edge / step) * step for edge in (left, bottom))
    right, top = (ceil(edge / step) * step for edge in (right, top))
    return left, right, bottom, top


def _union(regions: Iterable[Region]) -> Region:
    lefts, rights, bottoms, tops = zip(*regions, strict=True)
    return min(lefts), max(rights), min(bottoms), max(tops)


def _overlap(one: Region, other: Region) -> Region:
    lefts, rights, bottoms, tops = zip(one, other, strict=True)
    return max(lefts), min(rights), max(bottoms), min(tops)
