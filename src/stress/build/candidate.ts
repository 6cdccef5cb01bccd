// A program that is ready to be tested, made from a command or from source.
import { accessSync, constants, statSync } from "node:fs";
import { resolve } from "node:path";
import { printable } from "../../common/wording.js";
import { CannotTestError } from "../run/errors.js";
import type { Launch } from "../run/runner.js";
import { findExecutable, headOf, isFile, whyUnstartable } from "./executable.js";

/** How the judge sets the time limit: from its own solution's time, the same but at least 0.5 s, or 1 s flat. */
export type TimeRule = "usual" | "java" | "javascript";

export interface Candidate {
  readonly launch: Launch;
  /** Its source or its executable, in which to look for the names of files that it opens. */
  readonly text: string;
  readonly timeRule?: TimeRule | undefined;
  /** Started as it is, and not built from source. */
  readonly isCommand?: boolean;
  /** Built here from C or C++: it starts at once, and has the judge's memory. */
  readonly isNative?: boolean;
  /** The judge's limit on its memory, where we allow more so that its answers can still be checked. */
  readonly judgeMemoryMb?: number;
  /** The same with C++'s streams left in step with C's. */
  readonly synchronised?: Launch | undefined;
  /** Builds it again with sanitizers, the first time. Gives nothing where the compiler lacks them. */
  readonly sanitized?: () => Promise<Launch | undefined>;
  /** Builds it again with every 16-bit integer made an int. Gives nothing if it has none. */
  readonly widened?: () => Promise<Launch | undefined>;
  /** What the user should know about the build. */
  readonly remark?: string | undefined;
  /** Why the judge would not build it, although we did. */
  readonly refusal?: string | undefined;
}

export interface CompileError {
  readonly compilerMessage: string;
}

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
export function anchored([name, ...args]: readonly string[]): string[] {
  return [findExecutable(name) ?? name, ...args.map((arg) => (isFile(arg) ? resolve(arg) : arg))];
}

export function fromCommand(command: readonly string[], residentMb: number | undefined): Candidate {
  const obstacle = whyUnstartable(command[0]);
  if (obstacle) throw obstacle;
  // In "python3 sol.py" the user's code is the last file named, and in "./a.out" the only one.
  const code = anchored(command).findLast(isFile) ?? "";
  return { launch: { command, residentMb }, isCommand: true, text: headOf(code, MOST_TEXT) };
}
