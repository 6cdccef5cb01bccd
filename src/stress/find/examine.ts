// The whole of `stress`: find a failure, diagnose it, shrink it and confirm it, or else say how fast the program is.

import { counted } from "../../common/wording.js";
import { randomFor } from "../../generate/random.js";
import type { Candidate } from "../build/candidate.js";
import { type Diagnosis, diagnose } from "../explain/diagnose.js";
import { causeOfFinding } from "../explain/experiments.js";
import { sanitizerFinding } from "../run/sanitizer.js";
import { SanitizedTester, Tester } from "../run/tester.js";
import { firstWrong, isSameResult, largestSize, type Test, type Trial, testOf } from "../run/trial.js";
import { randomTests, type Stage, suiteTests } from "./batches.js";
import { Shrinker } from "./shrink.js";

export interface StressOptions {
  readonly seed: number;
  /** When it is given, that many random puzzles are run however long they take. */
  readonly count: number | undefined;
  readonly timeout: number | undefined;
  readonly onProgress: (text: string) => void;
}

export interface Counterexample {
  /** The test that failed first. */
  readonly testName: string;
  /** What is left of it after shrinking. */
  readonly trial: Trial;
  readonly isDeterministic: boolean;
  /** The puzzle that it got wrong, it gets right when that one comes alone. */
  readonly needsCompany: boolean;
  /** Only the build with sanitizers failed. */
  readonly isSanitized: boolean;
  readonly diagnosis: Diagnosis;
}

export interface StressResult {
  /** Puzzles that the program got right before any failure. */
  readonly passed: number;
  readonly failure?: Counterexample;
  /** Of the suite's tests, if all were passed. */
  readonly slowest?: Trial;
  /** What else the user should know. */
  readonly remarks: string[];
}

const DEFAULT_COUNT = 3000;
const LARGEST_SMALL_SIZE = 12;
/** What each stage of random puzzles may take: of the program's CPU time, and in all. */
const STAGE_SECONDS = { cpu: 4, clock: 12 };
/** A program that has had this much CPU time gets no more random puzzles. */
const ENOUGH_CPU_SECONDS = 20;
/** The CPU time that the build with sanitizers may take, and about how much slower it is. */
const SANITIZED = { seconds: 8, slowdown: 4 };
const CONFIRMATIONS = 4;

/** Hands out tests for as long as a stage may last. */
function* within(tester: Tester, tests: Iterable<Test>, onCut: () => void): Generator<Test> {
  const cpuSeconds = (): number => tester.history.reduce((sum, { run }) => sum + run.cpuSeconds, 0);
  const lastCpu = Math.min(ENOUGH_CPU_SECONDS, cpuSeconds() + STAGE_SECONDS.cpu);
  const deadline = Date.now() + 1000 * STAGE_SECONDS.clock;
  for (const test of tests) {
    if (cpuSeconds() > lastCpu || Date.now() > deadline) return onCut();
    yield test;
  }
}

async function repeats(tester: Tester, trial: Trial): Promise<boolean> {
  for (let round = 0; round < (trial.run.cpuSeconds < 0.5 ? CONFIRMATIONS : 1); round++) {
    if (!isSameResult(trial, await tester.try(trial))) return false;
  }
  return true;
}

/** The failure to show, and whether it happens every time. */
async function shrink(tester: Tester, found: Trial, { seed, onProgress }: StressOptions): Promise<[Trial, boolean]> {
  const describe = ({ boards }: Trial): void =>
    onProgress(`Shrinking a failure: ${counted(boards.length, "puzzle")}, size ${largestSize(boards)}`);
  const shrunk = await new Shrinker(tester, found, describe).shrink(randomFor(seed, -2));
  if (found.verdict !== "time-limit") return [shrunk, await repeats(tester, shrunk)];
  const again = await tester.try(shrunk);
  if (again.verdict === "time-limit") return [again, true];
  // The short waits took a slow run for a hang, so the input that really ran out of time stands.
  return [found, shrunk.input !== found.input && isSameResult(found, await tester.try(found))];
}

