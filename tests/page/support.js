"use strict";

// A scratch folder to play in, and a browser that notes every error and request.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
/** In milliseconds, and enough for a busy machine. */
const PATIENCE = 90000;
const DESKTOP = { width: 1280, height: 900 };

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "roundrobin-page-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

const write = (file, text) => fs.writeFileSync(path.join(scratch, file), text);
const read = (file) => fs.readFileSync(path.join(scratch, file), "utf8");

function roundrobin(...words) {
  execFileSync(path.join(process.env.ROUNDROBIN_BUILD, "roundrobin"), words, { cwd: scratch, stdio: "pipe" });
}

/** Plays and reports, once for each folder, and returns the records of the games. */
function played(folder, runWords, reportWords = []) {
  if (!fs.existsSync(path.join(scratch, folder))) {
    roundrobin("run", ...runWords, "--out", folder);
    roundrobin("report", folder, ...reportWords);
  }
  return read(`${folder}/games.jsonl`).trim().split("\n").map(JSON.parse);
}

class Tab {
  async start() {
    const executablePath = process.env.ROUNDROBIN_BROWSER;
    const isFirefox = executablePath.includes("firefox");
    const args = isFirefox ? [] : [...QUIET_CHROMIUM, ...(process.geteuid() === 0 ? ["--no-sandbox"] : [])];
    this.browser = await puppeteer.launch({ browser: isFirefox ? "firefox" : "chrome", executablePath, args, timeout: PATIENCE });
    this.page = await this.browser.newPage();
    this.page.setDefaultTimeout(PATIENCE);
    this.complaints = [];
    this.page.on("console", (message) => this.complaints.push(message.text()));
    this.page.on("pageerror", (error) => this.complaints.push(error.message));
    this.page.on("request", (request) => {
      if (!/^data:|^about:|\/index\.html(#|$)/.test(request.url())) this.complaints.push(request.url());
    });
    // The page's own policy stops a request before it is made, and Firefox does not log that.
    await this.page.evaluateOnNewDocument(() =>
      addEventListener("error", ({ target }) => target !== window && console.error(`blocked ${target.outerHTML}`), true)
    );
  }

  async visit(folder, hash = "", size = DESKTOP) {
    await this.page.goto("about:blank");
    await this.page.setViewport(size);
    await this.page.goto(pathToFileURL(path.join(scratch, folder, "report/index.html")) + hash);
  }

  /** Calls `read` in the page with the elements that match. */
  all(selector, read, ...values) {
    return this.page.evaluate(`(${read})([...document.querySelectorAll(${JSON.stringify(selector)})], ...${JSON.stringify(values)})`);
  }

  texts(selector) {
    return this.all(selector, (found) => found.map((each) => each.textContent));
  }

  data(selector, key) {
    return this.all(selector, (found, key) => found.map((each) => each.dataset[key]), key);
  }

  boxes(selector) {
    return this.all(selector, (found) => found.map((each) => each.getBoundingClientRect().toJSON()));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The page follows its address a moment later, so this asks until it gets what is expected. */
  async expect(ask, expected) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      try {
        return assert.deepEqual(await ask(), expected);
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  /** What axe-core finds that is serious or worse. */
  async barriers() {
    await this.page.evaluate(require("axe-core").source);
    const { violations } = await this.page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
    return violations
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }
}

module.exports = { Tab, played, read, roundrobin, write };
