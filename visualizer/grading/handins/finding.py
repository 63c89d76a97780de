"""Decides which files are one student's. Nothing else in the checker looks into a folder.

A hand-in is a subfolder, the files that share a student's prefix in a flat download, or a lone
file with the helpers and the data that it names. A file is in the same hand-in whether it is
checked alone or with its class.
"""

import glob
import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from solver.errors import BadInput
from visualizer.grading.handins import suffixes
from visualizer.grading.handins.skimming import HandedFile, Holds
from visualizer.grading.handins.suffixes import JAVA, NOTEBOOK, PYTHON

# How Canvas, Moodle and Blackboard name a file in a flat download.
DOWNLOAD_NAMES = [
    re.compile(r"(?P<student>.+?_(?:LATE_|late_)?\d+)_(?P<number>\d+)_(?P<name>.+)"),
    re.compile(r"(?P<student>.+_\d+)_assignsubmission_file_(?P<name>.+)"),
    re.compile(r"(?P<student>.+_attempt_[\d-]{19})_?(?P<name>.+)"),
]
HANDED_IN_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # As Canvas marks it.
# What systems, tools and the marker leave in a folder.
NOBODYS = re.compile(
    r"(thumbs\.db|desktop\.ini|readme|licen[cs]e|requirements\.txt|pyproject\.toml)(\.\w+)?"
    r"|~\$.*|.*\.(csv|tsv|xlsx?|ods|class|pyc)",
    re.IGNORECASE,
)

Files = dict[str, HandedFile]  # By the name that each has in a private copy.


class HandIn(NamedTuple):
    """One student's files."""

    path: Path  # The one that holds the solution. It names the row.
    files: dict[str, Path]  # All of them, by the name that each has in a private copy.
    refusal: str = ""  # Why it is not run, if it is not.
    borrowing: str = ""  # What to say if it cannot be loaded, since it uses somebody else's.
    may_be_something_else: bool = False  # If it holds no solution, it then fails no folder.
    is_lone: bool = False  # Its other files are those that it names.

    @property
    def own_name(self) -> str:
        """The name of the solution's file in a private copy."""
        return next(name for name, path in self.files.items() if path == self.path)


def find(names: list[str], functions: tuple[str, ...], is_program: bool = False) -> list[HandIn]:
    """The hand-ins among the files and folders that were named.

    `functions` are the names that a solution may have, and `is_program` is true under --run.
    """
    skim = cache(lambda path: HandedFile(path, functions, is_program))
    paths = list(dict.fromkeys(map(Path, _expand_wildcards(names))))
    folders = [path for path in paths if os.path.isdir(path)]
    files_by_folder = defaultdict(list)
    for path in paths:
        if path not in folders:
            files_by_folder[path.parent].append(path)
    found = []
    for folder, files in files_by_folder.items():
        found += ClassFolder(folder, skim).hand_ins_among(files)
    for folder in folders:
        found += ClassFolder(folder, skim).hand_ins()
    if len(folders) == len(paths) and not any(skim(one.path).is_run for one in found):
        advice = f" {found[0].path.name}: {found[0].refusal}" if found else ""
        raise BadInput(
            f"{names[0]}: There are no .py, .ipynb or .java files in this folder.{advice}"
        )
    return list({hand_in.path: hand_in for hand_in in found}.values())


def alone(path: Path, functions: tuple[str, ...]) -> HandIn:
    """The hand-in whose solution is in the file at `path`."""
    skim = cache(lambda path: HandedFile(path, functions, is_program=False))
    return ClassFolder(path.parent, skim).hand_in_of(skim(path))


def _expand_wildcards(names: list[str]) -> list[str]:
    """The files and folders that `names` match. Windows' cmd leaves wildcards to the program."""
    expanded = []
    for typed in names:
        matches = [typed] if os.path.exists(typed) else sorted(glob.glob(typed))  # noqa: PTH207
        if not matches:
            raise BadInput(f"{typed}: There is no such file or folder.")
        expanded += matches
    return expanded


