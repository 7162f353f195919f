import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { type Notebook, NotebookActions } from "@jupyterlab/notebook";
import type { Contents } from "@jupyterlab/services";
import { type Course, type CourseNotebook, ICourse } from "./course";

/** Whether another tab has written the file, and nothing was typed here that the file lacked. */
async function isBehind({ panel, typing }: CourseNotebook, contents: Contents.IManager): Promise<boolean> {
  if (!typing.isSaved) return false;
  const { path, contentsModel: known } = panel.context;
  const found = await contents.get(path, { content: false, hash: true }).catch(() => null);
  return Boolean(found?.hash && known?.hash && found.hash !== known.hash) && typing.isSaved;
}

/**
 * A save that overlaps another takes that one's writing for someone else's, and asks what to overwrite.
 * Autosave and Ctrl+S call `context.save` too, so that is where saves are made to take turns.
 */
function saveInTurns(notebook: CourseNotebook, contents: Contents.IManager): void {
  const { context } = notebook.panel;
  const save = context.save.bind(context);
  let waiting: Promise<void> | null = null;
  context.save = () => {
    waiting ??= notebook.disk.add(async () => {
      waiting = null;
      const behind = await isBehind(notebook, contents);
      if (!behind && !context.isDisposed) await save();
    });
    return waiting;
  };
}

/** A step may be left while the save after a cell's run is on its way. What was typed is saved before that. */
function leaveQuietly({ panel }: CourseNotebook): void {
  const context = panel.context as unknown as { _handleError?(error: Error, title: string): Promise<void> };
  const tell = context._handleError?.bind(context);
  context._handleError = async (error, title) => {
    if (error.message !== "Disposed") await tell?.(error, title);
  };
}

function catchUpOnReturn(notebook: CourseNotebook, contents: Contents.IManager): void {
  async function catchUp(): Promise<void> {
    if (await isBehind(notebook, contents)) await notebook.reload();
  }
  const returned = () => void notebook.disk.add(catchUp).catch(console.warn);
  window.addEventListener("focus", returned);
  notebook.panel.disposed.connect(() => window.removeEventListener("focus", returned));
}

export const savingPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:saving",
  description: "Saves a notebook of the course when a cell is run.",
  autoStart: true,
  requires: [ICourse],
  activate: ({ serviceManager: { contents } }, course: Course) => {
    course.each((notebook) => {
      saveInTurns(notebook, contents);
      leaveQuietly(notebook);
      catchUpOnReturn(notebook, contents);
    });

    function save(_: unknown, { notebook }: { notebook: Notebook }): void {
      const context = course.notebooks.find(({ panel }) => panel.model === notebook.model)?.panel.context;
      // JupyterLab tells the learner if it fails.
      if (context?.contentsModel?.writable) context.save().catch(console.warn);
    }
    NotebookActions.executionScheduled.connect(save);
    NotebookActions.executed.connect(save);
  },
};
