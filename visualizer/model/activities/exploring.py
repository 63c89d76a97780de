"""Exploring freely: what the window does when it does nothing else."""

from visualizer.model.activities.base import Activity, Banner


class Exploring(Activity):
    @property
    def is_idle(self) -> bool:
        return not self.stage.runs

    def banner(self) -> Banner | None:
        for search in (method.search for method in self.stage.scene.methods):
            if search.fault:
                return Banner("Classic mistake", search.title, search.fault, can_leave=False)
        return None
