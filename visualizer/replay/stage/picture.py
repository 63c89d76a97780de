"""All that one pane shows, and where the drone is as it flies over that."""

from typing import NamedTuple

from solver.board import Route
from visualizer.replay.lenses import Lens
from visualizer.replay.lenses.narration import Walk
from visualizer.replay.recording.replay import Stretch, Values
from visualizer.replay.recording.shortest_routes import ShortestRoutes
from visualizer.replay.stage.camera import Camera
from visualizer.scene import Scene, Show, Unit

# The drone's flight along the finished route.
HOP_SECONDS = 0.45
LONGEST_FLIGHT_SECONDS = 4.0
RESTING_SECONDS = 0.3


class Picture(NamedTuple):
    """All that is needed to draw one pane."""

    scene: Scene
    camera: Camera  # A copy, so that a picture never changes.
    lens: Lens | None = None  # None until there is a target.
    grain: Unit = Unit.HOP
    walk: Walk | None = None  # Only during the walk back.
    shortest: ShortestRoutes | None = None  # Only while they are on show.
    shows_true_route: bool = True  # Not where the other pane shows a best route.
    lens_for_pointer: Lens | None = None  # The search that pointing at a pad may tell of.
    area_note: str = ""  # Why the search's box is there.
    shows_routes: bool = True  # Not while a slide points at something else.

    @property
    def is_finished(self) -> bool:
        """Whether the search and its walk back are both over."""
        return self.lens is not None and self.lens.moment.is_end and self.walk is None

    @property
    def shows_estimates(self) -> bool:
        """Whether the search's estimates are written on the pads."""
        has_estimates = self.lens is not None and self.lens.run.search.estimate is not None
        return has_estimates and Show.ESTIMATES in self.scene.shown and self.camera.is_numbered

    @property
    def names_pads(self) -> bool:
        """Whether pads show their names: beside their graph, unless the search numbers them."""
        has_begun = self.lens is not None and self.lens.moment.step > 0
        return self.scene.panel.name == Show.AS_GRAPH and not (has_begun and self.shows_routes)

    @property
    def has_shapes(self) -> bool:
        """Whether pads are drawn as shapes. Bands of several layers read better unbroken."""
        camera = self.camera
        lens = self.lens
        has_wide_bands = lens is not None and lens.moment.is_end and lens.bands.width > 1
        needs_shapes = camera.is_numbered or self.shortest or Show.CHEQUERED in self.scene.shown
        return camera.is_close and bool(needs_shapes or not has_wide_bands)

    @property
    def wants_links(self) -> bool:
        """Whether the links to parents would be drawn, were the pads large enough."""
        return Show.LINKS in self.scene.shown and self.lens is not None and not self.shortest

    @property
    def shows_links(self) -> bool:
        """Whether the links are drawn. Among small pads they would only be a tangle."""
        return self.wants_links and self.camera.is_numbered

    @property
    def route(self) -> Route | None:
        """The route to draw, once rebuilt: the search's own, unless the user paged to another."""
        if not self.shows_routes:
            return None
        if self.shortest and self.shortest.route:
            return self.shortest.route
        return self.lens.moment.route if self.lens and self.is_finished else None

    @property
    def true_route(self) -> Route | None:
        """A cheapest route, if the search has ended without one."""
        is_wanted = self.shows_routes and self.shows_true_route
        if self.lens and self.is_finished and self.lens.run.missed and is_wanted:
            return self.lens.run.truth.route
        return None

    def values(self) -> Values:
        """What the search's code has just done."""
        if self.lens is None:
            return Values()
        moment = self.lens.moment
        walk = self.walk
        stretch = Stretch(first=moment.first_step(self.grain), last=moment.step)
        if walk and walk.links and moment.route:
            stretch = stretch._replace(
                subject=moment.route[walk.previous], walked_to=moment.route[walk.newest]
            )
        elif stretch.first == stretch.last:
            stretch = stretch._replace(subject=moment.subject)
        return self.lens.run.values(stretch)


def with_code(pictures: list[Picture]) -> Picture:
    """The picture whose code is shown: a mistake's, whichever pane it is in, or else the first."""
    mistakes = (one for one in pictures if one.lens and one.lens.run.search.fault)
    return next(mistakes, pictures[0])


class Flight(NamedTuple):
    """How far the drone has come."""

    flown: float  # The share of the route.
    rested: float  # The share of its move aside, once it has landed.


def flight_after(seconds: float, hops: int) -> Flight | None:
    """The flight along a route of `hops` hops, after `seconds`. None once the drone is at rest."""
    flying = min(hops * HOP_SECONDS, LONGEST_FLIGHT_SECONDS)
    if not hops or seconds >= flying + RESTING_SECONDS:
        return None
    return Flight(flown=min(seconds / flying, 1), rested=max(seconds - flying, 0) / RESTING_SECONDS)
