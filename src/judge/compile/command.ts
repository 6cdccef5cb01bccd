// A program that is started as it is, with no build.
import { accessSync, constants, statSync } from "node:fs";
import { resolve } from "node:path";
import { printable } from "../../common/wording.js";
import { CannotTestError } from "../run/errors.js";
import type { BuiltProgram } from "../run/program.js";
import { findExecutable, headOf, isFile, whyUnstartable } from "./executable.js";

export const MOST_TEXT = 1 << 22;

/** Throws unless `path` is a plain file that can be read. */
export function checkReadable(path: string): void {
  const refuse = (cause: string, hint: string): never => {
    throw new CannotTestError(`cannot read ${printable(path)}: ${cause}`, hint);
  };
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    const isDenied = (error as NodeJS.ErrnoException).code === "EACCES";
    refuse(isDenied ? "permission denied" : "there is no such file", "Check the name.");
  }
  if (statSync(path).isDirectory()) refuse("it is a folder", "Name the files in it.");
  if (!isFile(path)) refuse("it is not a plain file", "Save it in one.");
}

/** The same command, fit to run in any folder. */
export function withFullPaths([name, ...args]: readonly string[]): string[] {
  return [findExecutable(name) ?? name, ...args.map((arg) => (isFile(arg) ? resolve(arg) : arg))];
}

export function fromCommand(command: readonly string[], residentMb: number | undefined): BuiltProgram {
  const error = whyUnstartable(command[0]);
  if (error) throw error;
  // In "python3 sol.py" the user's code is the last file named, and in "./a.out" the only one.
  const code = withFullPaths(command).findLast(isFile) ?? "";
  return { launch: { command, residentMb }, isCommand: true, text: headOf(code, MOST_TEXT) };
}
