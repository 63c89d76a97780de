"""Chooses the region that the camera should fit: what matters now, as large as it can be."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import ceil, floor, log, log2
from typing import TYPE_CHECKING

from solver.area import Area, Pruning, pruned
from solver.board import Pad
from visualizer.replay.arrays import as_array
from visualizer.replay.stage.camera import SHAPED_CELL, Camera
from visualizer.replay.stage.picture import Picture
from visualizer.scene import Region, Scene, Show, Unit

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer
    from visualizer.replay.recording.moment import Moment

# The smallest cell size at which one pad can be read from the back of a classroom.
NEAR_CELL = 24  # Before the interface's scale.
NEAR_PIXELS = 28  # After it, unless the interface is scaled down.

RIM = 0.45  # Pads of room round what is fitted.
CAPTION_ROOM = 0.25  # More above a box, for the words that say why it is there.
EMPTY_ROOM = 7  # Pads on each side of the start, before a click. A near search then fits as it is.
ROUND_HOP_ROOM = 0.2  # Pads of room beyond the hops of a whole round.
PAD_HOP_ROOM = 0.1  # Pads of room beyond the hops of one pad.
SMALL_BOARD = 30  # Pads along its longer side.
SMALL_SEARCH = 2_000  # Marks, or expansions.
CHEAP_SHRINKING = 0.75  # To take in an edge, pads may shrink to this share of their size.
WIDENING = 1.5  # How much wider a close-up of the start becomes each time.
CLOSE_UP_MARGIN = 2  # Of the box that a close-up keeps to, if the search has none.
CELL_SLACK = 0.01  # Pixels, so that fitting a window does not round its cell down.


def frame(pictures: Sequence[Picture], whole: bool, is_paused: bool) -> Region:
    """The region that the camera should fit.

    With `whole`, the route and all that is reached are in view, however small the pads.
    """
    first = pictures[0]
    scene = first.scene
    camera = first.camera
    explainers = [picture.explainer for picture in pictures if picture.explainer]
    if not explainers:
        room = max(EMPTY_ROOM, max(scene.board.leaper) + 1)
        return _grown(_small_board(scene) or around([scene.start], room))
    if steady := _one_view(pictures, explainers, whole):
        return steady
    ends = _union(
        _ends(picture, explainer, whole)
        for picture, explainer in zip(pictures, explainers, strict=True)
    )
    region = _union([ends, *map(_spread, explainers)])
    region = _grown(_with_edges(region, scene, explainers, camera, whole))
    if all(picture.is_finished for picture in pictures):
        return region
    is_pad_by_pad = first.walk is not None or first.shown_unit is not Unit.LAYER
    if len(pictures) > 1 or not is_pad_by_pad:
        return region
    explainer = explainers[0]
    if roomy := _with_hops(region, explainer, _this_round(explainer), camera):
        return roomy
    if whole:
        return region
    return _closer(region, _grown(ends), first, explainer, is_paused)


def _one_view(
    pictures: Sequence[Picture], explainers: list[Explainer], whole: bool
) -> Region | None:
    """A view that holds every moment of a near search, if pads are then large enough."""
    scene, camera = pictures[0].scene, pictures[0].camera
    if not all(
        explainer.trace.is_complete and len(explainer.marks) < SMALL_SEARCH
        for explainer in explainers
    ):
        return None
    lasts = [
        type(explainer)(explainer.moment.at(len(explainer.trace) - 1), explainer.bands)
        for explainer in explainers
    ]
    ends = [
        _ends(one._replace(explainer=last, walk=None), last, whole=True)
        for one, last in zip(pictures, lasts, strict=True)
    ]
    region = _union([*ends, *(last.moment.extent for last in lasts)])
    region = _grown(_with_edges(region, scene, explainers, camera, whole))
    if len(lasts) == 1:
        roomy = _with_hops(region, lasts[0], range(lasts[0].moment.turns), camera)
        shows_hops = pictures[0].shown_unit is not Unit.LAYER and not explainers[0].moment.is_end
        if roomy or shows_hops:
            return roomy
    return region if _is_large(region, camera) else None


def _closer(
    region: Region, ends: Region, picture: Picture, explainer: Explainer, is_paused: bool
) -> Region:
    """The view for going pad by pad, when `region` has no room for all the hops of a round."""
    camera = picture.camera
    if _is_large(ends, camera):
        if is_paused or not _is_large(region, camera):
            closest = _shifted(_window(region, camera, _near_cell(camera)), ends)
            return _shifted(closest, _hops(explainer.moment))
        return region
    # A far target stays in view, unless the user is stepping through the first few pads.
    if not is_paused:
        return region
    if not explainer.moment.is_end:
        close_up = _round_the_start(picture.scene, explainer)
        if camera.cell_to_fit(close_up) >= SHAPED_CELL * camera.scale:
            region = close_up
    if _is_large(region, camera):
        window = _window(region, camera, floor(camera.cell_to_fit(region)))
        return _shifted(window, _hops(explainer.moment))
    return region


def frame_all_along(pictures: Sequence[Picture]) -> Region:
    """One view for every moment of some finished searches, with room for their hops if it can."""
    region = frame(pictures, whole=True, is_paused=True)
    camera = pictures[0].camera
    for picture in pictures:
        if explainer := picture.explainer:
            region = _with_hops(region, explainer, range(explainer.moment.turns), camera) or region
    return region


def mirror_images(pad: Pad, start: Pad) -> list[Pad]:
    x, y = pad
    far_x, far_y = 2 * start[0] - x, 2 * start[1] - y
    return [(far_x, y), (x, far_y), (far_x, far_y)]


def _near_cell(camera: Camera) -> int:
    """The pixels a pad from which one pad can be discussed on its own."""
    cell = ceil(NEAR_CELL * camera.scale)
    if camera.scale >= 1:
        return max(cell, NEAR_PIXELS)
    return cell


def _is_large(region: Region, camera: Camera) -> bool:
    return camera.cell_to_fit(region) >= _near_cell(camera)


def _ends(picture: Picture, explainer: Explainer, whole: bool) -> Region:
    """The start, the target, and every route that is or is about to be on show."""
    scene = picture.scene
    run = explainer.run
    pads = [
        scene.start,
        *filter(None, (scene.target, explainer.sought(), explainer.blamed())),
    ]
    if true_route := picture.true_route:
        pads += true_route
    arrays = []  # Of pads, a row each. Only the corners round them are needed.
    if explainer.trace.route and (whole or explainer.moment.is_end):
        arrays.append(run.route_array)
    if picture.shortest and len(picture.shortest.pads.rows):
        arrays.append(picture.shortest.pads.rows[:, :2])
    for array in arrays:
        left, bottom = array.min(axis=0).tolist()
        right, top = array.max(axis=0).tolist()
        pads += [(left, bottom), (right, top)]
    if Show.MIRROR in scene.shown:
        pads += [image for pad in pads for image in mirror_images(pad, scene.start)]
    return around(pads, room=0)


def _spread(explainer: Explainer) -> Region:
    """How far the round under way will reach, so that the view changes only between rounds."""
    moment = explainer.moment
    trace = explainer.trace
    if moment.is_end:
        return moment.extent
    if trace.is_complete and explainer.rounds_are_layers:  # Its wave needs no following.
        return moment.at(len(trace) - 1).extent
    next_round = max(moment.rounds, 1)  # The set-up counts as part of the first round.
    has_next_round = next_round < len(trace.round_steps)
    last_step = trace.round_steps[next_round] - 1 if has_next_round else len(trace) - 1
    if (has_next_round or trace.is_complete) and trace.marked_by(last_step) < SMALL_SEARCH:
        return moment.at(last_step).extent
    return _overlap(_rounded_out(moment.extent), trace.area.on_board().edges)


def _this_round(explainer: Explainer) -> range:
    moment = explainer.moment
    trace = explainer.trace
    if moment.is_end:
        return range(0)
    next_round = moment.next_round_step or len(trace)
    return range(trace.turns_by(moment.round_step), trace.turns_by(next_round))


def _with_hops(
    region: Region, explainer: Explainer, expansions: range, camera: Camera
) -> Region | None:
    """`region` and wherever these expansions' hops land. None if pads would then be small."""
    if len(expansions) > SMALL_SEARCH or not _is_large(region, camera):
        return None
    marks = as_array(explainer.trace.expansion_marks)[expansions.start : expansions.stop]
    if len(marks):
        xs = as_array(explainer.marks.x)[marks].tolist()
        ys = as_array(explainer.marks.y)[marks].tolist()
        expanded = (min(xs), max(xs), min(ys), max(ys))
        landings = _grown(expanded, max(explainer.board.leaper) + ROUND_HOP_ROOM)
        region = _union([region, landings])
    return region if _is_large(region, camera) else None


