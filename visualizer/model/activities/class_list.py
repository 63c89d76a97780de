"""A folder of solutions as a list of verdicts, which fills as they are checked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import shorten

from solver.board import Pad
from visualizer.controls.command import Command
from visualizer.grading import classroom
from visualizer.grading.checker import Report
from visualizer.grading.submission import Submission
from visualizer.model.activities.base import Activity, Banner, Feedback, SummaryRow
from visualizer.model.stage.stage import Stage
from visualizer.scene import Scene
from visualizer.words import printable

Reports = dict[Path, Report | None]


class ClassList(Activity):
    allows_playback = allows_editing = False

    def __init__(
        self,
        stage: Stage,
        folder: Path,
        files: tuple[list[Path], list[Path]],
        open_case: Callable[[Path, Report], None],
        save_sheet: Callable[[Reports], None],
    ) -> None:
        """`files` holds those to check, and those that cannot be."""
        super().__init__(stage)
        self._folder, self._open_case, self._save_sheet = folder, open_case, save_sheet
        self._room = classroom.Classroom([Submission(path) for path in files[0]])
        self._passed_over = classroom.passed_over(files[1])
        self._rows: dict[Path, SummaryRow] = {}  # Of the files that have their verdict.
        stage.load(Scene())

    @property
    def _reports(self) -> Reports:
        return self._room.reports | self._passed_over

    def banner(self) -> Banner:
        reports = self._room.reports
        done = [report for report in reports.values() if report]
        text = f"{sum(one.verdict == 'pass' for one in done)} of {len(done)} files pass."
        if is_busy := len(done) < len(reports):
            text = f"Checked {len(done)} of {len(reports)} files. This is not a sandbox."
        progress = self._room.share_done if is_busy else None
        return Banner("A class", printable(self._folder.absolute().name), text, (), progress)

    def feedback(self) -> Feedback:
        save = Command("sheet", "Save the sheet…", lambda: self._save_sheet(self._reports))
        return Feedback("Open a row to see its case.", None, [replace(save, is_primary=True)])

    def summary(self) -> list[SummaryRow]:
        rows = []
        for number, (path, report) in enumerate(self._reports.items()):
            rows.append(self._rows.get(path) or self._row(number, path, report))
            if report:
                self._rows[path] = rows[-1]
        return rows

    def _row(self, number: int, path: Path, report: Report | None) -> SummaryRow:
        name = printable(str(path.relative_to(self._folder)))
        if report is None:
            return SummaryRow(name, "Checking…", None, None)
        text = shorten(
            printable(f"{report.verdict.capitalize()}. {report.message}"), 110, placeholder="…"
        )
        if report.verdict == "unchecked":
            return SummaryRow(name, text, None, None)
        command = Command(f"case-{number}", "Open", partial(self._open_case, path, report))
        return SummaryRow(name, text, report.verdict == "pass", command)

    def choose(self, pad: Pad) -> None:
        """There is no board."""

    def close(self) -> None:
        self._room.stop(waits=False)
