// The exported page: connects the live board to in_page.py. All that a learner typed enters the page as text.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { words } = data;

/** What the browser keeps for this game. It may keep nothing, as in a private window. */
const memory = {
  read(name) {
    try {
      return localStorage.getItem(`match3 ${data.id} ${name}`);
    } catch {
      return null;
    }
  },
  write(name, value) {
    try {
      localStorage.setItem(`match3 ${data.id} ${name}`, value);
      return true;
    } catch {
      return false;
    }
  },
};

function showCredits() {
  const credits = byId("credits");
  credits.firstElementChild.textContent = words.credits;
  for (const { heading, text, parts = [] } of data.credits) {
    add(credits, "h2", "").textContent = heading;
    if (text) add(credits, "p", "").textContent = text;
    for (const { name, code, remark } of parts) {
      const part = add(credits, "details", "");
      const summary = add(part, "summary", "");
      add(summary, "code", "").textContent = name;
      if (remark) add(summary, "small", "").textContent = ` (${remark})`;
      add(part, "pre", "").textContent = code;
    }
  }
  credits.hidden = false;
}

function showFailure(lines) {
  byId("failure").replaceChildren();
  for (const line of lines) {
    const paragraph = add(byId("failure"), "p", "");
    line.split("`").forEach((piece, at) => (add(paragraph, at % 2 ? "code" : "span", "").textContent = piece));
  }
}

function startGame(pyodide) {
  for (const [name, code] of Object.entries(data.modules)) {
    const path = `${pyodide._api.sitePackages}/match3/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, code);
  }
  const seed = /^#seed=(\d{1,9})$/.exec(location.hash);
  const { PageGame } = pyodide.pyimport("match3.export.in_page");
  return PageGame(JSON.stringify(data.game), memory.read("game") ?? "{}", seed ? Number(seed[1]) : undefined);
}

/** Stands where the notebook has a widget's model. */
function connect(game) {
  const state = { design: data.design, texts: data.texts };
  let changed = () => {};
  function take(json) {
    const reply = JSON.parse(json);
    if (!reply) return;
    state.scene = reply.scene;
    const isKept = memory.write("game", JSON.stringify(reply.kept));
    if (!isKept && reply.scene.ending.length > 0) reply.scene.note = words.not_kept;
    if (reply.failure.length > 0) showFailure(reply.failure);
    changed();
  }
  function send(gesture) {
    try {
      take(game.answer(JSON.stringify(gesture)));
    } catch (error) {
      console.error(error);
      showFailure([words.stopped]);
    }
  }
  take(game.begin());
  return {
    get: (name) => state[name],
    on: (_, listener) => (changed = listener),
    off() {},
    send: (gesture) => setTimeout(send, 0, gesture), // the board is drawn before Python holds the page up
  };
}

function rememberSound() {
  const button = document.querySelector(".m3-sound");
  if (memory.read("sound") === "true") button?.click();
  button?.addEventListener("click", () => memory.write("sound", button.getAttribute("aria-pressed")));
}

async function play() {
  const packed = JSON.parse(byId("runtime").textContent);
  if (data.design.color) document.documentElement.style.setProperty("--backdrop", deepened(data.design.color, 0.35));
  byId("status").textContent = words.loading;
  showCredits();
  try {
    const model = connect(startGame(await startPython(data.python, packed)));
    render(model, byId("game"), { rested: -Infinity });
    byId("waiting").hidden = true;
    rememberSound();
  } catch (error) {
    console.error(error);
    byId("status").textContent = Object.keys(packed).length > 0 ? words.not_started : words.not_fetched;
  }
}

play();
