"""Decides which files are one student's. Nothing else in the checker looks into a folder.

A hand-in is a subfolder, the files that share a student's prefix in a flat download, or a lone
file with the helpers that it imports and the data that it names. A file that could be judged has
a row of its own, unless another file of the same student imports it.
"""

import glob
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from solver.errors import BadInput
from visualizer.homework.handins import downloads, suffixes
from visualizer.homework.handins.quick_scan import Holds, ScannedFile
from visualizer.homework.handins.suffixes import JAVA, NOTEBOOK, PYTHON

# Files that the operating system, tools and the teacher leave in a folder.
NOT_STUDENT_WORK = re.compile(
    r"(thumbs\.db|desktop\.ini|readme|licen[cs]e|requirements\.txt|pyproject\.toml)(\.\w+)?"
    r"|~\$.*|.*\.(csv|tsv|xlsx?|ods|class|pyc)",
    re.IGNORECASE,
)
CACHES = {"__pycache__", "__macosx", "node_modules"}
VIRTUAL_ENVIRONMENT = {"pyvenv.cfg", "cachedir.tag", "bin", "scripts", "include", "etc", "share"}
VIRTUAL_ENVIRONMENT |= {"lib", "lib64"}

Files = dict[str, ScannedFile]  # By the name that each has in a private copy.


class HandIn(NamedTuple):
    path: Path  # The file that holds the solution. It names the row.
    files: dict[str, Path]  # Every file, by its name in the private copy.
    refusal: str = ""  # Why the hand-in cannot be run, or "".
    borrowing_advice: str = ""  # Shown if loading fails, when it imports another hand-in.
    is_python_file: bool = False  # If not, a file with no solution may be the task itself.
    is_lone: bool = False  # A single file, with only the files that it imports or names.

    @property
    def own_name(self) -> str:
        return next(name for name, path in self.files.items() if path == self.path)


class FoundFiles(NamedTuple):
    hand_ins: list[HandIn]
    ignored: list[Path]  # Every file of the named folders that is in no hand-in.


def find(names: list[str], functions: tuple[str, ...], is_program: bool = False) -> FoundFiles:
    """The hand-ins among the files and folders that were named.

    `functions` are the names that a solution may have, and `is_program` is true under --run.
    """
    scan = cache(lambda path: ScannedFile(path, functions, is_program))
    paths = list(dict.fromkeys(map(Path, _expand_wildcards(names))))
    folders = [path for path in paths if os.path.isdir(path)]
    files_by_folder = defaultdict(list)
    for path in paths:
        if path not in folders:
            files_by_folder[path.parent].append(path)
    found = []
    for folder, files in files_by_folder.items():
        found += ClassFolder(folder, scan).hand_ins_among(files)
    for folder in folders:
        found += ClassFolder(folder, scan).hand_ins()
    if len(folders) == len(paths) and not any(scan(one.path).is_run for one in found):
        advice = f" {found[0].path.name}: {found[0].refusal}" if found else ""
        raise BadInput(
            f"{names[0]}: There are no .py, .ipynb or .java files in this folder.{advice}"
        )
    hand_ins = list({hand_in.path: hand_in for hand_in in found}.values())
    used = {path for hand_in in hand_ins for path in hand_in.files.values()}
    walked = (one for folder in folders for one in os.walk(folder))
    every_file = {Path(top, name) for top, _, file_names in walked for name in file_names}
    return FoundFiles(hand_ins, ignored=sorted(every_file - used))


