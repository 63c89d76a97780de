"""What is happening on a stage, in words."""

from visualizer.replay.lenses import narration
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Show
from visualizer.words import count, in_terms_of


def sentence_on(stage: Stage, gives_reasons: bool = True) -> str:
    """What is happening at the playhead. A slide may ask for the reasons, and so leave them out."""
    return in_terms_of(stage.scene.board, _sentence(stage, gives_reasons))


def _sentence(stage: Stage, gives_reasons: bool) -> str:
    lenses = stage.lenses
    playback = stage.playback
    if not lenses:
        return "Click any pad, and watch the search find the fewest hops to it."
    if playback.is_waiting:
        steps = sum(len(run.trace) for run in stage.runs)
        return f"Working ahead: {count(steps, 'step')} so far. Space stops here."
    walks = [stage.walk_of(lens) for lens in lenses]
    if len(lenses) == 2:
        return narration.comparison(lenses[0], lenses[1], walks, playback.is_hurried)
    [lens] = lenses
    if walks[0]:
        return lens.walk_sentence(walks[0], playback.is_hurried)
    if playback.at_end and not gives_reasons and lens.run.hops and not lens.run.missed:
        return f"The search {lens.outcome()}."
    return lens.sentence(playback.grain)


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
