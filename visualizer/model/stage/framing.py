"""Chooses the region that the camera should fit: what matters now, as large as it can be."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log, log2

from solver.area import Area, Pruning, pruned
from solver.board import Pad
from visualizer.model.lenses import Lens
from visualizer.model.recording.moment import Moment
from visualizer.model.recording.pad_index import as_array
from visualizer.model.stage.camera import SHAPED_CELL, Camera
from visualizer.model.stage.picture import Picture
from visualizer.scene import Region, Scene, Show, Unit

NEAR_CELL, NEAR_PIXELS = 24, 28  # The least pad that can be discussed on its own, from a back row.
RIM = 0.45  # Pads of room round what is fitted.
CAPTION_ROOM = 0.25  # More above a box, for the words that say why it is there.
SMALL_BOARD, SMALL_SEARCH = 30, 2_000
WIDENING = 1.5


def frame(pictures: Sequence[Picture], whole: bool, is_paused: bool) -> Region:
    """With `whole`, the route and all that is reached are in view, however small the pads."""
    first = pictures[0]
    scene, camera = first.scene, first.camera
    lenses = [picture.lens for picture in pictures if picture.lens]
    if not lenses:
        return _grown(
            _small_board(scene) or around([scene.start], max(4, max(scene.board.leaper) + 1))
        )
    ends = _union(
        _ends(picture, lens, whole) for picture, lens in zip(pictures, lenses, strict=True)
    )
    region = _union([ends, *map(_spread, lenses)])
    region = _grown(_with_edges(region, scene, lenses, camera, whole))
    if all(picture.is_finished for picture in pictures):
        return region
    is_pad_by_pad = len(pictures) == 1 and (first.walk is not None or first.grain is not Unit.LAYER)
    if is_pad_by_pad and (roomy := _with_hops(region, lenses[0], _this_round(lenses[0]), camera)):
        return roomy
    if whole:
        return region
    if not _is_large(_grown(ends), camera):
        # A far target stays in view, unless the user is stepping through the first few pads.
        if is_pad_by_pad and is_paused and not lenses[0].moment.is_end:
            close_up = _round_the_start(scene, lenses[0])
            if camera.cell_to_fit(close_up) >= SHAPED_CELL * camera.scale:
                region = close_up
    elif is_pad_by_pad and (is_paused or not _is_large(region, camera)):
        closest = _shifted(_window(region, camera, _near_cell(camera)), _grown(ends))
        return _shifted(closest, _hops(lenses[0].moment))
    if is_pad_by_pad and is_paused and _is_large(region, camera):
        window = _window(region, camera, floor(camera.cell_to_fit(region)))
        return _shifted(window, _hops(lenses[0].moment))
    return region


def frame_all_along(pictures: Sequence[Picture]) -> Region:
    """One view for every moment of some finished searches, with room for their hops if it can."""
    region, camera = frame(pictures, whole=True, is_paused=True), pictures[0].camera
    for lens in filter(None, (picture.lens for picture in pictures)):
        region = _with_hops(region, lens, range(lens.moment.expanded), camera) or region
    return region


def mirror_images(pad: Pad, start: Pad) -> list[Pad]:
    """`pad` reflected left to right, top to bottom, and both, about the start."""
    x, y = pad
    far_x, far_y = 2 * start[0] - x, 2 * start[1] - y
    return [(far_x, y), (x, far_y), (far_x, far_y)]


def _near_cell(camera: Camera) -> int:
    return max(ceil(NEAR_CELL * camera.scale), NEAR_PIXELS if camera.scale >= 1 else 0)


def _is_large(region: Region, camera: Camera) -> bool:
    return camera.cell_to_fit(region) >= _near_cell(camera)


def _ends(picture: Picture, lens: Lens, whole: bool) -> Region:
    """The start, the target, and every route that is or is about to be on show."""
    scene, run = picture.scene, lens.run
    pads = [scene.start, lens.problem.target, lens.sought() or scene.start]
    pads += [*(picture.true_route or [])]
    arrays = [run.route_array] if lens.trace.route and (whole or lens.moment.is_end) else []
    if picture.shortest and len(picture.shortest.web.rows):
        arrays.append(picture.shortest.web.rows[:, :2])
    for array in arrays:
        (left, bottom), (right, top) = array.min(axis=0).tolist(), array.max(axis=0).tolist()
        pads += (left, bottom), (right, top)
    if Show.MIRROR in scene.shown:
        pads += [image for pad in pads for image in mirror_images(pad, scene.start)]
    return around(pads, 0)


def _spread(lens: Lens) -> Region:
    """How far the round under way will reach, so that the view changes only between rounds."""
    moment, trace = lens.moment, lens.trace
    if moment.is_end:
        return moment.extent
    later = trace.round_steps[max(moment.rounds, 1) :][:1]
    step = later[0] - 1 if later else len(trace) - 1
    if (later or trace.is_complete) and trace.marked_by(step) < SMALL_SEARCH:
        return Moment(lens.run, step).extent
    return _overlap(_rounded_out(moment.extent), trace.area.on_board().edges)


def _this_round(lens: Lens) -> range:
    """The expansions of the round under way, with those still to come."""
    moment, trace = lens.moment, lens.trace
    if moment.is_end:
        return range(0)
    next_round = moment.next_round_step or len(trace)
    return range(trace.expanded_by(moment.round_step), trace.expanded_by(next_round))


def _with_hops(region: Region, lens: Lens, expansions: range, camera: Camera) -> Region | None:
    """`region` and wherever these expansions' hops land. None if pads would then be small."""
    if len(expansions) > SMALL_SEARCH or not _is_large(region, camera):
        return None
    marks = as_array(lens.trace.expansion_marks)[expansions.start : expansions.stop]
    if len(marks):
        xs, ys = as_array(lens.marks.x)[marks].tolist(), as_array(lens.marks.y)[marks].tolist()
        landings = _grown((min(xs), max(xs), min(ys), max(ys)), max(lens.board.leaper) + 0.2)
        region = _union([region, landings])
    return region if _is_large(region, camera) else None


