// The whole of `stress`: find a failure, diagnose it and shrink it, or else say how fast the program is.
import { counted } from "../../common/wording.js";
import { testSuite } from "../../generate/suite.js";
import { type Diagnosis, diagnose } from "../explain/diagnose.js";
import { sanitizerCause } from "../explain/experiments.js";
import { randomTests, type Stage } from "../inputs/batches.js";
import {
  type BuiltProgram,
  type ProgramWithRuns,
  refusalsOf,
  remarksOf,
  type TimeRule,
  withTrials,
} from "../run/program.js";
import { secondsSpentOn, tryTest, warmedUp } from "../run/tester.js";
import { type Speed, speedIn } from "../run/time-estimate.js";
import { hasEndedWell, isAccepted, largestSize, type Test, type Trial, testOf } from "../run/trial.js";
import { type Counterexample, counterexampleFrom, type ShrinkOptions } from "./counterexample.js";

export interface StressOptions extends ShrinkOptions {
  /** The user's own, in place of the suite. */
  readonly tests?: readonly Test[] | undefined;
  /** When it is given, that many random puzzles are run however long they take. */
  readonly count?: number | undefined;
  readonly timeout?: number | undefined;
}

export interface StressResult {
  /** Puzzles that the program got right before any failure. */
  readonly passed: number;
  readonly failure?: Counterexample | undefined;
  /** On its slowest test, if it failed none. */
  readonly speed?: Speed | undefined;
  readonly timeRule?: TimeRule | undefined;
  /** Tests that were left out because the program is far too slow. */
  readonly skipped?: readonly string[];
  /** Why the judge would refuse it, whatever its answers. */
  readonly refusals: readonly string[];
  /** What else the user should know. */
  readonly remarks: readonly string[];
}

const DEFAULT_COUNT = 3000;
const LARGEST_SMALL_SIZE = 12;
/** What each stage of random puzzles may take: of the program's CPU time, and with our own work included. */
const STAGE_SECONDS = { cpu: 4, inAll: 12 };
/** Once testing has taken this long there are no more random puzzles, and then no more tests for a slow program. */
const ENOUGH_SECONDS = { random: 20, slow: 30 };
/** The CPU time that the build with sanitizers may take, and about how much slower it is. */
const SANITIZED = { seconds: 8, slowdown: 4 };

/** Hands out tests for as long as a stage may last. `passed` grows as they are run. */
function* whileInTime(passed: readonly Trial[], tests: Iterable<Test>, onCut: () => void): Generator<Test> {
  const start = passed.length;
  for (const test of tests) {
    const stage = passed.slice(start);
    const cpuSeconds = stage.reduce((sum, { run }) => sum + run.cpuSeconds, 0);
    const isStageOver = cpuSeconds > STAGE_SECONDS.cpu || secondsSpentOn(stage) > STAGE_SECONDS.inAll;
    if (isStageOver || secondsSpentOn(passed) > ENOUGH_SECONDS.random) return onCut();
    yield test;
  }
}

/** Runs the build with sanitizers on tests that the plain build passed, until it fails one or its time is up. */
async function sanitizedTrials(
  checker: ProgramWithRuns,
  passed: readonly Trial[],
  onCut: () => void,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  let secondsLeft = SANITIZED.seconds;
  for (const plain of passed.toSorted((a, b) => a.run.cpuSeconds - b.run.cpuSeconds)) {
    if (SANITIZED.slowdown * plain.run.cpuSeconds > secondsLeft) {
      onCut();
      break;
    }
    const trial = await tryTest(withTrials(checker, ...trials), plain);
    trials.push(trial);
    if (!isAccepted(trial)) break;
    secondsLeft -= trial.run.cpuSeconds;
  }
  return trials;
}

const puzzlesIn = (tests: readonly Test[]): number => tests.reduce((sum, { boards }) => sum + boards.length, 0);

/** The result for a program that passed these trials, and then met the failure, if there is one. */
export function resultOf(program: ProgramWithRuns, passed: readonly Trial[], failure?: Counterexample): StressResult {
  const { timeRule } = program.built;
  const [slowest] = passed.filter(({ isRandom }) => !isRandom).toSorted((a, b) => b.run.cpuSeconds - a.run.cpuSeconds);
  return {
    passed: puzzlesIn(passed),
    failure,
    speed: slowest && !failure ? speedIn(slowest, timeRule, program.earlier[0]) : undefined,
    timeRule,
    refusals: refusalsOf(program),
    remarks: remarksOf(program),
  };
}

export async function examine(built: BuiltProgram, options: StressOptions): Promise<StressResult> {
  const { seed, count, timeout, onProgress } = options;
  const fresh = await warmedUp(built, timeout);
  const [passed, skipped, omissions]: [Trial[], string[], Set<string>] = [[], [], new Set()];
  const program = (): ProgramWithRuns => withTrials(fresh, ...passed);
  const random = (stage: Stage): Iterable<Test> =>
    count === undefined
      ? whileInTime(passed, randomTests(stage, seed, DEFAULT_COUNT), () =>
          omissions.add(`The random puzzles were cut short to save time. --count ${DEFAULT_COUNT} runs them all.`),
        )
      : randomTests(stage, seed, count);
  function* smallToLarge(): Generator<Test> {
    const suite = options.tests ? [] : testSuite(seed);
    // The large tests take a while to prepare, and most wrong programs never reach them.
    const cases = (areLarge: boolean): Test[] =>
      suite
        .filter(({ boards }) => largestSize(boards) > LARGEST_SMALL_SIZE === areLarge)
        .map(({ boards, name }) => testOf(boards, name));
    yield* options.tests ?? cases(false);
    yield* random("small");
    yield* cases(true);
    yield* random("large");
  }
  const isOutOfTime = (): boolean | undefined =>
    timeout === undefined && secondsSpentOn(passed) > ENOUGH_SECONDS.slow && resultOf(fresh, passed).speed?.slow;
  const failing = async (failed: ProgramWithRuns, trial: Trial, diagnosis: Diagnosis): Promise<StressResult> =>
    resultOf(withTrials(program(), trial), passed, await counterexampleFrom(failed, trial, diagnosis, options));
  for (const test of smallToLarge()) {
    if (!test.isRandom && isOutOfTime()) {
      skipped.push(test.name);
      continue;
    }
    onProgress(`${counted(puzzlesIn(passed), "puzzle")} right so far, now on ${test.name}`);
    const trial = await tryTest(program(), test);
    if (!isAccepted(trial)) {
      onProgress("Looking for the cause");
      return failing(program(), trial, await diagnose(program(), trial));
    }
    passed.push(trial);
  }
  if (built.sanitized) {
    onProgress("Right so far. Checking for indexes out of bounds");
    const launch = await built.sanitized();
    const checker = launch && { built: { launch, text: "", isSanitized: true }, earlier: [] };
    const onCut = (): void => void omissions.add("To save time, the slowest tests were not checked with sanitizers.");
    const trials = checker ? await sanitizedTrials(checker, passed, onCut) : [];
    const failure = trials.find((trial) => !isAccepted(trial));
    const cause = checker && failure && (await sanitizerCause(checker, failure, launch));
    if (cause) return failing(withTrials(checker, ...trials), failure, [cause]);
    if (!trials.some(hasEndedWell))
      omissions.add("Sanitizers do not work here, so indexes out of bounds went unchecked.");
  }
  const result = resultOf(program(), passed);
  return { ...result, skipped, remarks: [...result.remarks, ...omissions] };
}
