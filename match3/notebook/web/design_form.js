// Draws a DesignForm. A picture is made small here, which also leaves its place and date behind.

const EMOJI_SETS = ["🍎🍇🥝🍋🍆🍊🍑🥥", "🐞🐳🐸🐥🐙🦊🐷🐬", "🚗🚀🚜🚕🚂🚁🚲⛵", "⚽🏀🎾🏆🎯🎲🎸🎈"];
const PICTURE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
const PICTURE_SIDE = 128;
const MOST_MEGABYTES = 10;

async function smallPicture(file) {
  const image = await createImageBitmap(file);
  const side = Math.min(image.width, image.height);
  const canvas = element("canvas", { width: PICTURE_SIDE, height: PICTURE_SIDE });
  const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  const [left, top] = [(image.width - side) / 2, (image.height - side) / 2];
  context.drawImage(image, left, top, side, side, 0, 0, PICTURE_SIDE, PICTURE_SIDE);
  return canvas.toDataURL();
}

function render({ model, el }) {
  const [texts, classic] = [model.get("texts"), model.get("classic")];
  const root = element("div", { class: "m3-tutor m3-form m3-design tex2jax_ignore mathjax_ignore" });
  const said = element("div", { class: "m3-below", role: "status" });
  const sound = Object.assign(new Sound(), { on: true });
  let design;

  const tell = (text, details) => said.replaceChildren(element("p", { class: "m3-refusal" }, fill(text, details)));
  const button = (label, onclick, attributes = {}) => element("button", { onclick, ...attributes }, label);
  const labelled = (key, ...fields) => element("label", { class: "m3-box" }, element("span", {}, texts[key]), ...fields);

  function field(owner, key, attributes, changed = () => {}) {
    const input = element("input", { autocomplete: "off", ...attributes });
    if (owner[key]) input.value = owner[key];
    input.oninput = () => {
      owner[key] = input.value;
      said.textContent = texts.unsaved;
      changed();
    };
    return input;
  }

  function gemRow(gem, number) {
    const name = fill(texts.gem, { number });
    const preview = element("img", { alt: name });
    const show = () => (preview.src = svgUrl(face({ ...classic[number], ...gem, color: gem.color || classic[number].color })));
    const emoji = field(gem, "emoji", { "aria-label": `${name}: ${texts.emoji}`, placeholder: texts.emoji }, () => {
      gem.picture = "";
      show();
    });
    const color = field(gem, "color", { type: "color", value: classic[number].color, "aria-label": `${name}: ${texts.color}` }, show);
    const picker = element("input", { type: "file", accept: PICTURE_TYPES.join(), hidden: "" });
    picker.onchange = async () => {
      const [file] = picker.files;
      const details = { name: file.name, most: MOST_MEGABYTES };
      picker.value = "";
      if (!PICTURE_TYPES.includes(file.type)) return tell(texts.not_a_picture, details);
      if (file.size > MOST_MEGABYTES * 1e6) return tell(texts.picture_too_big, details);
      try {
        gem.picture = await smallPicture(file);
      } catch {
        return tell(texts.picture_damaged, details);
      }
      gem.emoji = emoji.value = "";
      said.textContent = texts.unsaved;
      show();
    };
    show();
    const choose = button(texts.picture, () => picker.click(), { "aria-label": `${name}: ${texts.picture}` });
    return element("div", { class: "m3-gem-design" }, element("b", {}, String(number)), preview, emoji, color, choose, picker);
  }

  function useSet(signs) {
    design.gems = design.gems.map((gem, number) => ({ color: signs ? gem.color : "", emoji: [...signs][number] ?? "", picture: "" }));
    draw();
    said.textContent = texts.unsaved;
  }

  function soundChoice() {
    const options = ["", ...Object.keys(VOICES)].map((name) => element("option", { value: name }, texts[`sound_${name || "none"}`]));
    const choice = Object.assign(element("select", {}, ...options), { value: design.sound });
    choice.onchange = () => {
      design.sound = choice.value;
      said.textContent = texts.unsaved;
    };
    const listen = () => {
      sound.voice = VOICES[design.sound];
      if (sound.voice) sound.play("cheer");
    };
    return element("div", { class: "m3-buttons" }, labelled("sound", choice), button(texts.listen, listen));
  }

  function draw() {
    const sets = EMOJI_SETS.map((signs) => button([...signs].slice(0, 3).join(""), () => useSet(signs)));
    root.replaceChildren(
      labelled("title", field(design, "title", { maxlength: model.get("most").title })),
      labelled("author", field(design, "author", { maxlength: model.get("most").author })),
      labelled("board_color", field(design, "color", { type: "color", value: "#5146b8" })),
      soundChoice(),
      element("p", {}, texts.gems),
      element("div", { class: "m3-buttons" }, ...sets, button(texts.classic, () => useSet(""))),
      element("div", { class: "m3-gem-designs" }, ...design.gems.map(gemRow)),
      element("div", { class: "m3-buttons" }, button(texts.save, () => model.send(design), { class: "m3-main" })),
      said,
    );
  }

  const hear = ({ html }) => (said.innerHTML = html); // Python has escaped all that it quotes
  design = structuredClone(model.get("design"));
  holdKeys(root);
  draw();
  model.on("msg:custom", hear);
  el.append(root);
  return () => {
    model.off("msg:custom", hear);
    sound.close();
  };
}

export default { render };
