"""The live board's speed in real JupyterLab and software-rendered Chromium: python benchmarks/board.py

A wait is timed in the page, from the release of the mouse button to the end of the first frame that shows
Python's answer. The things compared take turns, so that a busy machine slows them alike.
"""

import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator

from match3.game.moves import legal_moves

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.lab import NO_BROWSER, LiveBoard, Notebook, find_browser, launch, serve

ROUNDS, WARM_UP = 90, 3  # single answers vary fourfold, so fewer rounds give an unsteady median
SILENCE = 0.3  # seconds after a click in which the driver keeps quiet, so as not to delay the answer

ECHO = '''
import anywidget, traitlets

class Echo(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      el.innerHTML = "<div class='echo'>0</div>";
      el.onpointerup = () => model.send({});
      model.on("change:count", () => { el.firstChild.textContent = model.get("count") });
    } }"""
    count = traitlets.Int().tag(sync=True)

echo = Echo()
echo.on_msg(lambda *_: setattr(echo, "count", echo.count + 1))
'''
GAME = "import match3\ngame = match3.play(match3.Game(moves=99, seed=1))"
# Any click is answered with a fall of all 64 gems.
FALLING = """
from match3.notebook.live_grid import LiveGrid
from match3.text import Texts

def answer(gesture, serials=iter(range(999))):
    serial = next(serials)
    board = [[(row * 2 + col + serial) % 6 for col in range(8)] for row in range(8)]
    drops = [(row, col, 8) for row in range(8) for col in range(8)]
    frames = [dict(kind="fall", board=board, specials=[], score=0, drops=drops)]
    scene = {name: [] for name in "specials dark lit outlined hint stats ending".split()}
    falling.show(scene | dict(serial=serial, turn=0, board=board, frames=frames, selected=None, note="",
                              wants_rest=False))

falling = LiveGrid(Texts("en"), answer)
answer(None)
"""
# One cell shows them all. JupyterLab leaks about 300 nodes whenever another cell becomes the active one, so
# hundreds of clicks from cell to cell would swell the page, as playing on one board does not.
CELLS = ["display(echo, game, falling)", ECHO, GAME, FALLING]

# Each probe is given the element to be clicked, and returns a test of whether the answer is showing.
ECHOED = "echo => { const before = echo.textContent; return () => echo.textContent !== before }"
SELECTED = "cell => () => cell.hasAttribute('data-selected')"
SLIDING = """cell => {
  const root = cell.closest(".m3-live"), partner = root.querySelector("[data-selected]");
  const middle = (element) => { const box = element.getBoundingClientRect();
                                return [box.x + box.width / 2, box.y + box.height / 2] };
  return () => root.dataset.frame === "swap"
    && middle(cell.firstChild).some((at, axis) => Math.abs(at - middle(partner)[axis]) >= 1);
}"""
STOPWATCH = """(element) => {
  const showing = (PROBE)(element);
  window.waited = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel(); // its message arrives once the frame has been painted
    port1.onmessage = () => resolve(performance.now() - timeStamp);
    const look = () => showing() ? port2.postMessage(0) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""
# Frames a second for each fall: from the last frame before it to the first frame after it.
FRAME_RATES = """root => {
  window.rates ??= [];
  let last, start, frames = 0;
  const tick = (now) => {
    if (root.dataset.frame === "fall") { start ??= last; frames++ }
    else if (start) { rates.push(1000 * (frames + 1) / (now - start)); [start, frames] = [undefined, 0] }
    last = now;
    if (root.dataset.busy === "true") requestAnimationFrame(tick);
  };
  const watcher = new MutationObserver(() => {
    if (root.dataset.busy !== "true") return;
    watcher.disconnect();
    last = performance.now();
    requestAnimationFrame(tick);
  });
  watcher.observe(root, { attributeFilter: ["data-busy"] });
}"""
# Polling from outside would compete with the animation for the processor, so the page says when it is done.
STILL = """root => new Promise((resolve) => {
  const look = () => root.dataset.busy === "false" ? resolve() : setTimeout(look, 100);
  look();
})"""


def wait_for(notebook: Notebook, target: Locator, probe: str, rng: Random) -> float:
    """Click, and return the milliseconds until the answer shows."""
    page, start = notebook.page, len(notebook.messages)
    target.hover()
    page.mouse.down()
    target.evaluate(STOPWATCH.replace("PROBE", probe))
    page.wait_for_timeout(rng.uniform(120, 170))  # a finger's press, out of step with the frames
    page.mouse.up()
    time.sleep(SILENCE)
    waited: float = page.evaluate("waited")
    notebook.wait_for_answer("comm_msg", start)
    return waited


def measure(notebook: Notebook) -> tuple[dict[str, float], list[float]]:
    """The median wait for each kind of answer, and the frame rate of each fall."""
    for number in (1, 2, 3):
        notebook.run(number)
    shown = notebook.run(0)
    game, falling = (LiveBoard(notebook, shown.locator(".m3-live").nth(n)) for n in range(2))
    game.settle()
    waits, rng = defaultdict(list), Random(0)
    for _ in range(WARM_UP + ROUNDS):
        a, b = rng.choice(legal_moves(game.gems()))
        game.root.evaluate(FRAME_RATES)
        for name, target, probe in [
            ("echo", shown.locator(".echo"), ECHOED),
            ("select", game.cell(a), SELECTED),
            ("swap", game.cell(b), SLIDING),
        ]:
            waits[name].append(wait_for(notebook, target, probe, rng))
            if name == "swap":
                game.root.evaluate(STILL)
                game.settle()
    for _ in range(5):
        falling.root.evaluate(FRAME_RATES)
        falling.click((0, 0))
    return {name: median(times[WARM_UP:]) for name, times in waits.items()}, notebook.page.evaluate("rates")


def main() -> int:
    program = find_browser()
    if program is None:
        sys.exit(NO_BROWSER)
    with (
        TemporaryDirectory() as scratch,
        launch(program) as browser,
        serve(browser, Path(scratch), "en") as lab,
        lab.open(lab.write(*CELLS)) as notebook,
    ):
        waits, rates = measure(notebook)
    print(f"Median of {ROUNDS}, in ms:", ", ".join(f"{name} {wait:.1f}" for name, wait in waits.items()))
    print(f"{len(rates)} falls, five of them of all 64 gems; median {median(rates):.1f} frames a second")
    select, swap = (waits[name] / waits["echo"] for name in ("select", "swap"))
    results = {
        f"selecting click: {select:.2f}x a bare echo (at most 2x)": select <= 2,
        f"swap: {swap:.2f}x a bare echo (at most 2x)": swap <= 2,
        f"slowest fall: {min(rates):.1f} frames a second (at least 50)": min(rates) >= 50,
    }
    for line, met in results.items():
        print("ok  " if met else "MISS", line)
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
