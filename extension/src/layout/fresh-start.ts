import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { IStateDB, StateDB } from "@jupyterlab/statedb";

/**
 * JupyterLab keeps its open tabs and recent files on the server, for whoever comes next. This takes the place
 * of that store, so a page opens only what its address names.
 */
export const freshStartPlugin: JupyterFrontEndPlugin<IStateDB> = {
  id: "match3-workshop:fresh-start",
  description: "Keeps an earlier pupil's tabs from being reopened.",
  provides: IStateDB,
  activate: () => new StateDB(),
};
