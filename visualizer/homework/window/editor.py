"""Opens a Python file in the user's editor. Merely opening one may run it, on Windows or macOS."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path


class Editor:
    """Starts an editor on a file. `has_failed` may become true only later."""

    def __init__(self, path: Path) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._has_started = True
        try:
            self._open(path.absolute())
        except OSError:
            self._has_started = False

    @property
    def has_failed(self) -> bool:
        return not self._has_started or bool(self._process and self._process.poll())

    def _open(self, path: Path) -> None:
        if sys.platform == "darwin":
            self._start("open", "-t", path)
        elif sys.platform != "win32":
            self._start("xdg-open", path)
        elif find_spec("idlelib") and find_spec("_tkinter"):  # Unlike Notepad, IDLE indents.
            self._start(sys.executable, "-m", "idlelib", path)
        else:
            try:
                os.startfile(path, "edit")
            except OSError:  # No editor has claimed .py files.
                self._start("notepad", path)

    def _start(self, *command: str | Path) -> None:
        nowhere = subprocess.DEVNULL
        self._process = subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
