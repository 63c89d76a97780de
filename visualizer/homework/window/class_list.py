"""A folder of solutions as a list of verdicts, which fills as they are checked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from textwrap import shorten

from solver.board import Pad
from visualizer.controls.command import Command
from visualizer.homework import class_check
from visualizer.homework.handins.finding import FoundFiles
from visualizer.homework.handins.submission import Submission
from visualizer.homework.judging.cause import TITLES
from visualizer.homework.judging.checker import Report
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Scene
from visualizer.session.activity import Activity
from visualizer.session.view import Banner, Feedback, Result, SummaryRow
from visualizer.words import printable

Reports = dict[Path, Report | None]  # None until the file has been checked.
LONGEST_ROW_TEXT = 110  # Characters.
RESULTS = {True: Result.RIGHT, False: Result.WRONG, None: None}  # By `Report.is_right`.


class ClassList(Activity):
    allows_playback = False
    allows_editing = False

    def __init__(
        self,
        stage: Stage,
        folder: Path,
        found: FoundFiles,
        open_case: Callable[[Submission, Report], None],
        save_sheet: Callable[[Reports], None],
    ) -> None:
        super().__init__(stage)
        self._folder = folder
        self._open_case = open_case
        self._save_sheet = save_sheet
        self._submissions = [Submission(hand_in) for hand_in in found.hand_ins]
        self._class_check = class_check.ClassCheck(self._submissions)
        self._file_summary = printable(class_check.file_summary(found))
        self._rows: dict[Path, SummaryRow] = {}  # Of the files that have their verdict.
        stage.load(Scene())

    def banner(self) -> Banner:
        reports = self._class_check.reports
        done = [report for report in reports.values() if report]
        if len(done) < len(reports):
            text = f"Checked {len(done)} of {len(reports)} hand-ins. This is not a sandbox."
            progress = self._class_check.share_done
        else:
            text = f"{class_check.verdict_summary(done)} {self._file_summary}"
            progress = None
        title = printable(self._folder.absolute().name)
        return Banner(caption="A class", title=title, text=text, progress=progress)

    def feedback(self) -> Feedback:
        save = Command(
            "sheet",
            "Save the sheet…",
            lambda: self._save_sheet(self._class_check.reports),
            is_primary=True,
        )
        return Feedback(text="Open a row to watch that solution.", is_right=None, commands=[save])

    def summary(self) -> list[SummaryRow]:
        rows = []
        for number, (path, report) in enumerate(self._class_check.reports.items()):
            row = self._rows.get(path) or self._row(number, report)
            if report:
                self._rows[path] = row
            rows.append(row)
        return rows

    def _row(self, number: int, report: Report | None) -> SummaryRow:
        """The row for one file. Once the file is checked, its button opens the case."""
        submission = self._submissions[number]
        path = submission.path
        is_inside = path.is_relative_to(self._folder)
        name = printable(str(path.relative_to(self._folder)) if is_inside else path.name)
        if report is None:
            return SummaryRow(title=name, text="Checking…", result=None, command=None)
        cause = f": {TITLES[report.cause.name]}" if report.cause else ""
        whole_text = printable(f"{report.verdict.capitalize()}{cause}. {report.message}")
        text = shorten(whole_text, LONGEST_ROW_TEXT, placeholder="…")
        open_case = partial(self._open_case, submission, report)
        command = Command(f"case-{number}", "Open", open_case)
        result = RESULTS[report.is_right]
        return SummaryRow(title=name, text=text, result=result, command=command)

    def choose(self, pad: Pad) -> None:
        """Do nothing, since there is no board."""

    def close(self) -> None:
        self._class_check.stop(waits=False)
