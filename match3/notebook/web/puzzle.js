// Scrambled lines: dragged, or moved by their buttons or the keyboard.

const INDENT = 32; // pixels a level
const DEEPEST = 7;
const MOVES = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
const ARROWS = {
  left: "M1 8l7-6v4h7v4H8v4z",
  right: "M15 8L8 2v4H1v4h7v4z",
  up: "M8 1l6 7h-4v7H6V8H2z",
  down: "M8 15l6-7h-4V1H6v7H2z",
};

function render({ model, el }) {
  const texts = model.get("texts");
  const pieces = model.get("lines").map(makePiece);
  const list = element("ol", {}, ...pieces.map((piece) => piece.row));
  const spoken = element("div", { class: "m3-spoken", role: "status" });
  const ruling = element("div", { class: "m3-ruling", role: "status" });
  const root = element("div", { class: "m3-tutor m3-puzzle", tabindex: -1, role: "group", "aria-label": model.get("name") },
    element("b", {}, ...sentence(texts.puzzle, { name: model.get("name") })),
    element("div", {}, texts.how), element("div", { class: "m3-soft" }, texts.how_keys),
    list, element("button", { class: "m3-main", "data-do": "try", onclick: ask }, texts.try_button), ruling, spoken);
  const code = () => pieces.map(({ text, depth }) => `${"    ".repeat(depth)}${text}\n`).join("");
  let chosen = pieces[0];

  function makePiece(text) {
    const piece = { text, depth: 0 };
    const buttons = Object.keys(MOVES).map((key) =>
      element("button", { tabindex: -1, title: texts[key], "aria-label": texts[key], "data-do": key, onclick: () => nudge(piece, key) }, icon(ARROWS[key])));
    const line = element("span", { class: "m3-piece" }, coloured(text));
    // Despite touch-action, Chromium takes a quick drag for a fling, and the next tap on a button only stops that.
    line.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault());
    piece.row = element("li", { onpointerdown: (event) => drag(piece, event), onfocus: () => choose(piece) },
      line, element("span", { class: "m3-nudges" }, ...buttons));
    return piece;
  }

  function choose(piece) {
    chosen = piece;
    pieces.forEach(({ row, text, depth }, n) => {
      row.tabIndex = row === piece.row ? 0 : -1;
      row.style.setProperty("--depth", `${depth * INDENT}px`);
      row.setAttribute("aria-label", fill(texts.position, { text, depth, number: n + 1, count: pieces.length }));
    });
  }

  function place(piece, to, depth) {
    const from = pieces.indexOf(piece);
    to = Math.max(0, Math.min(pieces.length - 1, to));
    depth = Math.max(0, Math.min(DEEPEST, depth));
    if (to === from && depth === piece.depth) return;
    piece.depth = depth;
    pieces.splice(to, 0, ...pieces.splice(from, 1));
    // The others move round it, for a row that is taken out of the page loses the focus and the pointer.
    if (to > from) piece.row.before(...pieces.slice(from, to).map((other) => other.row));
    else piece.row.after(...pieces.slice(to + 1, from + 1).map((other) => other.row));
    for (const { row } of pieces.slice(Math.min(from, to))) delete row.dataset.mark;
    ruling.classList.add("m3-stale");
    choose(piece);
    spoken.textContent = piece.row.getAttribute("aria-label");
  }

  function nudge(piece, key) {
    place(piece, pieces.indexOf(piece) + MOVES[key][0], piece.depth + MOVES[key][1]);
    piece.row.focus();
    piece.row.scrollIntoView({ block: "nearest" });
  }

  function drag(piece, start) {
    if (start.button || start.target.closest("button")) return;
    const { row, depth } = piece;
    row.setPointerCapture(start.pointerId);
    row.classList.add("m3-held");
    row.onpointermove = ({ clientX, clientY }) => {
      const above = pieces.filter((other) => other.row.getBoundingClientRect().bottom < clientY).length;
      place(piece, above, depth + Math.round((clientX - start.clientX) / INDENT));
    };
    row.addEventListener("lostpointercapture", () => {
      row.onpointermove = null;
      row.classList.remove("m3-held");
    }, { once: true });
  }

  function ask() {
    ruling.classList.remove("m3-stale");
    ruling.textContent = texts.trying;
    model.send({ code: code() });
  }

  function hear(answer) {
    ruling.innerHTML = answer.html; // a Card, which has escaped all that it quotes
    if (answer.code !== code()) return;
    pieces.forEach(({ row }, n) => (row.dataset.mark = n < answer.right ? "right" : n + 1 === answer.line ? "stopped" : ""));
  }

  keepKeys(root, ({ key, shiftKey, target }) => {
    const way = key.replace("Arrow", "").toLowerCase();
    if (!list.contains(target)) return false;
    if (key === "Enter") ask();
    else if (!(way in MOVES)) return false;
    else if (shiftKey || MOVES[way][1]) nudge(chosen, way);
    else pieces[pieces.indexOf(chosen) + MOVES[way][0]]?.row.focus();
    return true;
  });
  choose(chosen);
  model.on("msg:custom", hear);
  el.append(root);
  return () => model.off("msg:custom", hear);
}

export default { render };
