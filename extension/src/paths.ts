const FIRST_PUPIL = ".";

/** The folder of the pupil whose file this is. */
export function ownerOf(path: string): string {
  return /^pupils\/[^/]+(?=\/)/.exec(path)?.[0] ?? FIRST_PUPIL;
}

/** The number that the file name of a step's notebook starts with; null for any other file. */
export function stepNumberOf(path: string): number | null {
  const found = /(?:^|\/)(\d\d)(?:b(\d))?_[^/]*\.ipynb$/.exec(path);
  if (!found) return null;
  return found[2] ? BASICS + Number(found[2]) : Number(found[1]);
}

/** Whether this is a copy of a step's notebook, like `10_find.1.ipynb` or `10_find-Copy1.ipynb`. */
export function isCopy(path: string): boolean {
  return !/(^|\/)\d\d(b\d)?_\w+\.ipynb$/.test(path);
}

export const OVERVIEW = 0;
/** The first of the notebooks that come after the steps. */
export const OWN_GAME = 98;
/** The first notebook of the basics is 101, and its file's name starts with `00b1`. */
const BASICS = 100;
