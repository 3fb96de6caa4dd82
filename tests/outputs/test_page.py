"""Drives the report's page in headless Chromium."""

import importlib.util
import json
import os

from support import NAMES, InScratchFolder, need, need_module, need_program

if importlib.util.find_spec("selenium"):
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.common.by import By
    from selenium.webdriver.common.keys import Keys

QUIET_BROWSER = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
]


def open_browser():
    need_module("selenium")
    from selenium import webdriver
    options = webdriver.ChromeOptions()
    options.binary_location = need_program("chromium")
    need(not options.binary_location.startswith("/snap/"), "a Chromium that can see /tmp, no snap")
    for flag in QUIET_BROWSER + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(service=Service(need_program("chromedriver")), options=options)


class Page(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.browser = open_browser()
        cls.addClassCleanup(cls.browser.quit)
        cls.run_with_awkward_names()

    def visit(self, folder):
        self.browser.get_log("performance")
        self.address = (self.folder / folder / "report/index.html").as_uri()
        self.browser.get(self.address)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])
        events = [json.loads(e["message"])["message"] for e in self.browser.get_log("performance")]
        requests = [event["params"] for event in events
                    if event["method"] == "Network.requestWillBeSent"]
        self.assertEqual({each["request"]["url"] for each in requests
                          if each["documentURL"] == self.address} - {"data:,"}, {self.address})

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [each.get_attribute("textContent") for each in self.find(selector)]

    def replay_first_card(self, folder):
        """Steps to the end by keyboard, and returns the game's record."""
        card = self.find(".card")[0]
        game = self.games(folder)[int(card.get_attribute("data-game"))]
        card.click()

        def state():
            return self.find("#replay-board > *")[0].get_attribute("data-state")

        moves = game["opening_plies"] + sum(game["turns"])
        self.browser.switch_to.active_element.send_keys(Keys.RIGHT * (moves - 1))
        self.assertNotEqual(state(), game["final"])
        self.browser.switch_to.active_element.send_keys(Keys.RIGHT)
        self.assertEqual(state(), game["final"])
        return game

    def test_standings_sort_by_number_and_back(self):
        self.visit("awkward")
        column = self.texts("#standings th").index("losses")
        for is_descending in True, False:
            self.find("#standings th button")[column].click()
            losses = [int(text) for text in self.texts(f"#standings td:nth-child({column + 1})")]
            self.assertEqual(losses, sorted(losses, reverse=is_descending))
            self.assertGreater(len(set(losses)), 2)

    def test_a_cell_opens_its_games_and_the_replay_ends_on_the_record(self):
        self.visit("awkward")
        self.find("[data-pair='1,2']")[0].click()
        self.assertEqual([int(card.get_attribute("data-game")) for card in self.find(".card")],
                         [game["id"] for game in self.games("awkward")
                          if set(game["players"]) == set(NAMES[1:3])])
        game = self.replay_first_card("awkward")
        drawn = self.browser.execute_script(
            "return [...document.querySelectorAll('#replay-board i')].map(i => i.classList[0])")
        self.assertEqual("".join({"black": "X", "white": "O"}.get(disc, "-") for disc in drawn),
                         game["final"])

    def test_rummikub_replays_too(self):
        self.roundrobin("run", "--game=rummikub", "--rule=seats=3", "--games=3", "--out=tiles")
        self.roundrobin("report", "tiles")
        self.visit("tiles")
        game = self.replay_first_card("tiles")
        tiles = game["final"].replace("|", " ").split()
        self.assertEqual(self.texts("#replay-board b"), [t for t in tiles if t not in ";-"])

    def test_the_other_boards_are_drawn_cell_by_cell(self):
        marks = {"black": "X", "white": "O", "red": "X", "yellow": "O"}
        for folder, terms in ("c4", "--game=connect4"), ("large", "--rule=size=10"):
            self.roundrobin("run", "a=random", "b=random", terms, "--games=2", "--out", folder)
            self.roundrobin("report", folder)
            self.visit(folder)
            game = self.replay_first_card(folder)
            drawn = self.browser.execute_script(
                "return [...document.querySelectorAll('#replay-board i')].map(i => i.classList[0])")
            self.assertEqual("".join(marks.get(disc, "-") for disc in drawn),
                             game["final"].replace("/", ""))
            self.assertEqual(len(self.find("#replay-board .last")), 1)

    def test_kalah_has_each_store_at_its_owners_right(self):
        self.roundrobin("run", "a=random", "b=random", "--game=kalah", "--games=2", "--out=kalah")
        self.roundrobin("report", "kalah")
        self.visit("kalah")
        south, north = self.replay_first_card("kalah")["score"]
        stores = sorted(self.find("#replay-board .store"), key=lambda store: store.location["x"])
        self.assertEqual([int(store.text) for store in stores], [north, south])

    def test_names_and_complaints_stay_text(self):
        self.visit("awkward")
        self.assertCountEqual(self.texts("#standings td.words"), NAMES)
        self.assertEqual(self.find("b, img"), [])
        self.assertIn("<img src=x", "".join(self.texts("#forfeited_games td")))

    def test_a_phone_need_not_scroll_sideways(self):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.visit("awkward")
        width = self.browser.execute_script("return document.documentElement.scrollWidth")
        self.assertEqual(width, 360)
