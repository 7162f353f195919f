// How each kind of frame moves. A frame's board is painted first and the motion only leads up to it,
// so motion that is cut short leaves a whole picture. Only transform and opacity are animated.

const GRAVITY = "cubic-bezier(.33, 0, .67, .33)"; // distance grows with the square of time
const SPRING = "cubic-bezier(.3, 1.5, .6, 1)";
const MOST_SHARDS = 6; // each is a layer that is still flying when gems fall, so each carries three chips
const BURST_TIME = 200;
const BLAST_PACE = 260; // from one special gem going off to the next
const MOST_BLASTS_TIME = 2600;
const MOST_BLASTS = 24;
const MOST_RAYS = 24;
const READING_TIME = 1100;

const shift = (cols, rows, scale = 1) => `translate(${100 * cols}%, ${100 * rows}%) scale(${scale})`;
const apart = (a, b) => Math.hypot(a.row - b.row, a.col - b.col);
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

class Motion {
  constructor(board) {
    this.board = board;
    this.running = new Set();
  }

  /** Resolves when the next frame may begin; shards and points float on a little longer. */
  async play(frame, dark) {
    const { board } = this;
    const before = new Map(board.cells.map((cell) => [cell, { ...cell }]));
    board.paint(frame, dark);
    board.mark("lit", ["flash", "cheer"].includes(frame.kind) ? (frame.cells ?? []) : []);
    if (frame.banner) this.announce(frame.banner);
    this.count(frame.score);
    if (calm()) await this.pause(frame.banner || frame.kind === "cheer" ? READING_TIME : 140);
    else await Promise.all(this[frame.kind](board.within(frame.cells ?? []), frame, before));
  }

  finish() {
    for (const animation of this.running) animation.finish();
    this.stopCounting();
  }

  async run(element, keyframes, duration, options = {}) {
    const animation = element.animate(keyframes, { duration, fill: "backwards", ...options });
    this.running.add(animation);
    await animation.finished.catch(() => {}); // something else on the page may cancel it
    this.running.delete(animation);
  }

  pause(duration) {
    return this.run(this.board.root, null, duration);
  }

  /** A passing shape over a cell, which is gone once it has moved. */
  effect(name, { row, col }, keyframes, duration, options = {}) {
    const element = add(this.board.effects, "div", `m3-effect ${name}`);
    element.style.left = `${(100 * col) / this.board.cols}%`;
    element.style.top = `${(100 * row) / this.board.rows}%`;
    this.run(element, keyframes, duration, { easing: "ease-out", ...options }).then(() => element.remove());
    return element;
  }

  announce(text) {
    this.board.banners.replaceChildren();
    const banner = add(this.board.banners, "div", "m3-banner");
    banner.textContent = text;
    const keyframes = [
      { opacity: 0, transform: "scale(.5)", easing: SPRING },
      { opacity: 1, transform: "scale(1)", offset: 0.2 },
      { opacity: 1, transform: "scale(1)", offset: 0.85 },
      { opacity: 0, transform: "translateY(-30%)" },
    ];
    this.run(banner, calm() ? null : keyframes, READING_TIME).then(() => banner.remove());
  }

  count(goal) {
    const { score } = this.board;
    if (!score || goal === this.goal) return;
    this.stopCounting();
    const [from, start] = [Number(score.textContent), performance.now()];
    if (calm() || goal <= from) return write(score, goal);
    this.goal = goal;
    this.counting = setInterval(() => {
      const share = (performance.now() - start) / 320;
      if (share < 1) write(score, Math.round(from + (goal - from) * share));
      else this.stopCounting();
    }, 45);
    this.run(score, { transform: ["scale(1)", "scale(1.25)", "scale(1)"] }, 320);
  }

  stopCounting() {
    clearInterval(this.counting);
    if (this.goal !== undefined && this.board.score) write(this.board.score, this.goal);
    this.goal = undefined;
  }

  // One method for each kind of frame. Each returns what must end before the next frame.

  jump() {
    return [this.pause(120)];
  }

  swap(pair) {
    return this.trade(pair, 170, (cols, rows, scale) => [shift(cols, rows), shift(cols / 2, rows / 2, scale), "none"]);
  }

  bounce(pair) {
    return this.trade(pair, 340, (cols, rows, scale) => {
      const way = (share, size) => shift(cols * share, rows * share, size);
      return ["none", way(0.5, scale), way(0.72, scale), way(0.3, 1), way(-0.1, 1), "none"];
    });
  }

  trade(pair, duration, path) {
    if (pair.length !== 2) return this.jump();
    return pair.map((cell, index) => {
      const other = pair[1 - index];
      const transform = path(other.col - cell.col, other.row - cell.row, index ? 1.15 : 0.85);
      // The head start makes the very first picture show the gems on their way.
      return this.run(cell.piece, { transform }, duration, { delay: -16, easing: "cubic-bezier(.3, .2, .3, 1)" });
    });
  }

