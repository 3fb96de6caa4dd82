"""Runs the commands that the manual shows, page by page."""

import os
import re
import subprocess

from support import PROGRAM, SOURCE, InScratchFolder, need_program

PAGES = [SOURCE / "README.md", SOURCE / "CONTRIBUTING.md", *sorted(SOURCE.glob("docs/*.md"))]


class Blocks(InScratchFolder):
    def run_blocks(self, is_wanted):
        """Runs the wanted sh blocks, and counts them."""
        path = f"{PROGRAM.parent}:{PROGRAM.parent}/python:{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "EXAMPLES": str(SOURCE / "docs/examples")}
        blocks = 0
        for page in PAGES:
            folder = self.folder / page.stem
            folder.mkdir()
            (folder / "docs").symlink_to(SOURCE / "docs")
            found = re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S)
            for block in filter(is_wanted, found):
                blocks += 1
                # The person at the keyboard leaves.
                script = re.sub("(?m)^roundrobin play", "echo quit | roundrobin play", block)
                ran = subprocess.run(["bash", "-ec", script], cwd=folder, env=environment,
                                     capture_output=True, text=True)
                with self.subTest(page.name):
                    self.assertEqual(ran.returncode, 0, block + ran.stdout[-500:] + ran.stderr)
        return blocks


class EngineCommands(Blocks):
    def test_every_sh_block_with_an_engine_runs(self):
        need_program("gtp-rhino")
        self.assertGreater(self.run_blocks(lambda block: "gtp-rhino" in block), 0)


class Commands(Blocks):
    def test_every_other_sh_block_runs(self):
        # test_course.py runs the one with a sandbox.
        is_plain = re.compile("(?s)(?!.*(gtp-rhino|--sandbox))").match
        self.assertGreater(self.run_blocks(is_plain), 20)

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"(?s)```.*?```", "", page.read_text())
            for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), f"{page.name}: {file}")
                if anchor:
                    headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                    anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                    self.assertIn(anchor, anchors, page.name)
