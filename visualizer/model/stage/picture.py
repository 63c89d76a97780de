"""All that one pane shows."""

from typing import NamedTuple

from solver.board import Route
from visualizer.model.lenses import Lens
from visualizer.model.lenses.bands import bands_of
from visualizer.model.lenses.base import Legend
from visualizer.model.lenses.narration import Walk
from visualizer.model.looks import Look
from visualizer.model.recording.shortest_routes import ShortestRoutes
from visualizer.model.recording.variables import Variables
from visualizer.model.scene import Scene, Show, Unit
from visualizer.model.stage.camera import Camera
from visualizer.model.stage.flight import Flight
from visualizer.model.words import count

HOP_ENTRIES: Legend = [
    ("dashed-hop", "already seen"),
    ("solid-hop", "hop taken"),
    ("cross", "outside"),
]
# For a colour that two compared searches each explain in their own terms.
PLAIN_WORDS = {Look.NOW: "next to be expanded", Look.NEXT: "waiting", Look.DONE: "expanded"}


class Picture(NamedTuple):
    scene: Scene
    camera: Camera
    lens: Lens | None = None  # None until there is a target.
    grain: Unit = Unit.HOP
    walk: Walk | None = None  # Only during the walk back.
    flight: Flight | None = None
    shortest: ShortestRoutes | None = None  # Only while they are on show.
    variables: Variables | None = None  # Likewise.

    @property
    def is_finished(self) -> bool:
        return self.lens is not None and self.lens.moment.is_end and self.walk is None

    @property
    def shows_estimates(self) -> bool:
        has_estimates = self.lens is not None and self.lens.run.search.estimate is not None
        return has_estimates and Show.ESTIMATES in self.scene.shown and self.camera.is_numbered

    @property
    def has_shapes(self) -> bool:
        """Whether pads are drawn as shapes. Bands of several layers read better unbroken."""
        camera, lens = self.camera, self.lens
        has_wide_bands = lens is not None and lens.moment.is_end and bands_of(lens.trace).width > 1
        needs_shapes = camera.is_numbered or self.shortest or Show.CHEQUERED in self.scene.shown
        return camera.is_close and bool(needs_shapes or not has_wide_bands)

    @property
    def wants_links(self) -> bool:
        return Show.LINKS in self.scene.shown and self.lens is not None and not self.shortest

    @property
    def shows_links(self) -> bool:
        """Among smaller pads they would only be a tangle."""
        return self.wants_links and self.camera.is_numbered

    @property
    def route(self) -> Route | None:
        """Once it is rebuilt: the search's own, unless the user has paged to another."""
        if self.shortest and self.shortest.route:
            return self.shortest.route
        return self.lens.moment.route if self.lens and self.is_finished else None

    @property
    def true_route(self) -> Route | None:
        """A shortest route, if the search has ended without one."""
        run = self.lens and self.lens.run
        return run.true_route if run and self.is_finished and run.missed else None

    def legend(self) -> Legend:
        """What needs explaining at this moment, most needed first."""
        if (lens := self.lens) is None:
            return []
        entries: Legend = []
        if self.is_finished and lens.run.missed and lens.run.fewest is not None:
            entries.append((Look.TRUE_ROUTE, f"the fewest: {count(lens.run.fewest, 'hop')}"))
        if lens.moment.route:
            entries.append((Look.ROUTE, "the way back" if self.walk else "route found"))
        entries += [(Look.ON_A_ROUTE, "on a shortest route")] if self.shortest else lens.legend()
        if self.shows_estimates:
            entries.insert(0, (Look.EMPTY, "f, or h if unreached"))
        if lens.forbids_pads:
            entries.insert(0, (Look.FORBIDDEN, "forbidden"))
        if lens.meeting():
            entries.append(("ring", "they meet"))
        if self.shows_links and lens.sees_expansions:
            entries.append(("link", "came from"))
        if lens.board.blocked:
            entries.append((Look.WALL, "blocked"))
        if lens.sees_expansions and not lens.moment.is_end and self.grain is not Unit.LAYER:
            entries += HOP_ENTRIES
        unseen = [Look.EMPTY] * (not self.camera.is_numbered)  # Which stands for the numbers.
        unseen += [Look.LAST_LEFT_OVER] * (not self.has_shapes)
        entries = [entry for entry in entries if entry[0] not in unseen]
        return entries if lens.moment.route else [*entries, ("thick-ring", "target")]


def shared_legend(pictures: list[Picture]) -> Legend:
    """One legend for every pane: the entries of each in turn, and none twice."""
    legends = [picture.legend() for picture in pictures]
    ranked = sorted(
        ((rank, entry) for own in legends for rank, entry in enumerate(own)),
        key=lambda pair: pair[0],
    )
    merged: dict[object, tuple[Look | tuple[int, ...] | str, str]] = {}
    for _, (sign, words) in ranked:
        key = sign[0] if isinstance(sign, tuple) else sign
        if key not in merged or (sign, words) == merged[key]:
            merged[key] = sign, words
        elif isinstance(sign, tuple):
            merged[key] = merged[key][0], "hops, few to many"
        elif isinstance(sign, Look):
            merged[key] = sign, PLAIN_WORDS.get(sign, merged[key][1])
    return list(merged.values())
