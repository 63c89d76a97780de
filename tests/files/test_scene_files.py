import json
from pathlib import Path
from random import Random

import pytest

from solver.errors import BadInput
from tests.truth import ROOT
from visualizer.files.scene_reader import read, read_file
from visualizer.files.scene_writer import save_lesson, save_scene
from visualizer.scene import Lesson, Scene

CLEAN = '# Café\ntarget = [4, -2]\nalgorithm = "astar"\nblocked = [[2, -1]]\nmirror = true\n'


def written(content, name="scène é.toml"):
    """The path of a new file that holds `content`."""
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.encode("utf-32"),
        CLEAN.replace("[4, -2]", '"4, -2"'),
        CLEAN.replace("[4, -2]", "(4, −2)"),
        CLEAN.replace('"astar"', "“astar”"),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
        'version = "1"\n' + CLEAN,
        CLEAN.replace("[[2, -1]]", "[\n  (2, −1),  # (the wall)\n]"),
        CLEAN.replace("[[2, -1]]", "[“2, -1”, ‘2, -1’]"),
        CLEAN.replace('"astar"', "“astar”  # it’s “fast”"),
        CLEAN.replace('"astar"', '“astar"'),
        CLEAN.replace('algorithm = "astar"', '"algorithm" = ”astar”'),
        CLEAN.replace("true", "True\u00a0# yes"),
        CLEAN.replace("[[2, -1]]", "[\n" + "(2, -1),\n" * 5000 + "]"),
    ],
    ids=lambda value: str(len(value)),
)
def test_files_as_people_save_them(run, content):
    assert read_file(written(content)) == read(CLEAN)
    assert json.loads(run("solve", "--scene", written(content), "--json")[1])["hops"] == 4


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("taget = [1, 2]", "Did you mean 'target'"),
        ("start = [1, 2]", "'target' is missing"),
        ("target = [1, 2]\nTarget = [1, 3]", "twice"),
        ("target = [1, 2]\nmargin = ", "line 2"),
        ("target = [1.5, 2]", "target: '1.5' is not a whole number"),
        ("target = [true, 2]", "target: 'True' is not a number"),
        ("target = [1, 2]\nblocked = [1, 2]", "blocked: Give a list of pads"),
        ('target = [1, 2]\nalgorithm = "sweep"', "Did you mean 'sweeps'"),
        ("taget = 1  # Сколько ходов?".encode("cp1251"), "save it as UTF-8"),
        ("version = 2\nportal = 1", "newer"),
        ("[[slide]]\ntarget = [1, 2]\n[[slide]]\ntitel = 'x'", "slide 2: Unknown key 'titel'"),
        ("target = " + "[" * 5000, "nested"),
        ("#" * 5_000_001, "5 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (CLEAN + "\0" * 40, "not a text file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_errors_name_the_file_and_the_cause(run, content, cause):
    status, out, err = run("solve", "--scene", written(content))
    assert (status, out) == (2, "")
    assert "scène é.toml" in err and cause in err


WORDS = [
    "Café",
    "Où ça?",
    "“x” – œ",
    "Größe der Schicht",
    "¿Cuántos?",
    "€5",
    "8×8",
    "it’s",
    "d²",
    "the pad",
    "(3, 4)",
]
SIGNS = [*"−×±≤≥∞→←²ᵈ°·…♞✓½√π", "日本語", "Поиск в ширину", "żółć", "🙂"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_short_unicode_file_is_never_garbled(encoding):
    random = Random(encoding)
    for _ in range(500):
        title = " ".join(random.choices(WORDS + SIGNS, k=random.randint(1, 5)))
        content = f'[[slide]]\ntitle = "{title}"\ntarget = [5, 5]\nalgorithm = "layers"\n'
        assert read_file(written(content.encode(encoding))).slides[0].title == title


@pytest.mark.parametrize(
    ("written_as", "words"),
    [
        ('"(1, 2) – “True” # 3"', "(1, 2) – “True” # 3"),
        ("'it’s (−1)'", "it’s (−1)"),
        ('"""\nx = “a”\n(False)"""', "x = “a” (False)"),
        ('“Say “hop” # 1, or "jump" (2)”  # “Loud”', 'Say “hop” # 1, or "jump" (2)'),
        ("‘it’s True’ # isn’t it’", "it’s True"),
        ("„Guten Tag“", "Guten Tag"),
    ],
)
def test_fix_never_reaches_into_words(written_as, words):
    assert read(f"target = (1, 2)\ntext = {written_as}\n").slides[0].text == words


def test_every_slide_of_a_long_lesson_may_have_slips():
    slide = "[[slide]]\ntitle = “Hop”  # One\ntarget = (1, −2)\ncore = TRUE\n"
    clean = '[[slide]]\ntitle = "Hop"\ntarget = [1, -2]\ncore = true\n'
    assert read(slide * 500) == read(clean * 500)


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("Déjà vu", "cp1252"), ("Привет", "cp1251"), ("ίππος", "cp1253"), ("幅優先探索", "cp932")],
)
def test_a_code_page_is_never_guessed(run, words, encoding):
    content = f'[[slide]]\ntitle = "{words}"\ntarget = [1, 0]\n'
    status, _, message = run("solve", "--scene", written(content.encode(encoding)))
    assert status == 2 and "save it as UTF-8" in message
    assert read_file(written(content.encode("utf-16"))).slides[0].title == words


