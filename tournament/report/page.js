"use strict";

const CARDS_AT_A_TIME = 12;

const byId = (id) => document.getElementById(id);

/** Text is only ever added as text, so no name can become markup. */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function sortBy(heading) {
  const table = heading.closest("table");
  const rows = [...table.tBodies[0].rows];
  const cell = (row) => row.cells[heading.cellIndex];
  const number = (row) => parseFloat(cell(row).dataset.sort || cell(row).textContent);
  const isWords = heading.classList.contains("words");
  const before = heading.getAttribute("aria-sort");
  const ascending = before ? before === "descending" : isWords || heading.cellIndex === 0;
  const sign = ascending ? 1 : -1;
  rows.sort((a, b) =>
    isWords
      ? sign * cell(a).textContent.localeCompare(cell(b).textContent, undefined, { numeric: true })
      : isNaN(number(a)) - isNaN(number(b)) || sign * (number(a) - number(b)) || 0
  );
  table.tBodies[0].append(...rows);
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
}

function grid(className, columns, cells) {
  const element = make("div", className, ...cells);
  element.style.setProperty("--columns", columns);
  return element;
}

/**
 * How to draw a game's state, by the game's name. Any other game is shown as its text. In a replay,
 * `seat` has just played `move`.
 */
const painters = {
  othello(state, move) {
    const size = Math.sqrt(state.length);
    const squares = [...state].map((mark, index) => {
      const square = make("i", { X: "black", O: "white" }[mark] || "");
      const name = "abcdefghijkl"[index % size] + (1 + Math.floor(index / size));
      if (move !== undefined && mark === "-") square.dataset.name = name;
      if (name === move) square.classList.add("last");
      return square;
    });
    return grid("board", size, squares);
  },

  connect4(state, move) {
    const rows = state.split("/");
    const landed = rows.findIndex((row) => row[move - 1] !== "-");
    const cells = rows.flatMap((marks, row) =>
      [...marks].map((mark, column) => {
        const cell = make("i", { X: "red", O: "yellow" }[mark] || "");
        if (row === landed && column === move - 1) cell.classList.add("last");
        return cell;
      })
    );
    const digits = move === undefined ? [] : [...rows[0]].map((_, column) => make("small", "", column + 1));
    return grid("board upright", rows[0].length, [...cells, ...digits]);
  },

  kalah(state, move, names, seat) {
    const [south, north] = state.split("/").map((side, owner) =>
      side.split(" ").map((seeds, index) => {
        const pit = make("b", owner === 0 ? "south" : "north", seeds);
        if (move !== undefined) pit.dataset.name = index + 1;
        if (owner === seat && index === move - 1) pit.classList.add("last");
        return pit;
      })
    );
    const stores = [north.pop(), south.pop()];
    for (const store of stores) {
      store.classList.add("store");
      delete store.dataset.name;
    }
    return grid("pits", south.length + 2, [stores[0], ...north.reverse(), stores[1], ...south]);
  },

  rummikub(state, move, names) {
    const tiles = (set) => (set.match(/[kbor]\d+|J/g) || []).map((tile) => make("b", tile[0], tile));
    const parts = state.split(";").map((part, index) => {
      const sets = part.split("|").map((set) => make("span", "", ...tiles(set)));
      return make("div", "", make("small", "", index === 0 ? "table" : names[index - 1]), ...sets);
    });
    return make("div", "tiles", ...parts);
  },
};

function paint(data, game, state, move, mover) {
  const names = game.seats.map((seat) => data.players[seat.player]);
  const painter = painters[data.game] || ((text) => make("div", "plain", text));
  const picture = painter(state, move, names, mover);
  picture.dataset.state = state;
  return picture;
}

function seatLines(data, game) {
  return game.seats.flatMap((seat, index) => {
    const name = make("span", "", `${data.seats[index]}: ${data.players[seat.player]}`);
    name.title = name.textContent;
    const line = make("div", seat.place === 1 ? "seat winner" : "seat", name, make("span", "", seat.score));
    if (seat.resigned) return [line, make("small", "", "resigned")];
    return seat.forfeit ? [line, make("small", "", `forfeit, ${seat.forfeit}`)] : [line];
  });
}

function statesOf(game) {
  const states = [game.start];
  for (const [, , front, back, middle] of game.steps) {
    const last = states[states.length - 1];
    states.push(last.slice(0, front) + middle + last.slice(last.length - back));
  }
  return states;
}

function replay(data, game) {
  const states = statesOf(game);
  const slider = byId("replay-slider");
  const show = (wanted) => {
    const ply = Math.max(0, Math.min(game.steps.length, wanted));
    const [seat, move] = ply > 0 ? game.steps[ply - 1] : [0, ""];
    slider.value = ply;
    byId("replay-board").replaceChildren(paint(data, game, states[ply], move, seat));
    byId("replay-move").textContent =
      ply === 0
        ? `Game ${game.id}: the start`
        : `Move ${ply} of ${game.steps.length}: ${data.seats[seat]}, ${move}` +
          (ply <= game.opening ? " (opening)" : "");
  };
  const press = (key) => {
    const ply = Number(slider.value);
    const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: Infinity }[key];
    if (wanted !== undefined) show(wanted);
    return wanted === undefined;
  };
  slider.max = game.steps.length;
  slider.oninput = () => show(Number(slider.value));
  byId("replay").onkeydown = (event) => press(event.key);
  byId("replay").onclick = (event) => void press(event.target.dataset.key);
  byId("replay-close").onclick = () => byId("replay").close();
  byId("replay-seats").replaceChildren(...seatLines(data, game));
  show(0);
  byId("replay").showModal();
}

function card(data, game) {
  const title = make("small", "", `Game ${game.id}`);
  const button = make("button", "card", title, paint(data, game, game.final), ...seatLines(data, game));
  button.dataset.game = game.id;
  button.onclick = () => replay(data, game);
  return button;
}

/** Shows the games of a cell of the heat map or the bracket, or with none, of everyone. */
function showGallery(data, cell) {
  const pair = cell ? cell.dataset.pair.split(",").map(Number) : [];
  const games = data.games.filter((game) => pair.every((id) => game.seats.some((seat) => seat.player === id)));
  const gallery = byId("gallery");
  const showMore = () => {
    const next = games.slice(gallery.children.length, gallery.children.length + CARDS_AT_A_TIME);
    gallery.append(...next.map((game) => card(data, game)));
    byId("more").hidden = gallery.children.length === games.length;
  };
  for (const pressed of document.querySelectorAll("[aria-pressed]")) pressed.removeAttribute("aria-pressed");
  if (cell) cell.setAttribute("aria-pressed", "true");
  const result = cell ? `${pair.map((id) => data.players[id]).join(" against ")}: ${cell.title}. ` : "";
  const hint = make("span", "screen", " Choose one to replay it.");
  byId("selection").replaceChildren(`${result}Final positions here: ${games.length}.`, hint);
  byId("everyone").hidden = !cell;
  byId("more").onclick = showMore;
  gallery.replaceChildren();
  showMore();
}

for (const heading of document.querySelectorAll(".sortable th")) heading.onclick = () => sortBy(heading);

if (byId("data")) {
  const data = JSON.parse(byId("data").textContent);
  data.seats = data.seats.map((name) => name.replace(/^seat/, "seat "));
  data.games.sort((a, b) => a.id - b.id);
  byId("everyone").onclick = () => showGallery(data);
  document.body.onclick = (event) => {
    const cell = event.target.closest("[data-pair]");
    if (!cell) return;
    showGallery(data, cell);
    byId("games").scrollIntoView();
  };
  showGallery(data);
}
