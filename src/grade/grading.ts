// The whole of `grade`: every student's program on every test, several programs at a time.
import { sep } from "node:path";
import type { CompileError } from "../judge/compile/job.js";
import { type Diagnosis, diagnose } from "../judge/explain/diagnose.js";
import { counterexampleFrom } from "../judge/find/counterexample.js";
import { resultOf, type StressResult } from "../judge/find/examine.js";
import { boundPassedIn, slownessSentence } from "../judge/report/text.js";
import { BrokenToolError, CannotStartError, NotInstalledError } from "../judge/run/errors.js";
import { fixedLimitFor } from "../judge/run/limits.js";
import { type BuiltProgram, withTrials } from "../judge/run/program.js";
import { tryTest, warmedUp } from "../judge/run/tester.js";
import { isAccepted, type Test, type Trial, type Verdict } from "../judge/run/trial.js";
import { freshFolder, removeFolder } from "../judge/run/workspace.js";
import { build } from "./build.js";
import type { Student } from "./class/roster.js";
import type { Sandbox } from "./sandbox.js";

export interface GradingOptions {
  /** Of the suite. The teacher's own tests have none. */
  readonly seed: number | undefined;
  readonly timeout?: number | undefined;
  readonly memory?: number | undefined;
  readonly jobs: number;
  readonly sandbox?: Sandbox | undefined;
  /** Also works out each student's report, which takes some seconds for a wrong program. */
  readonly wantsReports?: boolean;
  /** Called after each run. */
  readonly onProgress: () => void;
  /** Called in the order of the students, as soon as each one's turn has come. */
  readonly onRow: (row: GradeRow) => void;
}

interface TestResult {
  readonly test: string;
  readonly verdict: Verdict;
  readonly cpuSeconds: number;
}

export interface GradeRow extends Student {
  readonly seed: number | undefined;
  /** One for each test, or none if the student is not graded. */
  readonly results: readonly TestResult[];
  readonly diagnosis: Diagnosis;
  readonly compilerMessage?: string;
  /** Why the judge would refuse the program, whatever its answers. */
  readonly refusals: readonly string[];
  /** It is not graded because this machine lacks something, which is no fault of the student's. */
  readonly needsInstalling?: boolean;
  readonly report?: StressResult | undefined;
}

const SANDBOX_HINT = "If it only starts another tool, put that one first on PATH. --sandbox off does without it.";

export const firstFailed = ({ results }: GradeRow): TestResult | undefined =>
  results.find((result) => !isAccepted(result));

export const passedIn = ({ results, ungraded }: GradeRow): number | undefined =>
  ungraded === undefined ? results.filter(isAccepted).length : undefined;

async function runTests(
  student: Student,
  built: BuiltProgram,
  tests: readonly Test[],
  { seed, timeout, wantsReports, onProgress }: GradingOptions,
): Promise<GradeRow> {
  const fresh = await warmedUp(built, timeout);
  const trials: Trial[] = [];
  for (const test of tests) {
    trials.push(await tryTest(fresh, test, { seconds: fixedLimitFor(fresh, test) }));
    onProgress();
  }
  const failure = trials.find((trial) => !isAccepted(trial));
  const passed = failure ? trials.slice(0, trials.indexOf(failure)) : trials;
  // The same evidence as `stress` has, since that stops at the first failure.
  const beforeFailure = withTrials(fresh, ...passed);
  const diagnosis = failure ? await diagnose(beforeFailure, failure) : [];
  const counterexample =
    wantsReports && failure
      ? await counterexampleFrom(beforeFailure, failure, diagnosis, { seed: seed ?? 1, onProgress: () => {} })
      : undefined;
  const report = resultOf(withTrials(fresh, ...trials), passed, counterexample);
  const bounds = new Set(trials.flatMap(({ run }) => boundPassedIn(run) ?? []));
  const slowness = !failure && report.speed?.slow ? [slownessSentence(report.speed)] : [];
  return {
    ...student,
    seed,
    results: trials.map(({ name, verdict, run }) => ({ test: name, verdict, cpuSeconds: run.cpuSeconds })),
    diagnosis,
    refusals: report.refusals,
    remarks: [...[...bounds].map((bound) => `It ${bound}.`), ...slowness, ...report.remarks, ...student.remarks],
    report: wantsReports ? report : undefined,
  };
}

async function gradeOne(student: Student, tests: readonly Test[], options: GradingOptions): Promise<GradeRow> {
  const blank = { ...student, seed: options.seed, results: [], diagnosis: [], refusals: [] };
  const unbuilt = (error: CompileError): GradeRow => ({
    ...blank,
    results: tests.map((test) => ({ test: test.name, verdict: "compile-error", cpuSeconds: 0 })),
    ...error,
  });
  if (!student.program) return blank;
  const folder = freshFolder();
  try {
    const built = await build({ ...student.program, folder, memoryMb: options.memory }, options.sandbox);
    if ("launch" in built) return await runTests(student, built, tests, options);
    return unbuilt({ compilerMessage: built.compilerMessage.replaceAll(folder + sep, "") });
  } catch (error) {
    if (error instanceof CannotStartError) return unbuilt({ compilerMessage: error.message });
    if (!(error instanceof NotInstalledError)) throw error;
    const hint = options.sandbox && error instanceof BrokenToolError ? SANDBOX_HINT : error.hint;
    return { ...blank, ungraded: `${error.message}. ${hint}`, needsInstalling: true };
  } finally {
    removeFolder(folder);
  }
}

export async function gradeAll(students: Student[], tests: readonly Test[], options: GradingOptions): Promise<void> {
  const rows: (GradeRow | undefined)[] = [];
  let [started, reported] = [0, 0];
  const work = async (): Promise<void> => {
    while (started < students.length) {
      const index = started++;
      rows[index] = await gradeOne(students[index], tests, options);
      for (let row = rows[reported]; row; row = rows[++reported]) options.onRow(row);
    }
  };
  await Promise.all(Array.from({ length: Math.min(options.jobs, students.length) }, work));
}