  flash(cells) {
    return cells.map(({ piece }) => this.run(piece, { transform: ["scale(1)", "scale(1.2)", "scale(1.05)"] }, 150));
  }

  cheer(cells) {
    this.shatter(cells, () => 0);
    const transform = ["none", shift(0, -0.16, 1.2), "none"];
    const hop = ({ piece }, index) =>
      this.run(piece, { transform }, 360, { delay: (200 * index) / cells.length, iterations: 2, easing: "ease-out" });
    return [...cells.map(hop), this.pause(READING_TIME)];
  }

  burst(cells, { blasts = [], reaches = [], points }, before) {
    const { board } = this;
    const pace = Math.min(BLAST_PACE, MOST_BLASTS_TIME / blasts.length);
    const sources = blasts
      .map((blast, index) => ({ from: board.at(blast), kind: blast[2], taken: board.within(reaches[index] ?? []) }))
      .filter(({ from }) => from)
      .map((source, index) => ({ ...source, start: index * pace }));
    const gone = cells.map((cell) => before.get(cell)).filter((cell) => cell?.gem >= 0);
    // A special gem waits for its turn; any other goes as the first blast reaches it.
    const delay = ({ row, col }) => {
      const cell = board.at([row, col]);
      const source = sources.find(({ from }) => from === cell) ?? sources.find(({ taken }) => taken.includes(cell));
      return source ? source.start + Math.min(220, 32 * apart(source.from, cell)) : 0;
    };
    for (const cell of gone) {
      const keyframes = { transform: ["scale(1.05)", "scale(1.3)", "scale(.1)"], opacity: [1, 1, 0] };
      board.dress(this.effect("m3-gem", cell, keyframes, BURST_TIME, { delay: delay(cell), easing: "ease-in" }), cell);
    }
    this.shatter(gone, delay);
    const goOff = async ({ from, kind, start }) => {
      if (start) await this.pause(start);
      this.blast(from, kind, before.get(from)?.gem, gone);
      await this.pause(2 * BURST_TIME);
    };
    const explosions = sources.slice(0, MOST_BLASTS).map(goOff);
    if (points && cells.length) this.float(points, cells);
    for (const cell of board.cells) {
      if (!cell.kind || cell.kind === before.get(cell)?.kind) continue;
      this.run(cell.piece, { transform: ["scale(.3)", "scale(1)"] }, BURST_TIME, { easing: SPRING });
      this.ring(cell, 2);
    }
    return [...explosions, this.pause((sources.at(-1)?.start ?? 0) + BURST_TIME)];
  }

  fall(_, { drops = [] }) {
    const distances = new Map(drops.map((drop) => [this.board.at(drop), drop[2]]));
    const cells = this.board.cells.filter((cell) => distances.get(cell));
    return [...new Set(cells.map((cell) => distances.get(cell)))].map((distance) =>
      this.drop(cells.filter((cell) => distances.get(cell) === distance), distance),
    );
  }

  slide(fresh, { slides = [] }) {
    const glide = ([row, col, fromRow, fromCol]) => {
      const transform = [shift(fromCol - col, fromRow - row), "none"];
      const duration = 140 * Math.sqrt(Math.hypot(fromRow - row, fromCol - col));
      return this.run(this.board.at([row, col]).piece, { transform }, duration, { easing: GRAVITY });
    };
    const appear = ({ piece }) => this.run(piece, { transform: ["scale(0)", "scale(1)"] }, 180, { easing: SPRING });
    return [...slides.map(glide), ...fresh.map(appear)];
  }

  deal(_, { banner }) {
    const { cells, rows, cols } = this.board;
    const keyframes = { transform: [shift(0, -0.6, 0.3), shift(0, 0)], opacity: [0, 1] };
    const enter = ({ piece, row, col }) =>
      this.run(piece, keyframes, 260, { delay: (320 * (row + col)) / (rows + cols), easing: SPRING });
    return [...cells.map(enter), banner && this.pause(READING_TIME * 0.7)];
  }

  /** Gems that fall equally far ride on one sheet. With a layer for each gem, a fall would start with a stutter. */
  async drop(cells, distance) {
    const sheet = add(this.board.falling, "div", "m3-sheet");
    for (const { piece, row, col } of cells) sheet.appendChild(piece).style.gridArea = `${row + 1} / ${col + 1}`;
    const above = (rows) => shift(0, -rows / this.board.rows);
    const falling = 125 * Math.sqrt(Math.abs(distance));
    const duration = falling + 110;
    const keyframes = [
      { transform: above(distance), easing: GRAVITY },
      { transform: above(0), offset: falling / duration, easing: "ease-out" },
      { transform: above(0.08), offset: (falling + 55) / duration, easing: "ease-in" },
      { transform: above(0) },
    ];
    await this.run(sheet, keyframes, duration);
    for (const { piece, tile } of cells) tile.appendChild(piece).style.gridArea = "";
    sheet.remove();
  }

