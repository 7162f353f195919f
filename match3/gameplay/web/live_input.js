// Mouse, touch and keyboard, turned into gestures.

const CLICK_SLACK = 6; // pixels that a press may move and still be a click
const SWIPE_SHARE = 0.6; // of a cell; a drag this long is reported without waiting for the release
const CELL_UNITS = 50;
const ANSWER_PATIENCE = 1000; // ms; a busy or dead kernel must not keep a gem down

/**
 * `accepts()` says whether input counts just now. Every listener ends with `signal`.
 * Returns a function to call when Python has answered. Until then a gem that was let go stays down:
 * springing back would make it flicker, and the answer would have to wait for that repaint.
 */
function listen(board, { accepts, report, signal }) {
  const on = (element, type, handler) => element.addEventListener(type, handler, { signal });
  const numberOf = ({ target }) => board.cells.findIndex(({ tile }) => tile.contains(target));
  const act = (gesture) => accepts() && report(gesture);
  let press, down, patience; // the pointer's hold, and the tile that looks pressed

  function release() {
    clearTimeout(patience);
    down?.removeAttribute("data-pressed");
    press = down = undefined;
  }

  function follow(event) {
    if (press?.pointer !== event.pointerId) return;
    const { number, size, x, y, turn } = press;
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    const long = Math.max(Math.abs(dx), Math.abs(dy)) >= SWIPE_SHARE * size;
    if (event.type === "pointermove" && (board.wholeSwipes || !long)) return;
    if (!accepts() || turn !== board.root.dataset.turn) return release(); // the pressed gem has moved on
    press = undefined;
    patience = setTimeout(release, ANSWER_PATIENCE);
    const units = (pixels) => Math.round((pixels * CELL_UNITS) / size);
    if (Math.hypot(dx, dy) < (board.wholeSwipes ? 1 : CLICK_SLACK)) report({ kind: "click", number });
    else report({ kind: "swipe", number, dx: units(dx), dy: units(dy) });
  }

  on(board.grid, "pointerdown", (event) => {
    const number = numberOf(event);
    if (number < 0 || event.button !== 0 || !event.isPrimary || !accepts()) return;
    release();
    const { tile } = board.cells[number];
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    press = { number, pointer, x, y, size: tile.offsetWidth, turn: board.root.dataset.turn };
    tile.setPointerCapture(pointer);
    down = tile;
    down.setAttribute("data-pressed", "");
    board.point(number);
    board.focus();
  });
  on(board.grid, "pointermove", follow);
  on(board.grid, "pointerup", follow);
  on(board.grid, "pointercancel", release);
  // Despite touch-action, Chromium takes a quick swipe for a fling, and the next tap on a button only stops that.
  on(board.grid, "touchmove", (event) => event.cancelable && event.preventDefault());
  // A screen reader clicks without a pointer.
  on(board.grid, "click", (event) => {
    const number = numberOf(event);
    if (number >= 0 && event.detail === 0 && !event.pointerType) act({ kind: "click", number });
  });
  on(board.grid, "focusin", (event) => numberOf(event) >= 0 && board.point(numberOf(event)));
  on(board.again, "click", () => act({ kind: "again" }));
  on(board.ending, "click", () => board.focus());

  // The focus ring is for the keyboard. A Tab that arrives here is heard only as it is let go.
  for (const type of ["pointerdown", "keydown", "keyup"]) {
    on(board.root, type, () => board.root.toggleAttribute("data-pointing", type === "pointerdown"));
  }

  holdKeys(board.root, { signal });
  on(board.grid, "keydown", (event) => {
    if (event.altKey || event.metaKey) return;
    const { row, col } = board.cells[board.cursor];
    const place = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [row, 0],
      End: [row, board.cols - 1],
    }[event.key];
    const chooses = event.key === "Enter" || event.key === " ";
    if (place || chooses) event.preventDefault();
    if (place) board.at(place)?.tile.focus();
    if (chooses && !event.repeat) act({ kind: "click", number: board.cursor });
  });

  signal.addEventListener("abort", release);
  return () => press || release();
}
