// What the page asks of match3/notebook/page.py, and what it answers. Paths start at the server's root.

export type Texts = Record<string, string>;

export type Request =
  | { action: "home"; pupil: string | null }
  | { action: "add"; name: string }
  | { action: "rename"; pupil: string; name: string }
  | { action: "hand_in" | "certificate"; pupil: string }
  | { action: "restore"; pupil: string | null; content: string; mine?: boolean }
  | { action: "step" | "reset" | "renew"; path: string };

export interface Reply {
  texts: Texts;
  message?: Message;
  question?: Question;
  file?: { name: string; content: string };
  state?: State;
  step?: Step;
}

export interface Message {
  tone: "good" | "bad" | "plain";
  heading: string;
  lines: string[];
}

export interface Question {
  heading: string;
  lines: string[];
  yes: string;
  no: string;
}

export interface State {
  lang: string;
  title: string;
  most_bytes: number;
  gems: Gem[];
  board: number[][];
  pupils: (Person & { passed: number })[];
  pupil: Pupil | null;
}

export interface Gem {
  color: string;
  outline: [number, number][];
}

export interface Person {
  folder: string;
  /** Empty for a nameless pupil, who still has a label. */
  name: string;
  label: string;
}

export interface Pupil extends Person {
  is_new: boolean;
  passed: number;
  count: number;
  next: number | null;
  overview: string;
  steps: StepProgress[];
}

export interface StepProgress {
  number: number;
  title: string;
  minutes: number;
  path: string;
  state: "passed" | "started" | "new";
  outdated: boolean;
}

export interface Step {
  number: number;
  title: string;
  pupil: Person;
  outdated: boolean;
  cells: EditionCell[];
}

/** A code cell of the fresh edition. A starter cell has the name that it defines. */
export interface EditionCell {
  id: string;
  tags: string[];
  source: string;
  name?: string;
}
