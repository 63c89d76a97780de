"""When a package is missing, the advice is something that this copy's user can do."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.truth import ROOT


def refusal(*start):
    """What `export` says in a Python that sees no packages."""
    command = [sys.executable, "-S", "-E", "-B", *start, "export", "3", "3", "-o", "route.png"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("knight-hops: ") and " is missing. " in result.stderr
    return result.stderr


def test_a_checkout_is_told_where_its_requirements_are():
    assert f"In {ROOT}, run: pip install -r requirements.txt" in refusal(ROOT / "main.py")


def test_an_installed_copy_is_told_to_install_again():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for package in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        shutil.copytree(ROOT / package, package)
    Path("requirements.txt").write_text("another-package")
    message = refusal("-c", "from visualizer.cli import main; raise SystemExit(main())")
    assert "Install Knight Hops again" in message and "requirements" not in message
