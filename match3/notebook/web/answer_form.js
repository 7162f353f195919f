// Draws an AnswerForm. Python has escaped all that its HTML quotes.

function html(text, attributes = {}) {
  const node = element("div", attributes);
  node.innerHTML = text;
  return node;
}

// The cells that are clicked are written into the box, and those typed into it are marked.
function cellChooser(board, field) {
  const picture = html(board, { class: "m3-choose" });
  const tiles = [...picture.querySelectorAll("tr")].slice(1).flatMap((line, row) =>
    [...line.querySelectorAll("td")].map((tile, col) => ({ tile, name: `(${row}, ${col})` })));
  const chosen = () => [...field.value.matchAll(/(\d+)\s*,\s*(\d+)/g)].map(([, row, col]) => `(${row}, ${col})`);
  const mark = () => tiles.forEach(({ tile, name }) => tile.classList.toggle("m3-chosen", chosen().includes(name)));
  for (const { tile, name } of tiles) {
    tile.onclick = () => {
      const others = chosen().filter((cell) => cell !== name);
      field.value = (chosen().includes(name) ? others : [...others, name]).join(", ");
      mark();
    };
  }
  field.addEventListener("input", mark);
  mark();
  return picture;
}

// Enter keeps a line's indentation. Tab is left to move the focus.
function newLine(field) {
  const line = field.value.slice(0, field.selectionStart).split("\n").pop();
  const indent = /^ */.exec(line)[0] + (line.trimEnd().endsWith(":") ? "    " : "");
  field.setRangeText(`\n${indent}`, field.selectionStart, field.selectionEnd, "end");
  field.rows = field.value.split("\n").length + 1;
}

function makeField({ kind, value }) {
  const plain = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false", "data-kind": kind };
  const rows = Math.max(3, value.split("\n").length + 1);
  const field = ["output", "code"].includes(kind) ? element("textarea", { ...plain, rows, wrap: "off" }) : element("input", plain);
  field.value = value;
  return field;
}

function render({ model, el }) {
  const root = element("div", { class: "m3-tutor m3-form tex2jax_ignore mathjax_ignore", tabindex: -1 });
  const parts = element("div");
  const below = element("div", { class: "m3-below", role: "status" });
  let fields = [];
  const press = (button) => model.send({ turn: model.get("view").turn, button, typed: fields.map(({ value }) => value) });

  function draw() {
    const view = model.get("view");
    const hadFocus = root.contains(document.activeElement);
    fields = view.boxes.map(makeField);
    const boxes = view.boxes.map((box, n) =>
      element("div", { class: "m3-box" }, box.board ? cellChooser(box.board, fields[n]) : "", element("label", {}, html(box.label), fields[n])));
    const buttons = view.buttons.map((label, n) => element("button", { class: n ? "" : "m3-main", onclick: () => press(n) }, label));
    below.innerHTML = view.below;
    parts.replaceChildren(html(view.above, { class: "m3-above" }), ...boxes);
    root.replaceChildren(parts, below, element("div", { class: "m3-buttons" }, ...buttons));
    if (hadFocus) (fields[0] ?? root).focus();
  }

  keepKeys(root, ({ key, target }) => {
    const place = fields.indexOf(target);
    if (key !== "Enter" || place < 0 || target.dataset.kind === "output") return false;
    if (target.dataset.kind === "code") newLine(target);
    else if (place + 1 < fields.length) fields[place + 1].focus();
    else press(0);
    return true;
  });
  draw();
  model.on("change:view", draw);
  el.append(root);
  return () => model.off("change:view", draw);
}

export default { render };
