import { shape } from "./dom";

/** Strokes on a square of side 24. */
const PATHS = {
  home: "M3 11 12 3l9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5",
  folder: "M3 6h6l2 2.5h10V19H3z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5c1-7 14-7 15 0",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  arrow: "M4 12h15m-6-6 6 6-6 6",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  gem: "M7 4h10l4 5.5L12 21 3 9.5zM3 9.5h18M9 9.5 12 21l3-11.5",
  phone: "M7 3h10v18H7zM11 17.5h2",
  medal: "M12 3a6 6 0 1 0 0 12 6 6 0 0 0 0-12M8.5 14 7 21l5-2.5 5 2.5-1.5-7",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): Element {
  const attributes = { class: "m3w-icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return shape("svg", attributes, shape("path", { d: PATHS[name] }));
}
