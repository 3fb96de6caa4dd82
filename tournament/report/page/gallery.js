/* global byId, make, link, counted, field, games, framesOf, board */
/* exported showGallery, showNothing, pairText */

const CARDS_AT_A_TIME = 12;
const RESULTS = ["lost", "drawn", "won"];

/** A player's results against each rival that it met. */
function recordOf(player) {
  const turned = (percent) => (100 - percent).toFixed(1);
  return field.pairs.flatMap(([a, b, wins, draws, losses, score, low, high]) => {
    if (a === player) return [{ rival: b, wins, draws, losses, score, low, high }];
    if (b !== player) return [];
    return [{ rival: a, wins: losses, draws, losses: wins, score: turned(score), low: turned(high), high: turned(low) }];
  });
}

function pairText(player, against) {
  const pair = recordOf(player).find(({ rival }) => rival === against);
  if (!pair) return "";
  return (
    `${field.players[player]} won ${pair.wins}, drew ${pair.draws} and lost ${pair.losses}, ` +
    `a score of ${pair.score}% (95% interval ${pair.low}% to ${pair.high}%).`
  );
}

const breakable = (name) => name.match(/[^:,]*[:,]|.+/g).flatMap((part) => [part, make("wbr", "")]);

/** With the worst results first. */
function recordTable(player) {
  const row = (tag, first, ...others) =>
    make("tr", "", make(tag, "words name", first), ...others.map((text) => make(tag, "", text)));
  const rows = recordOf(player)
    .sort((a, b) => a.score - b.score)
    .map(({ rival, wins, draws, losses, score, low, high }) => {
      const against = field.players[rival];
      const name = link({ player: field.players[player], against }, ...breakable(against));
      return row("td", name, wins, draws, losses, `${score}%`, `${low}-${high}`);
    });
  const head = make("thead", "", row("th", "against", "wins", "draws", "losses", "score", "95%"));
  return rows.length > 0 ? make("div", "scroll", make("table", "sortable", head, make("tbody", "", ...rows))) : "";
}

/** For the player against that rival or, with none, the best of its rivals. Nothing if it was not there. */
function resultIn(game, player, against) {
  const own = game.seats.find((seat) => seat.player === player);
  const rivals = game.seats.filter((seat) => seat !== own && (against === undefined || seat.player === against));
  if (!own || rivals.length === 0) return undefined;
  return RESULTS[1 + Math.sign(Math.min(...rivals.map(({ place }) => place)) - own.place)];
}

function card(game) {
  const { state } = framesOf(game).pop();
  const picture = board.paint({ state, names: game.seats.map(({ name }) => name), choices: {} });
  picture.dataset.state = state;
  picture.setAttribute("aria-hidden", "true");
  const seats = game.seats.flatMap(({ name, score, place }, seat) => [
    make("div", place === 1 ? "seat winner" : "seat", make("span", "", `${field.seats[seat]}: ${name}`), make("span", "", score)),
    ...game.exits
      .filter((exit) => exit.seat === seat)
      .map(({ kind, cause }) => make("small", "", kind === "resign" ? "resigned" : `forfeit, ${kind}: ${cause}`)),
  ]);
  const element = link({ game: game.id }, make("small", "", `Game ${game.id}`), picture, ...seats);
  element.className = "card";
  element.dataset.game = game.id;
  return element;
}

function showCards(title, shown, remark) {
  const gallery = byId("gallery");
  const showMore = () => {
    const next = shown.slice(gallery.children.length, gallery.children.length + CARDS_AT_A_TIME).map(card);
    gallery.append(...next);
    byId("more").hidden = gallery.children.length === shown.length;
    return next;
  };
  byId("selection").textContent = title;
  byId("found").replaceChildren(remark, shown.length > 0 ? make("span", "screen", " Choose one to replay it.") : "");
  byId("more").onclick = () => showMore()[0].focus();
  gallery.replaceChildren();
  showMore();
}

function showNothing(title, reason) {
  byId("record").replaceChildren();
  byId("filters").replaceChildren(link("games", "every pairing"));
  showCards(title, [], reason);
}

/** The games of a player, or of its pairing with another, or with neither those of everyone. */
function showGallery({ player, against, result }) {
  if (player === undefined) {
    byId("record").replaceChildren();
    byId("filters").replaceChildren();
    return showCards("Every pairing", [...games.values()], `The final positions of ${counted(games.size, "game")}.`);
  }
  const address = { player: field.players[player], ...(against === undefined ? {} : { against: field.players[against] }) };
  const withResult = (wanted) =>
    [...games.values()].filter((game) => (wanted === "all" ? RESULTS : [wanted]).includes(resultIn(game, player, against)));
  const usual = against === undefined && withResult("lost").length > 0 ? "lost" : "all";
  const chosen = [...RESULTS, "all"].includes(result) ? result : usual;
  const filters = [...RESULTS, "all"].map((each) => {
    const filter = link({ ...address, result: each }, `${each} (${withResult(each).length})`);
    if (each === chosen) filter.setAttribute("aria-current", "true");
    return filter;
  });
  byId("filters").replaceChildren("On this page: ", ...filters, link("games", "every pairing"));
  byId("record").replaceChildren(against === undefined ? recordTable(player) : make("p", "", pairText(player, against)));
  const shown = withResult(chosen);
  showCards(
    Object.values(address).join(" against "),
    shown,
    `The final positions of ${counted(shown.length, "game")}${chosen === "all" ? "" : ` ${chosen} by ${address.player}`}.`
  );
}
