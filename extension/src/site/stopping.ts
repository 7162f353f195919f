// A browser's Python cannot be interrupted. A learner's loops look into a file now and then; the rest is restarted.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { type Course, ICourse } from "../notebook/course";
import { pause } from "../queue";
import { text } from "../texts";

const PATIENCE = 4000;

export const stoppingPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:stopping",
  description: "Makes the Stop button work in a browser.",
  autoStart: true,
  requires: [ICourse],
  activate: (app, course: Course) => {
    async function stop(): Promise<void> {
      const notebook = app.shell.currentWidget && course.find(app.shell.currentWidget);
      const kernel = notebook?.panel.sessionContext.session?.kernel;
      if (!notebook || kernel?.status !== "busy") return;
      let ended = false;
      const note = () => {
        ended = true;
      };
      kernel.statusChanged.connect(note);
      const content = String(Date.now() / 1000);
      await app.serviceManager.contents
        .save(".stop", { type: "file", format: "text", content })
        .catch(console.warn);
      await pause(PATIENCE);
      kernel.statusChanged.disconnect(note);
      if (ended || kernel.isDisposed) return;
      notebook.notices.tell("crash", {
        tone: "plain",
        heading: text("restarted"),
        lines: [text("restarted_help")],
      });
      await notebook.panel.sessionContext.restartKernel();
    }

    app.commands.commandExecuted.connect((_, { id }) => {
      if (id === "notebook:interrupt-kernel" || id === "kernelmenu:interrupt") stop().catch(console.warn);
    });
  },
};
