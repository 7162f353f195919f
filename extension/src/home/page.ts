import { type Child, element } from "../dom";
import { text } from "../texts";
import { chooser } from "./chooser";
import type { HomeModel } from "./model";
import { progress } from "./progress";
import { prompt } from "./prompt";

export function page(model: HomeModel): HTMLElement {
  // While Python is being asked, what is on show may be out of date, so none of it can be clicked.
  const content = element("fieldset", "m3w-page", ...view(model));
  content.disabled = model.busy;
  const waiting = element("p", "m3w-waiting", text(model.state ? "busy" : "loading"));
  waiting.setAttribute("role", "status");
  return element("div", "", content, model.busy ? waiting : null);
}

function view(model: HomeModel): Child[] {
  const { state } = model;
  if (!state) return [element("h1", "m3w-alone", text("title")), prompt(model)];
  if (!state.pupil || model.choosing) return chooser(model, state);
  return progress(model, state, state.pupil);
}
