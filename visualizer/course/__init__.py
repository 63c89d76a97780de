"""The course: lessons and their editing, practice questions, handouts and worksheets."""

import assets

# The built-in lessons in order, by name. `03-near.toml` is named `near`.
LESSON_FILES = {
    path.stem.partition("-")[2]: path
    for path in sorted((assets.FOLDER / "lessons").iterdir())
    if path.suffix == ".toml"
}
