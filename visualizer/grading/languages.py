"""Files that are not Python or Java, and what to do to have them checked."""

import shutil
from pathlib import Path

ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
INTERPRETERS = {
    ".go": "go run",
    ".hs": "runghc",
    ".jl": "julia",
    ".js": "node",
    ".lua": "lua",
    ".m": "octave",
    ".php": "php",
    ".pl": "perl",
    ".pyw": "python3",
    ".r": "Rscript",
    ".rb": "ruby",
    ".scala": "scala",
    ".sh": "bash",
    ".swift": "swift",
    ".ts": "deno run",
}
COMPILED = (".c", ".cc", ".cpp", ".cxx", ".cs", ".kt", ".rs")
OTHER_LANGUAGES = (*INTERPRETERS, *COMPILED)
PROTOCOL = "reads “x y” from standard input and prints the hops"
UNPACK = "This is an archive. Unpack it first, and then check the folder."


def is_archive(path: Path) -> bool:
    """Whether a file is a ZIP or the like, by its name."""
    return path.suffix.lower() in ARCHIVES


def advice_for(path: Path) -> str:
    """Why a file in another language, or an archive, is not run, and what to do. Else nothing."""
    suffix = path.suffix.lower()
    if suffix in ARCHIVES:
        return UNPACK
    if suffix in INTERPRETERS:
        remedy = f'check it with --run "{INTERPRETERS[suffix]} {{}}"'
    elif suffix in COMPILED:
        remedy = 'compile it, and check the program with --run "{}"'
    else:
        return ""
    return f"Only Python, notebooks and Java are called directly. If this {PROTOCOL}, {remedy}."


def advice_for_a_python_program() -> str:
    """What to do with Python that reads its input, and has no function for us to call."""
    python = next(filter(shutil.which, ("python3", "python", "py")), "python3")
    return (
        f'If it {PROTOCOL}, check it with --run "{python} {{}}". '
        "Otherwise, put its search in a function min_knight_moves(x, y)."
    )
