"""Tells languages by their suffixes, and says what to do with a file that is not run."""

from pathlib import Path

PYTHON = ".py"
NOTEBOOK = ".ipynb"
JAVA = ".java"
SUFFIXES = (PYTHON, NOTEBOOK, JAVA)  # Of the files that are called directly.
ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".md", ".html", ".htm")
DATA = (".png", ".jpg", ".jpeg", ".gif", ".csv", ".json", ".toml")
NOT_CODE = (*ARCHIVES, *DOCUMENTS, *DATA)
INTERPRETERS = {
    ".go": "go run",
    ".hs": "runghc",
    ".jl": "julia",
    ".js": "node",
    ".lua": "lua",
    ".m": "octave",
    ".php": "php",
    ".pl": "perl",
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
NOT_RUN = (
    "It is not Python, a notebook or Java, so it was not run. If it is one of those, end its name "
    "in .py, .ipynb or .java."
)


def suffix_of(path: Path) -> str:
    """The suffix that tells a file's language. Notepad saves mine.py as mine.py.txt."""
    suffix = Path(path.name.lower().removesuffix(".txt")).suffix
    return PYTHON if suffix == ".pyw" else suffix


def advice_for(path: Path) -> str:
    """Return advice for an archive or a file in another language, and otherwise ""."""
    suffix = suffix_of(path)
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
    import shutil  # Kept out of the start-up of every child process.

    python = next(filter(shutil.which, ("python3", "python", "py")), "python3")
    return (
        f'If it {PROTOCOL}, check it with --run "{python} {{}}". '
        "Otherwise, put its search in a function min_knight_moves(x, y)."
    )


def advice_on_borrowing(path: Path) -> str:
    return (
        f"It uses {path.name}, which holds a solution and so counts as another hand-in. "
        "If both are one student's, put them in a subfolder of their own, and check the class."
    )
