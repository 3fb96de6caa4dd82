/* global byId, field */
/* exported Curve */

function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** The first seat's advantage through a game whose every move was judged. */
class Curve {
  constructor(game, frames, onPick) {
    this.points = [];
    const figure = byId("replay-curve");
    figure.hidden = game.judged.length === 0;
    byId("stage").classList.toggle("with-curve", !figure.hidden);
    if (figure.hidden) return;

    // A forced move is not judged, and changes nothing.
    let margin;
    frames.forEach((_, ply) => {
      const judged = game.judged[ply];
      const sign = judged && frames[ply + 1].seat === 1 ? -1 : 1;
      if (judged) margin = sign * judged.bestScore;
      if (margin !== undefined) this.points[ply] = { ply, margin, isEstimate: ply < game.exactFrom };
      if (judged) margin = sign * judged.score;
    });
    const points = this.points.filter(Boolean);
    const last = frames.length - 1;
    const reach = 8 * Math.ceil(Math.max(16, ...points.map(({ margin }) => Math.abs(margin))) / 8);
    const path = (some) => some.map(({ ply, margin }) => `${ply},${-margin}`).join(" ");
    const line = (kind, some) => drawn("polyline", { class: kind, points: path(some) });
    this.cursor = drawn("line", { class: "cursor", y1: -reach, y2: reach });
    const picture = drawn(
      "svg",
      { viewBox: `0 ${-reach} ${last} ${2 * reach}`, preserveAspectRatio: "none", "aria-hidden": true },
      drawn("polygon", { points: `${points[0].ply},0 ${path(points)} ${last},0` }),
      drawn("line", { class: "level", x2: last }),
      line("estimate", points.filter(({ ply }) => ply <= game.exactFrom)),
      line("exact", points.filter(({ isEstimate }) => !isEstimate)),
      this.cursor
    );
    picture.onclick = ({ clientX }) => {
      const { left, width } = picture.getBoundingClientRect();
      onPick(Math.round((last * (clientX - left)) / width));
    };
    byId("replay-plot").replaceChildren(picture);
    field.seats.forEach((name, seat) => (byId("replay-plot").dataset[seat === 0 ? "top" : "bottom"] = `${name} +${reach}`));
  }

  show(ply) {
    if (!this.cursor) return;
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, ply);
    const { margin = 0, isEstimate } = this.points[ply] || { isEstimate: true };
    const lead = margin === 0 ? "level" : `${field.seats[margin > 0 ? 0 : 1]} by ${Math.abs(margin)}`;
    byId("replay-advantage").textContent = this.points[ply] ? `${isEstimate ? "Estimate (dashed)" : "With perfect play"}: ${lead}` : "";
  }
}
