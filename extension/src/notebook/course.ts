import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { INotebookTracker, type NotebookPanel } from "@jupyterlab/notebook";
import { Token } from "@lumino/coreutils";
import { Signal } from "@lumino/signaling";
import type { Widget } from "@lumino/widgets";
import { isCopy, OVERVIEW, OWN_GAME } from "../paths";
import type { Reply, Step } from "../protocol";
import { IPython, type Python } from "../python";
import { Queue } from "../queue";
import { text } from "../texts";
import { Notices } from "./notices";
import { SavedTyping } from "./typing";

/** An open notebook of the course. */
export class CourseNotebook {
  /** Python has answered about it. */
  readonly described = new Signal<this, void>(this);
  readonly notices: Notices;
  readonly typing: SavedTyping;
  /** Whatever writes or reloads its file takes turns here. */
  readonly disk = new Queue();
  step: Step | null = null;

  constructor(
    readonly panel: NotebookPanel,
    readonly number: number,
    private readonly python: Python,
  ) {
    this.notices = new Notices(panel);
    this.typing = new SavedTyping(panel);
  }

  get isCopy(): boolean {
    return isCopy(this.panel.context.path);
  }

  get title(): string {
    if (this.isCopy) return this.panel.title.label;
    if (this.number === OVERVIEW) return text("how_it_works");
    if (this.step) return this.step.heading;
    return this.number < OWN_GAME ? text("step_number", { number: this.number }) : "";
  }

  /** Show what the file holds now. */
  async reload(): Promise<void> {
    await this.panel.context.revert();
    this.typing.noteReloaded();
  }

  /** Python may find the file half written. Only its second look holds saves up: the first can be slow. */
  async describe(): Promise<void> {
    await this.ask("step");
    if (!this.step) await this.disk.add(() => this.ask("step"));
  }

  async ask(action: "step" | "reset" | "renew"): Promise<Reply> {
    const reply = await this.python.ask({ action, path: this.panel.context.path });
    this.step = reply.step ?? this.step;
    if (!this.panel.isDisposed) this.described.emit();
    return reply;
  }
}

export class Course {
  readonly opened = new Signal<this, CourseNotebook>(this);
  /** In the order of their opening. */
  notebooks: CourseNotebook[] = [];

  /** Call `care` for each notebook of the course, now and as they open. */
  each(care: (notebook: CourseNotebook) => void): void {
    this.notebooks.forEach(care);
    this.opened.connect((_, notebook) => care(notebook));
  }

  /** The step that was opened last, if it is still open. */
  get latest(): CourseNotebook | undefined {
    return this.notebooks.filter(({ isCopy }) => !isCopy).pop();
  }

  find(widget: Widget): CourseNotebook | undefined {
    return this.notebooks.find(({ panel }) => panel === widget);
  }

  add(notebook: CourseNotebook): void {
    this.notebooks.push(notebook);
    notebook.panel.disposed.connect(() => {
      this.notebooks = this.notebooks.filter((other) => other !== notebook);
    });
    this.opened.emit(notebook);
  }
}

export const ICourse = new Token<Course>("match3-workshop:ICourse");

export const coursePlugin: JupyterFrontEndPlugin<Course> = {
  id: "match3-workshop:course",
  description: "Knows which open notebooks belong to the course.",
  requires: [INotebookTracker, IPython],
  provides: ICourse,
  activate: (_, tracker: INotebookTracker, python: Python) => {
    const course = new Course();

    async function consider(panel: NotebookPanel): Promise<void> {
      await panel.context.ready;
      const about = panel.model?.getMetadata("match3");
      if (panel.isDisposed || typeof about?.step !== "number" || typeof about.lang !== "string") return;
      // A second view of an open notebook shares its file and its kernel.
      if (course.notebooks.some((open) => open.panel.context === panel.context)) return;
      const notebook = new CourseNotebook(panel, about.step, python);
      course.add(notebook);
      await notebook.describe().catch(() => undefined); // the notebook works without the answer
    }

    tracker.forEach((panel) => void consider(panel));
    tracker.widgetAdded.connect((_, panel) => void consider(panel));
    return course;
  },
};
