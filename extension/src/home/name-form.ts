import { type Child, element } from "../dom";
import { text } from "../texts";
import type { HomeModel } from "./model";

/** A field for a name. Enter does what the form's `submit` button does. */
export function nameForm(
  model: HomeModel,
  label: string,
  sent: () => void,
  ...buttons: Child[]
): HTMLElement {
  const field = element("input", "");
  field.value = model.typed;
  field.placeholder = text("name_hint");
  field.autocomplete = "off"; // the computer is shared
  field.spellcheck = false;
  field.addEventListener("input", () => {
    model.typed = field.value;
  });
  const form = element("form", "m3w-name-form", element("label", "", label, field), ...buttons);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sent();
  });
  return form;
}

export function submit(classes: string, ...children: Child[]): HTMLElement {
  const made = element("button", classes, ...children);
  made.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  return made;
}