class ClassFolder:
    """A folder in which each file and each subfolder may be a different student's."""

    def __init__(self, folder: Path, skim: Callable[[Path], HandedFile]) -> None:
        self._skim = skim
        self._entries = {path.name: path for path in _entries_of(folder)}
        self._downloaded = _by_student(self._entries.values())

    def hand_ins(self) -> list[HandIn]:
        """Every hand-in in the folder."""
        paths = [
            path
            for path in self._entries.values()
            if path in self._downloaded or not NOBODYS.fullmatch(path.name)
        ]
        return self.hand_ins_among(paths)

    def hand_ins_among(self, paths: list[Path]) -> list[HandIn]:
        """The hand-ins of some of the folder's entries. One that is part of another has none."""
        named = set(paths)
        found = []
        lone = []
        for path in paths:
            if os.path.isdir(path):
                found += self._hand_ins_in_subfolder(path)
            elif path in self._downloaded:
                files = self._files_of_student(path)
                chosen = _solutions_among([file for file in files.values() if file.path in named])
                found += [_hand_in(file, files) for file in chosen if file.path == path]
            else:
                lone.append(self.hand_in_of(self._skim(path)))
                found.append(lone[-1])
        helpers = self._helpers_of(lone)
        return [hand_in for hand_in in found if hand_in.path not in helpers]

    def hand_in_of(self, file: HandedFile) -> HandIn:
        """The hand-in whose solution is in `file`, with all that it uses, however indirectly."""
        if file.path in self._downloaded:
            return _hand_in(file, self._files_of_student(file.path))
        files = {file.path.name: file}
        borrowing = ""
        users = [file]
        for user in users:
            for name, path in self._used_by(user):
                used = self._files_at(path, name)
                is_helper = all(one.may_help(file) for one in used.values())
                has_same_prefix = Path(name).name != path.name
                if is_helper or has_same_prefix or file.is_main:
                    users += [one for one in used.values() if one not in users]
                    files = used | files
                elif path != file.path:
                    borrowing = suffixes.advice_on_borrowing(path)
        return _hand_in(file, files)._replace(borrowing=borrowing, is_lone=True)

    def _helpers_of(self, hand_ins: list[HandIn]) -> set[Path]:
        """The files that only serve another. Of two that serve each other, the first is spared."""
        helpers = set()
        for hand_in in hand_ins:
            user = self._skim(hand_in.path)
            if user.path not in helpers:
                files = map(self._skim, hand_in.files.values())
                helpers |= {file.path for file in files if file is not user and file.may_help(user)}
        return helpers

    def _hand_ins_in_subfolder(self, folder: Path) -> list[HandIn]:
        """One hand-in, unless it has several solutions or a download: then it is a class too."""
        files = self._files_at(folder, name="")
        if not files:
            refusal = "This folder is empty."
            return [HandIn(folder, files={}, refusal=refusal, may_be_something_else=True)]
        solutions = _solutions_among(list(files.values()))
        is_download = any(_download_name(file.path) for file in solutions)
        if (len(solutions) > 1 or is_download) and not folder.is_symlink():
            return ClassFolder(folder, self._skim).hand_ins()
        return [_hand_in(file, files) for file in solutions]

    def _files_at(self, path: Path, name: str) -> Files:
        """The file at `path`, or all those in the folder there, under the name `name`."""
        if not os.path.isdir(path):
            return {name: self._skim(path)}
        return {
            (name / file.relative_to(path)).as_posix(): self._skim(file)
            for file in _files_under(path)
        }

    def _files_of_student(self, path: Path) -> Files:
        return {name: self._skim(file) for name, file in self._downloaded[path].items()}

    def _used_by(self, file: HandedFile) -> Iterator[tuple[str, Path]]:
        """The entries that a file imports or opens, each with the name that it knows them by."""
        for module in sorted(file.imports):
            if home := self._home_of(module, file):
                yield home
        for name in file.package_files:
            for top in [*file.path.parents, *file.path.absolute().parents]:
                if os.path.isfile(top / name):
                    yield name, top / name
                    break
        for name in sorted(file.file_names & self._entries.keys()):
            # With no suffix, such as "a", the likeness may be chance.
            files = self._files_at(self._entries[name], name).values()
            if "." in name or all(one.holds is Holds.NOTHING for one in files):
                yield name, self._entries[name]

    def _home_of(self, module: str, user: HandedFile) -> tuple[str, Path] | None:
        """The entry that has a module or a class. ann_Solution.java takes ann_Cell.java."""
        suffix = user.module_suffix
        for stem in _stems_for(module, like=user.path.stem):
            path = self._entries.get(stem + suffix)
            if path and path != user.path:
                return module + suffix, path
        other_homes = self._java_helpers if suffix == JAVA else self._entries  # Or a package.
        path = other_homes.get(module)
        return (path.name, path) if path else None

    @cached_property
    def _java_helpers(self) -> dict[str, Path]:
        """The file of each class that is in a file such as Helpers.java, named after no class."""
        homes: dict[str, Path] = {}
        for path in self._entries.values():
            file = self._skim(path)
            is_named_after_one = any(name in path.stem for name in file.classes)
            if file.classes and not is_named_after_one and file.holds < Holds.SOLUTION:
                homes |= dict.fromkeys(file.classes, path)
        return homes


