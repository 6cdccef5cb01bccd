// What the builds of all the languages share.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { type Launch, type Run, runOnce } from "../run/runner.js";
import type { Candidate } from "../run/subject.js";

export interface Source {
  readonly path: string;
  /** What the compiler's messages call it. */
  readonly name: string;
}

export interface Job extends Source {
  /** An empty folder to build in. */
  readonly folder: string;
  /** The language's tools, in the order of its `needs`. */
  readonly tools: string[];
  readonly memoryMb: number | undefined;
}

export interface CompileError {
  readonly compilerMessage: string;
}

export type Built = Omit<Candidate, "text"> | CompileError;

export const JUDGE_MEMORY_MB = 128;
export const COMPILE_SECONDS = 60;

/** The judge takes one file, whatever its name and its neighbours, so a copy is built. */
export function copied({ path, name, folder }: Job, copyName: string): [copy: string, name: string] {
  copyFileSync(path, join(folder, copyName));
  return [join(folder, copyName), name];
}

export function runTool(folder: string, launch: Launch): Promise<Run> {
  // With TMPDIR here, a compiler that is killed leaves nothing elsewhere.
  return runOnce({ ...launch, env: { ...launch.env, TMPDIR: folder } }, "", { seconds: COMPILE_SECONDS, folder });
}

export function complaintOf({ stoppedFor, stderr, stdout }: Run): CompileError {
  const stopped = stoppedFor ? `The compiler was stopped: it took too much ${stoppedFor}.\n` : "";
  return { compilerMessage: `${stopped}${stderr || stdout}`.trimEnd() || "The compiler failed without a message." };
}
