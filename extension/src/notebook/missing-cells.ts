import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { button } from "../dom";
import type { EditionCell, Step } from "../protocol";
import { recall, remember } from "../tab-memory";
import { text } from "../texts";
import { type Course, type CourseNotebook, ICourse } from "./course";
import { kindOf, missingFrom, type OwnCell, ownCells, placeFor, standsFor } from "./needed-cells";

class CellKeeper {
  private cells: OwnCell[];
  /** The needed cells that were seen to go, the latest first. */
  private gone: OwnCell[];
  /** The ids of the edition's cells on offer, joined. */
  private offered = "";

  constructor(private readonly notebook: CourseNotebook) {
    this.cells = ownCells(notebook.panel);
    this.gone = recall<OwnCell[]>(this.key) ?? [];
    notebook.panel.context.model.contentChanged.connect(() => this.look());
    notebook.described.connect(() => this.look());
  }

  private get key(): string {
    return `deleted ${this.notebook.panel.context.path}`;
  }

  private look(): void {
    const before = this.cells;
    this.cells = ownCells(this.notebook.panel);
    const gone = before.filter((old) => kindOf(old) && !this.cells.some(({ id }) => id === old.id));
    if (gone.length > 0) {
      this.gone = [...gone, ...this.gone.filter((old) => !gone.some(({ id }) => id === old.id))];
      remember(this.key, this.gone);
    }
    if (this.notebook.step) this.offer(this.notebook.step);
  }

  private offer(step: Step): void {
    const missing = missingFrom(this.cells, step);
    const ids = missing.map(({ id }) => id).join();
    if (ids === this.offered) return;
    this.offered = ids;
    const { notices } = this.notebook;
    if (missing.length === 0) {
      notices.hide("missing");
      return;
    }
    const [heading = "", ...lines] = missing.map((cell) =>
      text(`missing_${kindOf(cell)}`, { name: cell.name ?? "" }),
    );
    notices.show(
      "missing",
      { tone: "bad", heading, lines },
      button("m3w-button", () => this.bringBack(step), text("bring_back")),
      notices.dismisser("missing", text("not_now")),
    );
  }

  private bringBack(step: Step): void {
    const { content } = this.notebook.panel;
    for (const needed of missingFrom(this.cells, step)) content.activeCellIndex = this.insert(needed, step);
    if (content.activeCell) void content.scrollToCell(content.activeCell, "center");
  }

  /** Returns the index of the new cell. */
  private insert(needed: EditionCell, step: Step): number {
    const { sharedModel } = this.notebook.panel.context.model;
    const isIt = (own: OwnCell) => kindOf(own) === kindOf(needed) && standsFor(own, needed, step);
    // The key `m` turns a cell into text, and leaves it where it was.
    const turned = this.cells.find(isIt);
    const { id, source } = turned ?? this.gone.find(isIt) ?? needed;
    const index = turned ? this.cells.indexOf(turned) : placeFor({ ...needed, id }, this.cells);
    if (turned) sharedModel.deleteCell(index);
    const isTaken = sharedModel.cells.some((cell) => cell.id === id);
    const metadata = { tags: needed.tags, trusted: true };
    sharedModel.insertCell(index, { id: isTaken ? undefined : id, cell_type: "code", source, metadata });
    return index;
  }
}

export const missingCellsPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:missing-cells",
  description: "Offers to bring back a deleted exercise, set-up or check cell.",
  autoStart: true,
  requires: [ICourse],
  activate: (_, course: Course) => course.each((notebook) => new CellKeeper(notebook)),
};
