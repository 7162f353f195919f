// On the site, the only copy of the work is the browser's.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { PageConfig } from "@jupyterlab/coreutils";
import { NotebookActions } from "@jupyterlab/notebook";
import { openDocuments, saveAndClose } from "../documents";
import { button } from "../dom";
import { type Home, IHome } from "../home/plugin";
import { type Course, ICourse } from "../notebook/course";
import { text } from "../texts";

const REMIND_EVERY = 25 * 60_000;

export const keepingPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:keeping",
  description:
    "Asks the browser to keep the work, reminds the pupil to download it, and makes way for another tab.",
  autoStart: true,
  requires: [ICourse, IHome],
  activate: (app, course: Course, home: Home) => {
    let asked = false;
    let reminded = performance.now();
    NotebookActions.executed.connect(() => {
      if (!asked) navigator.storage?.persist?.().catch(console.warn);
      asked = true;
      const notices = course.latest?.notices;
      if (!notices || performance.now() < reminded + REMIND_EVERY) return;
      reminded = performance.now();
      const message = { tone: "plain" as const, heading: text("download"), lines: [text("download_help")] };
      const goHome = () => {
        notices.hide("download");
        home.visit("progress");
      };
      notices.show(
        "download",
        message,
        button("m3w-button", goHome, text("home")),
        notices.dismisser("download", text("not_now")),
      );
    });

    // The page that loads the workshop sends this from a second tab, which waits until this one has left.
    const site = new URL(PageConfig.getBaseUrl());
    new BroadcastChannel(`match3 ${site.pathname}`).onmessage = () =>
      saveAndClose(openDocuments(app)).then(() => window.location.replace(site), console.warn);
  },
};
