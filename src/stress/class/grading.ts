// The whole of `grade`: every student's program on every test, several programs at a time.
import { resolve } from "node:path";
import { fromCommand } from "../compile/command.js";
import { findExecutable, interpretersOf } from "../compile/executable.js";
import type { CompileError, Order } from "../compile/job.js";
import { fromSource, languageOf } from "../compile/languages.js";
import { type Diagnosis, diagnose } from "../explain/diagnose.js";
import { counterexampleFrom } from "../find/counterexample.js";
import { resultOf, type StressResult } from "../find/examine.js";
import { CannotStartError, NotInstalledError } from "../run/errors.js";
import { limitFor, shortLimitFor } from "../run/limits.js";
import { installationOf, type Sandbox } from "../run/sandbox.js";
import { after, type Candidate } from "../run/subject.js";
import { tryTest, warmedUp } from "../run/tester.js";
import { isAccepted, type Test, type Trial, type Verdict } from "../run/trial.js";
import { freshFolder, removeFolder } from "../run/workspace.js";
import type { Student } from "./roster.js";

export interface GradingOptions {
  readonly seed: number;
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

export const firstFailed = ({ results }: GradeRow): TestResult | undefined =>
  results.find((result) => !isAccepted(result));

export const passedIn = ({ results, ungraded }: GradeRow): number | undefined =>
  ungraded === undefined ? results.filter(isAccepted).length : undefined;

async function prepare(order: Order): Promise<Candidate | CompileError> {
  const language = languageOf(order.path);
  if (language) return fromSource(language, order);
  const [path, { sandbox }] = [resolve(order.path), order];
  if (!findExecutable(path))
    return { compilerMessage: "It is neither a program nor source in C, C++, Python, Java, JavaScript or TypeScript." };
  const candidate = fromCommand([path], order.memoryMb);
  const interpreters = sandbox ? interpretersOf(path).flatMap((name) => findExecutable(name) ?? []) : [];
  const visible = [path, ...interpreters.flatMap(installationOf)];
  return { ...candidate, launch: { ...candidate.launch, isIsolated: true, sandbox, visible } };
}

async function runTests(
  student: Student,
  candidate: Candidate,
  tests: readonly Test[],
  { seed, timeout, wantsReports, onProgress }: GradingOptions,
): Promise<GradeRow> {
  const fresh = await warmedUp(candidate, timeout);
  const trials: Trial[] = [];
  for (const test of tests) {
    const hasHung = timeout === undefined && trials.some(({ verdict }) => verdict === "time-limit");
    const subject = after(fresh, ...trials);
    trials.push(await tryTest(subject, test, { seconds: (hasHung ? shortLimitFor : limitFor)(subject, test) }));
    onProgress();
  }
  const failure = trials.find((trial) => !isAccepted(trial));
  const passed = failure ? trials.slice(0, trials.indexOf(failure)) : trials;
  // The same evidence as `stress` has, since that stops at the first failure.
  const beforeFailure = after(fresh, ...passed);
  const diagnosis = failure ? await diagnose(beforeFailure, failure) : [];
  const counterexample =
    wantsReports && failure
      ? await counterexampleFrom(beforeFailure, failure, diagnosis, { seed, onProgress: () => {} })
      : undefined;
  const report = resultOf(after(fresh, ...trials), passed, counterexample);
  return {
    ...student,
    results: trials.map(({ name, verdict, run }) => ({ test: name, verdict, cpuSeconds: run.cpuSeconds })),
    diagnosis,
    refusals: report.refusals,
    remarks: [...report.remarks, ...student.remarks],
    report: wantsReports ? report : undefined,
  };
}

async function gradeOne(student: Student, tests: readonly Test[], options: GradingOptions): Promise<GradeRow> {
  const blank = { ...student, results: [], diagnosis: [], refusals: [] };
  const unbuilt = (error: CompileError): GradeRow => ({
    ...blank,
    results: tests.map((test) => ({ test: test.name, verdict: "compile-error", cpuSeconds: 0 })),
    ...error,
  });
  if (!student.program) return blank;
  const folder = freshFolder();
  try {
    const candidate = await prepare({ ...student.program, folder, memoryMb: options.memory, sandbox: options.sandbox });
    return "launch" in candidate ? await runTests(student, candidate, tests, options) : unbuilt(candidate);
  } catch (error) {
    if (error instanceof CannotStartError) return unbuilt({ compilerMessage: error.message });
    if (!(error instanceof NotInstalledError)) throw error;
    return { ...blank, ungraded: `${error.message}. ${error.hint}`, needsInstalling: true };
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
