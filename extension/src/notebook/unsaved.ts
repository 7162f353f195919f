// A reload can cut a save short. The browser tab then carries the typing over to the reloaded page.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { recall, remember } from "../tab-memory";
import { type Course, type CourseNotebook, ICourse } from "./course";
import { type TypedCell, typedCells } from "./typing";

interface Unsaved {
  cells: TypedCell[];
  /** What the file may hold. If it holds anything else, it has been worked on since. */
  typedOver: string[];
}

function keyOf({ panel }: CourseNotebook): string {
  return `unsaved ${panel.context.path}`;
}

function keep(notebook: CourseNotebook): void {
  const { panel, typing } = notebook;
  const unsaved: Unsaved = { cells: typedCells(panel), typedOver: [typing.onDisk, typing.sent] };
  remember(keyOf(notebook), typing.isSaved ? null : unsaved);
}

function putBack(notebook: CourseNotebook): void {
  const unsaved = recall<Unsaved>(keyOf(notebook));
  remember(keyOf(notebook), null);
  if (!unsaved?.typedOver.includes(notebook.typing.onDisk)) return;
  const { context } = notebook.panel;
  const { sharedModel } = context.model;
  unsaved.cells.forEach((typed, index) => {
    const cell = sharedModel.cells.find(({ id }) => id === typed.id);
    if (!cell) sharedModel.insertCell(Math.min(index, sharedModel.cells.length), typed);
    else if (cell.source !== typed.source) cell.source = typed.source;
  });
  context.save().catch(console.warn);
}

export const unsavedPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:unsaved",
  description: "Keeps what was typed over a reload that comes before the save.",
  autoStart: true,
  requires: [ICourse],
  activate: (_, course: Course) => {
    course.each(putBack);
    window.addEventListener("pagehide", () => course.notebooks.forEach(keep));
  },
};
