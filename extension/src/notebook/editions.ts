// Replacing a notebook: by a fresh copy, or by the course's new edition. Python keeps the old one.

import type { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import { Dialog, showDialog } from "@jupyterlab/apputils";
import { Widget } from "@lumino/widgets";
import { NotSaved, openDocuments, save } from "../documents";
import { button, element } from "../dom";
import { text } from "../texts";
import { type Course, type CourseNotebook, ICourse } from "./course";

type Action = "reset" | "renew";

class Editions {
  private busy = false;
  private hasButton = false;

  constructor(
    private readonly app: JupyterFrontEnd,
    private readonly notebook: CourseNotebook,
  ) {
    notebook.described.connect(() => this.offer());
  }

  private offer(): void {
    const { step, notices } = this.notebook;
    if (step && !this.hasButton && !this.notebook.isCopy) this.addResetButton();
    if (!step?.outdated) {
      notices.hide("edition");
      return;
    }
    notices.show(
      "edition",
      { tone: "plain", heading: text("outdated"), lines: [text("outdated_help")] },
      button("m3w-button", () => this.replace("renew"), text("renew")),
      notices.dismisser("edition", text("not_now")),
    );
  }

  private addResetButton(): void {
    const { toolbar } = this.notebook.panel;
    const node = element(
      "div",
      "m3w-reset",
      button("m3w-link", () => this.askAndReset(), text("reset")),
    );
    toolbar.addItem("match3-reset", new Widget({ node }));
    this.hasButton = true;
  }

  private async askAndReset(): Promise<void> {
    const answer = await showDialog({
      title: text("reset_question"),
      body: text("reset_help"),
      buttons: [
        Dialog.cancelButton({ label: text("cancel") }),
        Dialog.warnButton({ label: text("reset_yes") }),
      ],
      defaultButton: 0,
    });
    if (answer.button.accept) await this.replace("reset");
  }

  private async replace(action: Action): Promise<void> {
    if (this.busy) return;
    const { panel, notices, disk } = this.notebook;
    // What was typed between the save and the reload would be in neither copy.
    this.setBusy(true);
    notices.show("replacing", { tone: "plain", heading: text("busy"), lines: [] });
    try {
      await save(openDocuments(this.app));
      await disk.add(() => this.rewrite(action));
    } catch (error) {
      const key = error instanceof NotSaved ? "saving_failed" : "python_failed";
      notices.show(
        "replacing",
        { tone: "bad", heading: text(key), lines: [text(`${key}_help`)] },
        button("m3w-button", () => this.replace(action), text("try_again")),
        notices.dismisser("replacing", text("cancel")),
      );
    } finally {
      if (!panel.isDisposed) this.setBusy(false);
    }
  }

  private async rewrite(action: Action): Promise<void> {
    const { panel, notices } = this.notebook;
    const { message } = await this.notebook.ask(action);
    if (message?.tone !== "bad") {
      await this.notebook.reload();
      panel.content.activeCellIndex = 0;
      // The kernel still holds what the old cells defined.
      await panel.sessionContext.restartKernel();
    }
    if (message) notices.tell("replacing", message);
    else notices.hide("replacing");
  }

  private setBusy(busy: boolean): void {
    this.busy = busy;
    this.notebook.panel.content.toggleClass("m3w-replacing", busy);
  }
}

export const editionsPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:editions",
  description: "Resets a step, and offers its new edition.",
  autoStart: true,
  requires: [ICourse],
  activate: (app, course: Course) => course.each((notebook) => new Editions(app, notebook)),
};
