"""Takes an answer out of what is shown, while its question is open.

It is done here, once, before anything is drawn. So a new panel has nothing to give away.
"""

import re
from enum import IntEnum
from functools import cache
from math import ceil
from weakref import WeakKeyDictionary

from solver.cost import Cost
from solver.search import Search
from visualizer.replay.lenses import Lens
from visualizer.replay.lenses.base import Lineup
from visualizer.replay.looks import Looks
from visualizer.replay.recording.growth import Curve, CurveEnd
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.replay import Stretch, Values
from visualizer.replay.recording.run import Run
from visualizer.replay.recording.source import FAULT, Source
from visualizer.replay.stage.picture import Picture
from visualizer.scene import PANELS, Cells, Show


class Veil(IntEnum):
    """How much is held back. Each also holds back all that those before it do."""

    NONE = 0
    OUTCOME = 1  # What is still to come, and what is wrong with a mistake.
    DETAILS = 2  # What pointing at a pad would tell.
    WORKINGS = 3  # How the search chooses its next pad.


class VeiledRun(Run):
    """A run that knows nothing of its result until it shows, and does not own up to a fault."""

    def __init__(self, moment: Moment, is_alone: bool) -> None:
        self._real = moment.run
        self._is_over = moment.is_end
        self._is_alone = is_alone  # Compared searches keep their names, to be told apart.
        vars(self).update(vars(moment.run))

    @property
    def search(self) -> Search:
        search = self._real.search
        return search._replace(title="Search") if search.fault and self._is_alone else search

    @property
    def hops(self) -> int | None:
        return self._real.hops if self._is_over else None

    @property
    def cost(self) -> Cost | None:
        return self._real.cost if self._is_over else None

    @property
    def fewest(self) -> int | None:
        return self._real.fewest if self._is_over else None

    @property
    def cheapest(self) -> Cost | None:
        return self._real.cheapest if self._is_over else None

    @property
    def source(self) -> Source:
        source = self._real.source
        if not self.search.fault:
            return source
        text = re.sub(r'""".*"""', '"""…"""', source.text.replace(f"  {FAULT}", ""))
        return source._replace(text=re.sub(r"def \w+", "def search", text, count=1))

    @property
    def faulty_line(self) -> int | None:
        return None

    def values(self, stretch: Stretch) -> Values:
        """The variables would give a fault away: only a stack has a top."""
        values = self._real.values(stretch)
        if self.search.fault:
            return Values(lines=values.lines) if stretch.last else Values()
        return values if stretch.last else Values(lines=values.lines)


class Unnamed(Lens):
    """Beside a question about faulty code, a tab named "Stack" would give the fault away."""

    tab = PANELS[0].label
    lineups = Lens.lineups


class Unexplained(Lens):
    """Shows every waiting pad alike, so that colours do not tell whose turn it is."""

    meanings = Lens.meanings
    expanding_look = Lens.expanding_look

    def lineups(self) -> list[Lineup]:
        return [lineup._replace(head="") for lineup in super().lineups()]

    def paint(self, looks: Looks) -> None:
        if self.moment.is_end:
            super().paint(looks)
        else:
            Lens.paint(self, looks)

    def numbers_mean(self) -> str:
        return super().numbers_mean().replace("depth", "hops")

    @property
    def forbids_pads(self) -> bool:
        return False


@cache
def _mixed(*classes: type[Lens]) -> type[Lens]:
    """A kind of lens that takes each of its methods from the first of `classes` that has it."""
    return type(classes[-1].__name__, classes, {})


# Drawing knows that nothing has changed by being given the very same lens again.
_veiled_lenses: WeakKeyDictionary[Lens, dict[object, Lens]] = WeakKeyDictionary()


def veiled_picture(picture: Picture, veil: Veil) -> Picture:
    """The picture, with only what may be seen of its search."""
    real = picture.lens
    if veil is Veil.NONE or real is None:
        return picture
    classes: list[type] = [type(real)]
    if real.run.search.fault and picture.scene.panel.name == Show.CODE:
        classes.insert(0, Unnamed)
    if veil is Veil.WORKINGS:
        classes.insert(0, Unexplained)
    made = _veiled_lenses.setdefault(real, {})
    lens_class = _mixed(*classes)
    if lens_class not in made:
        run = VeiledRun(real.moment, is_alone=picture.scene.rival is None)
        made[lens_class] = lens_class(Moment(run, real.moment.step), real.bands)
    lens = made[lens_class]
    for_pointer = lens if veil is Veil.OUTCOME else None
    return picture._replace(
        lens=lens, lens_for_pointer=for_pointer, area_note="", lists_every_look=False
    )


def veiled_curve(curve: Curve, moment: Moment) -> Curve:
    """The part of a curve that has been played, along an axis that does not tell the distance."""
    return Curve(
        distance=5 * ceil((curve.stopped_at or curve.distance) / 5),
        samples=curve.played_by(moment),
        ending=curve.ending and CurveEnd.WITHHELD,
    )


def veiled_table(cells: Cells) -> Cells:
    """A table's headings and its first column, with a question mark in each other cell."""
    return cells[:1] + tuple((row[0], *"?" * (len(row) - 1)) for row in cells[1:])
