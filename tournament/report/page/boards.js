/* global make, counted, inAList, field, squareName, turnedBy */
/* exported board */

function grid(className, columns, cells) {
  const element = make("div", className, ...cells);
  element.style.setProperty("--columns", columns);
  return element;
}

/** Gives a cell the class of each of `choices` that is this move. */
function markChoices(cell, choices, move) {
  for (const kind of ["played", "best"]) if (choices[kind] === String(move)) cell.classList.add(kind);
}

const othello = {
  paint({ state, move, isReplay, choices }) {
    const size = Math.sqrt(state.length);
    const squares = [...state].map((mark, index) => {
      const square = make("i", { X: "black", O: "white" }[mark] || "");
      const name = squareName(index, size);
      if (isReplay && mark === "-") square.dataset.name = name;
      if (name === move) square.classList.add("last");
      markChoices(square, choices, name);
      if (choices.seat !== undefined && mark === "-" && turnedBy(state, "XO"[choices.seat], index).length > 0)
        square.classList.add("legal");
      return square;
    });
    return grid("board", size, squares);
  },
  scores: (state) => ["X", "O"].map((disc) => counted(state.split(disc).length - 1, "disc")),
};

const connect4 = {
  paint({ state, move, isReplay, choices }) {
    const rows = state.split("/");
    const top = (column) => rows.filter((row) => row[column] === "-").length;
    const cells = rows.flatMap((marks, row) =>
      [...marks].map((mark, column) => {
        const cell = make("i", { X: "red", O: "yellow" }[mark] || "");
        if (row === top(column) && column === move - 1) cell.classList.add("last");
        if (row === Math.max(0, top(column) - 1)) markChoices(cell, choices, column + 1);
        return cell;
      })
    );
    const digits = isReplay ? [...rows[0]].map((_, column) => make("small", "", column + 1)) : [];
    const picture = grid("board upright", rows[0].length, [...cells, ...digits]);
    picture.style.setProperty("--aspect", rows[0].length / (rows.length + 0.6));
    return picture;
  },
};

const kalah = {
  paint({ state, move, seat, isReplay, choices }) {
    const [south, north] = state.split("/").map((side, owner) =>
      side.split(" ").map((seeds, index, pits) => {
        const pit = make("b", owner === 0 ? "south" : "north", seeds);
        if (index === pits.length - 1) pit.classList.add("store");
        else if (isReplay) pit.dataset.name = index + 1;
        if (owner === seat && index === move - 1) pit.classList.add("last");
        if (owner === choices.seat && pit.dataset.name) markChoices(pit, choices, index + 1);
        return pit;
      })
    );
    const stores = [north.pop(), south.pop()];
    return grid("pits", south.length + 2, [stores[0], ...north.reverse(), stores[1], ...south]);
  },
  scores: (state) => state.split("/").map((side) => `${side.split(" ").pop()} in store`),
  tell: ({ move }) => `sowed pit ${move}`,
};

const TILES_IN_ALL = 106;
const tilesIn = (text) => text.match(/[kbor]\d+|J/g) || [];
const setsIn = (state) => state.split(";")[0].split("|").map((set) => tilesIn(set).join(" ")).filter(Boolean);
const rackIn = (state, seat) => tilesIn(state.split(";")[seat + 1]);
const tileName = (tile) =>
  tile === "J" ? "a joker" : `${{ k: "black", b: "blue", o: "orange", r: "red" }[tile[0]]} ${tile.slice(1)}`;

/** Takes one such item out of a list, and says whether there was one. */
const takeOut = (items, item) => items.includes(item) && items.splice(items.indexOf(item), 1).length > 0;

function without(items, others) {
  const left = [...others];
  return items.filter((item) => !takeOut(left, item));
}

function rummikubTurn({ state, before, seat }) {
  if (!before) return { laid: [], drawn: [], newSets: [], oldSets: [] };
  return {
    laid: without(rackIn(before, seat), rackIn(state, seat)),
    drawn: without(rackIn(state, seat), rackIn(before, seat)),
    newSets: without(setsIn(state), setsIn(before)),
    oldSets: without(setsIn(before), setsIn(state)),
  };
}

const rummikub = {
  paint(view) {
    const { laid, drawn, newSets } = rummikubTurn(view);
    const row = (tiles, marked) =>
      tiles.map((tile) => {
        const element = make("b", tile[0] + (takeOut(marked, tile) ? " last" : ""), tile.slice(1) || "J");
        element.dataset.tile = tile;
        element.title = tileName(tile);
        return element;
      });
    const part = (className, title, sets) => make("div", className, make("small", "", title), ...sets);
    // New sets are the last on the table, and may look like older ones.
    const sets = setsIn(view.state)
      .reverse()
      .map((set) => make("span", "", ...row(tilesIn(set), takeOut(newSets, set) ? laid : [])))
      .reverse();
    const racks = view.names.map((name, seat) =>
      part("rack", name, [make("span", "", ...row(rackIn(view.state, seat), seat === view.seat ? drawn : []))])
    );
    const pool = counted(TILES_IN_ALL - tilesIn(view.state).length, "tile");
    return make("div", "tiles", part("table", `The table, with ${pool} in the pool`, sets), ...racks);
  },
  scores: (state) => field.seats.map((_, seat) => counted(rackIn(state, seat).length, "tile")),
  tell(view) {
    const { laid, drawn, oldSets } = rummikubTurn(view);
    if (laid.length === 0) return drawn.length > 0 ? `drew ${tileName(drawn[0])}` : "passed, with the pool empty";
    const changed = oldSets.length > 0 ? `, changing ${counted(oldSets.length, "set")} of the table` : "";
    return `laid ${counted(laid.length, "tile")} (${inAList(laid.map(tileName))})${changed}`;
  },
};

/**
 * How to show this page's game; one that it does not know is shown as its text. `paint` and `tell`
 * get a frame, with the state `before` it, the seats' `names`, and the `choices` to mark.
 */
const board = {
  paint: ({ state }) => make("div", "plain", state),
  scores: () => [],
  tell: ({ move }) => `played ${move}`,
  ...{ othello, connect4, kalah, rummikub }[field && field.game],
};
