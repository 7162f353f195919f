import { ILabShell, type JupyterFrontEndPlugin } from "@jupyterlab/application";
import { type Home, IHome } from "../home/plugin";

/** In a narrower window, the file list leaves no room for the file. */
const ROOM_FOR_BOTH = 760;

export const calmPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:calm",
  description: "Shows one page at a time, with no side bars.",
  autoStart: true,
  requires: [ILabShell, IHome],
  activate: (app, shell: ILabShell, home: Home) => {
    document.body.classList.add("m3w-workshop");

    function fitToPage(): void {
      const atHome = (shell.currentWidget ?? home) === home;
      document.body.classList.toggle("m3w-at-home", atHome);
      if (window.innerWidth < ROOM_FOR_BOTH) shell.collapseLeft();
      shell.fit();
    }

    void app.restored.then(() => {
      shell.mode = "single-document";
      shell.collapseLeft();
      shell.collapseRight();
      for (const side of ["left", "right"] as const) {
        if (shell.isSideTabBarVisible(side)) shell.toggleSideTabBarVisibility(side);
      }
      fitToPage();
      shell.currentChanged.connect(fitToPage);
    });
  },
};