def _small_board(scene: Scene) -> Region | None:
    size = scene.board.size
    if size and max(size) <= SMALL_BOARD:
        return Area(scene.board).on_board().edges
    return None


def _with_edges(
    region: Region, scene: Scene, explainers: list[Explainer], camera: Camera, whole: bool
) -> Region:
    """Take in a small board's edges and the search's box, where that costs little."""
    boxes = [
        explainer.trace.area.on_board().edges
        for explainer in explainers
        if explainer.trace.area.is_closed
    ]
    small_board = _small_board(scene)
    if small_board:
        boxes.append(small_board)
    for edges in boxes:
        left, right, bottom, top = edges
        is_board = edges == small_board
        caption = 0 if is_board or scene.rival else CAPTION_ROOM
        wider = _union([region, (left, right, bottom, top + caption)])
        old_cell = camera.cell_to_fit(_grown(region))
        new_cell = camera.cell_to_fit(_grown(wider))
        was_large = old_cell >= _near_cell(camera)
        stays_large = new_cell >= _near_cell(camera)
        is_cheap = new_cell >= CHEAP_SHRINKING * old_cell and (stays_large or not was_large)
        if whole or is_cheap or (stays_large and is_board):
            region = wider
    return region


def _round_the_start(scene: Scene, explainer: Explainer) -> Region:
    """A view for a far target: close to the start at first, and wider in a few large steps."""
    left, right, bottom, top = explainer.moment.extent
    x, y = scene.start
    spread = max(x - left, right - x, y - bottom, top - y, 2 * max(scene.board.leaper))
    area = explainer.trace.area
    limits = area if area.is_closed else pruned(explainer.problem, Pruning.BOX, CLOSE_UP_MARGIN)
    square = around([scene.start], WIDENING ** ceil(log(spread, WIDENING)))
    region = _overlap(limits.on_board().edges, square)
    if not area.on_board().is_closed:
        region = _union([region, _rounded_out(explainer.moment.extent)])
    return _grown(region)


