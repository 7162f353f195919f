import type { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import { Token } from "@lumino/coreutils";
import { Widget } from "@lumino/widgets";
import { IPupils, type Pupils } from "../pupils";
import { IPython, type Python } from "../python";
import { text } from "../texts";
import { fileInAddress } from "../workshop";
import { HomeModel } from "./model";
import { page } from "./page";

export class Home extends Widget {
  readonly model: HomeModel;
  /** While the site opens a file, the home page is only its background, and needs no Python. */
  awaitsFile = fileInAddress !== null;
  private away = true;
  private comingToChoose = false;

  constructor(
    private readonly app: JupyterFrontEnd,
    private readonly python: Python,
    pupils: Pupils,
  ) {
    super();
    this.id = "m3w-home";
    this.title.label = text("home");
    this.node.tabIndex = -1;
    this.model = new HomeModel(app, python, pupils);
    this.model.changed.connect(() => this.draw());
    // A step may have been passed in another tab.
    document.addEventListener("visibilitychange", () => {
      if (this.isVisible && !document.hidden && !this.model.busy) this.model.refresh();
    });
  }

  /** Come to the front, with the pupil's progress or with the list of pupils. */
  visit(view: "progress" | "pupils"): void {
    this.comingToChoose = view === "pupils";
    if (this.isVisible) this.arrive();
    this.app.shell.activateById(this.id);
  }

  protected override onAfterAttach(): void {
    if (this.isVisible) this.arrive();
  }

  protected override onAfterShow(): void {
    if (this.away) this.arrive();
  }

  /** A change of theme hides the whole window for a moment, and then no message tells of this. */
  override hide(): void {
    super.hide();
    this.away = true;
    this.python.hold(false);
  }

  protected override onActivateRequest(): void {
    this.node.focus();
  }

  /** Home stays, even through "Close All Tabs". */
  protected override onCloseRequest(): void {
    this.visit("progress");
  }

  private arrive(): void {
    if (this.awaitsFile) return;
    this.away = false;
    this.python.hold(true);
    this.model.arrive(this.comingToChoose);
    this.comingToChoose = false;
    this.node.scrollTop = 0;
  }

  private draw(): void {
    const hadFocus = this.node.contains(document.activeElement);
    this.node.replaceChildren(page(this.model));
    this.node.setAttribute("aria-busy", String(this.model.busy));
    if (hadFocus) this.node.focus();
    const prompt = this.node.querySelector(".m3w-prompt");
    prompt?.scrollIntoView({ block: "nearest" });
    if (hadFocus) prompt?.querySelector("input")?.focus();
  }
}

export const IHome = new Token<Home>("match3-workshop:IHome");

export const homePlugin: JupyterFrontEndPlugin<Home> = {
  id: "match3-workshop:home",
  description: "The home page: who is working, their progress, and their hand-in.",
  autoStart: true,
  requires: [IPython, IPupils],
  provides: IHome,
  activate: (app, python: Python, pupils: Pupils) => {
    const home = new Home(app, python, pupils);
    app.shell.add(home, "main");
    return home;
  },
};