def _small_board(scene: Scene) -> Region | None:
    size = scene.board.size
    return Area(scene.board).on_board().edges if size and max(size) <= SMALL_BOARD else None


def _with_edges(
    region: Region, scene: Scene, lenses: list[Lens], camera: Camera, whole: bool
) -> Region:
    """Take in a small board's edges and the search's box, where that costs little."""
    boxes = [lens.trace.area.on_board().edges for lens in lenses if lens.trace.area.is_closed]
    for edges in filter(None, [*boxes, _small_board(scene)]):
        left, right, bottom, top = edges
        caption = 0 if edges == _small_board(scene) or scene.rival else CAPTION_ROOM
        wider = _union([region, (left, right, bottom, top + caption)])
        cell, was = (camera.cell_to_fit(_grown(one)) for one in (wider, region))
        stays_large = _is_large(_grown(wider), camera)
        is_cheap = cell >= 0.75 * was and (stays_large or not _is_large(_grown(region), camera))
        if whole or is_cheap or (stays_large and edges == _small_board(scene)):
            region = wider
    return region


def _round_the_start(scene: Scene, lens: Lens) -> Region:
    """For a far target: close to the start at first, and wider in a few large steps."""
    left, right, bottom, top = lens.moment.extent
    x, y = scene.start
    spread = max(x - left, right - x, y - bottom, top - y, 2 * max(scene.board.leaper))
    area = lens.trace.area
    limits = area if area.is_closed else pruned(lens.problem, Pruning.BOX, 2)
    square = around([scene.start], WIDENING ** ceil(log(spread, WIDENING)))
    region = _overlap(limits.on_board().edges, square)
    if not area.on_board().is_closed:
        region = _union([region, _rounded_out(lens.moment.extent)])
    return _grown(region)


def _hops(moment: Moment) -> Region | None:
    """The pad being expanded, and wherever its hops may land."""
    if moment.current is None:
        return None
    return around([moment.marks.pad(moment.current)], max(moment.board.leaper) + 0.1)


def _window(region: Region, camera: Camera, cell: float) -> Region:
    """What the camera sees from the middle of `region`, at `cell` pixels a pad."""
    left, right, bottom, top = region
    x, y = (left + right) / 2, (bottom + top) / 2
    across, down = ((pixels / (cell + 0.01) - 1) / 2 for pixels in (camera.width, camera.height))
    return x - across, x + across, y - down, y + down


def _shifted(window: Region, held: Region | None) -> Region:
    """`window`, moved as little as it takes to hold another region."""
    if held is None:
        return window
    left, right, bottom, top = window
    dx = min(held[0] - left, 0) + max(held[1] - right, 0)
    dy = min(held[2] - bottom, 0) + max(held[3] - top, 0)
    return left + dx, right + dx, bottom + dy, top + dy


def around(pads: Iterable[Pad], room: float) -> Region:
    return _grown(_union((x, x, y, y) for x, y in pads), room)


def _grown(region: Region, room: float = RIM) -> Region:
    left, right, bottom, top = region
    return left - room, right + room, bottom - room, top + room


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
