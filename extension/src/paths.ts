const FIRST_PUPIL = ".";

/** The folder of the pupil whose file this is. */
export function ownerOf(path: string): string {
  return /^pupils\/[^/]+(?=\/)/.exec(path)?.[0] ?? FIRST_PUPIL;
}

/** The number that the file name of a step's notebook starts with; null for any other file. */
export function stepNumberOf(path: string): number | null {
  const found = /(?:^|\/)(\d\d)_[^/]*\.ipynb$/.exec(path);
  return found ? Number(found[1]) : null;
}

/** Whether this is a copy of a step's notebook, like `10_find.1.ipynb` or `10_find-Copy1.ipynb`. */
export function isCopy(path: string): boolean {
  return !/(^|\/)\d\d_\w+\.ipynb$/.test(path);
}

export const OVERVIEW = 0;
