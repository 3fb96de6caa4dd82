/* global byId */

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

/** The map is one stop for the Tab key, and the arrows move within it. */
function steerHeatMap(map) {
  const rows = [...map.tBodies[0].rows];
  const buttons = [...map.querySelectorAll("button")];
  const makeTheStop = (stop) => buttons.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  makeTheStop(buttons[0]);
  map.addEventListener("focusin", ({ target }) => target.dataset.pair && makeTheStop(target));
  map.onkeydown = (event) => {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = event.target.closest("td, th");
    let [row, column] = [rows.indexOf(from.parentElement), from.cellIndex];
    for (let cell = from; cell; ) {
      [row, column] = [row + step[0], column + step[1]];
      cell = rows[row] && rows[row].cells[column];
      const stop = cell && cell.querySelector("button, a");
      if (stop) return stop.focus();
    }
  };
}

function unfoldForPrint() {
  const folded = [...document.querySelectorAll("details:not([open])")];
  for (const each of folded) each.open = true;
  addEventListener("afterprint", () => folded.forEach((each) => (each.open = false)), { once: true });
}

for (const heading of document.querySelectorAll(".sortable th")) heading.onclick = () => sortBy(heading);
if (byId("heat-map")) steerHeatMap(byId("heat-map"));
addEventListener("beforeprint", unfoldForPrint);
