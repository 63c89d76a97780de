"""Choosing a file or a folder."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import platformdirs

from solver.errors import BadInput
from visualizer.controls.command import Command
from visualizer.controls.dialogs import Dialog
from visualizer.controls.text_field import TextField

LISTED = 7  # Entries on show at once.
REMOVABLE = ("/Volumes/", "/media/", "/run/media/", "/mnt/")  # Where drives are mounted.


def usual_folders() -> dict[str, Path]:
    folders = {
        "Home": Path(os.path.expanduser("~")),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
    }
    return {name: folder.resolve() for name, folder in folders.items() if os.path.isdir(folder)}


def drives() -> list[str]:
    """The path of each drive, without its last slash. So the root of a Unix system is empty."""
    import psutil  # Kept out of start-up.

    mounts = {partition.mountpoint for partition in psutil.disk_partitions(all=True)}
    if sys.platform == "win32":
        return sorted(mount.rstrip("\\") for mount in mounts)
    return ["", *sorted(mount for mount in mounts if mount.startswith(REMOVABLE))]


def _names_in(folder: Path) -> list[str]:
    """The names in `folder` that are not hidden. Those of folders end in a slash."""
    try:
        entries = [entry for entry in os.scandir(folder) if not entry.name.startswith(".")]
    except OSError as error:
        raise BadInput(f"Cannot open {folder}: {error.strerror}.") from None
    # `entry.is_dir` is quick in a large folder, but fails on a link that leads in a circle.
    folders = {e for e in entries if (os.path.isdir(e) if e.is_symlink() else e.is_dir())}
    return [f"{entry.name}/" if entry in folders else entry.name for entry in entries]


class FileRequest(NamedTuple):
    title: str
    verb: str
    suggestion: Path  # A folder, or a file in one.
    suffix: str  # Or several, with spaces between. With none, a folder is chosen.
    then: Callable[[Path], None]
    text: str = ""


class FileChooser(Dialog):
    """A folder to browse and a name to type. Native dialogs need a toolkit that may be missing."""

    def __init__(self, request: FileRequest, cancel: Command, behind: Dialog | None) -> None:
        self.name = TextField(name="file-name", label="Name")
        accept = Command(name="accept", label=request.verb, run=self.accept)
        super().__init__(
            title=request.title,
            text=request.text,
            choices=[cancel, accept],
            fields=[self.name],
            behind=behind,
        )
        self.suffix = request.suffix
        self._then = request.then
        self.entries: list[str] = []  # Folders end in a slash.
        self.places = usual_folders()
        self.lists_drives = False
        self._scrolled = 0.0  # A touchpad moves by parts of a row.
        suggestion = request.suggestion
        self.folder = suggestion if os.path.isdir(suggestion) else suggestion.parent
        self.name.reset("" if self.folder == suggestion else suggestion.name)
        try:
            self.enter(self.folder)
        except BadInput as error:
            self.error = str(error)

    def enter(self, folder: Path) -> None:
        endings = ("/", *self.suffix.split())
        wanted = [name for name in _names_in(folder) if name.lower().endswith(endings)]
        self.folder = Path(os.path.realpath(folder))
        self.lists_drives = False
        self._list(sorted(wanted, key=lambda name: (not name.endswith("/"), name.lower())))

    def list_drives(self) -> None:
        self._list([f"{drive}/" for drive in drives()])
        self.lists_drives = True

    def _list(self, entries: list[str]) -> None:
        self.entries = entries
        self._scrolled = 0
        self.error = ""

    def go_up(self) -> None:
        if self.lists_drives or self.folder.parent == self.folder:
            self.list_drives()
        else:
            self.enter(self.folder.parent)

    @property
    def first_shown(self) -> int:
        return round(self._scrolled)

    def scroll(self, rows: float) -> None:
        self._scrolled = max(min(self._scrolled + rows, len(self.entries) - LISTED), 0)

    def pick(self, entry: str) -> None:
        """Act on a click: enter a folder, or name a file. A second click on a file accepts it."""
        if entry.endswith("/"):
            self.enter(self.folder / entry)
        elif self.name.text == entry:
            self.accept()
        else:
            self.name.reset(entry)

    def accept(self) -> None:
        """Choose what is typed, adding a suffix if need be. If a file is wanted, enter a folder."""
        typed = self.name.text.strip().strip('"')
        path = self.folder / os.path.expanduser(typed)
        suffixes = self.suffix.split()
        if self.lists_drives and not Path(os.path.expanduser(typed)).is_absolute():
            raise BadInput("Choose a drive first.")
        if not suffixes:
            self.enter(path)
            self._then(self.folder)
        elif not typed:
            raise BadInput("Choose a file, or type its name.")
        elif os.path.isdir(path):
            self.enter(path)
            self.name.reset("")
        elif path.suffix.lower() in suffixes:
            self._then(path)
        else:
            self._then(path.with_name(path.name + suffixes[0]))
