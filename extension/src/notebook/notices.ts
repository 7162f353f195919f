import type { NotebookPanel } from "@jupyterlab/notebook";
import { Widget } from "@lumino/widgets";
import { button, card, element } from "../dom";
import type { Message } from "../protocol";
import { text } from "../texts";

/** The strip above a notebook's cells. It holds one card on each topic. */
export class Notices {
  private readonly list = element("div", "m3w-notices");
  private readonly cards = new Map<string, HTMLElement>();

  constructor(panel: NotebookPanel) {
    const strip = new Widget();
    strip.node.append(this.list);
    panel.contentHeader.addWidget(strip);
    // Lumino gives a widget the least height that it asks for, whatever it holds.
    const observer = new ResizeObserver(() => {
      strip.node.style.minHeight = `${this.list.offsetHeight}px`;
      panel.contentHeader.fit();
    });
    observer.observe(this.list);
    panel.disposed.connect(() => observer.disconnect());
  }

  show(topic: string, message: Message, ...buttons: HTMLElement[]): void {
    this.hide(topic);
    const shown = card(message, ...buttons);
    this.cards.set(topic, shown);
    this.list.append(shown);
  }

  /** Show a message that needs no answer. */
  tell(topic: string, message: Message): void {
    this.show(topic, message, this.dismisser(topic, text("close")));
  }

  dismisser(topic: string, label: string): HTMLElement {
    return button("m3w-link", () => this.hide(topic), label);
  }

  hide(topic: string): void {
    this.cards.get(topic)?.remove();
    this.cards.delete(topic);
  }
}
