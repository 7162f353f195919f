// The live board: plays Python's scenes in order and reports gestures. See scene.py for both.
//
// For tests, the root has data-serial and data-turn (of the scene at rest), data-busy (frames are
// playing), data-frame (their kind) and data-wants-rest; a cell has data-cell, data-gem and data-special.

const HINT_DELAY = 5000;

function render(model, el, shared) {
  const board = new Board(el, model.get("design"), model.get("texts"));
  const motion = new Motion(board);
  const { root } = board;
  const life = new AbortController();
  const { signal } = life;
  const waiting = [];
  let [shown, busy, hintTimer] = [undefined, false, undefined];

  const report = (gesture) => model.send({ ...gesture, turn: shown.turn });

  function awaitIdleness() {
    clearTimeout(hintTimer);
    if (!busy && shown?.hint.length) hintTimer = setTimeout(() => board.showHint(shown.hint), HINT_DELAY);
  }

  function setBusy(value) {
    busy = value;
    put(root, "data-busy", busy);
    put(board.grid, "aria-busy", busy);
    awaitIdleness();
  }

  function rest(scene) {
    if (scene.ending.length > 0 && shown?.ending.length === 0) board.sound.play("end");
    shown = scene;
    motion.stopCounting();
    board.rest(scene);
    put(root, "data-frame", undefined);
    put(root, "data-serial", scene.serial);
    put(root, "data-turn", scene.turn);
    put(root, "data-wants-rest", scene.wants_rest);
    setBusy(waiting.length > 0);
    if (scene.wants_rest && scene.serial > shared.rested) {
      shared.rested = scene.serial;
      report({ kind: "rest" });
    }
  }

  async function playFrames({ frames, dark }) {
    setBusy(true);
    board.stir();
    for (const frame of frames) {
      if (document.hidden || signal.aborted) return;
      put(root, "data-frame", frame.kind);
      board.sound.play(frame.kind);
      await motion.play(frame, dark);
    }
  }

  async function receive() {
    answered();
    waiting.push(model.get("scene"));
    if (busy) return;
    while (waiting.length > 0) {
      const scene = waiting.shift();
      if (scene.frames.length > 0) await playFrames(scene).catch(console.error);
      if (signal.aborted) return;
      rest(scene);
    }
  }

  const answered = listen(board, { accepts: () => !busy, report, signal });
  for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, awaitIdleness, { signal });
  // A hidden tab draws nothing, so its animations might never end.
  document.addEventListener("visibilitychange", () => document.hidden && motion.finish(), { signal });
  model.on("change:scene", receive);
  if (model.get("scene").board) rest(model.get("scene"));

  return () => {
    life.abort();
    model.off("change:scene", receive);
    clearTimeout(hintTimer);
    motion.finish();
    board.sound.close();
    root.remove();
  };
}