def hand_in_for_file(path: Path, functions: tuple[str, ...]) -> HandIn:
    scan = cache(lambda path: ScannedFile(path, functions, is_program=False))
    return ClassFolder(path.parent, scan).hand_in_of(scan(path))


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
    def __init__(self, folder: Path, scan: Callable[[Path], ScannedFile]) -> None:
        self._scan = scan
        self._entries = {path.name: path for path in _entries_of(folder)}
        self._uploads = downloads.by_student(map(scan, self._entries.values()))

    def hand_ins(self) -> list[HandIn]:
        paths = [
            path
            for path in self._entries.values()
            if not NOT_STUDENT_WORK.fullmatch(path.name)
            or path in self._uploads
            or suffixes.suffix_of(path) in suffixes.SUFFIXES
        ]
        return self.hand_ins_among(paths)

    def hand_ins_among(self, paths: list[Path]) -> list[HandIn]:
        """Return the hand-ins among `paths`. A helper of another file is not a hand-in."""
        named = set(paths)
        found = []
        helpers: set[Path] = set()
        for path in paths:
            file = self._scan(path)
            if os.path.isdir(path):
                found += self._hand_ins_in_subfolder(path)
            elif uploads := self._uploads.get(path):
                own = [one for one in uploads.names if one.path in named]
                if file in _rows_among(own, uploads.latest, needs_row=uploads.may_be_a_hand_in):
                    found.append(self.hand_in_of(file))
            else:
                found.append(self.hand_in_of(file))
                if path not in helpers:  # Of two files that import each other, the first stays.
                    helpers |= {one.path for one in self._helpers_of(file)}
        return [hand_in for hand_in in found if hand_in.path not in helpers]

    def hand_in_of(self, file: ScannedFile) -> HandIn:
        """Return the hand-in of `file`, with every file that it uses directly or indirectly."""
        if uploads := self._uploads.get(file.path):
            return _hand_in(file, uploads.files_for(file))
        files = {file.path.name: file}
        borrowing_advice = ""
        users = [file]
        for user in users:
            for name, path in [*self._imported_by(user), *self._named_by(user)]:
                used = self._files_at(path, name)
                is_helper = all(one.may_help(file) for one in used.values())
                has_same_prefix = Path(name).name != path.name
                if is_helper or has_same_prefix or file.path.stem.lower() in ("main", "run"):
                    users += [one for one in used.values() if one not in users]
                    files = used | files
                elif path != file.path and (name, path) in self._imported_by(user):
                    borrowing_advice = suffixes.advice_on_borrowing(path)
        return _hand_in(file, files)._replace(borrowing_advice=borrowing_advice, is_lone=True)

    def _helpers_of(self, file: ScannedFile) -> list[ScannedFile]:
        """The code that a lone file imports and the data that it names, however indirectly."""
        users = [file]
        for user in users:
            imported = [self._files_at(path, name) for name, path in self._imported_by(user)]
            named = [self._files_at(path, name) for name, path in self._named_by(user)]
            parts = [one for files in imported for one in files.values()]
            parts += [one for files in named for one in files.values() if not one.is_code]
            new = (one for one in dict.fromkeys(parts) if one not in users)
            users += [one for one in new if one.may_help(file)]
        return users[1:]

    def _hand_ins_in_subfolder(self, folder: Path) -> list[HandIn]:
        """A subfolder is one hand-in, or a class if it holds several solutions or a download."""
        files = self._files_at(folder, name="")
        if not files:
            return [HandIn(folder, files={}, refusal="This folder is empty.")]
        rows = _rows_among(list(files.values()), files, needs_row=lambda file: False)
        if folder.is_symlink() or (len(rows) == 1 and not downloads.parts_of(rows[0].path)):
            return [_hand_in(file, files) for file in rows]
        found = ClassFolder(folder, self._scan).hand_ins()
        solutions = [file for file in rows if file.holds is Holds.SOLUTION]
        if len(solutions) == 1 and not downloads.parts_of(solutions[0].path):
            whole = _hand_in(solutions[0], files)  # The folder may still be one student's.
            found = [whole, *(one for one in found if one.path != whole.path)]
        return found

    def _files_at(self, path: Path, name: str) -> Files:
        if not os.path.isdir(path):
            return {name: self._scan(path)}
        return {
            (name / file.relative_to(path)).as_posix(): self._scan(file)
            for file in _files_under(path)
        }

    def _named_by(self, file: ScannedFile) -> Iterator[tuple[str, Path]]:
        """The entries that a file's strings name, since it may open them."""
        for name in sorted(file.file_names & self._entries.keys()):
            # A name with no suffix, such as "a", may match by chance.
            files = self._files_at(self._entries[name], name).values()
            if "." in name or not any(one.holds for one in files):
                yield name, self._entries[name]

    def _imported_by(self, file: ScannedFile) -> Iterator[tuple[str, Path]]:
        for module in sorted(file.imports):
            name = module + file.module_suffix
            if "/" in module:  # Its package may begin in a folder above.
                tops = [*file.path.parents, *file.path.absolute().parents]
                yield from [(name, top / name) for top in tops if os.path.isfile(top / name)][:1]
            elif home := self._file_of_module(module, file):
                yield home

    def _file_of_module(self, module: str, user: ScannedFile) -> tuple[str, Path] | None:
        suffix = user.module_suffix
        for stem in _stems_for(module, like=user.path.stem):
            path = self._entries.get(stem + suffix)
            if path and path != user.path:
                return module + suffix, path
        if suffix == JAVA and (path := self._java_helpers.get(module)):
            return path.name, path
        package = self._entries.get(module)
        return (module, package) if suffix != JAVA and package and package.is_dir() else None

    @cached_property
    def _java_helpers(self) -> dict[str, Path]:
        """The file of each class that is in a file such as Helpers.java, named after no class."""
        homes: dict[str, Path] = {}
        for path in self._entries.values():
            file = self._scan(path)
            is_named_after_one = any(name in path.stem for name in file.classes)
            if file.classes and not is_named_after_one and file.holds < Holds.SOLUTION:
                homes |= dict.fromkeys(file.classes, path)
        return homes


