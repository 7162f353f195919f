// Keeps a widget's keys from the notebook's shortcuts, where Enter edits the cell and `d d` deletes it.

function holdKeys(root, options = {}) {
  // Notebook 7 hears a key before the widget does, and passes over it only if the focused element asks.
  root.addEventListener("focusin", ({ target }) => target.setAttribute("data-lm-suppress-shortcuts", ""), options);
  root.addEventListener(
    "keydown",
    (event) => {
      event.stopPropagation();
      if (event.key === "Escape") root.closest(".jp-Cell")?.focus();
    },
    options,
  );
}
