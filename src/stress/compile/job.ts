// What the builds of all the languages share.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { type Launch, type Run, runOnce } from "../run/runner.js";
import type { Sandbox } from "../run/sandbox.js";
import type { Candidate } from "../run/subject.js";

export interface Source {
  readonly path: string;
  /** What the compiler's messages call it. */
  readonly name: string;
  /** The only files of the user's that it can include in a sandbox. */
  readonly headers?: readonly string[];
}

export interface Order extends Source {
  /** An empty folder to build in, which must last as long as the program is needed. */
  readonly folder: string;
  readonly memoryMb: number | undefined;
  readonly sandbox?: Sandbox | undefined;
}

export interface Toolchain {
  /** The compiler or interpreter, and for Java the runtime after it. */
  readonly tools: string[];
  /** What they need that lies outside their own installation. */
  readonly libraries?: string[];
  readonly env?: Record<string, string>;
}

export interface Job extends Order, Toolchain {
  /** What the build and the program may read in a sandbox. */
  readonly visible: readonly string[];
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

export function runTool({ folder, sandbox, visible }: Job, launch: Launch): Promise<Run> {
  // With TMPDIR here, a compiler that is killed leaves nothing elsewhere.
  return runOnce({ sandbox, visible, ...launch, env: { TMPDIR: folder } }, "", { seconds: COMPILE_SECONDS, folder });
}

/** How to start what a job has built. */
export function launchOf({ sandbox, visible, env, memoryMb }: Job, command: string[]): Launch {
  return { command, isIsolated: true, sandbox, visible, env, residentMb: memoryMb };
}

export function complaintOf({ stoppedFor, stderr, stdout }: Run): CompileError {
  const stopped = stoppedFor ? `The compiler was stopped: it took too much ${stoppedFor}.\n` : "";
  return { compilerMessage: `${stopped}${stderr || stdout}`.trimEnd() || "The compiler failed without a message." };
}
