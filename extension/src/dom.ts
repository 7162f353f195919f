// Every element is made here, from text. Nothing is ever parsed as HTML.

import type { Message } from "./protocol";

export type Child = Node | string | null;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classes: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children.filter((child) => child !== null));
  return made;
}

export function button(classes: string, action: () => unknown, ...children: Child[]): HTMLButtonElement {
  const made = element("button", classes, ...children);
  made.type = "button";
  // The second half of a double click may land on a button that the first half has put there.
  made.addEventListener("click", (event) => event.detail < 2 && action());
  return made;
}

/** A child that looks the same stays, with its listeners: a button replaced under a finger loses the click. */
export function updateChildren(parent: Element, children: Element[]): void {
  const old = [...parent.children];
  children.forEach((child, index) => {
    const before = old[index];
    if (!before) parent.append(child);
    else if (!before.isEqualNode(child)) before.replaceWith(child);
  });
  for (const spare of old.slice(children.length)) spare.remove();
}

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Node[]
): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** A paragraph in which `backticks` mark code. */
export function sentence(words: string): HTMLElement {
  const pieces = words.split(/`([^`]+)`/);
  return element("p", "", ...pieces.map((piece, index) => (index % 2 ? element("code", "", piece) : piece)));
}

/** A message, with the buttons that answer it. */
export function card({ tone, heading, lines }: Message, ...buttons: HTMLElement[]): HTMLElement {
  const title = sentence(heading);
  title.className = "m3w-card-heading";
  const made = element(
    "div",
    `m3w-card m3w-${tone}`,
    element("div", "m3w-card-words", heading ? title : null, ...lines.map(sentence)),
    buttons.length > 0 ? element("div", "m3w-row", ...buttons) : null,
  );
  made.setAttribute("role", "status");
  return made;
}
