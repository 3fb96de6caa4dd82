"use strict";

const assert = require("node:assert/strict");
const { after, before, test } = require("node:test");
const { Tab, played, read, roundrobin, write } = require("./support");

const NAMES = ["</script><b>", "=1+1", "a|b&game=1", "50%_$x", "Zoë 李", "]]>&amp;\\input{x}--\"'", "cheat"];
const COMPLAINT = "<img src=x onerror=alert(1)>";
const PHONE = { width: 360, height: 640 };
const SMALL_WINDOWS = [PHONE, { width: 1366, height: 625 }, { width: 844, height: 390 }];
const GAMES = {
  tiles: ["--game=rummikub", "--rule=seats=4", "--games=4"],
  c4: ["--game=connect4", "a=random", "b=random", "--games=20"],
  kalah: ["--game=kalah", "a=random", "b=alphabeta", "--games=4"],
  large: ["--rule=size=10", "a=random", "b=random", "--games=2"],
};

const tab = new Tab();
let records;

const state = async () => (await tab.data("dialog[open] #replay-board > *", "state"))[0];
const hash = () => tab.page.evaluate("location.hash");
const cards = async () => (await tab.data("#gallery .card", "game")).map(Number);
const focused = (key) => tab.page.evaluate((key) => document.activeElement.dataset[key], key);
const account = async () => (await tab.texts("#replay-move"))[0];
const isOpen = () => tab.all("dialog", ([dialog]) => dialog.open);
const movesOf = (game) => game.opening_plies + game.turns.reduce((a, b) => a + b);
const between = (a, b) => records.filter(({ players }) => players.includes(a) && players.includes(b));
const rowsOf = (table) => tab.all(`${table} tbody tr`, (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
const indexOf = (selector, kind) => tab.all(selector, (cells, kind) => cells.findIndex((cell) => cell.classList.contains(kind)), kind);
const squareOf = (move) => "abcdefgh".indexOf(move[0]) + 8 * (move[1] - 1);

async function click(selector) {
  await tab.all(selector, ([first]) => first.scrollIntoView({ block: "center" }));
  await tab.page.click(selector);
}

/** A test that also fails on any error or request. */
function pageTest(name, steps) {
  test(name, async () => {
    await steps();
    assert.deepEqual(tab.complaints.splice(0), []);
  });
}

before(async () => {
  write("crash.sh", `read -r _\nprintf '%s\\n' '${COMPLAINT}' >&2\n`);
  write("cheat.sh", "while read -r _; do echo h8; done\n");
  write("class.csv", "name,command\nghost,./absent\n");
  const specs = ["wdiff1", "random", "hard", "diff1", "wdiff3", "bot:cmd=sh crash.sh", "bot:cmd=sh cheat.sh"];
  write("awkward.json", JSON.stringify({ players: NAMES.map((name, id) => ({ name, spec: specs[id] })), games: 4 }));
  records = played("awkward", ["--config=awkward.json", "--roster=class.csv", "--record=moves"], ["--accuracy=8"]);
  await tab.start();
});
after(() => tab.browser.close());

test("errors and requests would be noticed", async () => {
  await tab.visit("awkward");
  await tab.page.evaluate(() => {
    document.body.insertAdjacentHTML("beforeend", "<img src='absent.png' onerror='undefinedName()'>");
  });
  await tab.expect(() => ["blocked", "undefinedName"].map((word) => tab.complaints.join().includes(word)), [true, true]);
  await tab.visit("awkward");
  tab.complaints.splice(0);
});

pageTest("findings and figures come first, and the links lead to each section", async () => {
  await tab.visit("awkward");
  const sections = await tab.all("main > section", (found) => found.map(({ id }) => `#${id}`));
  assert.deepEqual(sections, ["#summary", "#main-table", "#figures", "#cross-table", "#games", "#tables", "#method"]);
  assert.deepEqual(await tab.all("nav a", (links) => links.map(({ hash }) => hash)), sections);
  assert.deepEqual(await tab.all("[id]", (found) => found.length - new Set(found.map(({ id }) => id)).size), 0);
});

pageTest("names and complaints stay text, and one who could not start is in the standings", async () => {
  await tab.visit("awkward");
  assert.deepEqual((await tab.texts("#standings td.words")).sort(), [...NAMES, "ghost (could not start)"].sort());
  assert.deepEqual(await tab.texts("b, img"), []);
  assert.ok((await tab.texts("#forfeited_games td")).join().includes(COMPLAINT));
});

pageTest("the standings sort by number and back", async () => {
  await tab.visit("awkward");
  const column = (await tab.texts("#standings th")).indexOf("losses");
  for (const sign of [-1, 1]) {
    await click(`#standings th:nth-child(${column + 1}) button`);
    const losses = (await rowsOf("#standings")).slice(0, -1).map((row) => Number(row[column]));
    assert.deepEqual(losses, [...losses].sort((a, b) => sign * (a - b)));
    assert.ok(new Set(losses).size > 2);
  }
});

pageTest("a pairing, a game and a move survive Reload, and Back retraces them", async () => {
  await tab.visit("awkward");
  const everyone = await cards();
  const pairing = between(NAMES[1], NAMES[2]);
  await click("[data-pair='1,2']");
  await tab.expect(cards, pairing.map(({ id }) => id));
  const address = await hash();
  await click("#gallery .card");
  await tab.expect(hash, `#game=${pairing[0].id}&move=0`);
  await tab.press("End", "ArrowLeft");
  await tab.expect(hash, `#game=${pairing[0].id}&move=${movesOf(pairing[0]) - 1}`);
  const position = await state();
  assert.notEqual(position, pairing[0].final);
  await tab.page.reload();
  await tab.expect(state, position);
  await tab.press("ArrowRight");
  await tab.expect(state, pairing[0].final);

  await tab.page.evaluate("history.back()");
  await tab.expect(async () => [await hash(), await isOpen(), await cards()], [address, false, pairing.map(({ id }) => id)]);
  await tab.page.evaluate("history.forward()");
  await tab.expect(state, pairing[0].final);
  await tab.press("Escape");
  await tab.expect(hash, address);
  await tab.page.evaluate("history.back()");
  await tab.expect(cards, everyone);
});

pageTest("a link from outside opens its move, and closing it stays on the page", async () => {
  await tab.visit("awkward", "#game=1&move=3");
  assert.match(await account(), /^Move 3 of \d+ \(opening\)/);
  await click("#replay-close");
  await tab.expect(async () => [await hash(), await isOpen()], ["#games", false]);
  await tab.visit("awkward", "#player=nobody");
  assert.match((await tab.texts("#found"))[0], /No player/);
});

pageTest("the box goes to a game, or says that there is none", async () => {
  await tab.visit("awkward");
  await tab.page.type("#go input", "99");
  await tab.press("Enter");
  await tab.expect(async () => /No game/.test((await tab.texts("#found"))[0]), true);
  await tab.page.focus("#go input");
  await tab.press("End", "Backspace", "Enter");
  await tab.expect(() => tab.texts("dialog[open] h2"), ["Game 9"]);
});

pageTest("each name opens that player's results and losses", async () => {
  await tab.visit("awkward");
  for (const [row, name] of (await tab.texts("#standings a")).entries()) {
    await tab.all("#standings a", (links, row) => links[row].click(), row);
    await tab.expect(() => tab.texts("#selection"), [name]);
    const lost = records.filter(({ players, points }) => points[players.indexOf(name)] === 0);
    if (lost.length > 0) assert.deepEqual(await cards(), lost.map(({ id }) => id).slice(0, 12));
    const results = await rowsOf("#record");
    assert.equal(results.length, NAMES.length - 1);
    for (const [rival, , , losses] of results)
      assert.equal(Number(losses), lost.filter(({ players }) => players.includes(rival)).length);
  }
});

pageTest("a blunder opens its position, with both moves marked", async () => {
  await tab.visit("awkward");
  const [, , , , move, , best, , position] = (await rowsOf("#blunders"))[0];
  await click("#blunders td:nth-child(5) a");
  await tab.expect(state, position.split(" ")[0]);
  assert.equal(await indexOf("#replay-board i", "played"), squareOf(move));
  assert.equal(await indexOf("#replay-board i", "best"), squareOf(best));
  assert.match(await account(), new RegExp(`blunders with ${move}.*best move is ${best}`));
});

pageTest("a game that was judged whole has a curve, which marks its estimates and leads to a move", async () => {
  const [game] = played("judged", ["wdiff3", "random", "--games=2"], ["--whole-game"]);
  await tab.visit("judged", "#game=0&move=20");
  const advantage = async () => (await tab.texts("#replay-advantage"))[0];
  assert.match(await advantage(), /^Estimate \(dashed\): /);
  await tab.press("End");
  const [black, white] = ["X", "O"].map((disc) => game.final.split(disc).length - 1);
  const lead = 64 - 2 * Math.min(black, white);
  await tab.expect(advantage, `With perfect play: ${black > white ? "black" : "white"} by ${lead}`);
  await click("#replay-plot svg");
  assert.match(await account(), new RegExp(`Move ${Math.round(game.moves.length / 4)} of`));
  assert.deepEqual(await tab.barriers(), []);

  await tab.visit("judged");
  const row = (await rowsOf("#blunders")).findIndex(([, , , loss]) => loss.startsWith("≈"));
  await tab.all("#blunders td:nth-child(5) a", (links, row) => links[row].click(), row);
  await tab.expect(async () => /estimated final margin/.test(await account()), true);
  await tab.visit("awkward", "#game=0");
  assert.equal(await tab.all("#replay-curve", ([figure]) => figure.offsetHeight), 0);
});

pageTest("so do blunders in the other games", async () => {
  for (const [folder, cells] of [["c4", "i"], ["kalah", "b"]]) {
    played(folder, GAMES[folder]);
    roundrobin("report", folder, "--accuracy=20");
    await tab.visit(folder);
    const [, , , , move, , best] = (await rowsOf("#blunders"))[0];
    await click("#blunders td:nth-child(2) a");
    await tab.expect(isOpen, true);
    for (const [kind, number] of [["played", move], ["best", best]]) {
      const column = 1 + ((await indexOf(`#replay-board ${cells}`, kind)) % 7);
      assert.equal(folder === "c4" ? String(column) : (await tab.data(`.${kind}`, "name"))[0], number);
    }
  }
});

pageTest("a forfeit opens its position, with the illegal move marked", async () => {
  await tab.visit("awkward");
  const rows = await rowsOf("#forfeited_games");
  const row = rows.findIndex(([, name]) => name === "cheat");
  await tab.all("#forfeited_games td:first-child a", (links, row) => links[row].click(), row);
  await tab.expect(state, records[rows[row][0]].final);
  assert.equal(await indexOf("#replay-board i", "played"), squareOf("h8"));
  assert.notEqual(await indexOf("#replay-board i", "legal"), -1);
  assert.match(await account(), /^cheat forfeits \(illegal\)/);
});

pageTest("the keyboard crosses the map, goes to a cell's games, and comes back", async () => {
  await tab.visit("awkward");
  const pairs = await tab.data("#heat-map button", "pair");
  assert.equal(await tab.all("#heat-map :is(a, button)", (all) => all.filter(({ tabIndex }) => tabIndex === 0).length), 1);
  await tab.page.focus("#heat-map button");
  // The second step down passes over the diagonal.
  await tab.press("ArrowRight", "ArrowDown", "ArrowDown", "ArrowLeft");
  const pair = pairs[3 * (NAMES.length - 1) + 1];
  assert.equal(await focused("pair"), pair);
  await tab.press("Enter");
  const first = String(between(...pair.split(",").map((id) => NAMES[id]))[0].id);
  await tab.expect(() => focused("game"), first);
  await tab.press("Enter");
  await tab.expect(isOpen, true);
  await tab.press("Escape");
  await tab.expect(async () => [await focused("game"), (await hash()).startsWith("#player")], [first, true]);
  await tab.page.evaluate("history.back()");
  await tab.expect(() => focused("pair"), pair);
});

pageTest("the page's own Othello agrees with the referee, from any start", async () => {
  write("starts.txt", `${"-".repeat(26)}XXX-----XO${"-".repeat(28)} O\n`);
  const runs = {
    small: ["--rule=size=4", "--games=200"],
    stuck: ["--rule=size=6,stuck=end,goal=fewest", "--games=40"],
    huge: ["--rule=size=12", "--games=10"],
    listed: ["--openings=starts.txt", "--games=40"],
  };
  for (const [folder, terms] of Object.entries(runs)) {
    const games = played(folder, ["a=random", "b=random", ...terms]);
    await tab.visit(folder);
    const found = await tab.page.evaluate(`[...games.values()].map((game) => {
      const frames = framesOf(game);
      const turns = [0, 1].map((side) => frames.slice(1 + game.opening).filter(({ seat }) => seat === side).length);
      return { final: frames.pop().state, turns };
    })`);
    assert.deepEqual(found, games.map(({ final, turns }) => ({ final, turns })));
  }
});

pageTest("a replay has the running score, passes and values", async () => {
  const game = between(NAMES[0], NAMES[4])[0];
  await tab.visit("awkward", `#game=${game.id}&move=1`);
  assert.deepEqual(await tab.texts("#replay-seats .seat > :last-child"), ["4 discs", "1 disc"]);
  await tab.press(...Array(game.opening_plies + 1).fill("ArrowRight"));
  const values = (await tab.texts("#replay-seats .seat > :last-child")).map((text) => Number(/value (\S+)/.exec(text)[1]));
  assert.deepEqual(values, game.move_values.slice(0, 2));

  const withPass = played("passes", ["a=random", "b=random", "--rule=size=4", "--games=20"]).find(({ turns }) => Math.abs(turns[0] - turns[1]) > 1);
  await tab.visit("passes", `#game=${withPass.id}`);
  let told = "";
  for (let move = 0; move < movesOf(withPass); ++move) told += await tab.press("ArrowRight").then(account);
  assert.match(told, /had no move and passed/);
});

pageTest("a replay plays by itself, full screen, and stops at the end", async () => {
  await tab.visit("awkward", `#game=0&move=${movesOf(records[0]) - 3}`);
  await click("#replay-full");
  await tab.expect(() => tab.page.evaluate("document.fullscreenElement?.id"), "stage");
  await tab.page.select("#replay-speed", "250");
  await tab.press("p");
  await tab.expect(async () => [await state(), ...(await tab.texts("#replay-play"))], [records[0].final, "Play"]);
  await tab.press("f");
  await tab.expect(() => tab.page.evaluate("document.fullscreenElement === null"), true);
});

pageTest("a held key ends at the right address", async () => {
  await tab.visit("awkward", "#game=0");
  await tab.all("#stage", ([stage]) => {
    for (let step = 0; step < 300; ++step)
      stage.dispatchEvent(new KeyboardEvent("keydown", { key: step % 2 ? "End" : "Home", bubbles: true }));
  });
  await tab.expect(hash, `#game=0&move=${movesOf(records[0])}`);
});

pageTest("Rummikub says who laid or drew which tiles, and marks them", async () => {
  const [game] = played("tiles", GAMES.tiles);
  const moves = game.moves.split(" ");
  const pool = game.start.split(";").pop().trim().split(" ");
  await tab.visit("tiles", `#game=0&move=${moves.indexOf("d") + 1}`);
  assert.deepEqual(await tab.data("#replay-board .rack .last", "tile"), [pool[0]]);
  assert.match(await account(), new RegExp(`${game.players[moves.indexOf("d") % 4]} .* drew \\w+ ${pool[0].slice(1)}`));
  assert.match((await tab.texts("#replay-board small"))[0], new RegExp(`${pool.length - 1} tiles in the pool`));

  const opening = moves.findIndex((move) => move !== "d");
  await tab.visit("tiles", `#game=0&move=${opening + 1}`);
  const laid = moves[opening].match(/[kbor]\d+|J/g);
  assert.deepEqual(await tab.data("#replay-board .table .last", "tile"), laid);
  assert.match(await account(), new RegExp(`${game.players[opening % 4]} .* laid ${laid.length} tiles`));
  await tab.press("End");
  assert.deepEqual(await tab.data("#replay-board b", "tile"), game.final.match(/[kbor]\d+|J/g));
});

pageTest("the other boards are drawn cell by cell", async () => {
  for (const folder of ["c4", "large"]) {
    const [game] = played(folder, GAMES[folder]);
    await tab.visit(folder, "#game=0&move=999");
    const drawn = await tab.all("#replay-board i", (cells) =>
      cells.map(({ classList }) => ({ black: "X", red: "X", white: "O", yellow: "O" }[classList[0]] || "-"))
    );
    assert.equal(drawn.join(""), game.final.replace(/\//g, ""));
    assert.equal((await tab.texts("#replay-board .last")).length, 1);
  }
  const [south, north] = played("kalah", GAMES.kalah)[0].score;
  await tab.visit("kalah", "#game=0&move=999");
  assert.deepEqual((await tab.texts("#replay-board .store")).map(Number), [north, south]);
});

pageTest("in small windows a replay's buttons stay still, and they and the board are whole", async () => {
  for (const folder of ["awkward", ...Object.keys(GAMES)]) {
    played(folder, GAMES[folder]);
    await tab.visit(folder, "#game=0");
    for (const size of SMALL_WINDOWS) {
      await tab.page.setViewport(size);
      await tab.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      const layouts = await tab.page.evaluate(`[0, 0.3, 0.6, 0.9, 1].map((share) => {
        replay.show(Math.round(share * replay.last));
        const boxes = (selector) => [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().toJSON());
        return { buttons: boxes("#controls > *"), room: boxes("#replay-board")[0], parts: boxes("#replay-board :is(i, b)") };
      })`);
      const window = { left: 0, top: 0, right: size.width, bottom: size.height };
      const outside = (boxes, room) =>
        boxes.filter(({ left, top, right, bottom }) => Math.max(room.left - left, room.top - top, right - room.right, bottom - room.bottom) > 1);
      for (const { buttons, room, parts } of layouts) {
        const where = `${folder} at ${size.width}`;
        assert.deepEqual(buttons, layouts[0].buttons, where);
        assert.deepEqual([...outside([...buttons, room], window), ...outside(parts, room)], [], where);
        assert.ok(Math.min(...parts.map(({ width }) => width)) > 14, where);
      }
    }
  }
});

pageTest("a phone need not scroll sideways, keeps the names in view, and can read the figures", async () => {
  await tab.visit("awkward", "", PHONE);
  assert.ok((await tab.page.evaluate("document.documentElement.scrollWidth")) <= PHONE.width);
  const scrolled = await tab.all(".scroll:has(#standings, #heat-map)", (found) => found.map((each) => ((each.scrollLeft = 999), each.scrollLeft)));
  assert.ok(scrolled.every((distance) => distance > 0));
  for (const { left, right } of await tab.boxes("#standings .name, #heat-map tbody th")) assert.ok(left >= 0 && right < PHONE.width / 2);
  const sizes = await tab.all("svg text", (texts) => texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b)));
  assert.ok(sizes.length > 50 && Math.min(...sizes) > 9.5);
});

pageTest("no label covers a mark or another label, and no text leaves its figure", async () => {
  played("ladder", ["random", "hard", "easy", "minimax", "negascout", "alphabeta:depth=1..3", "diff1", "diff3", "--games=20"]);
  await tab.visit("ladder");
  const outlines = (selector) =>
    tab.all(selector, (found) => found.map((each) => each.getBBox()).map(({ x, y, width, height }) => [x, y, x + width, y + height]));
  const meet = (a, b) => Math.min(a[2] - b[0], b[2] - a[0], a[3] - b[1], b[3] - a[1]) > 1;
  for (const figure of ["#strength_by_time", "#strength_by_boards"]) {
    const labels = await outlines(`${figure} .label`);
    const marks = await outlines(`${figure} path:has(title)`);
    assert.ok(labels.length > marks.length / 2);
    for (const label of labels) assert.deepEqual([...marks, ...labels].filter((other) => meet(label, other)), [label]);
  }
  const cut = await tab.all("svg text", (texts) =>
    texts.filter((text) => {
      const [own, whole] = [text, text.ownerSVGElement].map((each) => each.getBoundingClientRect());
      return own.left < whole.left - 1 || own.right > whole.right + 1 || own.bottom > whole.bottom + 1;
    }).map(({ textContent }) => textContent)
  );
  assert.deepEqual(cut, []);
});

pageTest("print shows the folded tables", async () => {
  await tab.visit("awkward");
  const folded = () => tab.all("details:not([open])", (found) => found.length);
  assert.ok((await folded()) > 0);
  await tab.page.evaluate("dispatchEvent(new Event('beforeprint'))");
  assert.equal(await folded(), 0);
  await tab.page.evaluate("dispatchEvent(new Event('afterprint'))");
  assert.ok((await folded()) > 0);
});

pageTest("axe-core finds nothing serious", async () => {
  roundrobin("compare", "--depth=2", "--sample=20", "--out=compared");
  roundrobin("report", "compared");
  played("tiles", GAMES.tiles);
  played("cup", ["easy", "hard", "random", "--schedule=knockout", "--games=2"]);
  const blunder = /href="(#game=\d+)&amp;(move=\d+)"/.exec(read("awkward/report/index.html")).slice(1).join("&");
  for (const [folder, address] of [["awkward", "#player=cheat"], ["awkward", blunder], ["tiles", "#game=0&move=30"], ["cup", ""], ["compared", ""]]) {
    await tab.visit(folder, address);
    assert.deepEqual(await tab.barriers(), [], `${folder}${address}`);
  }
});
