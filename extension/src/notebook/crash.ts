import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { Dialog } from "@jupyterlab/apputils";
import { hasTexts, text } from "../texts";
import { type Course, type CourseNotebook, ICourse } from "./course";

/** JupyterLab has just made a dialog about it, which is in English whatever its language. */
function tellOfCrash({ notices }: CourseNotebook): void {
  const its = Dialog.tracker.find(({ node }) => /appears to have died/.test(node.textContent ?? ""));
  its?.reject();
  notices.tell("crash", { tone: "bad", heading: text("crashed"), lines: [text("crashed_help")] });
}

export const crashPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:crash",
  description: "Says in the learner's words that a kernel has died.",
  autoStart: true,
  requires: [ICourse],
  activate: (_, course: Course) =>
    course.each((notebook) => {
      const { statusChanged, iopubMessage } = notebook.panel.sessionContext;
      statusChanged.connect((_, status) => {
        if (status === "autorestarting" && hasTexts()) tellOfCrash(notebook);
      });
      iopubMessage.connect((_, { header }) => {
        if (header.msg_type === "execute_input") notebook.notices.hide("crash");
      });
    }),
};
