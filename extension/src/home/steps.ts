import { button, element } from "../dom";
import { icon } from "../icons";
import type { Pupil, StepProgress } from "../protocol";
import { text } from "../texts";
import type { HomeModel } from "./model";

export function steps(model: HomeModel, pupil: Pupil, list: StepProgress[], kind: string): HTMLElement {
  const tiles = list.map((step) => element("li", "", tile(model, pupil, step)));
  return element("ol", `m3w-tiles m3w-${kind}`, ...tiles);
}

function tile(model: HomeModel, pupil: Pupil, step: StepProgress): HTMLElement {
  const isNext = step.number === pupil.next;
  const notes = [text(`state_${step.state}`, { minutes: step.minutes })];
  if (isNext) notes.unshift(text("state_next"));
  if (step.practice) notes.push(step.practice);
  if (step.outdated) notes.push(text("state_outdated"));
  const made = button(
    `m3w-tile m3w-${step.state}`,
    () => model.open(pupil, step.path),
    element("span", "m3w-badge", String(step.place)),
    element("span", "", element("b", "", step.title), element("small", "", notes.join(" · "))),
  );
  if (step.state === "passed") made.append(icon("tick"));
  if (isNext) made.setAttribute("aria-current", "step");
  return made;
}