async function explain(tester: Tester, found: Trial, options: StressOptions): Promise<Counterexample> {
  const [trial, isDeterministic] = await shrink(tester, found, options);
  options.onProgress("Looking for the cause");
  const { launch } = tester.candidate;
  const isSanitized = tester instanceof SanitizedTester;
  const finding = isSanitized ? sanitizerFinding(trial.run, launch) : undefined;
  const diagnosis = finding
    ? [causeOfFinding(finding, launch)]
    : await diagnose(tester, found, isDeterministic, options.seed);
  const needsCompany =
    trial.boards.length > 1 &&
    trial.verdict !== "time-limit" &&
    (await tester.try(testOf([trial.boards[firstWrong(trial)]]))).verdict === "accepted";
  return { testName: found.name, trial, isDeterministic, needsCompany, isSanitized, diagnosis };
}

/** Runs the build with sanitizers on tests that the plain build passed, for as long as it may. */
async function firstFinding(checker: SanitizedTester, passed: Trial[], onCut: () => void): Promise<Trial | undefined> {
  let secondsLeft = SANITIZED.seconds;
  for (const plain of passed) {
    if (SANITIZED.slowdown * plain.run.cpuSeconds > secondsLeft) return void onCut();
    const trial = await checker.try(plain);
    if (trial.verdict !== "accepted") return trial;
    secondsLeft -= trial.run.cpuSeconds;
  }
  return undefined;
}

export async function examine(candidate: Candidate, options: StressOptions): Promise<StressResult> {
  const { seed, count, onProgress } = options;
  const remarks = new Set(candidate.remark ? [candidate.remark] : []);
  const suite = suiteTests(seed);
  const random = (stage: Stage): Iterable<Test> =>
    count === undefined
      ? within(tester, randomTests(stage, seed, DEFAULT_COUNT), () =>
          remarks.add(`The random puzzles were cut short to save time. --count ${DEFAULT_COUNT} runs them all.`),
        )
      : randomTests(stage, seed, count);
  function* smallToLarge(): Generator<Test> {
    yield* suite.filter(({ boards }) => largestSize(boards) <= LARGEST_SMALL_SIZE);
    yield* random("small");
    yield* suite.filter(({ boards }) => largestSize(boards) > LARGEST_SMALL_SIZE);
    yield* random("large");
  }
  const tester = new Tester(candidate, options.timeout);
  await tester.warmUp();
  let passed = 0;
  let slowest: Trial | undefined;
  const failing = async (failed: Tester, trial: Trial): Promise<StressResult> => ({
    passed,
    failure: await explain(failed, trial, options),
    remarks: candidate.remark ? [candidate.remark] : [],
  });
  for (const test of smallToLarge()) {
    onProgress(`${counted(passed, "puzzle")} right so far, now on ${test.name}`);
    const trial = await tester.try(test);
    if (trial.verdict !== "accepted") return failing(tester, trial);
    passed += test.boards.length;
    if (suite.includes(test) && trial.run.cpuSeconds >= (slowest?.run.cpuSeconds ?? 0)) slowest = trial;
  }
  if (candidate.sanitized) {
    onProgress("Right so far. Checking for indexes out of bounds");
    const launch = await candidate.sanitized();
    const checker = launch && new SanitizedTester(launch);
    const quickestFirst = tester.history.filter(({ name }) => name).sort((a, b) => a.run.cpuSeconds - b.run.cpuSeconds);
    const onCut = (): void => void remarks.add("To save time, the slowest tests were not checked with sanitizers.");
    const trial = checker && (await firstFinding(checker, quickestFirst, onCut));
    if (trial) return failing(checker, trial);
    if (!checker?.history.length) remarks.add("Sanitizers do not work here, so indexes out of bounds went unchecked.");
  }
  return { passed, slowest, remarks: [...remarks] };
}