  // The pieces of a burst.

  shatter(cells, delay) {
    const count = Math.min(MOST_SHARDS, 2 * cells.length);
    for (let shard = 0; shard < count; shard++) {
      const cell = cells[Math.floor((shard * cells.length) / count)];
      const [angle, reach] = [2.4 * shard + Math.random(), 3 + 2.5 * Math.random()];
      const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
      const keyframes = {
        transform: [
          `${shift(0, 0, 0.6)} rotate(0deg)`,
          `${shift(0.7 * x, 0.7 * y - 0.8, 1.1)} rotate(120deg)`,
          `${shift(x, y + 0.8, 0.4)} rotate(260deg)`,
        ],
        opacity: [0, 1, 0],
        offset: [0, 0.35, 1],
      };
      const element = this.effect("m3-shard", cell, keyframes, 380, { delay: delay(cell) + 20, easing: "linear" });
      element.style.color = this.board.gems[cell.gem]?.color ?? "transparent";
    }
  }

  float(points, cells) {
    const middle = (axis, least, most) =>
      Math.max(least, Math.min(most, cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length));
    const { rows, cols } = this.board;
    const place = { row: middle("row", Math.min(0.7, rows - 1), rows), col: middle("col", 0.3, cols - 1.3) };
    const keyframes = {
      transform: [shift(0, 0, 0.5), shift(0, -0.2, 1.1), shift(0, -0.6), shift(0, -0.85)],
      opacity: [0, 1, 1, 0],
      offset: [0, 0.15, 0.75, 1],
    };
    this.effect("m3-points", place, keyframes, 850, { easing: "linear" }).textContent =
      points > 0 ? `+${points}` : points;
  }

  blast(cell, kind, gem, gone) {
    const beams = (directions, width) => directions.forEach((direction) => this.beam(cell, direction, width));
    const shows = {
      row: () => beams(["row"], 1),
      column: () => beams(["column"], 1),
      cross: () => beams(["row", "column"], 1),
      wide_cross: () => beams(["row", "column"], 3),
      wrapped: () => this.ring(cell, 3.8),
      wide_wrapped: () => [6.4, 4].forEach((size, index) => this.ring(cell, size, 90 * index)),
      bomb: () => this.rays(cell, gone.filter((target) => target.gem === gem)),
      everything: () => [2, 1.2].forEach((size, index) => this.ring(cell, size * this.board.cols, 110 * index)),
    };
    if (Object.keys(shows).includes(kind)) shows[kind]();
    else this.ring(cell, 5);
    if (kind !== "row" && kind !== "column") this.shake();
  }

  beam({ row, col }, direction, width) {
    const across = direction === "row";
    const size = (length, thickness) => (across ? `scale(${length}, ${thickness})` : `scale(${thickness}, ${length})`);
    const keyframes = { transform: [size(0.05, 0.5 * width), size(1, 1.1 * width), size(1, 0.1)], opacity: [1, 1, 0] };
    const beam = this.effect(`m3-beam-${direction}`, across ? { row, col: 0 } : { row: 0, col }, keyframes, 440);
    beam.style.transformOrigin = `${(100 * (col + 0.5)) / this.board.cols}% 50%`;
    if (!across) beam.style.transformOrigin = `50% ${(100 * (row + 0.5)) / this.board.rows}%`;
  }

  /** A shock wave that grows to `size` cells across. */
  ring(cell, size, delay = 0) {
    const transform = [0.1, 0.8, 1].map((share) => `scale(${(share * size) / 3})`);
    this.effect("m3-ring", cell, { transform, opacity: [0.9, 1, 0] }, 440, { delay });
  }

  rays(from, targets) {
    this.ring(from, 2.2);
    for (const target of targets.slice(0, MOST_RAYS)) {
      const angle = Math.atan2(target.row - from.row, target.col - from.col);
      const transform = [0, 1, 1].map((share) => `rotate(${angle}rad) scaleX(${share * apart(from, target)})`);
      this.effect("m3-ray", from, { transform, opacity: [1, 1, 0] }, 440);
    }
  }

  shake() {
    const transform = [0, -4, 4, -2, 1, 0].map((pixels) => `translate(${pixels}px, ${-pixels / 2}px)`);
    this.run(this.board.effects.parentElement, { transform }, 260);
  }
}
