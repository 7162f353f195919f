// What this browser tab remembers over a reload. A browser may refuse, and then it remembers nothing.

import { PageConfig } from "@jupyterlab/coreutils";
import { workshop } from "./workshop";

function fullKey(key: string): string {
  return `match3 ${PageConfig.getBaseUrl()} ${workshop?.start ?? ""} ${key}`;
}

export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(fullKey(key)) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(fullKey(key), JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}
