"""All that one pane shows, and where the drone is as it flies over that."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from solver.board import Pad, Route
from solver.steps import END, Kind
from visualizer.replay.stage.camera import Camera
from visualizer.scene import Scene, Show, Unit

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer
    from visualizer.replay.explainers.narration import Walk
    from visualizer.replay.recording.shortest_routes import ShortestRoutes
    from visualizer.replay.recording.trace import Trace
    from visualizer.replay.recording.variables import Values

# The drone's flight along the finished route.
HOP_SECONDS = 0.45
LONGEST_FLIGHT_SECONDS = 4.0
RESTING_SECONDS = 0.3


class Picture(NamedTuple):
    scene: Scene
    camera: Camera  # A copy, so that a picture never changes.
    explainer: "Explainer | None" = None  # None until there is a target.
    shown_unit: Unit = Unit.HOP
    walk: "Walk | None" = None  # Only during the walk back.
    shortest: "ShortestRoutes | None" = None  # Only while they are on show.
    shows_true_route: bool = True  # Not where the other pane shows a best route.
    explainer_for_pointer: "Explainer | None" = None  # None if pointing must tell nothing.
    area_note: str = ""  # Why the search's box is there.
    shows_routes: bool = True  # Not while a slide points at something else.
    shows_row: bool = True  # Of the frontier, under a graph.
    chosen: tuple[Pad, ...] = ()  # The vertices in a learner's answer.
    lists_every_look: bool = True  # In the legend. That could give an open question away.
    transition: "Transition | None" = None  # Only while the playhead is between two positions.

    @property
    def is_finished(self) -> bool:
        return self.explainer is not None and self.explainer.moment.is_end and self.walk is None

    @property
    def before_motion(self) -> "Picture":
        """The picture without the steps that are still in motion."""
        return self.transition.before if self.transition else self

    @property
    def has_moved_on(self) -> bool:
        """Whether the motion under way leaves the pad that was being expanded."""
        old, new = (
            (explainer.moment.turns, explainer.moment.current) if explainer else None
            for explainer in (self.before_motion.explainer, self.explainer)
        )
        return old != new

    @property
    def expanding(self) -> int | None:
        """The mark whose hops are being tried. Layer by layer, it is done with its last hop."""
        if self.explainer is None:
            return None
        moment = self.explainer.moment
        last_hop = moment.trace.last_hop_of(moment.turns - 1) if moment.turns else 0
        has_tried_all = moment.step >= last_hop
        return None if self.shown_unit is Unit.LAYER and has_tried_all else moment.current

    @property
    def shows_estimates(self) -> bool:
        has_estimates = bool(self.explainer and self.explainer.run.search.estimate)
        return has_estimates and Show.ESTIMATES in self.scene.shown and self.camera.is_numbered

    @property
    def names_pads(self) -> bool:
        """Whether pads show their names: beside their graph, unless the search numbers them."""
        has_begun = self.explainer is not None and self.explainer.moment.step > 0
        return self.scene.panel.name == Show.AS_GRAPH and not (has_begun and self.shows_routes)

    @property
    def has_shapes(self) -> bool:
        """Whether pads are drawn as shapes. Bands of several layers read better unbroken."""
        camera = self.camera
        explainer = self.explainer
        has_wide_bands = explainer is not None and explainer.bands.width > 1
        if explainer and not explainer.moment.is_end and self.shown_unit is not Unit.LAYER:
            has_wide_bands = False
        needs_shapes = camera.is_numbered or self.shortest or Show.CHEQUERED in self.scene.shown
        return camera.is_close and bool(needs_shapes or not has_wide_bands)

    @property
    def wants_links(self) -> bool:
        return Show.LINKS in self.scene.shown and self.explainer is not None and not self.shortest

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
        return self.explainer.moment.route if self.explainer and self.is_finished else None

    @property
    def link_share(self) -> float:
        transition = self.transition
        old_walk = transition.before.walk if transition else None
        is_growing = old_walk and self.walk and old_walk.links < self.walk.links
        return transition.last_share if transition and is_growing else 1

    @property
    def route_opacity(self) -> float:
        transition = self.transition
        is_new = transition and not (transition.before.walk or transition.before.route)
        return transition.last_share if transition and is_new else 1

    @property
    def true_route(self) -> Route | None:
        is_wanted = self.shows_routes and self.shows_true_route
        if self.explainer and self.is_finished and self.explainer.run.better_answer and is_wanted:
            return self.explainer.run.truth.route
        return None

    def share_of(self, step: int) -> float:
        return self.transition.share_of(step) if self.transition else 1

    def changed(self, change: Callable[["Picture"], "Picture"]) -> "Picture":
        """This picture with a change made to it, and to the picture that it is coming from."""
        transition = self.transition
        transition = transition and transition._replace(before=change(transition.before))
        return change(self)._replace(transition=transition)

    def values(self) -> "Values | None":
        """The lines and the variables for the Code tab."""
        return self.explainer.values(self.shown_unit, self.walk) if self.explainer else None


class Hop(NamedTuple):
    source: Pad
    landing: Pad
    kind: Kind
    share: float  # Of its flight that is done.


class Transition(NamedTuple):
    """How a picture is coming about: the picture before it, and how far each step has moved."""

    before: Picture
    steps: range  # Those that are in motion.
    first_share: float  # Of the first step's motion that is done.
    last_share: float
    has_flights: bool  # If not, too much moves at once, and pads grow in place.

    def share_of(self, step: int) -> float:
        """How much of a step's motion is done. Each step follows the one before it evenly."""
        if step < self.steps.start:
            return 1
        place = min((step - self.steps.start) / max(len(self.steps) - 1, 1), 1)
        return self.first_share + (self.last_share - self.first_share) * place

    def share_of_change(self, explainer: "Explainer", mark: int) -> float:
        step = explainer.marks.step[mark]
        # An expanded pad keeps its look while it tries its hops.
        if step not in self.steps and explainer.moment.round_step not in self.steps:
            hops = explainer.board.hop_count(explainer.marks.pad(mark))
            step = explainer.marks.left_at[mark] + hops
        if step not in self.steps:
            step = max(explainer.moment.round_step, self.steps.start)
        return self.share_of(step)

    def hops(self, trace: "Trace") -> Iterator[Hop]:
        if not self.has_flights or not self.steps:
            return
        first_turn = max(trace.turns_by(self.steps[0]) - 1, 0)
        for turn in range(first_turn, trace.turns_by(self.steps[-1])):
            source = trace.marks.pad(trace.expansion_marks[turn])
            steps = range(trace.expansion_steps[turn] + 1, trace.last_hop_of(turn) + 1)
            for step, landing in zip(steps, trace.landings(turn), strict=False):
                if step in self.steps and trace.kind(step) is not END:
                    yield Hop(source, landing, trace.kind(step), self.share_of(step))


def with_code(pictures: list[Picture]) -> Picture:
    """The picture whose code is shown: a mistake's, whichever pane it is in, or else the first."""
    mistakes = (one for one in pictures if one.explainer and one.explainer.run.search.fault)
    return next(mistakes, pictures[0])


class Flight(NamedTuple):
    flown: float  # The share of the route.
    rested: float  # The share of its move aside, once it has landed.


def flight_after(seconds: float, hops: int) -> Flight | None:
    """The flight along a route of `hops` hops, after `seconds`. None once the drone is at rest."""
    flying = min(hops * HOP_SECONDS, LONGEST_FLIGHT_SECONDS)
    if not hops or seconds >= flying + RESTING_SECONDS:
        return None
    return Flight(flown=min(seconds / flying, 1), rested=max(seconds - flying, 0) / RESTING_SECONDS)
