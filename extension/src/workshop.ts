import { PageConfig } from "@jupyterlab/coreutils";
import type { Texts } from "./protocol";

/** What the launcher puts in the page config. */
interface Workshop {
  lang: string;
  texts: Texts;
  /** Translations of JupyterLab's own words, by their English. */
  labWords: Record<string, string>;
  /** Differs from one start of the server to the next. */
  start: string;
  /** Whether Python runs in this browser. */
  isSite: boolean;
}

const given = PageConfig.getOption("match3Workshop");

/** Null in an ordinary JupyterLab. */
export const workshop: Workshop | null = given ? JSON.parse(given) : null;

/** The file that the site opens first, in place of the home page. */
export const fileInAddress = workshop?.isSite ? new URLSearchParams(location.search).get("path") : null;
