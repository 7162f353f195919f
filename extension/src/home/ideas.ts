// Which ideas are firm, and the way to the review.

import { button, type Child, element } from "../dom";
import { icon } from "../icons";
import type { Idea, Pupil } from "../protocol";
import { text } from "../texts";
import type { HomeModel } from "./model";

export function ideas(model: HomeModel, pupil: Pupil): Child[] {
  if (pupil.ideas.length === 0 && pupil.passed === 0) return [];
  return [
    element("h2", "", text("ideas")),
    element("p", "m3w-aside", text("ideas_help")),
    element("ul", "m3w-ideas", ...pupil.ideas.map(chip)),
    button("m3w-button", () => model.open(pupil, pupil.review), text("review")),
  ];
}

function chip({ name, state }: Idea): HTMLElement {
  const words = [element("b", "", name), element("small", "", text(`idea_${state}`))];
  return element("li", `m3w-${state}`, ...words, state === "firm" ? icon("tick") : null);
}
