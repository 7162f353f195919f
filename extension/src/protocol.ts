// What the page asks of match3/notebook/page.py, and what it answers. Paths start at the server's root.

export type Texts = Record<string, string>;

export type Request =
  | { action: "home"; pupil: string | null }
  | { action: "add"; name: string }
  | { action: "rename"; pupil: string; name: string }
  | { action: "hand_in" | "certificate" | "export"; pupil: string }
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
  emoji?: string;
  picture?: string;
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
  review: string;
  own_game: string;
  basics: StepProgress[];
  steps: StepProgress[];
  ideas: Idea[];
}

export interface Idea {
  name: string;
  state: "firm" | "shaky" | "met";
}

export interface StepProgress {
  number: number;
  /** Its number among the basics, or among the steps. */
  place: number;
  title: string;
  /** The title with its number. */
  heading: string;
  /** How many of its practice questions are solved, in words; empty if none is. */
  practice: string;
  minutes: number;
  path: string;
  state: "passed" | "started" | "new";
  outdated: boolean;
}

export interface Step {
  number: number;
  heading: string;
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
