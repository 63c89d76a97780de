"""Reads the names that Canvas, Moodle and Blackboard give to the files of a flat download.

An ordinary name such as lab_3_20240117_knight.py fits Canvas's pattern too. So a pattern only says
which files may use each other. It never decides that a file needs no row.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from visualizer.homework.handins.quick_scan import ScannedFile

# Moodle, Blackboard, anonymous Canvas, and Canvas. The last also matches the others.
PATTERNS = [
    re.compile(r"(?P<student>.+_\d+)_assignsubmission_file_(?P<name>.+)"),
    re.compile(r"(?P<student>.+_attempt_[\d-]{19})_?(?P<name>.+)"),
    re.compile(r"(?P<student>anon_[A-Za-z0-9]{5})_(?P<number>\d+)_(?P<name>.+)"),
    re.compile(r"(?P<student>.+?_\d+)_(?P<number>\d+)_(?P<name>.+)"),
]
# What Canvas adds to a name that is uploaded again: a count, or after seven times a UUID.
UPLOADED_AGAIN = re.compile(r"-([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d+)(?=\.\w+$)")


def parts_of(path: Path) -> dict[str, str]:
    """Split a file name that a download made into its parts. Any other name has no parts."""
    name = re.sub(r"_(LATE|late)(?=_\w+_\d+_)", "", path.name, count=1)
    found = next(filter(None, (pattern.fullmatch(name) for pattern in PATTERNS)), None)
    return found.groupdict() if found else {}


class Uploads:
    def __init__(self, files: list[ScannedFile]) -> None:
        """The latest upload comes first in `files`."""
        opened = {name for file in files for name in file.file_names}
        self.names: dict[ScannedFile, list[str]] = {}  # Each file's possible original names.
        for file in files:
            parts = parts_of(file.path)
            names = [parts["name"]]
            # moves-8.txt may be the ninth upload of moves.txt, unless the code opens it as it is.
            while "number" in parts and UPLOADED_AGAIN.search(names[0]) and names[0] not in opened:
                names.insert(0, UPLOADED_AGAIN.sub("", names[0]))
            self.names[file] = names
        self._has_repeated_name = len({names[-1] for names in self.names.values()}) < len(files)
        self.latest = {name: file for file in reversed(files) for name in self.names[file]}

    def files_for(self, solution: ScannedFile) -> dict[str, ScannedFile]:
        """Return the files by name. A shared name goes to `solution`, or to the latest upload."""
        own = dict.fromkeys(self.names[solution], solution)
        return own | {name: file for name, file in self.latest.items() if name not in own}

    def may_be_a_hand_in(self, file: ScannedFile) -> bool:
        """Whether a file may be another student's. A real download never repeats a name."""
        return file.is_code or self._has_repeated_name


def by_student(files: Iterable[ScannedFile]) -> dict[Path, Uploads]:
    students: dict[str, list[tuple[int, ScannedFile]]] = defaultdict(list)
    for file in files:
        if (parts := parts_of(file.path)) and os.path.isfile(file.path):
            numbered = students[parts["student"]]
            numbered.append((int(parts.get("number", len(numbered))), file))
    found: dict[Path, Uploads] = {}
    for numbered in students.values():
        # Canvas gives each file a number of its own, unlike hw_3_1_ann.py and hw_3_1_bob.py.
        if len(dict(numbered)) == len(numbered):
            uploads = Uploads([file for _, file in sorted(numbered, reverse=True)])
            found |= {file.path: uploads for file in uploads.names}
    return found