def _hops(moment: Moment) -> Region | None:
    if moment.current is None:
        return None
    return around([moment.marks.pad(moment.current)], max(moment.board.leaper) + PAD_HOP_ROOM)


def _window(region: Region, camera: Camera, cell: float) -> Region:
    """What the camera sees from the middle of `region`, at `cell` pixels a pad."""
    left, right, bottom, top = region
    x, y = (left + right) / 2, (bottom + top) / 2
    across = (camera.width / (cell + CELL_SLACK) - 1) / 2
    down = (camera.height / (cell + CELL_SLACK) - 1) / 2
    return x - across, x + across, y - down, y + down


def _shifted(window: Region, held: Region | None) -> Region:
    if held is None:
        return window
    left, right, bottom, top = window
    held_left, held_right, held_bottom, held_top = held
    dx = min(held_left - left, 0) + max(held_right - right, 0)
    dy = min(held_bottom - bottom, 0) + max(held_top - top, 0)
    return left + dx, right + dx, bottom + dy, top + dy


def around(pads: Iterable[Pad], room: float) -> Region:
    return _grown(_union((x, x, y, y) for x, y in pads), room)


def _grown(region: Region, room: float = RIM) -> Region:
    left, right, bottom, top = region
    return left - room, right + room, bottom - room, top + room


def _rounded_out(region: Region) -> Region:
    """Grow a region to coarse steps, so that the view widens now and then instead of creeping."""
    left, right, bottom, top = region
    longer_side = max(right - left, top - bottom, 1)
    step = 2 ** max(floor(log2(longer_side / 8)), 0)  # A power of two, up to an eighth of the side.
    left, bottom = (floor(edge / step) * step for edge in (left, bottom))
    right, top = (ceil(edge / step) * step for edge in (right, top))
    return left, right, bottom, top


def _union(regions: Iterable[Region]) -> Region:
    lefts, rights, bottoms, tops = zip(*regions, strict=True)
    return min(lefts), max(rights), min(bottoms), max(tops)


def _overlap(first: Region, second: Region) -> Region:
    lefts, rights, bottoms, tops = zip(first, second, strict=True)
    return max(lefts), min(rights), max(bottoms), min(tops)
