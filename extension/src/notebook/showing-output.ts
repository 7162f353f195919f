// Running a cell scrolls on to the next one, which can leave the top of a verdict or a board above the window.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { CodeCell } from "@jupyterlab/cells";
import { NotebookActions } from "@jupyterlab/notebook";
import { type Course, ICourse } from "./course";

export const showingOutputPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:showing-output",
  description: "Keeps the start of a cell's output in view when the cell has run.",
  autoStart: true,
  requires: [ICourse],
  activate: (_, course: Course) => {
    course.each(({ panel }) => panel.addClass("m3w-course"));
    NotebookActions.executed.connect((_, { notebook, cell }) => {
      const next = notebook.widgets[notebook.widgets.indexOf(cell) + 1];
      if (!course.notebooks.some(({ panel }) => panel.content === notebook)) return;
      if (!(cell instanceof CodeCell) || !cell.model.outputs.length || next !== notebook.activeCell) return;
      const { top } = notebook.outerNode.getBoundingClientRect();
      const hidden = top - cell.outputArea.node.getBoundingClientRect().top;
      const hasScrolledOn = !next || next.node.getBoundingClientRect().bottom < top;
      if (hidden > 0 && !hasScrolledOn) notebook.outerNode.scrollTop -= hidden;
    });
  },
};
