import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { homePlugin } from "./home/plugin";
import { barPlugin } from "./layout/bar";
import { calmPlugin } from "./layout/calm";
import { freshStartPlugin } from "./layout/fresh-start";
import { labWordsPlugin } from "./layout/lab-words";
import { coursePlugin } from "./notebook/course";
import { crashPlugin } from "./notebook/crash";
import { editionsPlugin } from "./notebook/editions";
import { keysPlugin } from "./notebook/keys";
import { leavingPlugin } from "./notebook/leaving";
import { linksPlugin } from "./notebook/links";
import { missingCellsPlugin } from "./notebook/missing-cells";
import { ownerPlugin } from "./notebook/owner";
import { savingPlugin } from "./notebook/saving";
import { showingOutputPlugin } from "./notebook/showing-output";
import { unsavedPlugin } from "./notebook/unsaved";
import { wakingPlugin } from "./notebook/waking";
import { pupilsPlugin } from "./pupils";
import { pythonPlugin } from "./python";
import { addressPlugin } from "./site/address";
import { drivePlugin } from "./site/drive";
import { keepingPlugin } from "./site/keeping";
import { onePythonPlugin } from "./site/one-python";
import { stoppingPlugin } from "./site/stopping";
import { workshop } from "./workshop";

/** In any JupyterLab or Notebook 7, these do nothing until a notebook of the course is opened. */
const anywhere: JupyterFrontEndPlugin<unknown>[] = [
  pythonPlugin,
  coursePlugin,
  savingPlugin,
  unsavedPlugin,
  wakingPlugin,
  crashPlugin,
  missingCellsPlugin,
  editionsPlugin,
  keysPlugin,
  showingOutputPlugin,
];

const inAWorkshop: JupyterFrontEndPlugin<unknown>[] = [
  freshStartPlugin,
  calmPlugin,
  pupilsPlugin,
  homePlugin,
  barPlugin,
  ownerPlugin,
  linksPlugin,
  leavingPlugin,
];

const onTheSite = [drivePlugin, addressPlugin, onePythonPlugin, stoppingPlugin, keepingPlugin];

export default workshop
  ? [...anywhere, ...inAWorkshop, ...(workshop.isSite ? onTheSite : [labWordsPlugin])]
  : anywhere;