def _hand_in(solution: HandedFile, files: Files) -> HandIn:
    refusal = ""
    if solution.is_empty:
        kind = "notebook" if solution.suffix == NOTEBOOK else "file"
        refusal = f"This {kind} is empty: it has no code."
    elif not solution.is_run:
        refusal = suffixes.advice_for(solution.path) or suffixes.NOT_RUN
    return HandIn(
        path=solution.path,
        files={name: file.path for name, file in files.items()},
        refusal=refusal,
        may_be_something_else=solution.suffix != PYTHON or solution.is_driver,
    )


def _solutions_among(files: list[HandedFile]) -> list[HandedFile]:
    """Those of one student's files that get a row. If none holds a solution, one stands for all."""
    most = max(file.holds for file in files)
    likeliest = [file for file in files if file.holds == most]
    likeliest = [file for file in likeliest if not file.is_driver] or likeliest
    used = set().union(*(file.imports for file in likeliest))
    outermost = [file for file in likeliest if used.isdisjoint(_module_names(file))] or likeliest
    if most > Holds.NOTHING:
        return outermost
    return [max(outermost, key=_likeness_to_code)]


def _module_names(file: HandedFile) -> set[str]:
    """The names by which another file could import it."""
    return file.classes or {Path(_name_as_written(file.path)).stem}


def _likeness_to_code(file: HandedFile) -> tuple[bool, ...]:
    is_refused_with_advice = bool(suffixes.advice_for(file.path))
    return file.is_run and not file.is_empty, is_refused_with_advice, file.is_run


def _stems_for(module: str, like: str) -> list[str]:
    """What a module's file may be called, beside a file whose stem is `like`: the nearest first."""
    cuts = [found.start() for found in re.finditer(r"[\W_]", like)]
    prefixed = [like[: cut + 1] + module for cut in reversed(cuts)]
    suffixed = [module + like[cut:] for cut in cuts]
    return [*prefixed, *suffixed, module]


def _by_student(paths: Collection[Path]) -> dict[Path, dict[str, Path]]:
    """For each file of a download, all its student's files, by the names that they gave."""
    students: dict[str, list[tuple[int, Path]]] = defaultdict(list)
    for path in paths:
        if (parts := _download_name(path)) and os.path.isfile(path):
            student = re.sub("_late_", "_", parts["student"], flags=re.IGNORECASE)
            students[student].append((int(parts.get("number", len(students[student]))), path))
    groups: dict[Path, dict[str, Path]] = {}
    for numbered in students.values():
        # Canvas gives each file a number of its own, unlike hw_3_1_ann.py and hw_3_1_bob.py.
        if len(dict(numbered)) < len(numbered):
            continue
        files: dict[str, Path] = {}
        for _, path in sorted(numbered, reverse=True):  # The latest has first claim to a name.
            name = _name_as_written(path)
            files[path.name if name in files else name] = path
        groups |= dict.fromkeys(files.values(), files)
    return groups


def _download_name(path: Path) -> dict[str, str]:
    """The parts of a name that a download has given a file, or else none."""
    found = next(filter(None, (pattern.fullmatch(path.name) for pattern in DOWNLOAD_NAMES)), None)
    return found.groupdict() if found else {}


def _name_as_written(path: Path) -> str:
    """A file's name without what a download adds."""
    parts = _download_name(path)
    return HANDED_IN_AGAIN.sub("", parts["name"]) if parts else path.name


def _entries_of(folder: Path) -> list[Path]:
    """What a folder holds, but for hidden things, caches and installed packages."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [
        path
        for path in paths
        if not path.name.startswith(".")
        and path.name not in ("__pycache__", "__MACOSX", "node_modules")
        and not os.path.exists(path / "pyvenv.cfg")
    ]


def _files_under(folder: Path) -> Iterator[Path]:
    """The files in a folder and in its subfolders."""
    for path in _entries_of(folder):
        if os.path.isfile(path):
            yield path
        elif not path.is_symlink():
            yield from _files_under(path)
