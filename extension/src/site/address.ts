// A static host has one address for the whole workshop, so the open file is named in its query.

import { ILabShell, type JupyterFrontEndPlugin } from "@jupyterlab/application";
import { DocumentWidget } from "@jupyterlab/docregistry";
import { type Home, IHome } from "../home/plugin";
import { pause } from "../queue";
import { fileInAddress, workshop } from "../workshop";

const PAGE = window.location.pathname;

/** JupyterLab knows its current page by the focus, which cannot be given while the theme loads. */
async function focus(shell: ILabShell, page: DocumentWidget): Promise<void> {
  while (!page.isDisposed && !page.isHidden && shell.currentWidget !== page) {
    if (!document.querySelector(".jp-Dialog")) shell.activateById(page.id);
    await pause(100);
  }
}

export const addressPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:address",
  description: "Opens the file that the site's address names, and keeps the address up to date.",
  autoStart: true,
  requires: [ILabShell, IHome],
  activate: (app, shell: ILabShell, home: Home) => {
    function note(): void {
      const query = new URLSearchParams({ lang: workshop?.lang ?? "" });
      if (shell.currentWidget instanceof DocumentWidget) query.set("path", shell.currentWidget.context.path);
      history.replaceState(null, "", `${PAGE}?${query}`);
    }

    void app.restored.then(async () => {
      if (fileInAddress) {
        const path = fileInAddress;
        const opened = await app.commands.execute("docmanager:open", { path }).catch(console.warn);
        home.awaitsFile = false;
        if (opened) void focus(shell, opened);
        else home.visit("progress");
      }
      document.getElementById("m3s-screen")?.remove();
      note();
      shell.currentChanged.connect(note);
      shell.currentPathChanged.connect(note);
    });
  },
};
