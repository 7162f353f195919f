import { button, card, element } from "../dom";
import type { Message } from "../protocol";
import { text } from "../texts";
import { type HomeModel, isNewcomer, type Paper, type Prompt } from "./model";
import { nameForm, submit } from "./name-form";

export function prompt(model: HomeModel): HTMLElement | null {
  return model.prompt && element("div", "m3w-prompt", content(model, model.prompt));
}

function content(model: HomeModel, prompt: Prompt): HTMLElement {
  const cancel = button("m3w-link", () => model.say(null), text("cancel"));
  switch (prompt.kind) {
    case "message":
      return card(prompt.message);
    case "question":
      return card(
        { tone: "plain", ...prompt.question },
        button("m3w-button", () => model.answer(prompt.content, true), prompt.question.yes),
        button("m3w-button", () => model.answer(prompt.content, false), prompt.question.no),
        cancel,
      );
    case "name":
      return nameQuestion(model, prompt.purpose, prompt.refusal, cancel);
    case "failure":
      return card(
        {
          tone: "bad",
          heading: text(`${prompt.cause}_failed`),
          lines: [text(`${prompt.cause}_failed_help`)],
        },
        button("m3w-button", () => model.act(prompt.job), text("try_again")),
      );
  }
}

function nameQuestion(
  model: HomeModel,
  purpose: Paper | "rename",
  refusal: Message | undefined,
  cancel: HTMLElement,
): HTMLElement {
  const pupil = model.state?.pupil;
  const topic = purpose === "rename" && !pupil?.name ? "add" : purpose;
  const lines = [text(`name_${topic}_help`)];
  const question = card({ tone: "plain", heading: text(`name_${topic}`), lines });
  const send = () => pupil && model.rename(pupil.folder, model.typed, purpose);
  const confirm = submit("m3w-button", text(`name_${topic}_button`));
  const other =
    pupil && isNewcomer(pupil) ? null : button("m3w-link", () => model.arrive(true), text("someone_else"));
  question.append(nameForm(model, text("name"), send, confirm, cancel, other));
  if (refusal) question.append(card(refusal));
  return question;
}
