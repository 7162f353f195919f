// A step is left when another is opened. A look at the home page, a file or a kept copy leaves it running.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { PageConfig, PathExt } from "@jupyterlab/coreutils";
import type { Session } from "@jupyterlab/services";
import { openDocuments, saveAndClose } from "../documents";
import { CLOSING_TIME, shutDownUnused } from "../kernels";
import { stepNumberOf } from "../paths";
import { pause } from "../queue";
import { type Course, ICourse } from "./course";

export const leavingPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:leaving",
  description: "Saves and closes the steps that were left, and shuts their kernels down.",
  autoStart: true,
  requires: [ICourse],
  activate: (app, course: Course) => {
    const closedHere = new Set<string>();

    function isLeft(session: Session.IModel, starting: boolean): boolean {
      // While its kernel starts, a session has a made-up path in its notebook's folder.
      const path = PathExt.join(PathExt.dirname(session.path), session.name);
      const shown = [
        PageConfig.getOption("treePath"),
        ...openDocuments(app).map(({ context }) => context.path),
      ];
      return stepNumberOf(path) !== null && !shown.includes(path) && (!starting || closedHere.has(path));
    }

    /** Twice, for a kernel that was still starting and for a slow server. */
    async function sweep(): Promise<void> {
      for (const wait of [CLOSING_TIME, 10 * CLOSING_TIME]) {
        await pause(wait);
        await shutDownUnused(app.serviceManager, isLeft).catch(console.warn);
      }
    }

    course.each((opened) => {
      const { context } = opened.panel;
      opened.panel.disposed.connect(() => {
        closedHere.add(context.path);
        void sweep().then(() => closedHere.delete(context.path));
      });
      if (opened.isCopy) return;
      const others = course.notebooks.filter((notebook) => notebook !== opened);
      // One that cannot be saved stays open, and JupyterLab says why.
      for (const { panel } of others) saveAndClose([panel]).catch(console.warn);
    });
    void app.restored.then(sweep);
  },
};
