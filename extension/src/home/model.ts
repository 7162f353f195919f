// What the home page shows, and what its buttons do.

import type { JupyterFrontEnd } from "@jupyterlab/application";
import { Signal } from "@lumino/signaling";
import { NotSaved, openDocuments, save, saveAndClose } from "../documents";
import { ownerOf } from "../paths";
import type { Message, Pupil, Question, Reply, Request, State } from "../protocol";
import type { Pupils } from "../pupils";
import type { Python } from "../python";
import { Queue } from "../queue";
import { download, NotRead, readStart } from "./files";

export type Paper = "hand_in" | "certificate" | "export";
type Cause = "python" | "saving" | "reading";
type Job = () => Promise<unknown>;

/** What the page is saying or asking, beside the progress. */
export type Prompt =
  | { kind: "message"; message: Message }
  | { kind: "question"; question: Question; content: string }
  | { kind: "name"; purpose: Paper | "rename"; refusal?: Message }
  | { kind: "failure"; cause: Cause; job: Job };

export class HomeModel {
  readonly changed = new Signal<this, void>(this);
  state: State | null = null;
  prompt: Prompt | null = null;
  /** What stands in the name field. */
  typed = "";
  /** Whether the page asks who is working although that was settled. */
  choosing = false;
  private jobs = 0;
  private readonly queue = new Queue();

  constructor(
    private readonly app: JupyterFrontEnd,
    private readonly python: Python,
    private readonly pupils: Pupils,
  ) {}

  get busy(): boolean {
    return this.jobs > 0;
  }

  /** Start afresh, with the progress or with the list of pupils. */
  arrive(choosing: boolean): void {
    this.choosing = choosing;
    this.say(null);
    this.refresh();
  }

  refresh(): void {
    this.attempt(async () => {
      await save(openDocuments(this.app)).catch(console.warn); // JupyterLab tells the learner
      await this.ask({ action: "home", pupil: this.pupils.chosen });
    });
  }

  say(prompt: Prompt | null, typed = ""): void {
    this.prompt = prompt;
    this.typed = typed;
    this.changed.emit();
  }

  choose(pupil: string): void {
    this.act(async () => {
      await saveAndClose(openDocuments(this.app).filter(({ context }) => ownerOf(context.path) !== pupil));
      await this.ask({ action: "home", pupil });
      this.choosing = false;
      this.typed = "";
    });
  }

  add(name: string): void {
    this.act(async () => {
      await saveAndClose(openDocuments(this.app));
      if (refusalIn(await this.ask({ action: "add", name }))) return;
      this.choosing = false;
      this.typed = "";
    });
  }

  /** Open a notebook, after taking the name that a newcomer may have typed. */
  open(pupil: Pupil, path: string): void {
    const name = isNewcomer(pupil) ? this.typed.trim() : "";
    this.act(async () => {
      if (name && refusalIn(await this.ask({ action: "rename", pupil: pupil.folder, name }))) return;
      await this.app.commands.execute("docmanager:open", { path });
    });
  }

  /** Take a name, and then make the paper that it was wanted for. */
  rename(pupil: string, name: string, purpose: Paper | "rename"): void {
    this.act(async () => {
      const refusal = refusalIn(await this.ask({ action: "rename", pupil, name }));
      if (refusal) this.prompt = { kind: "name", purpose, refusal };
      else if (purpose !== "rename") await this.deliver(pupil, purpose);
    });
  }

  make(pupil: string, paper: Paper): void {
    this.act(() => this.deliver(pupil, paper));
  }

  restore(file: File, mostBytes: number): void {
    this.act(async () => this.bringBack(await readStart(file, mostBytes + 1)));
  }

  answer(content: string, mine: boolean): void {
    this.act(() => this.bringBack(content, mine));
  }

  /** Do what a button asks. It replaces whatever the page was saying. */
  act(job: Job): void {
    if (this.busy) return;
    this.prompt = null;
    this.attempt(job);
  }

  private attempt(job: Job): void {
    this.jobs++;
    this.changed.emit();
    void this.queue
      .add(job)
      .catch((error) => {
        this.prompt = { kind: "failure", cause: causeOf(error), job };
      })
      .finally(() => {
        this.jobs--;
        this.changed.emit();
      });
  }

  private async deliver(pupil: string, paper: Paper): Promise<void> {
    await save(openDocuments(this.app));
    const { file } = await this.ask({ action: paper, pupil });
    if (file) download(file.name, file.content);
  }

  private async bringBack(content: string, mine?: boolean): Promise<void> {
    await saveAndClose(openDocuments(this.app));
    const reply = await this.ask({ action: "restore", pupil: this.pupils.chosen, content, mine });
    if (reply.question) this.prompt = { kind: "question", question: reply.question, content };
    else if (!refusalIn(reply)) this.choosing = false;
  }

  private async ask(request: Request): Promise<Reply> {
    const reply = await this.python.ask(request);
    if (reply.message) this.prompt = { kind: "message", message: reply.message };
    // A refused new name says nothing about who is working.
    if (reply.state && !(request.action === "add" && refusalIn(reply))) {
      this.state = reply.state;
      this.pupils.choose(reply.state.pupil?.folder ?? null);
    }
    return reply;
  }
}

export function isNewcomer(pupil: Pupil): boolean {
  return pupil.is_new && !pupil.name;
}

function refusalIn({ message }: Reply): Message | undefined {
  return message?.tone === "bad" ? message : undefined;
}

function causeOf(error: unknown): Cause {
  if (error instanceof NotSaved) return "saving";
  if (error instanceof NotRead) return "reading";
  return "python";
}
