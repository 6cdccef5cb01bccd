// The whole of `grade`: every submission on every test, several submissions at a time.

import { resolve } from "node:path";
import { type Candidate, type CompileError, checkReadable, fromCommand } from "../build/candidate.js";
import { findExecutable } from "../build/executable.js";
import { fromSource, languageOf, toolsFor } from "../build/languages.js";
import { type Diagnosis, diagnose } from "../explain/diagnose.js";
import { Tester } from "../run/tester.js";
import { isSameResult, type Test, type Trial, type Verdict } from "../run/trial.js";
import { CannotStartError } from "../run/workspace.js";

export interface MarkingOptions {
  readonly seed: number;
  readonly timeout: number | undefined;
  readonly memory: number | undefined;
  readonly jobs: number;
  /** Called after each run. */
  readonly onProgress: () => void;
  /** Called in the order of the submissions, as soon as each one's turn has come. */
  readonly onRow: (row: GradeRow) => void;
}

export interface GradeRow {
  readonly name: string;
  /** One for each test. */
  readonly results: readonly { test: string; verdict: Verdict; cpuSeconds: number }[];
  readonly diagnosis: Diagnosis;
  readonly compilerMessage?: string;
}

/** Throws for what is the teacher's to mend, before any time is spent. */
export function checkSubmissions(paths: readonly string[]): void {
  for (const path of paths) {
    checkReadable(path);
    const language = languageOf(path);
    if (language) toolsFor(language, path);
  }
}

async function prepare(path: string, memory: number | undefined): Promise<Candidate | CompileError> {
  const language = languageOf(path);
  if (language) return fromSource(language, path, memory);
  if (!findExecutable(resolve(path)))
    return { compilerMessage: "It is neither a program nor source in C, C++, Python, Java or JavaScript." };
  const candidate = fromCommand([resolve(path)], memory);
  return { ...candidate, launch: { ...candidate.launch, isApart: true } };
}

async function runTests(
  candidate: Candidate,
  tests: readonly Test[],
  options: MarkingOptions,
): Promise<Omit<GradeRow, "name">> {
  const tester = new Tester(candidate, options.timeout);
  await tester.warmUp();
  const results: GradeRow["results"][number][] = [];
  let failure: Trial | undefined;
  let hasHung = false;
  for (const test of tests) {
    const isHasty: boolean = hasHung && options.timeout === undefined;
    const trial: Trial = await tester.try(test, {
      seconds: isHasty ? tester.shortLimitFor(test) : tester.limitFor(test),
    });
    results.push({ test: test.name, verdict: trial.verdict, cpuSeconds: trial.run.cpuSeconds });
    hasHung ||= trial.verdict === "time-limit";
    if (trial.verdict !== "accepted") failure ??= trial;
    options.onProgress();
  }
  if (!failure) return { results, diagnosis: [] };
  const isDeterministic = failure.verdict === "time-limit" || isSameResult(failure, await tester.try(failure));
  return { results, diagnosis: await diagnose(tester, failure, isDeterministic, options.seed) };
}

async function markOne(name: string, tests: readonly Test[], options: MarkingOptions): Promise<GradeRow> {
  const unbuilt = (error: CompileError): GradeRow => ({
    name,
    results: tests.map((test) => ({ test: test.name, verdict: "compile-error", cpuSeconds: 0 })),
    diagnosis: [],
    ...error,
  });
  try {
    const candidate = await prepare(name, options.memory);
    return "launch" in candidate ? { name, ...(await runTests(candidate, tests, options)) } : unbuilt(candidate);
  } catch (error) {
    if (!(error instanceof CannotStartError)) throw error;
    return unbuilt({ compilerMessage: error.message });
  }
}

export async function markAll(
  paths: readonly string[],
  tests: readonly Test[],
  options: MarkingOptions,
): Promise<void> {
  const rows: (GradeRow | undefined)[] = [];
  let [started, reported] = [0, 0];
  const work = async (): Promise<void> => {
    while (started < paths.length) {
      const index = started++;
      rows[index] = await markOne(paths[index], tests, options);
      for (let row = rows[reported]; row; row = rows[++reported]) options.onRow(row);
    }
  };
  await Promise.all(Array.from({ length: Math.min(options.jobs, paths.length) }, work));
}
