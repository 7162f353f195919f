import { shape } from "../dom";
import type { Gem, State } from "../protocol";
import { text } from "../texts";

/** A cell's side. A gem's outline fits a square of side 100. */
const SIDE = 128;
const MARGIN = (SIDE - 100) / 2;

export function picture({ board, gems }: State): Element {
  const cells = board.flatMap((line, row) => line.map((gem, col) => cell(row, col, gems[gem])));
  const viewBox = `0 0 ${SIDE * (board[0]?.length ?? 0)} ${SIDE * board.length}`;
  return shape(
    "svg",
    { class: "m3w-picture", viewBox, role: "img", "aria-label": text("picture") },
    ...cells,
  );
}

function cell(row: number, col: number, gem: Gem | undefined): Element {
  const tile = shape("rect", { width: SIDE, height: SIDE, class: (row + col) % 2 ? "m3w-odd" : "m3w-even" });
  const drawn = shape("g", { transform: `translate(${col * SIDE} ${row * SIDE})` }, tile);
  if (gem) drawn.append(ownFace(gem) ?? jewel(gem));
  return drawn;
}

function ownFace({ emoji, picture, color }: Gem): Element | null {
  if (picture) return shape("image", { href: picture, x: MARGIN, y: MARGIN, width: 100, height: 100 });
  if (!emoji) return null;
  const sign = shape("text", { x: SIDE / 2, y: 96, "font-size": 88, "text-anchor": "middle", fill: color });
  sign.textContent = emoji;
  return sign;
}

/** The outline three times: a shadow, the gem, and a bright facet. */
function jewel({ outline, color }: Gem): Element {
  const points = outline.join(" ");
  return shape(
    "g",
    { transform: `translate(${MARGIN} ${MARGIN})` },
    shape("polygon", { points, fill: "#0003", transform: "translate(0 5)" }),
    shape("polygon", { points, fill: color }),
    shape("polygon", { points, fill: "#fff5", transform: "translate(22.5 23) scale(.55)" }),
  );
}
