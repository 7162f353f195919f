import type { Texts } from "./protocol";
import { workshop } from "./workshop";

let texts: Texts | undefined = workshop?.texts;

/** Outside a workshop the page has no words until Python has answered. */
export function hasTexts(): boolean {
  return texts !== undefined;
}

export function learnTexts(answered: Texts): void {
  texts = workshop?.texts ?? answered;
}

/** An entry of page.yaml, with its blanks filled. */
export function text(key: string, details: Record<string, string | number> = {}): string {
  return (texts?.[key] ?? key).replace(/\{(\w+)\}/g, (_, blank: string) => String(details[blank]));
}
