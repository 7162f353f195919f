// Steps through a recorded run. Nothing here talks to Python.

const PACE = 700; // milliseconds a line, while playing
const ICONS = {
  first: "M2 2h2v12H2zM14 2v12L5 8z",
  back: "M10 1l2 2-5 5 5 5-2 2-7-7z",
  play: "M3 1l11 7-11 7z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  forward: "M6 1L4 3l5 5-5 5 2 2 7-7z",
  last: "M12 2h2v12h-2zM2 2v12l9-6z",
};

// Whether a call starts at this frame, and the variables that differ from its previous one.
function differences(frames, at) {
  const { depth, variables } = frames[at];
  const before = frames.slice(0, at).reverse().find((frame) => frame.depth <= depth);
  const starts = before?.depth !== depth || "returned" in before;
  const old = new Map(starts ? [] : before.variables);
  return { starts, changed: variables.filter(([name, text]) => old.get(name) !== text) };
}

// What the marked line did, as pairs of a text's key and its details.
function story(frames, at, lines) {
  const frame = frames[at];
  const { starts, changed } = differences(frames, at);
  const place = (r, c) => frame.name + (frame.flat ? "" : `[${r}]`) + (c === null ? "" : `[${c}]`);
  const cell = ([r, c]) => ({ place: place(r, c), value: frame.board[r][c] ?? "None" });
  const tell = (key, cells) => (cells.length > 2 ? [[`${key}_many`, { count: cells.length }]] : cells.map((one) => [key, cell(one)]));
  const all = landings(frame);
  const written = writtenCells(frame, frames[at - 1]);
  const read = all.filter((one) => !one.write && !one.outside && one.c !== null).map(({ r, c }) => [r, c]);
  const name = frame.calls.at(-1);
  const brief = changed.map(([, value]) => value).join().length < 40;
  const text = lines[frame.line - 1][1];
  const next = frames[at + 1];
  const leaves = "returned" in frame || (next?.depth === frame.depth && next.line !== frame.line && lines[next.line - 1][1].search(/\S/) <= text.search(/\S/));
  const value = frame.returned?.replace(/\s+/g, " ").replace(/(.{70}).+/, "$1...");
  return [
    starts && ["starts", { name }],
    ...all.filter((one) => one.jumps).slice(0, 1).map((one) => ["jump", { asked: place(one.row, one.col), real: place(one.r, one.c) }]),
    ...tell("read", read.filter(([r, c]) => !written.some((one) => one[0] === r && one[1] === c))),
    ...tell("wrote", written),
    ...all.filter((one) => one.outside).slice(0, 1).map((one) => ["outside", { asked: place(one.row, one.col) }]),
    ...(starts ? [] : brief ? changed.map(([name, value]) => ["now", { name, value }]) : [["changed", { names: changed.map(([name]) => name).join(", ") }]]),
    /^\s*for .*:\s*(#.*)?$/.test(text) && leaves && ["loop_over"],
    "answer" in frame && [frame.answer ? "holds" : "fails"],
    "raised" in frame && ["raised", { error: frame.raised }],
    value && [value !== "None" || /\breturn\b/.test(text) ? "returned" : "ends", { name, value }],
  ].filter(Boolean);
}

function render({ model, el }) {
  const { call, remark, lines, frames, printed, ending } = model.get("run");
  const texts = model.get("texts");
  const last = frames.length - 1;
  const jumps = frames.flatMap((frame, n) => (landings(frame).some((one) => one.jumps) ? [n] : []));
  const holders = new Set(frames.flatMap((frame) => frame.variables.filter((one) => one[2].length).map((one) => one[0])));
  const shades = new Map([...holders].map((name, n) => [name, n % CORNERS.length]));
  const room = boardRoom(frames);
  let at = 0;
  let timer = null;

  const moves = { first: () => go(0), back: () => go(at - 1), forward: () => go(at + 1), last: () => go(last) };
  const button = (key, ...children) =>
    element("button", { "data-do": key, title: texts[key], "aria-label": texts[key], onclick: moves[key] }, ...children);
  const play = element("button", { "data-do": "play", class: "m3-main", onclick: toggle });
  const slider = element("input", { type: "range", min: 0, max: last, "aria-label": texts.slider, oninput: () => go(+slider.value) });
  const count = element("span", { class: "m3-soft m3-count" });
  const toJump = () => go(jumps.find((n) => n > at) ?? jumps[0]);
  const isCode = (n) => Boolean(lines[n]?.[1]) && !/^(from|import) /.test(lines[n][1]);
  const rows = lines.map(([number, text], n) =>
    element("div", { class: "m3-line", hidden: !isCode(text ? n : n - 1) },
      element("span", { class: "m3-line-number" }, text ? number : ""), coloured(text)));
  const code = element("div", { class: "m3-listing", role: "group", "aria-label": texts.code }, element("div", {}, ...rows));
  const said = element("div", { class: "m3-said", role: "status" });
  const board = element("svg", { class: "m3-picture", "aria-hidden": true, ...room });
  const boardName = element("code");
  const key = (kind) => element("span", { class: `m3-soft m3-key m3-key-${kind}` }, texts[`key_${kind}`]);
  const scope = element("span", { class: "m3-soft" });
  const table = element("div", { class: "m3-variables" });
  const output = element("pre", { class: "m3-printed" });
  const end = element("div", { class: "m3-ending" });
  end.innerHTML = ending; // a Card, which has escaped all that it quotes
  const program = element("div", { class: "m3-program" }, code, element("div", { class: "m3-soft" }, texts.keys));
  const state = element("div", { class: "m3-state" },
    element("div", { hidden: !room }, element("div", {}, boardName, key("read"), key("wrote")), board));
  const codeHeight = rows.filter((row) => !row.hidden).length * 20;
  (codeHeight < room.height + 20 ? program : state).append( // under the shorter of the two
    element("div", { class: "m3-wide" }, element("b", {}, texts.variables), " ", scope, table),
    element("div", { class: "m3-wide", hidden: !printed }, element("b", {}, texts.printed), output));

  const root = element("div", { class: "m3-tutor m3-replay", tabindex: -1, role: "group", "aria-label": texts.title },
    element("div", {}, element("b", {}, `${texts.title}: `), element("code", { class: "m3-call" }, call), ` ${remark}`),
    element("div", { class: "m3-controls" },
      button("first", icon(ICONS.first)), button("back", icon(ICONS.back), texts.back), play,
      button("forward", texts.forward, icon(ICONS.forward)), button("last", icon(ICONS.last)), slider, count,
      element("button", { "data-do": "jump", hidden: !jumps.length, onclick: toJump }, texts.to_jump)),
    said,
    element("div", { class: "m3-columns" }, program, state),
    end);

  function draw() {
    const frame = frames[at];
    const changed = new Map(differences(frames, at).changed);
    root.dataset.at = slider.value = at;
    count.textContent = `${at + 1} / ${last + 1}`;
    play.replaceChildren(icon(ICONS[timer ? "pause" : "play"]), texts[timer ? "pause" : "play"]);
    said.setAttribute("aria-live", timer ? "off" : "polite");
    rows.forEach((row, n) => row.setAttribute("aria-current", n === frame.line - 1));
    const top = rows[frame.line - 1].offsetTop;
    code.scrollTop = Math.min(Math.max(code.scrollTop, top + 60 - code.clientHeight), top - 40);
    const told = story(frames, at, lines);
    said.replaceChildren(element("b", {}, fill(texts.line, { line: lines[frame.line - 1][0] })),
      ...told.flatMap(([key, details]) => [" ", element("span", { "data-says": key }, ...sentence(texts[key], details))]));
    if (!told.length) said.append(" ", element("code", {}, lines[frame.line - 1][1].trim()));
    boardName.textContent = frame.name;
    boardName.hidden = !frame.name;
    board.replaceChildren(...drawBoard(frame, frames[at - 1], model.get("gems"), shades));
    scope.textContent = frame.calls.join(" > ");
    table.replaceChildren(...frame.variables.map(([name, text]) =>
      element("div", { "data-name": name, "data-changed": changed.has(name) },
        element("span", {}, element("i", { class: room && shades.has(name) && `m3-shade${shades.get(name)}` }), name),
        element("span", {}, text))));
    output.textContent = [...printed].slice(0, frame.printed).join("");
    output.scrollTop = output.scrollHeight;
    end.hidden = at < last;
  }

  function go(to, playing = false) {
    clearTimeout(timer);
    at = Math.max(0, Math.min(last, to));
    timer = playing && at < last ? setTimeout(() => go(at + 1, true), PACE * (jumps.includes(at) ? 4 : 1)) : null;
    draw();
  }

  function toggle() {
    go(timer ? at : (at + 1) % frames.length, !timer);
  }

  keepKeys(root, ({ key, target }) => {
    const keys = { ArrowLeft: moves.back, ArrowRight: moves.forward, Home: moves.first, End: moves.last };
    const action = key === " " && target.tagName !== "BUTTON" ? toggle : keys[key];
    action?.();
    return Boolean(action);
  });
  el.append(root);
  draw();
  return () => clearTimeout(timer);
}

export default { render };
