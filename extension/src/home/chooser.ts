// Who is working?

import { button, type Child, element } from "../dom";
import { icon } from "../icons";
import type { State } from "../protocol";
import { text } from "../texts";
import { pickFile } from "./files";
import type { HomeModel } from "./model";
import { nameForm, submit } from "./name-form";
import { picture } from "./picture";
import { prompt } from "./prompt";

export function chooser(model: HomeModel, state: State): Child[] {
  const restore = () => pickFile((file) => model.restore(file, state.most_bytes));
  const words = element(
    "div",
    "m3w-hero-words",
    element("p", "m3w-course", state.title),
    element("h1", "", text("who")),
    element("p", "", text("who_help")),
    nameForm(model, text("new_name"), () => model.add(model.typed), submit("m3w-button", text("add"))),
    button("m3w-link", restore, text("restore_mine")),
  );
  return [element("header", "m3w-hero m3w-short", words, picture(state)), prompt(model), names(model, state)];
}

function names(model: HomeModel, state: State): HTMLElement {
  const pupils = [...state.pupils].sort((a, b) => a.label.localeCompare(b.label, state.lang));
  const tiles = pupils.map(({ folder, label, passed }) => {
    const words = element(
      "span",
      "",
      element("b", "", label),
      element("small", "", text("passed", { passed })),
    );
    const tile = button(
      "m3w-tile",
      () => model.choose(folder),
      element("span", "m3w-badge", icon("person")),
      words,
    );
    if (folder === state.pupil?.folder) tile.setAttribute("aria-current", "true");
    return element("li", "", tile);
  });
  return element("ul", "m3w-tiles m3w-pupils", ...tiles);
}
