"""What a solution can import: Python's own modules, its hand-in's, and installed packages."""

import shlex
import sys
import sysconfig
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pathlib import Path

MODULE_NAME = "__solution__"  # Not "__main__", so that guarded examples stay unrun.
OUR_PACKAGES = ("solver", "visualizer", "assets")


class HandInFinder:
    """Imports a module named like one of our packages from the hand-in, and never from us."""

    def __init__(self, folders: list[str]) -> None:
        self._folders = folders

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Python asks this first, for each module that it has not yet imported."""
        if name not in OUR_PACKAGES:
            return None
        if spec := PathFinder.find_spec(name, self._folders):
            return spec
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def set_import_path(folders: list[str]) -> None:
    """Hide our own modules, and put a hand-in's folders after Python's and before any package."""
    for name in [name for name in sys.modules if name.partition(".")[0] in OUR_PACKAGES]:
        del sys.modules[name]
    sys.meta_path.insert(0, HandInFinder(folders))
    del sys.path[0]  # The folder of our own packages.
    packages = sysconfig.get_path("purelib")
    place = sys.path.index(packages) if packages in sys.path else len(sys.path)
    sys.path[place:place] = folders


def command_to_install(package: str) -> str:
    """The command that adds a package to this Python. Under pipx or uv it may have no pip."""
    home = Path(sys.prefix)
    python = f'"{sys.executable}"' if sys.platform == "win32" else shlex.quote(sys.executable)
    if (home / "pipx_metadata.json").exists():
        return f"pipx inject {home.name} {package}"
    if find_spec("pip"):
        return f"{python} -m pip install {package}"
    settings = home / "pyvenv.cfg"
    if settings.exists() and b"\nuv = " in settings.read_bytes():
        return f"uv pip install --python {python} {package}"
    return f"{python} -m ensurepip && {python} -m pip install {package}"
