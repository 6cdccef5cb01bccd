// The temporary folder in which programs are built and run.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printable } from "../../common/wording.js";
import { CannotTestError } from "./errors.js";

let root: string | undefined;

/** A new, empty folder, which lasts until `removeWorkspace` at most. */
export function freshFolder(): string {
  try {
    root ??= mkdtempSync(join(realpathSync(tmpdir()), "doublemaze-stress-"));
    return mkdtempSync(join(root, "d"));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
    const cause = code === "ENOENT" ? "it does not exist" : `it cannot be written to (${code})`;
    throw new CannotTestError(
      `cannot use the temporary folder ${printable(root ?? tmpdir())}: ${cause}`,
      `Set ${variable} to a folder that can be written to.`,
    );
  }
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // A program may have made its files impossible to remove. That must not cost its verdict.
  }
}

export function removeWorkspace(): void {
  if (root) removeFolder(root);
}
