// The cells that a step cannot do without, and where they are in the learner's notebook.

import type { NotebookPanel } from "@jupyterlab/notebook";
import type { EditionCell, Step } from "../protocol";

const KINDS = ["setup", "starter", "check"];

export interface OwnCell extends EditionCell {
  isCode: boolean;
}

export function kindOf({ tags }: EditionCell): string | undefined {
  return KINDS.find((kind) => tags.includes(kind));
}

export function ownCells({ context }: NotebookPanel): OwnCell[] {
  return context.model.sharedModel.cells.map((cell) => {
    const tags = cell.getMetadata("tags");
    const isCode = cell.cell_type === "code";
    return { id: cell.id, tags: Array.isArray(tags) ? tags.map(String) : [], source: cell.source, isCode };
  });
}

/** Whether a learner's cell is the edition's, however it was edited, moved, or typed again. */
export function standsFor(own: EditionCell, needed: EditionCell, step: Step): boolean {
  const sameKind = kindOf(own) === kindOf(needed);
  if (!needed.name) return sameKind || own.source.includes(needed.source);
  const defines = new RegExp(`^(def|class) +${needed.name}\\b`, "m").test(own.source);
  const isOnlyExercise = step.cells.filter(({ name }) => name).length === 1;
  if (sameKind) return isOnlyExercise || defines || own.id === needed.id;
  // A lesson's own cells may define the same name on the way to the exercise.
  return defines && !step.cells.some(({ id }) => id === own.id);
}

export function missingFrom(cells: OwnCell[], step: Step): EditionCell[] {
  const code = cells.filter(({ isCode }) => isCode);
  return step.cells.filter((needed) => kindOf(needed) && !code.some((own) => standsFor(own, needed, step)));
}

/** The index at which a missing cell belongs. The course numbers its cells' ids in order. */
export function placeFor(needed: EditionCell, cells: OwnCell[]): number {
  const numberOf = (id: string) => Number(/^cell-(\d+)$/.exec(id)?.[1]);
  const later = KINDS.slice(KINDS.indexOf(kindOf(needed) ?? "") + 1);
  const index = cells.findIndex(
    (own) => numberOf(own.id) > numberOf(needed.id) || later.includes(kindOf(own) ?? ""),
  );
  return index < 0 ? cells.length : index;
}
