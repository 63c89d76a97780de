"""What is happening on a stage, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from visualizer.replay.stage.pruning_text import is_safe
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Show, Unit
from visualizer.words import count

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer


def sentence_on(stage: Stage, gives_reasons: bool = True, invites: bool = False) -> str:
    """What is happening at the playhead. A slide may ask for the reasons, and so leave them out."""
    explainers = stage.explainers
    playback = stage.playback
    if not explainers:
        advice = (
            f"Click any {stage.scene.board.nouns.pad}, and watch the search find a route to it."
        )
        return f"{stage.scene.lack_of_target} {advice}".strip()
    if not stage.scene.target and not playback.position and not playback.is_playing and invites:
        pad = stage.scene.board.nouns.pad
        return f"Press Play to search from the start to every {pad}, or click a {pad} as a target."
    if playback.is_waiting:
        steps = sum(len(run.trace) for run in stage.runs)
        return f"Searching: {count(steps, 'step')} so far. Press Space to stop here."
    walks = [picture.walk for picture in stage.pictures()]
    if len(explainers) == 2:
        standings = explainers[0].compared_with(explainers[1], walks, playback.is_too_fast)
        difference = _difference(*explainers) if playback.at_end and gives_reasons else ""
        return f"{standings} {difference}".strip()
    [explainer] = explainers
    if walks[0]:
        return explainer.walk_sentence(walks[0], playback.is_too_fast)
    run, unit = explainer.run, playback.shown_unit
    if playback.at_end and not gives_reasons and run.hops and not run.better_answer:
        return f"The search {explainer.outcome()}."
    sentence = explainer.sentence(unit)
    if gives_reasons and _is_first_refusal(explainer, unit) and is_safe(run):
        return f"{sentence} That is safe: some shortest route stays inside."
    return sentence


def _is_first_refusal(explainer: Explainer, shown_unit: Unit) -> bool:
    """Whether this step tells of the first hop that the search's box or quadrant has refused."""
    first = explainer.trace.first_outside
    moment = explainer.moment
    if first is None or shown_unit is Unit.LAYER or not moment.tried:
        return False
    return moment.first_step(shown_unit) <= first <= moment.step


def remark_on(stage: Stage) -> str:
    """Why the search can never arrive, or else what its mirror images show. Often nothing."""
    if stage.scene.board.is_graph:  # Its search runs out of vertices, and so finds out for itself.
        return ""
    if stage.runs and (obstacle := stage.runs[0].truth.obstacle):
        return f"This search can never arrive: {obstacle}."
    if not stage.runs or Show.MIRROR not in stage.scene.shown:
        return ""
    if stage.scene.board.is_open:
        return "Every route has mirror images of the same length, so one quadrant is enough."
    return "Walls, storms and edges break the symmetry: a mirror image may need other hops."


def _difference(first: Explainer, second: Explainer) -> str:
    """What makes two counts of work unlike, besides the order in which pads are taken."""
    if not first.is_built_in or first.run.better_answer or second.run.better_answer:
        return ""
    if first.trace.area != second.trace.area:
        return "They search different areas."
    early, late = sorted((first, second), key=lambda explainer: explainer.stops_on_pop)
    goes_by_layers = late.rounds_are_layers or late.run.search.name == "dijkstra"
    are_alike = early.rounds_are_layers and goes_by_layers
    if are_alike and early.stops_on_pop != late.stops_on_pop and early.run.hops:
        title, frontier = late.run.search.title, late.tab.lower()
        return f"{title} tests for the target later, as it leaves the {frontier}."
    return ""
