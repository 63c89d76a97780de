"""Takes an answer out of what is shown, while its question is open.

The answer is removed before anything is drawn, so a new panel cannot reveal it by accident.
"""

import re
from enum import IntEnum
from math import ceil
from weakref import WeakKeyDictionary

from solver.cost import Cost
from solver.search import Search
from visualizer.replay.explainers import Explainer
from visualizer.replay.recording.growth import Curve, CurveEnd
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.run import SearchRun
from visualizer.replay.recording.source import FAULT, Source
from visualizer.replay.recording.variables import StepRange, Values
from visualizer.replay.stage.picture import Picture
from visualizer.scene import Show


class Hidden(IntEnum):
    """How much is hidden. Each level also hides everything that the lower levels hide."""

    NOTHING = 0
    OUTCOME = 1  # What is still to come, and what is wrong with a mistake.
    DETAILS = 2  # What pointing at a pad would tell.
    ORDER = 3  # How the search chooses its next pad.


class RunWithoutAnswer(SearchRun):
    """A copy of a run that hides its result until the last step, and hides any fault in it."""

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

    def values(self, span: StepRange) -> Values:
        """Hide the variables of a faulty search. A label such as "top" would reveal a stack."""
        values = self._real.values(span)
        if self.search.fault:
            return Values(lines=values.lines) if span.last else Values()
        return values if span.last else Values(lines=values.lines)


# A panel is drawn again if it gets a different explainer object, so the copies are reused.
_explainers: WeakKeyDictionary[Explainer, dict[object, Explainer]] = WeakKeyDictionary()


def without_answer(picture: Picture, hidden: Hidden) -> Picture:
    real = picture.explainer
    if hidden is Hidden.NOTHING or real is None:
        return picture
    # Beside a question about faulty code, a tab named "Stack" would give the fault away.
    names_frontier = not (real.run.search.fault and picture.scene.panel.name == Show.CODE)
    shows = names_frontier, hidden is not Hidden.ORDER
    made = _explainers.setdefault(real, {})
    if shows not in made:
        run = RunWithoutAnswer(real.moment, is_alone=picture.scene.rival is None)
        made[shows] = type(real)(Moment(run, real.moment.step), real.bands, *shows)
    return picture._replace(
        explainer=made[shows],
        explainer_for_pointer=made[shows] if hidden is Hidden.OUTCOME else None,
        area_note="",
        lists_every_look=False,
    )


def curve_so_far(curve: Curve, moment: Moment) -> Curve:
    """The played part of a curve. Its distance is rounded up, so that the axis is no clue."""
    return Curve(
        distance=5 * ceil((curve.stopped_at or curve.distance) / 5),
        samples=curve.played_by(moment),
        ending=curve.ending and CurveEnd.WITHHELD,
    )
