// With the focus on a widget's button, the notebook would take `x` for "cut this cell".

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { workshop } from "../workshop";
import { type Course, ICourse } from "./course";

/** An output is a panel only when it shows a widget. */
const WIDGET = ".jupyter-widgets, .jp-OutputArea-output.lm-Panel, .m3w-offer";
const FOCUSABLE = "button, input, select, textarea, [tabindex]";
/** Lumino looks up no shortcut for a key pressed on an element with this attribute. */
const NO_SHORTCUTS = "data-lm-suppress-shortcuts";

/** Leaving the widget, running the cell and saving edit nothing. */
function isHarmless({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const command = ctrlKey || metaKey;
  return key === "Escape" || (key === "Enter" && (command || shiftKey)) || (key === "s" && command);
}

export const keysPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:keys",
  description: "Keeps keys pressed in a widget from editing cells.",
  autoStart: true,
  requires: [ICourse],
  activate: (_, course: Course) => {
    function widgetAt(target: EventTarget | null): HTMLElement | null {
      if (!(target instanceof Element)) return null;
      const isOurs = workshop !== null || course.notebooks.some(({ panel }) => panel.node.contains(target));
      return isOurs ? target.closest(WIDGET) : null;
    }

    function holdKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (!widgetAt(target) || isHarmless(event) || target.hasAttribute(NO_SHORTCUTS)) return;
      target.setAttribute(NO_SHORTCUTS, "");
      setTimeout(() => target.removeAttribute(NO_SHORTCUTS));
    }

    // A click on a widget's text, or in Safari on its button, leaves the focus on the cell.
    function takeFocus({ target }: MouseEvent): void {
      const widget = widgetAt(target);
      if (!widget || widget.contains(document.activeElement)) return;
      widget.tabIndex = -1;
      (target as Element).closest<HTMLElement>(FOCUSABLE)?.focus({ preventScroll: true });
    }

    window.addEventListener("keydown", holdKey, { capture: true });
    window.addEventListener("click", takeFocus, { capture: true });
  },
};
