import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { type Home, IHome } from "../home/plugin";
import { OVERVIEW, stepNumberOf } from "../paths";
import { type Course, ICourse } from "./course";

export const linksPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:links",
  description: "Leads the link to all steps, at a step's foot, to the home page.",
  autoStart: true,
  requires: [ICourse, IHome],
  activate: (_, course: Course, home: Home) => {
    function follow(event: MouseEvent): void {
      const link = (event.target as Element).closest<HTMLAnchorElement>(".jp-MarkdownCell a");
      if (!link || stepNumberOf(link.pathname) !== OVERVIEW) return;
      event.preventDefault();
      event.stopPropagation();
      home.visit("progress");
    }
    course.each(({ panel }) => panel.node.addEventListener("click", follow, { capture: true }));
  },
};
