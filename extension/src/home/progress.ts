// A pupil's own page: where they are, the way on, and what to do with their work.

import { button, type Child, element } from "../dom";
import { type IconName, icon } from "../icons";
import type { Pupil, State } from "../protocol";
import { text } from "../texts";
import { workshop } from "../workshop";
import { pickFile } from "./files";
import { ideas } from "./ideas";
import { type HomeModel, isNewcomer, type Paper } from "./model";
import { nameForm, submit } from "./name-form";
import { picture } from "./picture";
import { prompt } from "./prompt";
import { steps } from "./steps";

export function progress(model: HomeModel, state: State, pupil: Pupil): Child[] {
  const words = element(
    "div",
    "m3w-hero-words",
    element("p", "m3w-course", state.title),
    ...(isNewcomer(pupil) ? welcome() : greeting(model, pupil)),
    pupil.is_new ? null : meter(pupil),
    wayOn(model, pupil),
    button("m3w-link", () => model.open(pupil, pupil.overview), text("how_it_works")),
  );
  return [
    element("header", "m3w-hero", words, picture(state)),
    tools(model, state, pupil),
    workshop?.isSite && !pupil.is_new ? element("p", "m3w-reminder", text("download_help")) : null,
    prompt(model),
    ...ideas(model, pupil),
    element("h2", "", text("basics")),
    element("p", "m3w-aside", text("basics_help")),
    steps(model, pupil, pupil.basics, "basics"),
    element("h2", "", text("steps")),
    steps(model, pupil, pupil.steps, "steps"),
  ];
}

function welcome(): Child[] {
  return [element("h1", "", text("welcome")), element("p", "", text("welcome_help"))];
}

function greeting(model: HomeModel, { name }: Pupil): Child[] {
  const rename = () => model.say({ kind: "name", purpose: "rename" }, name);
  return [
    element("h1", "", name ? text("hello", { name }) : text("hello_nameless")),
    element(
      "div",
      "m3w-row",
      button("m3w-link", () => model.arrive(true), text("not_you")),
      button("m3w-link", rename, text(name ? "fix_name" : "add_name")),
    ),
  ];
}

function meter({ passed, count, steps }: Pupil): HTMLElement {
  const marks = steps.map(({ state }) => element("span", `m3w-${state}`));
  return element(
    "div",
    "m3w-meter",
    element("p", "", text("progress", { passed, count })),
    element("div", "", ...marks),
  );
}

function wayOn(model: HomeModel, pupil: Pupil): HTMLElement {
  const next = [...pupil.basics, ...pupil.steps].find(({ number }) => number === pupil.next);
  if (!next) {
    const certificate = () => make(model, pupil, "certificate");
    return button("m3w-go", certificate, ...goLabel(text("finished"), text("finished_help")));
  }
  const label = goLabel(text(pupil.is_new ? "start" : "go_on"), next.heading);
  const go = () => model.open(pupil, next.path);
  if (!isNewcomer(pupil)) return button("m3w-go", go, ...label);
  return nameForm(model, text("name_optional"), go, submit("m3w-go", ...label));
}

function goLabel(verb: string, detail: string): Child[] {
  return [element("span", "", element("b", "", verb), element("small", "", detail)), icon("arrow")];
}

function tools(model: HomeModel, state: State, pupil: Pupil): HTMLElement {
  return element(
    "div",
    "m3w-tools",
    tool("hand_in", "download", () => make(model, pupil, "hand_in")),
    tool("restore", "upload", () => pickFile((file) => model.restore(file, state.most_bytes))),
    tool("certificate", "medal", () => make(model, pupil, "certificate")),
    tool("own_game", "gem", () => model.open(pupil, pupil.own_game)),
    tool("export", "phone", () => model.make(pupil.folder, "export")),
  );
}

function tool(key: string, sign: IconName, action: () => void): HTMLElement {
  const words = element("span", "", element("b", "", text(key)), element("small", "", text(`${key}_help`)));
  return button("m3w-tile", action, icon(sign), words);
}

function make(model: HomeModel, pupil: Pupil, paper: Paper): void {
  if (pupil.name) model.make(pupil.folder, paper);
  else model.say({ kind: "name", purpose: paper }, model.typed);
}
