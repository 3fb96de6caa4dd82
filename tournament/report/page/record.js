/* global byId */
/* exported field, games, framesOf, squareName, turnedBy */

const { field, games: sample = [] } = JSON.parse(byId("data") ? byId("data").textContent : "{}");

/** A move that lost nothing is just its score, and one that was not judged is null. */
function judgement(packed) {
  const [score, bestScore = score, best] = [packed].flat();
  return packed === null ? null : { score, bestScore, best };
}

/** By id, and in that order. */
const games = new Map(
  sample
    .sort((a, b) => a.id - b.id)
    .map((game) => {
      const seats = game.seats.map(([player, score, place]) => ({ player, name: field.players[player], score, place }));
      const judged = (game.judged || []).map(judgement);
      return [game.id, { exits: [], values: [], exactFrom: judged.length && Infinity, ...game, seats, judged }];
    })
);

const squareName = (index, size) => "abcdefghijkl"[index % size] + (1 + Math.floor(index / size));

/** The squares whose discs an Othello move would turn. */
function turnedBy(state, disc, index) {
  const size = Math.sqrt(state.length);
  const turned = [];
  for (const [across, down] of [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]]) {
    const line = [];
    for (let column = (index % size) + across, at = index; column >= 0 && column < size; column += across) {
      at += down * size + across;
      if (state[at] === disc) turned.push(...line);
      if (state[at] !== (disc === "X" ? "O" : "X")) break;
      line.push(at);
    }
  }
  return turned;
}

function othelloFrames(game) {
  const size = Math.sqrt(field.squares);
  const half = "-".repeat((size / 2 - 1) * (size + 1));
  const [start, first] = (game.start || `${half}OX${"-".repeat(size - 2)}XO${half} X`).split(" ");
  const frames = [{ state: start }];
  const cells = [...start];
  let seat = "XO".indexOf(first);
  for (const move of game.moves.match(/[a-l]\d+/g) || []) {
    const index = "abcdefghijkl".indexOf(move[0]) + size * (move.slice(1) - 1);
    const followsPass = turnedBy(cells, "XO"[seat], index).length === 0;
    if (followsPass) seat = 1 - seat;
    for (const square of [index, ...turnedBy(cells, "XO"[seat], index)]) cells[square] = "XO"[seat];
    frames.push({ state: cells.join(""), seat, move, followsPass });
    seat = 1 - seat;
  }
  return frames;
}

/** The start, and then each move with its seat and the state that it led to. */
function framesOf(game) {
  if (!game.steps) return othelloFrames(game);
  const frames = [{ state: game.start }];
  for (let at = 0; at < game.steps.length; at += 5) {
    const [seat, move, front, back, middle] = game.steps.slice(at, at + 5);
    const last = frames[frames.length - 1].state;
    frames.push({ state: last.slice(0, front) + middle + last.slice(last.length - back), seat, move });
  }
  return frames;
}
