// The slim bar above every page: Home, the step, the files, and whose they are.

import { ILabShell, type JupyterFrontEnd, type JupyterFrontEndPlugin } from "@jupyterlab/application";
import { DocumentWidget } from "@jupyterlab/docregistry";
import { Widget } from "@lumino/widgets";
import { button, type Child, element, updateChildren } from "../dom";
import { type Home, IHome } from "../home/plugin";
import { type IconName, icon } from "../icons";
import { type Course, ICourse } from "../notebook/course";
import { ownerOf } from "../paths";
import { IPupils, type Pupils } from "../pupils";
import { text } from "../texts";

class Bar extends Widget {
  constructor(
    private readonly app: JupyterFrontEnd,
    private readonly shell: ILabShell,
    private readonly home: Home,
    private readonly pupils: Pupils,
    private readonly course: Course,
  ) {
    super();
    this.id = "m3w-bar";
  }

  private get current(): Widget {
    return this.shell.currentWidget ?? this.home;
  }

  private get folder(): string | null {
    const { current } = this;
    return current instanceof DocumentWidget ? ownerOf(current.context.path) : this.pupils.chosen;
  }

  protected override onUpdateRequest(): void {
    const { current, folder } = this;
    const parts = [
      item("m3w-to-home", "home", text("home"), () => this.home.visit("progress")),
      element("div", "m3w-place", ...(current === this.home ? [] : this.place(current))),
      folder ? item("m3w-files", "folder", text("files"), () => this.toggleFiles()) : null,
      folder ? this.owner(folder) : null,
      this.app.commands.hasCommand("hub:logout") && current === this.home ? this.signOut() : null,
    ];
    updateChildren(
      this.node,
      parts.filter((part) => part !== null),
    );
    document.title = [this.titleOf(current), text("title")].join(" · ");
  }

  /** The page on show. Beside another file, the open step is a way back. */
  private place(current: Widget): Child[] {
    const step = this.course.latest?.panel;
    const here = element("b", "", this.titleOf(current));
    if (!step || step === current) return [here];
    return [button("m3w-item m3w-back", () => this.goBack(), this.titleOf(step)), here];
  }

  private titleOf(widget: Widget): string {
    return this.course.find(widget)?.title ?? widget.title.label;
  }

  private owner(folder: string): HTMLElement {
    const person = this.pupils.byFolder.get(folder);
    const alone = this.pupils.byFolder.size === 1 && person?.name === "";
    const label = person && !alone ? person.label : text("change_pupil");
    const made = item("m3w-owner", "person", label, () => this.home.visit("pupils"));
    made.title = text("change_pupil");
    return made;
  }

  private signOut(): HTMLElement {
    return button("m3w-item", () => this.app.commands.execute("hub:logout"), text("sign_out"));
  }

  private goBack(): void {
    if (this.course.latest) this.shell.activateById(this.course.latest.panel.id);
  }

  private async toggleFiles(): Promise<void> {
    const { folder } = this;
    if (!this.shell.leftCollapsed) return this.shell.collapseLeft();
    await this.app.commands.execute("filebrowser:go-to-path", { path: folder === "." ? "/" : folder });
  }
}

function item(classes: string, sign: IconName, label: string, action: () => unknown): HTMLElement {
  const made = button(`m3w-item ${classes}`, action, icon(sign), element("span", "", label));
  made.setAttribute("aria-label", label); // a narrow window shows only the icon
  return made;
}

export const barPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:bar",
  description: "The bar with Home, the step, the pupil's files and their name.",
  autoStart: true,
  requires: [ILabShell, IHome, IPupils, ICourse],
  activate: (app, shell: ILabShell, home: Home, pupils: Pupils, course: Course) => {
    const bar = new Bar(app, shell, home, pupils, course);
    shell.add(bar, "top", { rank: 0 });
    shell.currentChanged.connect(() => bar.update());
    shell.currentPathChanged.connect(() => bar.update());
    pupils.changed.connect(() => bar.update());
    course.each((notebook) => {
      bar.update();
      notebook.described.connect(() => bar.update());
    });
    void app.restored.then(() => bar.update());

    // The file list must not go on showing the last pupil's folder.
    let chosen = pupils.chosen;
    pupils.changed.connect(() => {
      if (chosen !== null && chosen !== pupils.chosen) shell.collapseLeft();
      chosen = pupils.chosen;
    });
  },
};
