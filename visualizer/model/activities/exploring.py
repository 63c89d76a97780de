"""Exploring freely: what the window does when it does nothing else."""

from visualizer.model.activities.base import Activity, Banner


class Exploring(Activity):
    """The user chooses the target, the board and the search."""

    @property
    def is_idle(self) -> bool:
        return not self.stage.runs

    def banner(self) -> Banner | None:
        """What is wrong with a classic mistake, if one is on show."""
        for method in self.stage.scene.methods:
            search = method.search
            if search.fault:
                return Banner(
                    kicker="Classic mistake", title=search.title, text=search.fault, can_leave=False
                )
        return None
