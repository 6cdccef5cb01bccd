// Writes files into a folder, without overwriting any unless told to.
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../puzzle/words.js";
import { causeOf, fail } from "./failure.js";

function inFolder(folder: string, act: () => void): void {
  try {
    act();
  } catch (error) {
    fail(`cannot write in ${printable(folder)}: ${causeOf(error)}`, "Name a folder that can be written to.");
  }
}

/** Fails before any work is done, and before any one file is written. */
export function checkFree(folder: string, names: string[], force: boolean | undefined): void {
  let taken: string | undefined;
  inFolder(folder, () => {
    taken = names.map((name) => join(folder, name)).find((path) => lstatSync(path, { throwIfNoEntry: false }));
  });
  if (taken && !force)
    fail(`${printable(taken)} exists already`, "Add --force to overwrite it, or name another folder.");
}

export function saveFiles(
  folder: string,
  files: Record<string, string | Uint8Array>,
  force: boolean | undefined,
): void {
  checkFree(folder, Object.keys(files), force);
  inFolder(folder, () => {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files))
      writeFileSync(join(folder, name), text, { flag: force ? "w" : "wx" });
  });
}
