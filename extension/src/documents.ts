import type { JupyterFrontEnd } from "@jupyterlab/application";
import { DocumentWidget } from "@jupyterlab/docregistry";

export class NotSaved extends Error {}

export function openDocuments({ shell }: JupyterFrontEnd): DocumentWidget[] {
  return [...shell.widgets("main")].filter((widget) => widget instanceof DocumentWidget);
}

export async function save(documents: DocumentWidget[]): Promise<void> {
  const unsaved = documents.filter(({ context }) => context.isReady && context.model.dirty);
  try {
    await Promise.all(unsaved.map(({ context }) => context.save()));
  } catch (cause) {
    throw new NotSaved("A document could not be saved", { cause });
  }
}

/** Closes none unless all were saved. */
export async function saveAndClose(documents: DocumentWidget[]): Promise<void> {
  await save(documents);
  for (const widget of documents) widget.dispose();
}
