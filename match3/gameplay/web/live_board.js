// The page's side of a board: its cells, stats, note and ending, as they stand still.

const MARKS = ["selected", "lit", "outlined", "hinted"];
const KINDS = ["row", "column", "wrapped", "bomb"];

function add(parent, tag, name, attributes = {}) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = name;
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** Set an attribute, or remove it, touching the page only if that changes something. */
function put(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

class Board {
  constructor(parent, design, texts) {
    const { gems } = design;
    Object.assign(this, { gems, texts, rows: 0, cols: 0, cells: [], cursor: 0 });
    this.root = add(parent, "div", "m3-live");
    this.root.dataset.board = Math.random().toString(36).slice(2);
    styleGems(add(this.root, "style", ""), gems, `[data-board="${this.root.dataset.board}"]`);
    this.sound = new Sound(design.sound);
    this.showDesign(design);
    this.stats = add(this.root, "div", "m3-stats");
    const frame = add(this.root, "div", "m3-frame");
    const field = add(frame, "div", "m3-field");
    this.grid = add(field, "div", "m3-grid", { role: "grid", "aria-label": texts.board });
    this.falling = add(field, "div", "m3-falling", { "aria-hidden": true });
    this.effects = add(field, "div", "m3-effects", { "aria-hidden": true });
    this.banners = add(frame, "div", "m3-banners", { "aria-live": "polite" });
    this.alert = add(frame, "div", "m3-alert", { role: "log" });
    this.ending = add(frame, "div", "m3-ending", { hidden: "" });
    const card = add(this.ending, "div", "m3-card");
    this.lines = add(card, "div", "m3-lines", { role: "alert" });
    this.again = add(card, "button", "m3-again", { type: "button" });
    this.note = add(this.root, "div", "m3-note", { role: "status", "aria-live": "polite" });
  }

  showDesign({ title, byline, color, sound }) {
    if (color) {
      const colors = { rim: deepened(color, 0.62), tile: shade(color, 0.9), "dark-tile": shade(color, 0.72) };
      for (const [name, value] of Object.entries(colors)) this.root.style.setProperty(`--own-${name}`, value);
    }
    if (!title && !byline && !sound) return;
    const heading = add(this.root, "div", "m3-heading tex2jax_ignore mathjax_ignore");
    const words = add(heading, "div", "");
    write(add(words, "div", "m3-title"), title);
    write(add(words, "div", "m3-byline"), byline);
    if (!sound) return;
    const button = add(heading, "button", "m3-sound", { type: "button" });
    const turn = (on) => {
      this.sound.on = on;
      put(button, "aria-pressed", on);
      write(button, this.texts[on ? "sound_on" : "sound_off"]);
    };
    button.onclick = () => turn(!this.sound.on);
    turn(false);
  }

  /** The cell at [row, col], or nothing if that is off the board. */
  at([row, col]) {
    return col >= 0 && col < this.cols ? this.cells[row * this.cols + col] : undefined;
  }

  within(places) {
    return places.map((place) => this.at(place)).filter(Boolean);
  }

  /** Put the gems of a frame or scene in their cells. */
  paint({ board, specials }, dark) {
    if (board.length !== this.rows || board[0].length !== this.cols) this.resize(board.length, board[0].length);
    const kinds = new Map(specials.map((special) => [this.at(special), special[2]]));
    for (const cell of this.cells) {
      cell.gem = board[cell.row][cell.col];
      cell.kind = kinds.get(cell);
      put(cell.tile, "data-gem", cell.gem);
      put(cell.tile, "data-special", cell.kind);
      this.dress(cell.piece, cell);
    }
    this.mark("dark", dark);
  }

  dress(piece, { gem, kind }) {
    put(piece, "data-look", gem);
    const isOwn = kind !== undefined && !KINDS.includes(kind);
    put(piece, "data-kind", isOwn ? "own" : kind);
    put(piece, "data-sign", isOwn ? [...kind][0] : undefined);
  }

  mark(name, places) {
    const marked = new Set(this.within(places));
    for (const cell of this.cells) cell.tile.toggleAttribute(`data-${name}`, marked.has(cell));
  }

  /** Take away all that belongs to the board at rest, before frames play. */
  stir() {
    for (const name of MARKS) this.mark(name, []);
    write(this.note, "");
    this.showAlert("");
    this.showEnding([]);
  }

  rest(scene) {
    this.paint(scene, scene.dark);
    this.mark("selected", scene.selected ? [scene.selected] : []);
    this.mark("lit", scene.lit);
    this.mark("outlined", scene.outlined);
    this.showHint([]);
    this.showStats(scene.stats);
    write(this.note, scene.note);
    this.showAlert(scene.alert ?? "");
    write(this.again, scene.again ?? this.texts.again);
    this.showEnding(scene.ending);
    this.wholeSwipes = scene.whole_swipes;
  }

  showAlert(text) {
    write(this.alert, text);
    this.root.toggleAttribute("data-failed", text !== "");
  }

  showHint(places) {
    this.mark("hinted", places);
    this.label();
  }

  label() {
    const { texts } = this;
    for (const { tile, row, col, gem, kind } of this.cells) {
      const marks = MARKS.filter((name) => tile.hasAttribute(`data-${name}`));
      const special = kind && (KINDS.includes(kind) ? texts[kind] : `${texts.special} ${kind}`);
      const names = [this.gems[gem]?.label ?? texts.empty, special, ...marks.map((key) => texts[key])];
      const details = { row, col, gem: names.filter(Boolean).join(", ") };
      put(tile, "aria-label", texts.cell.replace(/{(\w+)}/g, (_, key) => details[key]));
      put(tile, "aria-selected", marks.includes("selected"));
    }
  }

  showStats(stats) {
    while (this.stats.children.length > stats.length) this.stats.lastChild.remove();
    this.score = undefined;
    stats.forEach(({ key, label, value }, index) => {
      const stat = this.stats.children[index] ?? add(this.stats, "div", "m3-stat");
      const [name, number] = ["m3-label", "m3-value"].map((part, at) => stat.children[at] ?? add(stat, "span", part));
      put(stat, "data-stat", key);
      write(name, label);
      write(number, value);
      if (key === "score") this.score = number;
    });
  }

  showEnding(lines) {
    const shown = [...this.lines.children].map((line) => line.textContent);
    if (shown.join("\n") === lines.join("\n")) return;
    const focused = this.hasFocus();
    this.ending.hidden = lines.length === 0;
    this.root.toggleAttribute("data-ended", lines.length > 0);
    this.grid.inert = lines.length > 0;
    this.lines.replaceChildren();
    for (const line of lines) add(this.lines, "div", "").textContent = line;
    if (focused) this.focus();
  }

  resize(rows, cols) {
    const focused = this.hasFocus();
    Object.assign(this, { rows, cols, cells: [] });
    this.root.style.setProperty("--cols", cols);
    this.root.style.setProperty("--rows", rows);
    this.grid.replaceChildren();
    for (let row = 0; row < rows; row++) {
      const line = add(this.grid, "div", "m3-row", { role: "row" });
      for (let col = 0; col < cols; col++) {
        const tile = add(line, "div", "m3-cell", { role: "gridcell", tabindex: -1, "data-cell": `${row},${col}` });
        this.cells.push({ row, col, tile, piece: add(tile, "div", "m3-gem") });
      }
    }
    this.point(Math.min(this.cursor, this.cells.length - 1));
    if (focused) this.focus();
  }

  /** Make one cell the board's only stop for the Tab key. */
  point(number) {
    this.cells[this.cursor]?.tile.setAttribute("tabindex", -1);
    this.cells[number].tile.setAttribute("tabindex", 0);
    this.cursor = number;
  }

  hasFocus() {
    return this.root.contains(this.root.getRootNode().activeElement);
  }

  focus() {
    (this.ending.hidden ? this.cells[this.cursor].tile : this.again).focus({ preventScroll: true });
  }
}
