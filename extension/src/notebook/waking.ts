// A widget that its kernel no longer holds is hidden, and an offer to run the cells again stands in its place.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { CodeCell } from "@jupyterlab/cells";
import { NotebookActions } from "@jupyterlab/notebook";
import type { ServiceManager } from "@jupyterlab/services";
import { button, card } from "../dom";
import { defaultKernelName } from "../kernels";
import { hasTexts, text } from "../texts";
import { type Course, type CourseNotebook, ICourse } from "./course";
import { LivingWidgets } from "./living-widgets";

const WIDGET = "application/vnd.jupyter.widget-view+json";

type Offer = "unsure" | "asleep" | "waking";

class Waker {
  private readonly living: LivingWidgets;
  private waking = false;
  private timer = 0;

  constructor(
    private readonly notebook: CourseNotebook,
    private readonly services: ServiceManager.IManager,
  ) {
    const { panel } = notebook;
    this.living = new LivingWidgets(panel.sessionContext, () => this.drawSoon());
    panel.context.model.contentChanged.connect(() => this.drawSoon());
    notebook.described.connect(() => this.drawSoon());
  }

  private get codeCells(): CodeCell[] {
    return this.notebook.panel.content.widgets.filter((cell) => cell instanceof CodeCell);
  }

  private get offer(): Offer {
    if (this.waking) return "waking";
    return this.living.known ? "asleep" : "unsure";
  }

  private drawSoon(): void {
    this.timer ||= window.setTimeout(() => {
      this.timer = 0;
      if (this.notebook.panel.isDisposed || !hasTexts()) return;
      for (const cell of this.codeCells) this.draw(cell);
    });
  }

  /** However many dead widgets a cell shows, it gets one offer. */
  private draw(cell: CodeCell): void {
    let offered = false;
    cell.outputArea.widgets.forEach(({ node }, index) => {
      const view = cell.model.outputs.get(index)?.data[WIDGET] as { model_id: string } | undefined;
      const dead = view !== undefined && !this.living.has(view.model_id);
      const wanted = dead && !offered ? this.offer : undefined;
      offered ||= dead;
      node.classList.toggle("m3w-asleep", dead);
      const shown = node.querySelector<HTMLElement>(".m3w-offer");
      if (shown?.dataset.offer === wanted) return;
      shown?.remove();
      if (wanted) node.append(this.offerCard(cell, wanted));
    });
  }

  private offerCard(cell: CodeCell, offer: Offer): HTMLElement {
    const lines = offer === "asleep" ? [text("asleep_help")] : [];
    const buttons = offer === "asleep" ? [button("m3w-button", () => this.wake(cell), text("wake"))] : [];
    const made = card({ tone: "plain", heading: text(offer), lines }, ...buttons);
    made.classList.add("m3w-offer");
    made.dataset.offer = offer;
    return made;
  }

  private async wake(target: CodeCell): Promise<void> {
    if (this.waking) return;
    this.waking = true;
    this.notebook.notices.hide("waking");
    this.drawSoon();
    try {
      await this.startKernel();
      await this.runDownTo(target);
    } catch (error) {
      console.warn(error);
      this.complain("python_failed");
    } finally {
      this.waking = false;
      this.drawSoon();
    }
  }

  private async startKernel(): Promise<void> {
    const { sessionContext } = this.notebook.panel;
    await this.services.sessions.refreshRunning(); // which drops a session that was shut down elsewhere
    const kernel = sessionContext.session?.kernel;
    if (kernel && kernel.status !== "dead") return;
    const name = sessionContext.prevKernelName || (await defaultKernelName(this.services));
    await sessionContext.changeKernel({ name });
  }

  /** One cell at a time: an error would cancel those sent with it, and take the offer away with their outputs. */
  private async runDownTo(target: CodeCell): Promise<void> {
    const { content, sessionContext } = this.notebook.panel;
    const cells = this.codeCells;
    for (const cell of cells.slice(0, cells.indexOf(target) + 1)) {
      if (cell.isDisposed) continue;
      const succeeded = await NotebookActions.runCells(content, [cell], sessionContext);
      if (content.isDisposed) return;
      if (succeeded && cell !== target) continue;
      content.activeCellIndex = content.widgets.indexOf(cell);
      await content.scrollToCell(cell, "start");
      if (cell !== target) this.complain("wake_stopped");
      return;
    }
  }

  private complain(key: string): void {
    this.notebook.notices.tell("waking", { tone: "bad", heading: text(key), lines: [text(`${key}_help`)] });
  }
}

export const wakingPlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:waking",
  description: "Tells a dead board from a live one, and offers to wake it.",
  autoStart: true,
  requires: [ICourse],
  activate: (app, course: Course) => course.each((notebook) => new Waker(notebook, app.serviceManager)),
};
