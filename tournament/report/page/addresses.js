/* global byId, field, games, Replay, showGallery, showNothing, pairText */

// The address says what the page shows, so links, Reload and Back all come through `follow`.

const addressNow = () => new URLSearchParams(location.hash.slice(1));

let replay;
/** The address whose games the gallery has. */
let listed;
/** The cell or name that led to them, and the address before, for Back to return to. */
let chosen;

/** Browsers allow only so many changes of the address in ten seconds; a held key makes more. */
const addressWriter = {
  times: [],
  write(hash) {
    clearTimeout(this.timer);
    this.times = this.times.filter((time) => time > Date.now() - 10000);
    if (this.times.length > 80) {
      this.timer = setTimeout(() => this.write(hash), 200);
    } else if (hash) {
      this.times.push(Date.now());
      history.replaceState(history.state, "", hash);
    }
  },
};

function closeReplay() {
  if (replay) replay.end();
  replay = undefined;
  clearTimeout(addressWriter.timer);
  byId("replay").close();
}

function leaveGame() {
  if (history.state && history.state.hasPageBehind) history.back();
  else location.replace("#games");
}

function openGame(game, move, hasPageBehind) {
  if (!history.state) history.replaceState({ hasPageBehind }, "");
  if (replay) replay.end();
  replay = new Replay(game, (ply) => addressWriter.write(`#game=${game.id}&move=${ply}`));
  if (!byId("replay").open) byId("replay").showModal();
  byId("stage").focus();
  replay.show(parseInt(move, 10) || 0);
}

function list(address) {
  const idOf = (key) => (address.has(key) ? field.players.indexOf(address.get(key)) : undefined);
  const unknown = ["player", "against"].find((key) => idOf(key) === -1);
  if (address.has("game")) {
    showNothing(`Game ${address.get("game")}`, "No game on this page has that number.");
  } else if (unknown) {
    showNothing(address.get(unknown), "No player here has that name.");
  } else {
    showGallery({ player: idOf("player"), against: idOf("against"), result: address.get("result") });
  }
}

function follow(event) {
  const address = addressNow();
  const game = /^\d+$/.test(address.get("game")) && games.get(Number(address.get("game")));
  const wasInGame = Boolean(replay);
  if (game) return openGame(game, address.get("move"), Boolean(event) && !wasInGame);
  closeReplay();
  const wanted = address.has("player") || address.has("game") ? String(address) : "";
  const isNew = wanted !== listed;
  listed = wanted;
  if (isNew) list(address);
  if (wanted && (isNew || !wasInGame)) {
    byId("selection").scrollIntoView();
    const first = address.has("against") && byId("gallery").firstChild;
    (first || byId("selection")).focus({ preventScroll: true });
  } else if (isNew && chosen && chosen.hash === location.hash) {
    chosen.element.focus();
  } else if (isNew && byId(location.hash.slice(1))) {
    byId(location.hash.slice(1)).scrollIntoView();
  }
}

function goTo(address) {
  const hash = `#${new URLSearchParams(address)}`;
  if (hash === location.hash) follow();
  else location.hash = hash;
}

if (field) {
  const pairOf = (cell) => cell.dataset.pair.split(",").map(Number);
  const describe = ({ target }) => {
    if (!target.dataset || !target.dataset.pair || target.title) return;
    const [player, against] = pairOf(target);
    target.title = `Against ${field.players[against]}, ${pairText(player, against)}`;
  };
  addEventListener("mouseover", describe);
  addEventListener("focusin", describe);
  addEventListener("click", ({ target }) => {
    const cell = target.closest("[data-pair]");
    const anchor = target.closest("a");
    if (!listed && !replay && (cell || anchor)) chosen = { element: cell || anchor, hash: location.hash };
    if (anchor && anchor.hash === location.hash) follow();
    if (!cell) return;
    const [player, against] = pairOf(cell).map((id) => field.players[id]);
    goTo({ player, against });
  });
  byId("go").onsubmit = (event) => {
    event.preventDefault();
    goTo({ game: event.target.elements[0].value.trim() });
  };
  byId("replay-close").onclick = leaveGame;
  // Escape closes the dialog by itself.
  byId("replay").onclose = () => replay && !byId("replay").open && leaveGame();
  addEventListener("hashchange", follow);
  listed = "";
  showGallery({});
  follow();
}
