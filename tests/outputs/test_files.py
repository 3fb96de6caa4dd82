"""Loads what the program writes with other people's readers."""

import csv
import json
from xml.etree import ElementTree

from support import NAMES, SOURCE, InScratchFolder, need_module


class Report(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.printed = cls.run_with_awkward_names()
        cls.report = cls.folder / "awkward/report"
        cls.summary = json.loads((cls.folder / "awkward/summary.json").read_text())

    def rows(self, name):
        with open(self.report / name, newline="") as file:
            return list(csv.DictReader(file))

    def test_figures_are_well_formed_and_keep_names_as_text(self):
        figures = {path.stem: ElementTree.parse(path) for path in self.report.glob("*.svg")}
        self.assertGreaterEqual(len(figures), 6)
        self.assertLessEqual(set(NAMES), set(figures["ratings"].getroot().itertext()))
        for path in self.report.glob("*.svg"):
            self.assertNotRegex(path.read_text(), r"\b(nan|inf)\b")

    def test_csv_has_the_numbers_of_the_summary(self):
        standings = {row["name"].removeprefix("'"): row for row in self.rows("standings.csv")}
        for player in self.summary["players"]:
            for field in "games wins draws losses forfeits score elo elo_low elo_high".split():
                self.assertEqual(float(standings[player["name"]][field]), player[field], field)
        for pair in self.summary["pairs"]:
            self.assertEqual(float(standings[pair["a"]]["vs " + pair["b"]]), pair["score"])

    def test_no_csv_cell_is_a_formula(self):
        for path in self.report.glob("*.csv"):
            for row in self.rows(path.name):
                for cell in row.values():
                    self.assertNotRegex(cell, r"^([=+@]|-(?![\d.e-]+$))")

    def test_markdown_and_the_terminal_get_plain_text(self):
        markdown = (self.report / "summary.md").read_text()
        self.assertNotIn("<", markdown)
        rows = [line for line in markdown.splitlines() if line.startswith("|")]
        self.assertEqual(len({row.replace("\\|", "").count("|") for row in rows}), 1)
        self.assertNotIn("\x1b", self.printed + self.roundrobin("show", "awkward"))

    def test_junit_keeps_names_as_text(self):
        self.roundrobin("check", "awkward", "--junit=junit.xml")
        cases = ElementTree.parse(self.folder / "junit.xml").iter("testcase")
        self.assertEqual([case.get("name") for case in cases], NAMES)


def closed(schema):
    """The schema without room for later fields, so that the test notices an undescribed one."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    extra = {"additionalProperties": False} if "properties" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | extra


class Schemas(InScratchFolder):
    def check(self, folder):
        jsonschema = need_module("jsonschema")
        # Our schemas mean the same in draft 7, the latest that Ubuntu 22.04 has.
        draft = getattr(jsonschema, "Draft202012Validator", jsonschema.Draft7Validator)
        is_compare = (folder / "answers.jsonl").exists()
        files = list(folder.glob("*.json*"))
        self.assertEqual(len(files), 4)
        for path in files:
            prefix = "compare-" if is_compare and path.stem != "timing" else ""
            schema = json.loads((SOURCE / f"docs/schemas/{prefix}{path.stem}.json").read_text())
            draft.check_schema(schema)
            validator = draft(closed(schema))
            text = path.read_text()
            for document in text.splitlines() if path.suffix == ".jsonl" else [text]:
                validator.validate(json.loads(document))
            self.assertFalse(validator.is_valid({}))

    def test_every_kind_of_folder_fits(self):
        need_module("jsonschema")
        self.run_with_awkward_names()
        self.roundrobin("export", "awkward", "--to=pgn", "--out=games.pgn")
        (self.folder / "class.csv").write_text(
            "name,command,alias\nghost,./no,\nbot,sh crash.sh,B\n")
        for command in ["import games.pgn", "sprt wdiff1 random",
                        "compare --depth=2 --scalar --techniques",
                        "compare --game=rummikub --sample=5", "run --games=2 --shard=1/3",
                        "run easy hard wdiff1 --schedule=swiss --games=2 --shard=0/2",
                        "run easy hard wdiff1 --schedule=knockout --games=2",
                        "run easy hard wdiff1 --schedule=adaptive --total-games=20",
                        "run --game=rummikub --rule=seats=4 --games=4",
                        "run hard --roster=class.csv --games=2 --clock=5+1 --memory=1G"]:
            self.roundrobin(*command.split())
        folders = [self.folder / "awkward", *(self.folder / "results").iterdir()]
        self.assertEqual(len(folders), 11)
        for folder in folders + list((SOURCE / "tests/data/format-1").iterdir()):
            with self.subTest(folder.name):
                self.check(folder)
