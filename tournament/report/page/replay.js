/* global byId, make, link, inAList, field, framesOf, board, Curve */
/* exported Replay */

const LEAST_BLUNDER = 8;

const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** Stands for a move in a program's illegal reply, which may be JSON or have words around it. */
const moveIn = (reply) => (reply.toLowerCase().match(/\b[a-l]?\d+\b/) || [])[0];

/** One game in the dialog. `onMove` hears of each position that it shows. */
class Replay {
  constructor(game, onMove) {
    this.game = game;
    this.onMove = onMove;
    this.frames = framesOf(game);
    this.last = this.frames.length - 1;
    this.curve = new Curve(game, this.frames, (ply) => this.stepTo(ply));
    const slider = byId("replay-slider");
    slider.max = this.last;
    slider.oninput = () => this.stepTo(Number(slider.value));
    byId("replay-title").textContent = `Game ${game.id}`;
    byId("replay-full").disabled = !document.fullscreenEnabled;
    byId("replay-seats").replaceChildren(
      ...game.seats.map(({ name }, seat) =>
        make("div", "seat", make("span", "", `${field.seats[seat]}: `, link({ player: name }, name)), make("span", ""))
      )
    );
    byId("controls").onclick = ({ target }) => void this.press(target.dataset.key);
    byId("replay").onkeydown = (event) => {
      const isForOthers = event.altKey || event.ctrlKey || event.metaKey || event.target.tagName === "SELECT";
      const key = event.key === " " && event.target.tagName !== "BUTTON" ? "p" : event.key;
      if (!isForOthers && this.press(key)) event.preventDefault();
    };
    this.resizes = new ResizeObserver(() => this.fit(true));
    this.resizes.observe(byId("replay-board"));
  }

  end() {
    this.pause();
    this.resizes.disconnect();
    if (document.fullscreenElement) document.exitFullscreen();
  }

  /** Whether the key means anything here. */
  press(key) {
    const action = {
      ArrowLeft: () => this.stepTo(this.ply - 1),
      ArrowRight: () => this.stepTo(this.ply + 1),
      Home: () => this.stepTo(0),
      End: () => this.stepTo(this.last),
      p: () => (this.timer ? this.pause() : this.play(this.ply === this.last ? 0 : this.ply + 1)),
      f: () => (document.fullscreenElement ? document.exitFullscreen() : byId("stage").requestFullscreen()),
    }[key];
    if (action) action();
    return Boolean(action);
  }

  stepTo(ply) {
    this.pause();
    this.show(ply);
  }

  play(ply) {
    this.show(ply);
    if (this.ply === this.last) return this.pause();
    byId("replay-play").textContent = "Pause";
    this.timer = setTimeout(() => this.play(ply + 1), byId("replay-speed").value);
  }

  pause() {
    this.timer = clearTimeout(this.timer);
    byId("replay-play").textContent = "Play";
  }

  show(wanted) {
    this.ply = Math.max(0, Math.min(this.last, wanted));
    const frame = this.frames[this.ply];
    const view = {
      ...frame,
      before: this.ply > 0 && this.frames[this.ply - 1].state,
      names: this.game.seats.map(({ name }) => name),
      choices: this.choices(),
      isReplay: true,
    };
    const picture = board.paint(view);
    picture.dataset.state = frame.state;
    byId("replay-board").replaceChildren(picture);
    this.fit();
    byId("replay-slider").value = this.ply;
    this.curve.show(this.ply);
    byId("replay-move").replaceChildren(...this.headlines().map((text) => make("strong", "", `${text} `)), this.account(view));
    const scores = board.scores(frame.state);
    [...byId("replay-seats").children].forEach((line, seat) => {
      line.lastChild.textContent = [this.valueFor(seat), scores[seat]].filter(Boolean).join(" · ");
    });
    this.onMove(this.ply);
  }

  /** Shrinks tiles and text until they are whole. They grow again only with the window. */
  fit(isResized) {
    const room = byId("replay-board");
    if (isResized || !this.scale) this.scale = 1;
    for (; ; this.scale *= 0.93) {
      room.style.setProperty("--scale", this.scale);
      if (room.scrollHeight <= room.clientHeight || this.scale < 0.25) break;
    }
  }

  /** One that a table lists, or any that gave away so much that an estimate can be trusted. */
  blunderAt(ply) {
    const judged = this.game.judged[ply];
    if (judged && ply >= this.game.opening && judged.bestScore - judged.score >= LEAST_BLUNDER) return judged;
    return field.blunders.find((each) => each.game === this.game.id && each.ply === ply);
  }

  /** The move that went wrong in this position, and the best. */
  choices() {
    const blunder = this.blunderAt(this.ply);
    const next = this.frames[this.ply + 1];
    if (blunder) return { seat: next.seat, played: next.move, best: blunder.best };
    const exit = this.game.exits.find(({ ply }) => ply === this.ply);
    return exit ? { seat: exit.seat, played: exit.kind === "illegal" && moveIn(exit.reply) } : {};
  }

  headlines() {
    const { seat, played, best } = this.choices();
    const { score, bestScore } = this.blunderAt(this.ply) || {};
    const name = (index) => this.game.seats[index].name;
    const exits = this.game.exits
      .filter(({ ply }) => ply === this.ply)
      .map(({ seat, kind, cause }) => `${name(seat)} ${kind === "resign" ? "resigns" : `forfeits (${kind}): ${cause}`}.`);
    if (best === undefined) return this.ply === this.last ? [...exits, this.result()] : exits;
    const isEstimate = this.ply < this.game.exactFrom;
    return [
      `Next, ${name(seat)} blunders with ${played} (✗), for ${isEstimate ? "an estimated" : "a"} final margin of ${signed(score)}. ` +
        `The best move ${isEstimate ? "found " : ""}is ${best} (★), for ${signed(bestScore)}.`,
    ];
  }

  /** The score of a game that a player left does not say who won it. */
  result() {
    const seats = [...this.game.seats].sort((a, b) => a.place - b.place);
    const winners = seats.filter(({ place }) => place === 1).map(({ name }) => name);
    const scores = this.game.exits.length > 0 ? "" : `, ${seats.map(({ score }) => score).join(" to ")}`;
    return `${inAList(winners)} ${winners.length > 1 ? "draw" : "wins"}${scores}.`;
  }

  account(view) {
    if (this.ply === 0) return "The start.";
    const who = (seat) => `${view.names[seat]} (${field.seats[seat]})`;
    const pass = view.followsPass ? `${who(1 - view.seat)} had no move and passed, and ` : "";
    const phase = this.ply <= this.game.opening ? " (opening)" : "";
    return `Move ${this.ply} of ${this.last}${phase}: ${pass}${who(view.seat)} ${board.tell(view)}.`;
  }

  /** What a seat made of the game at its latest move, if that was recorded. */
  valueFor(seat) {
    const { values, opening } = this.game;
    const ply = this.frames.slice(0, this.ply + 1).map((frame) => frame.seat).lastIndexOf(seat);
    const value = values[ply - 1 - opening];
    return typeof value === "number" ? `value ${signed(value)}` : "";
  }
}