def _hand_in(solution: ScannedFile, files: Files) -> HandIn:
    refusal = ""
    if solution.is_empty:
        kind = "notebook" if solution.suffix == NOTEBOOK else "file"
        refusal = f"This {kind} is empty: it has no code."
    elif not solution.is_run:
        refusal = suffixes.advice_for(solution.path) or suffixes.NOT_RUN
    is_python = solution.suffix == PYTHON or (not solution.suffix and bool(solution.holds))
    paths = {name: file.path for name, file in files.items()}
    return HandIn(solution.path, paths, refusal, is_python_file=is_python)


def _rows_among(
    own: list[ScannedFile], files: Files, needs_row: Callable[[ScannedFile], bool]
) -> list[ScannedFile]:
    """Return the files of one student that get a row in the results. There is at least one.

    A file with no solution gets a row if `needs_row` is true of it, and it imports none of `files`.
    """
    most = max(file.holds for file in own)
    rows = [
        file
        for file in own
        # Java is called only by a method's name, so no other Java file can be judged.
        if (file.holds and (file.suffix != JAVA or file.holds == most))
        or (needs_row(file) and not _imports_within(file, files))
    ]
    helpers: set[ScannedFile] = set()
    for file in rows:
        if file not in helpers:
            helpers |= {one for one in _imports_within(file, files) if one.holds <= file.holds}
    return [file for file in rows if file not in helpers] or [max(own, key=_likeness_to_code)]


def _imports_within(file: ScannedFile, files: Files) -> list[ScannedFile]:
    name_of = {one: Path(name) for name, one in files.items()}
    users = [file]
    for user in users:
        tops = name_of.get(user, Path(user.path.name)).parents
        names = {(top / module).as_posix() for top in tops for module in user.imports}
        for name, one in files.items():
            module = name.removesuffix(user.module_suffix).removesuffix("/__init__")
            is_imported = (module != name and module in names) or one.classes & user.imports
            if is_imported and one not in users:
                users.append(one)
    return users[1:]


def _likeness_to_code(file: ScannedFile) -> tuple[bool, ...]:
    is_python = file.suffix == PYTHON
    return is_python and bool(file.imports), is_python, file.is_run, not file.is_empty, file.is_code


def _stems_for(module: str, like: str) -> list[str]:
    """Return a module's possible file stems, best first, using the prefix or suffix of `like`."""
    cuts = [found.start() for found in re.finditer(r"[\W_]", like)]
    prefixed = [like[: cut + 1] + module for cut in reversed(cuts)]
    suffixed = [module + like[cut:] for cut in cuts]
    return [*prefixed, *suffixed, module]


def _entries_of(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    # A student may have made a virtual environment in the very folder that holds their work.
    skipped = CACHES | VIRTUAL_ENVIRONMENT if os.path.exists(folder / "pyvenv.cfg") else CACHES
    return [
        path
        for path in paths
        if not path.name.startswith(".")
        and path.name.lower() not in skipped
        and not (os.path.exists(path / "pyvenv.cfg") and not _entries_of(path))
    ]


def _files_under(folder: Path) -> Iterator[Path]:
    for path in _entries_of(folder):
        if os.path.isfile(path):
            yield path
        elif not path.is_symlink():
            yield from _files_under(path)
