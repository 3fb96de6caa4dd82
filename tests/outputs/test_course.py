"""Follows the manual's course walk-through, with a small class."""

import csv
import json
import os
import re
import subprocess

from support import PROGRAM, SOURCE, InScratchFolder, need, need_module, need_program

# From Gradescope's autograder specification.
FORMAT = {"enum": ["text", "html", "simple_format", "md", "ansi"]}
VISIBILITY = {"enum": ["hidden", "after_due_date", "after_published", "visible"]}
NUMBER, TEXT = {"type": "number"}, {"type": "string"}
TEST = {
    "additionalProperties": False,
    "properties": {
        "score": NUMBER, "max_score": NUMBER, "status": {"enum": ["passed", "failed"]},
        "name": TEXT, "name_format": FORMAT, "number": TEXT, "output": TEXT,
        "output_format": FORMAT, "tags": {"type": "array"}, "visibility": VISIBILITY,
    },
}
RESULTS = {
    "additionalProperties": False,
    "required": ["score", "tests"],
    "properties": {
        "score": NUMBER, "execution_time": NUMBER, "output": TEXT, "output_format": FORMAT,
        "test_output_format": FORMAT, "test_name_format": FORMAT, "visibility": VISIBILITY,
        "stdout_visibility": VISIBILITY, "tests": {"type": "array", "items": TEST},
    },
}


class WalkThrough(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        for program in ["bwrap", "javac", "g++", "sbcl"]:
            need_program(program)
        probe = subprocess.run("bwrap --unshare-all --ro-bind / / true".split())
        need(probe.returncode == 0, "a system that allows bubblewrap")
        section = (SOURCE / "docs/walk-throughs.md").read_text().split("\n## ")[1]
        script = "".join(re.findall(r"^```sh\n(.*?)^```", section, re.M | re.S))
        assert len(re.findall(r"(?m)^roundrobin ", script)) == 4
        small = script.replace("sample_class.py 40", "sample_class.py 12")
        small = small.replace("--out grades", "--out grades --max-games 20 --max-timeouts 2")
        small = small.replace("--schedule swiss", "--schedule swiss --stages 2")
        path = f"{PROGRAM.parent}:{PROGRAM.parent}/python:{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "EXAMPLES": str(SOURCE / "docs/examples")}
        ran = subprocess.run(["bash", "-ec", small], cwd=cls.folder, env=environment,
                             capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr
        with open(cls.folder / "grades/gradebook.csv", encoding="utf-8") as file:
            cls.rows = list(csv.DictReader(file))

    def test_every_student_has_the_right_status(self):
        statuses = [row["status"].replace("in doubt", "graded") for row in self.rows]
        self.assertEqual(statuses, ["graded"] * 6 + ["not submitted", "did not build", "graded",
                                                     "cannot start", "graded", "graded"])
        self.assertEqual([self.rows[number]["points"] for number in (0, 8, 11)], ["7", "0", "0"])

    def test_each_language_plays_without_a_forfeit(self):
        with open(self.folder / "grades/marks.csv", encoding="utf-8") as file:
            forfeits = [row["forfeits"] for row in csv.DictReader(file)]
        self.assertEqual(forfeits[:12], ["0"] * 12)

    def test_results_are_in_the_format_of_gradescope(self):
        validator = need_module("jsonschema").Draft7Validator(RESULTS)
        for row in self.rows:
            file = self.folder / "grades/feedback" / row["name"] / "results.json"
            results = json.loads(file.read_text())
            validator.validate(results)
            self.assertEqual(results["score"], float(row["points"]))
            self.assertEqual(results["score"], sum(test["score"] for test in results["tests"]))

    def test_feedback_names_no_other_student(self):
        for row in self.rows:
            page = (self.folder / "grades/feedback" / row["name"] / "index.html").read_text()
            named = [other["name"] for other in self.rows if other["name"] in page]
            self.assertEqual(named, [row["name"]])

    def test_public_files_have_no_name_path_or_output(self):
        public = "".join(file.read_text() for file in (self.folder / "site").iterdir()).lower()
        names = {word for row in self.rows for word in row["name"].lower().split(", ")}
        output = {"thinking hard", "traceback", "indexerror", "modulenotfound", "bot.cpp"}
        paths = {str(self.folder).lower(), "class/", "roster.csv", "bot.py", "sbcl", "java bot"}
        self.assertEqual({each for each in names | output | paths if each in public}, set())
        private = (self.folder / "ladder/games.jsonl").read_text()
        self.assertIn("thinking hard", private)
        for row in self.rows:
            self.assertIn(row["alias"], public)
