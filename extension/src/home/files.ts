import { fromBase64, toBase64 } from "../base64";
import { element } from "../dom";

/** A browser may still be asking where to put the file, so its address lasts a while. */
const ADDRESS_LIFE = 600_000;

export function download(name: string, content: string): void {
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([fromBase64(content)], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE);
}

/** Safari forgets an input that nothing refers to, even while its dialog is open. */
const picker = element("input", "");
picker.type = "file";

export function pickFile(picked: (file: File) => void): void {
  picker.value = "";
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) picked(file);
  };
  picker.click();
}

/** A file's first bytes, in base64. */
export async function readStart(file: File, count: number): Promise<string> {
  const bytes = await file
    .slice(0, count)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) throw new NotRead();
  return toBase64(new Uint8Array(bytes));
}

export class NotRead extends Error {}
