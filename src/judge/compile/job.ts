// What the builds of all the languages share.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { BuiltProgram } from "../run/program.js";
import { type Launch, type Run, runOnce } from "../run/runner.js";

export interface Source {
  readonly path: string;
  /** What the compiler's messages call it. */
  readonly name: string;
}

export interface BuildRequest extends Source {
  /** An empty folder to build in, which must last as long as the program is needed. */
  readonly folder: string;
  readonly memoryMb: number | undefined;
  /** Goes before the build and the program. It may move their working folder, so a build writes by relative paths. */
  readonly prefix?: readonly string[] | undefined;
}

export interface Toolchain {
  /** The compiler or interpreter, and for Java the runtime after it. */
  readonly tools: string[];
  /** What they need that lies outside their own installation. */
  readonly libraries?: string[];
  readonly env?: Record<string, string>;
}

export type Job = BuildRequest & Toolchain;

export interface CompileError {
  readonly compilerMessage: string;
}

export type BuildOutcome = Omit<BuiltProgram, "text"> | CompileError;

export const JUDGE_MEMORY_MB = 128;
export const COMPILE_SECONDS = 60;

/** The judge takes one file, whatever its name and its neighbours, so a copy is built. */
export function copied({ path, name, folder }: Job, copyName: string): [copy: string, name: string] {
  copyFileSync(path, join(folder, copyName));
  return [join(folder, copyName), name];
}

export function runTool({ folder, prefix }: Job, launch: Launch): Promise<Run> {
  // With TMPDIR here, a compiler that is killed leaves nothing elsewhere.
  return runOnce({ prefix, ...launch, env: { TMPDIR: folder } }, "", { seconds: COMPILE_SECONDS, folder });
}

/** How to start what a job has built. */
export function launchOf({ prefix, env, memoryMb }: Job, command: string[]): Launch {
  return { command, isIsolated: true, prefix, env, residentMb: memoryMb };
}

export function complaintOf({ stoppedFor, stderr, stdout }: Run): CompileError {
  const stopped = stoppedFor ? `The compiler was stopped at its limit on ${stoppedFor}.\n` : "";
  return { compilerMessage: `${stopped}${stderr || stdout}`.trimEnd() || "The compiler failed without a message." };
}

/** The line of a compiler's message that says why it failed. */
export function firstErrorIn({ compilerMessage }: CompileError): string {
  const lines = compilerMessage.split("\n");
  return (lines.find((line) => /error\b|undefined reference/i.test(line)) ?? lines[0]).trim();
}
