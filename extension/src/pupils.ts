import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { Token } from "@lumino/coreutils";
import { Signal } from "@lumino/signaling";
import type { Person, Reply } from "./protocol";
import { IPython, type Python } from "./python";
import { recall, remember } from "./tab-memory";

/** Who is working in this browser tab, and the names that Python has told so far. */
export class Pupils {
  readonly changed = new Signal<this, void>(this);
  readonly byFolder = new Map<string, Person>();
  private working = recall<string>("pupil");

  /** The folder of the pupil at work; null until that is settled. */
  get chosen(): string | null {
    return this.working;
  }

  choose(folder: string | null): void {
    this.working = folder;
    remember("pupil", folder);
    this.changed.emit();
  }

  learn({ state, step }: Reply): void {
    if (state) this.byFolder.clear();
    for (const person of state?.pupils ?? []) this.byFolder.set(person.folder, person);
    if (step) this.byFolder.set(step.pupil.folder, step.pupil);
    this.changed.emit();
  }
}

export const IPupils = new Token<Pupils>("match3-workshop:IPupils");

export const pupilsPlugin: JupyterFrontEndPlugin<Pupils> = {
  id: "match3-workshop:pupils",
  description: "Remembers who is working in this browser tab.",
  requires: [IPython],
  provides: IPupils,
  activate: (_, python: Python) => {
    const pupils = new Pupils();
    python.answered.connect((_, reply) => pupils.learn(reply));
    return pupils;
  },
};
