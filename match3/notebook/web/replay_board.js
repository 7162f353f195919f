// The board of one frame, as SVG. A cell is 100 wide; a place off the board is drawn just beyond the rulers.

const CORNERS = [[7, 7], [71, 7], [7, 71], [71, 71], [39, 1], [39, 77]]; // a shade's place in a cell

// Where each touch of a frame really lands, as Python counts.
function landings({ board, touches }) {
  return touches.map(([row, col, write]) => {
    const r = row < 0 ? row + board.length : row;
    const c = col < 0 ? col + (board[r]?.length ?? 0) : col;
    const outside = !board[r] || (col !== null && board[r][c] === undefined);
    return { row, col, r, c, write, outside, jumps: !outside && (row < 0 || col < 0) };
  });
}

// The cells written: those asked for, and those that a library part or a shared row changed as well.
function writtenCells(frame, before) {
  const asked = landings(frame).filter((one) => one.write && !one.outside);
  const old = before?.name === frame.name ? before.board : frame.board;
  const differs = (r, c) => old[r]?.[c] !== frame.board[r][c] || asked.some((one) => one.r === r && one.c === c);
  return frame.board.flatMap((row, r) => row.map((_, c) => [r, c])).filter(([r, c]) => differs(r, c));
}

// Room for the largest board of the run and every place asked for, so that nothing shifts while it plays.
function boardRoom(frames) {
  const rows = Math.max(...frames.map(({ board }) => board.length));
  const cols = Math.max(1, ...frames.map(({ board }) => Math.max(0, ...board.map((row) => row.length))));
  const all = frames.flatMap(landings);
  const left = all.some((one) => one.col < 0) ? 175 : 55;
  const top = all.some((one) => one.row < 0) ? 175 : 55;
  const width = left + cols * 100 + (all.some((one) => one.col >= cols) ? 115 : 35);
  const height = top + rows * 100 + (all.some((one) => one.row >= rows) ? 115 : 35);
  const scale = Math.min(0.48, 380 / Math.max(width, height));
  return rows && { viewBox: `${-left} ${-top} ${width} ${height}`, width: width * scale, height: height * scale };
}

function drawBoard(frame, before, gems, shades) {
  const { board, variables } = frame;
  const box = (x, y, inset, attributes, width = 100) =>
    element("rect", { x: x + inset, y: y + inset, width: width - 2 * inset, height: 100 - 2 * inset, rx: 12, ...attributes });
  const label = (x, y, text, attributes) => element("text", { x, y, ...attributes }, text);
  const mark = (r, c, inset, kind) => box(c * 100, r * 100, inset, { class: kind, "data-cell": `${r},${c}` });
  const cols = Math.max(0, ...board.map((row) => row.length));
  const ruler = (name, n) => ({ class: variables.some(([key, text]) => key === name && text === `${n}`) ? "m3-ruler m3-here" : "m3-ruler" });
  const tiles = [];
  const pieces = [];
  const marks = [];

  for (let c = 0; c < cols; c++) tiles.push(label(c * 100 + 50, -24, c, ruler("col", c)));
  board.forEach((row, r) => {
    tiles.push(label(-26, r * 100 + 50, r, ruler("row", r)));
    row.forEach((number, c) => {
      const gem = gems[number];
      tiles.push(mark(r, c, 2, "m3-place"));
      const transform = `translate(${c * 100 + 18} ${r * 100 + 18}) scale(.64)`;
      if (gem) pieces.push(element("polygon", { points: gem.outline.join(" "), fill: gem.color, transform }));
      pieces.push(label(c * 100 + 50, r * 100 + 53, number ?? "", gem ? { fill: gem.ink } : { class: "m3-ruler" }));
    });
  });

  const tints = new Map();
  for (const [name, , cells] of variables) {
    const shade = shades.get(name);
    for (const [r, c] of cells.filter(([r, c]) => board[r]?.[c] !== undefined)) {
      const attributes = { class: `m3-member m3-shade${shade}`, "data-of": name };
      tints.set(`${r},${c}`, box(c * 100, r * 100, 2, { class: attributes.class, "fill-opacity": 0.3 }));
      const [x, y] = [c * 100 + CORNERS[shade][0], r * 100 + CORNERS[shade][1]];
      pieces.push(element("rect", { ...attributes, x, y, width: 22, height: 22, rx: shade % 2 ? 12 : 2, "data-cell": `${r},${c}` }));
    }
  }

  for (const { row, col, r, c, write, outside, jumps } of landings(frame)) {
    const width = col === null ? cols * 100 : 100;
    if (!outside && !write) marks.push(col === null ? box(0, r * 100, 3, { class: "m3-read" }, width) : mark(r, c, 3, "m3-read"));
    if (!outside && !jumps) continue;
    const x = col < 0 ? -165 : Math.min(col ?? 0, cols) * 100;
    const y = row < 0 ? -165 : Math.min(row, board.length) * 100;
    const index = row < 0 || !board[row] ? row : col;
    marks.push(box(x, y, 6, { class: "m3-asked" }, width), label(x + width / 2, y + 52, index, { class: "m3-index" }));
    if (jumps) marks.push(...arrow([x + width / 2, y + 50], [(c ?? 0) * 100 + width / 2, r * 100 + 50]));
  }
  return [...tiles, ...tints.values(), ...pieces, ...writtenCells(frame, before).map(([r, c]) => mark(r, c, 3, "m3-wrote")), ...marks];
}

// A bow from the edge of one cell to the edge of another.
function arrow([x1, y1], [x2, y2]) {
  const [bx, by] = Math.abs(x2 - x1) > Math.abs(y2 - y1) ? [0, 1] : [1, 0]; // the side away from the rulers
  const [x, y] = [(x1 + x2) / 2 + bx * 110, (y1 + y2) / 2 + by * 110];
  const end = [x2 + bx * 50 - by * 20, y2 + by * 50 - bx * 20];
  const turn = (Math.atan2(end[1] - y, end[0] - x) * 180) / Math.PI;
  return [
    element("path", { class: "m3-arrow", pathLength: 1, d: `M${x1 + bx * 44 + by * 20} ${y1 + by * 44 + bx * 20}Q${x} ${y} ${end}` }),
    element("polygon", { class: "m3-index", points: "12,0 -22,-17 -22,17", transform: `translate(${end}) rotate(${turn})` }),
  ];
}
