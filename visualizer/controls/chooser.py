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

LISTED = 7
REMOVABLE = ("/Volumes/", "/media/", "/run/media/", "/mnt/")


def usual_folders() -> dict[str, Path]:
    """Those that exist, by name."""
    folders = {
        "Home": Path(os.path.expanduser("~")),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
    }
    return {name: folder.resolve() for name, folder in folders.items() if os.path.isdir(folder)}


def drives() -> list[str]:
    import psutil  # Kept out of start-up.

    mounts = {one.mountpoint for one in psutil.disk_partitions(all=True)}
    if sys.platform == "win32":
        return sorted(mount.rstrip("\\") for mount in mounts)
    return ["", *sorted(mount for mount in mounts if mount.startswith(REMOVABLE))]


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A link that leads in a circle, or to where the user may not look.
        return False


class FileRequest(NamedTuple):
    title: str
    verb: str
    suggestion: Path  # A folder, or a file in one.
    suffix: str  # Or several, with spaces between. With none, a folder is chosen.
    then: Callable[[Path], None]
    text: str = ""


class FileChooser(Dialog):
    """A folder to browse and a name to type. Native dialogs need a toolkit that may be missing."""

    def __init__(self, request: FileRequest, cancel: Command) -> None:
        self.name = TextField("file-name", "Name")
        title, verb, suggestion, self.suffix, self._then, text = request
        super().__init__(title, text, [cancel, Command("accept", verb, self.accept)], [self.name])
        self.entries: list[str] = []  # Folders end in a slash.
        self.places, self.lists_drives = usual_folders(), False
        self._scrolled = 0.0  # A touchpad moves by parts of a row.
        self.folder = suggestion if os.path.isdir(suggestion) else suggestion.parent
        self.name.reset("" if self.folder == suggestion else suggestion.name)
        try:
            self.enter(self.folder)
        except BadInput as error:
            self.error = str(error)

    def enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                names = [one.name + "/" * _is_folder(one) for one in found if one.name[0] != "."]
        except OSError as error:
            raise BadInput(f"Cannot open {folder}: {error.strerror}.") from None
        wanted = [name for name in names if name.lower().endswith(("/", *self.suffix.split()))]
        self.entries = sorted(wanted, key=lambda name: (name[-1] != "/", name.lower()))
        self.folder = Path(os.path.realpath(folder))
        self.lists_drives, self._scrolled, self.error = False, 0, ""

    def list_drives(self) -> None:
        self.entries = [f"{drive}/" for drive in drives()]
        self.lists_drives, self._scrolled, self.error = True, 0, ""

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
        """A second click on a file takes it."""
        if entry.endswith("/"):
            self.enter(self.folder / entry)
        elif self.name.text == entry:
            self.accept()
        else:
            self.name.reset(entry)

    def accept(self) -> None:
        typed = self.name.text.strip().strip('"')
        path, suffixes = self.folder / os.path.expanduser(typed), self.suffix.split()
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
