import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { button } from "../dom";
import { type Home, IHome } from "../home/plugin";
import { ownerOf } from "../paths";
import { IPupils, type Pupils } from "../pupils";
import { text } from "../texts";
import { type Course, type CourseNotebook, ICourse } from "./course";

export const ownerPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:owner",
  description: "Says so when a notebook belongs to someone other than the pupil at work.",
  autoStart: true,
  requires: [ICourse, IPupils, IHome],
  activate: (_, course: Course, pupils: Pupils, home: Home) => {
    function look({ panel, notices }: CourseNotebook): void {
      const owner = pupils.byFolder.get(ownerOf(panel.context.path));
      if (!owner || pupils.chosen === null || pupils.chosen === owner.folder) {
        notices.hide("owner");
        return;
      }
      const name = owner.label;
      notices.show(
        "owner",
        { tone: "bad", heading: text("other_owner", { name }), lines: [text("other_owner_help")] },
        button("m3w-button", () => home.visit("progress"), text("back_to_mine")),
        button("m3w-link", () => home.model.choose(owner.folder), text("i_am", { name })),
      );
    }
    course.each(look);
    pupils.changed.connect(() => course.notebooks.forEach(look));
  },
};
