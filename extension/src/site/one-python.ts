// In a browser, each kernel takes seconds to start and much of a phone's memory.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { element } from "../dom";
import { type Course, type CourseNotebook, ICourse } from "../notebook/course";
import { IPython, type Python } from "../python";
import { pause } from "../queue";
import { text } from "../texts";

const WAITS = 30;
const WAIT = 100;

async function freeKernel({ panel }: CourseNotebook) {
  await panel.sessionContext.ready;
  const kernel = panel.sessionContext.session?.kernel;
  const closed = new Promise((resolve) => panel.disposed.connect(resolve));
  await Promise.race([kernel?.info, closed]);
  for (let turn = 0; turn < WAITS && !panel.isDisposed; turn++) {
    await pause(WAIT); // a cell that was run while Python loaded goes first
    if (kernel?.status === "idle" && !kernel.isDisposed) return kernel;
  }
  return null;
}

function showLoading({ panel, notices }: CourseNotebook): void {
  const message = { tone: "plain" as const, heading: text("python_loading"), lines: [] };
  const { sessionContext } = panel;
  notices.show("loading", message, element("progress", ""));
  sessionContext.statusChanged.connect((_, status) => {
    if (status === "restarting") notices.show("loading", message, element("progress", ""));
    else if (status === "idle" || status === "busy") notices.hide("loading");
  });
}

export const onePythonPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:one-python",
  description: "Lets the page ask the open step's kernel, and says while that is loading.",
  autoStart: true,
  requires: [ICourse, IPython],
  activate: (_, course: Course, python: Python) => {
    python.borrow = async () => (course.latest ? freeKernel(course.latest) : null);
    course.each(showLoading);
  },
};
