"""Compiles the paper, and the walk-through's inputs, with pdflatex."""

import re
import subprocess

from support import SOURCE, InScratchFolder, need_program

SIXTY = [f"{'Student with a name of many words ' if n < 2 else 'Student '}{n}=alphabeta:depth=1"
         f",ties=random" for n in range(60)]


class Paper(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        need_program("pdflatex")

    def typeset(self, text, folder="."):
        """Returns the lines of the log that say something does not fit."""
        (self.folder / folder / "tried.tex").write_text(text)
        ran = subprocess.run(["pdflatex", "-halt-on-error", "-interaction=nonstopmode",
                              "-draftmode", "tried.tex"], cwd=self.folder / folder,
                             capture_output=True, encoding="latin-1")
        self.assertEqual(ran.returncode, 0, ran.stdout[-1500:])
        log = (self.folder / folder / "tried.log").read_text("latin-1")
        return re.findall(r"(?m)^.*(?:Overfull|too large|Missing character).*", log)

    def check_paper(self, folder, *layouts):
        text = (self.folder / folder / "report/report.tex").read_text()
        self.assertIn("\\begin{figure}", text)
        for layout in layouts:
            with self.subTest(folder=folder, layout=layout):
                paper = text.replace("\\documentclass", f"\\documentclass[{layout}]")
                self.assertEqual(self.typeset(paper, f"{folder}/report"), [])

    def play(self, folder, *words):
        self.roundrobin(*words, "--out", folder)
        self.roundrobin("report", folder)

    def test_a_table_that_is_too_wide_would_be_noticed(self):
        self.play("wide", "run", "alphabeta-random", "random", "--games=2")
        columns = "player,elo,wins,draws,losses,score,margin,boards,time,player"
        self.roundrobin("report", "wide", f"--columns=standings={columns}")
        self.assertTrue(self.typeset("\\documentclass{article}\\usepackage{booktabs}"
                                     "\\begin{document}\\input{wide/report/standings}\\end{document}"))

    def test_three_players_sixty_and_a_comparison_fit_the_paper_and_the_walk_through(self):
        manual = (SOURCE / "docs/walk-throughs.md").read_text()
        recipe = re.search(r"(?s)```latex\n(.*?)```", manual)[1]
        self.play("searches", "compare", "--depth=3", "--scalar", "--techniques", "--sample=100",
                  "minimax", "alphabeta", "alphabeta-random")
        self.check_paper("searches", "onecolumn", "twocolumn")
        self.play("three", "run", "random", "minimax", "alphabeta", "--games=20")
        self.check_paper("three", "onecolumn", "twocolumn")
        self.play("sixty", "run", *SIXTY, "--games=2")
        self.check_paper("sixty", "onecolumn", "twocolumn")
        for folder in "three", "sixty":
            self.assertEqual(self.typeset(recipe.replace("{games/", f"{{{folder}/")), [])

    def test_awkward_names_and_every_table_fit(self):
        self.run_with_awkward_names()
        self.check_paper("awkward", "twocolumn")
        self.play("finders", "compare", "--game=rummikub", "--budget=30", "--sample=10")
        self.check_paper("finders", "twocolumn")
        # One time alone makes a short axis, far from one second.
        self.play("close", "compare", "alphabeta:depth=1", "--sample=1")
        self.check_paper("close", "onecolumn")
        self.play("many", "run", *(f"p{n}=random" for n in range(12)), "--games=2")
        tables = [path for path in self.folder.glob("*/report/*.tex")
                  if path.read_text().startswith("\\begin{tabular}") and "wide" not in path.parts]
        self.assertGreater(len(tables), 15)
        inputs = "".join(f"\\input{{{path.relative_to(self.folder)}}}\n\n" for path in tables)
        self.assertEqual(self.typeset("\\documentclass{article}\\usepackage{booktabs}"
                                      f"\\begin{{document}}\n{inputs}\\end{{document}}"), [])
