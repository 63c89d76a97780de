"""All that one pane shows."""

from typing import NamedTuple

from solver.board import Route
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.recording.shortest_routes import ShortestRoutes
from visualizer.model.scene import Scene, Unit
from visualizer.model.stage.camera import Camera
from visualizer.model.stage.flight import Flight
from visualizer.model.words import count

Entry = tuple[Look | str, str]  # A look or the name of an icon, and its meaning.

HOP_ENTRIES = [("solid-hop", "hop taken"), ("dashed-hop", "already seen"), ("cross", "outside")]


class Picture(NamedTuple):
    scene: Scene
    camera: Camera
    lens: Lens | None  # None until there is a target.
    shortest: ShortestRoutes | None  # Only while they are on show.
    flight: Flight | None
    grain: Unit

    @property
    def route(self) -> Route | None:
        """The search's own, unless the user has paged to another."""
        if self.shortest and self.shortest.route:
            return self.shortest.route
        return self.lens.moment.route if self.lens else None

    def legend(self) -> list[Entry]:
        """What needs explaining at this moment."""
        if (lens := self.lens) is None:
            return []
        moment, run = lens.moment, lens.run
        entries: list[Entry] = []
        if moment.is_end and run.missed and run.fewest is not None:
            entries.append((Look.TRUE_ROUTE, f"the fewest: {count(run.fewest, 'hop')}"))
        entries += [(Look.ON_A_ROUTE, "on a shortest route")] if self.shortest else lens.legend()
        entries.append((Look.ROUTE, "route found") if moment.route else ("thick-ring", "target"))
        if lens.board.blocked:
            entries.append((Look.WALL, "blocked"))
        if lens.sees_expansions and not moment.is_end:
            entries += HOP_ENTRIES
        return entries