SOLUTION = """\
# ♔♕♖♗♘♙
def min_knight_moves(x, y):
    x, y = abs(x), abs(y)
    if x < y: x, y = y, x
    if (x, y) == (1, 0): return 3
    if (x, y) == (2, 2): return 4
    größe = x - y
    return größe - 2 * ((größe - y) // 3) if y > größe else größe - 2 * ((größe - y) // 4)

"""


def test_a_solution_in_utf_8_is_never_taken_for_a_code_page(run):
    assert run("check", written(SOLUTION, "mine.py"))[0] == 0


def test_options_override_the_file(run):
    answer = json.loads(
        run("solve", "--scene", written("target = [1, 0]"), "--margin", 1, "--json")[1]
    )
    assert answer["hops"] == 5
    assert "not both" in run("solve", 1, 2, "--scene", written(CLEAN))[2]
    assert "no such file" in run("solve", "--scene", "absent.toml")[2]


def test_every_key_of_version_1_opens_and_saves_whole():
    lesson = read_file(ROOT / "tests/files/release-1.0/typed-lesson.toml")
    slide = lesson.slides[0]
    scene = slide.scene
    assert (lesson.title, slide.title, slide.text, slide.clicks) == (
        "Café",
        "Über",
        'Say "hop" \\ now.',
        2,
    )
    assert (scene.target, scene.start, scene.position, scene.step) == ((7, 5), (1, 0), 40, "pad")
    assert (scene.board.leaper, scene.board.size, scene.board.blocked) == (
        (2, 3),
        (9, 8),
        {(3, 3), (4, 0)},
    )
    assert [(method.algorithm, method.prune, method.margin) for method in scene.methods] == [
        ("queue", "box", 4),
        ("astar", "quadrant", 1),
    ]
    assert scene.shown == {"code", "mirror", "all_routes"}
    save_lesson(Path("lesson.toml"), lesson)
    save_scene(Path("scene.toml"), scene)
    assert (read_file(Path("lesson.toml")), read_file(Path("scene.toml"))) == (lesson, scene)


def mutated(random, text):
    """`text` with up to three of its lines spoilt."""
    values = [
        "[]",
        "{}",
        "[[]]",
        "{x=1,y=[2]}",
        "-1",
        "1e999",
        "nan",
        "true",
        '""',
        '"\\u0000"',
        "1979-05-27",
        "0x" + "f" * 5000,
        "[1, 2]",
        '["a", {}]',
        "9" * 30,
        '"end"',
    ]
    lines = text.split("\n")
    for _ in range(random.randint(1, 3)):
        n = random.randrange(len(lines))
        cut = random.randint(0, len(lines[n]))
        lines[n] = random.choice(
            [
                f"{lines[n].partition('=')[0]}= {random.choice(values)}",
                f"{lines[n].partition('=')[0]}= {random.choice(values)}",
                lines[n][:cut] + random.choice("\"'[]=.#“\\\0é\n") + lines[n][cut + 1 :],
                random.choice(lines).upper(),
                "",
            ]
        )
    return "\n".join(lines)


def test_the_reader_gives_a_value_or_a_message_for_anything(rounds=3_000):
    random = Random(2)
    valid = 0
    samples = [
        CLEAN,
        (ROOT / "tests/files/release-1.0/typed-lesson.toml").read_text(encoding="utf-8"),
    ]
    for _ in range(rounds):
        try:
            assert isinstance(read(mutated(random, random.choice(samples))), Scene | Lesson)
            valid += 1
        except BadInput as error:
            assert str(error).isprintable() and len(str(error)) < 400
    assert rounds / 20 < valid < rounds
