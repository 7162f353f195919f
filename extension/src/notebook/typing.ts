import type { NotebookPanel } from "@jupyterlab/notebook";

export type TypedCell = { id: string; cell_type: string; source: string };

/** What a learner can type: the cells without their outputs. */
export function typedCells({ context }: NotebookPanel): TypedCell[] {
  return context.model.sharedModel.cells.map(({ id, cell_type, source }) => ({ id, cell_type, source }));
}

/** Follows which typing the notebook's file holds. */
export class SavedTyping {
  /** As last read or written. */
  onDisk: string;
  /** As last sent, which may not have arrived. */
  sent: string;

  constructor(private readonly panel: NotebookPanel) {
    this.onDisk = this.sent = this.onScreen;
    panel.context.saveState.connect((_, state) => {
      if (state === "started") this.sent = this.onScreen;
      if (state === "completed") this.onDisk = this.sent;
    });
  }

  noteReloaded(): void {
    this.onDisk = this.sent = this.onScreen;
  }

  get onScreen(): string {
    return JSON.stringify(typedCells(this.panel));
  }

  get isSaved(): boolean {
    return this.onScreen === this.onDisk;
  }
}
