"""Java solutions. Each file costs a JVM, so each stands for several styles at once."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

needs_a_jdk = pytest.mark.skipif(not shutil.which("javac"), reason="Needs a JDK.")

RIGHT = """
    List<Integer> both = new ArrayList<>(List.of(Math.abs(x), Math.abs(y)));
    System.out.println(both);
    int far = Collections.max(both), near = Collections.min(both);
    if (far == 1 && near == 0) return 3;
    if (far == 2 && near == 2) return 4;
    int h = Math.max((far + 1) / 2, (far + near + 2) / 3);
    return h + (h + far + near) % 2;
"""
METHOD = "public int minKnightMoves(int x, int y) {" + RIGHT + "}"
# One flat folder, in which most learners have a class Solution.
CLASS = {
    "my answer.java": """package week3; // class Pair {
        import javafx.util.Pair;
        public class Knight
            implements Runnable {
          public void run() {}
          int minKnightMoves(int[] pad, String memo) { return -1; }
          abstract static class Base { METHOD }
          class Solution extends Base {
            int one = new Pair<>(1, "class Pair {").getKey();
          }
        }""",
    "helped.java": """class Solution {
          long minKnightMoves(Long x, Integer y) { return new Pair(x.intValue(), y).hops(); }
        }""",
    "Pair.java": """class Pair {
          int x, y;
          Pair(int x, int y) { this.x = x; this.y = y; }
          int hops() { return solve(x, y); }
          static int solve(int x, int y) { RIGHT }
        }""",
    "bare.java": "import java.util.List;\n/* class notes { */ Pair<Long, Long> pair;\n"
    + METHOD.replace("return 4;", "return both.get(2);"),
    "broken.java": "package week3;\nclass Solution {\n" + METHOD.replace("4;", "four;") + "}",
    "constructor.java": "class Solution { Solution(int size) {} METHOD }",
    "library.java": "import org.absent.Graph;\nclass Solution { METHOD }",
    "program.java": """class Main {
          static int gap(int a, int b) { return a - b; }
          static int hops(int n, int[] to) { return gap(n, to[0]); }
          public static void main(String[] words) { hops(new Scanner(System.in).nextInt(), null); }
        }""",
}


def check_folder(run, files, *options):
    """Checks a folder of sources. Returns the status, and each report by its file's name."""
    Path("class").mkdir()
    for name, source in files.items():
        Path("class", name).write_text(source.replace("METHOD", METHOD).replace("RIGHT", RIGHT))
    status, out, _ = run("check", "class", "--json", *options)
    return status, {Path(report["file"]).name: report for report in json.loads(out)}


@needs_a_jdk
def test_a_class_in_many_styles(run):
    expected = {
        "my answer.java": ("pass", "Right on all 254"),
        "helped.java": ("pass", "Right on all 254"),
        "bare.java": ("error", "For (2, 2) it failed on line 8"),
        "broken.java": ("error", "line 8, `if (far == 2 && near == 2) return four;`"),
        "constructor.java": ("unchecked", "Add a constructor with none"),
        "library.java": ("unchecked", "`org.absent.Graph`, which is not here"),
        "program.java": ("unchecked", "hops(int n, int[] to). Java is called only with two ints"),
    }
    status, reports = check_folder(run, CLASS)
    assert status == 1 and reports.keys() == expected.keys()
    for name, (verdict, words) in expected.items():
        assert reports[name]["verdict"] == verdict and words in reports[name]["message"], name
    assert '--run "java {}"' in reports["program.java"]["message"]


@needs_a_jdk
def test_a_test_beside_a_solution_fails_nobody(run):
    files = {
        "Solution.java": "class Solution { static int hops(int x, int y) { RIGHT } }",
        "SolutionTest.java": "import org.junit.Test;\nclass SolutionTest { @Test void near() { Solution.hops(2, 1); } }",
    }
    status, reports = check_folder(run, files, "--function", "Solution.hops")
    assert status == 0 and "holds no solution" in reports["SolutionTest.java"]["message"]


@needs_a_jdk
def test_another_shape_is_our_limit(run):
    _, reports = check_folder(run, {"a.java": "METHOD", "b.py": ""}, "--shape", "cells")
    assert reports["a.java"]["verdict"] == "unchecked"
    assert "without --shape" in reports["a.java"]["message"]


@pytest.mark.parametrize("stubs", [(), ("java",), ("java", "javac")])
def test_no_jdk(run, monkeypatch, stubs):
    for name in stubs:  # As macOS has them.
        stub = Path(f"{name}.bat" if sys.platform == "win32" else name)
        stub.write_text("#!/bin/sh\nexit 1\n")
        stub.chmod(0o755)
    monkeypatch.setenv("PATH", str(Path.cwd()))
    Path("a.java").write_text(METHOD)
    status, out, _ = run("check", "a.java")
    assert status == 2 and "needs a JDK" in out


@needs_a_jdk
def test_a_compact_source_file_has_its_imports_from_jdk_25(run):
    version = subprocess.run(["javac", "-version"], capture_output=True, text=True).stdout
    if int(version.split()[1].split(".")[0]) < 25:
        pytest.skip("Needs JDK 25.")
    compact = "BigInteger one = BigInteger.ONE;\nMETHOD\nvoid main() { IO.println(one); }"
    assert check_folder(run, {"Hops.java": compact})[0] == 0
