// Runs a program on one test, and judges the run.
import { toBoard } from "../../puzzle/puzzle.js";
import { NotInstalledError } from "./errors.js";
import { limitFor } from "./limits.js";
import { type BuiltProgram, type ProgramWithRuns, withTrials } from "./program.js";
import { type Launch, MOST_OUTPUT, type Run, type RunOptions, runOnce } from "./runner.js";
import { sanitizerErrorIn } from "./sanitizer.js";
import { isSameResult, type Test, type Trial, testOf, verdictOn } from "./trial.js";

const CONFIRMATIONS = 4;
/** Roughly what we spend ourselves to start a run, and to prepare each state of its test. */
const OWN_SECONDS = { perRun: 0.01, perState: 50e-9 };
/** Jutge's own libraries for reading input, which it has installed. */
const JUDGE_LIBRARY = /^ModuleNotFoundError: No module named '(yogi|easyinput|pytokr)'/m;

function checkLibraries({ status, stderr }: Run): void {
  const missing = status !== 0 && JUDGE_LIBRARY.exec(stderr)?.[1];
  if (!missing) return;
  throw new NotInstalledError(
    `the program imports ${missing}, which the judge has and this machine lacks`,
    `Install it with: pip install ${missing}`,
  );
}

export interface TryOptions extends Partial<RunOptions> {
  /** Another way to start the program. */
  readonly launch?: Launch | undefined;
}

export async function tryTest(program: ProgramWithRuns, test: Test, options: TryOptions = {}): Promise<Trial> {
  const { launch = program.built.launch, seconds = limitFor(program, test), folder } = options;
  const outputBytes = Math.max(MOST_OUTPUT, 2 * test.expected.length);
  const run = await runOnce(launch, test.input, { seconds, outputBytes, folder });
  checkLibraries(run);
  const trial = { ...test, run, limitSeconds: seconds };
  if (!program.built.isSanitized) return { ...trial, verdict: verdictOn(run, test.expected) };
  const error = sanitizerErrorIn(run, launch);
  return { ...trial, verdict: error && error.kind !== "stack-overflow" ? "runtime-error" : "accepted" };
}

/** One tiny puzzle, whose verdict does not count, shows how long the program needs to start. */
export async function warmedUp(built: BuiltProgram, timeout: number | undefined): Promise<ProgramWithRuns> {
  const program = { built, timeout, earlier: [] };
  const maze = { ball: [1, 1], flag: [2, 1] } as const;
  const test = testOf([toBoard({ size: 2, left: maze, right: maze })]);
  return withTrials(program, await tryTest(program, test, { seconds: timeout ?? 1.5 * limitFor(program, test) }));
}

/** Whether the program does the same again, several times if that is quick. */
export async function repeats(program: ProgramWithRuns, trial: Trial): Promise<boolean> {
  for (let round = 0; round < (trial.run.seconds < 0.5 ? CONFIRMATIONS : 1); round++) {
    if (!isSameResult(trial, await tryTest(program, trial))) return false;
  }
  return true;
}

const ownSecondsFor = (test: Test): number => OWN_SECONDS.perRun + OWN_SECONDS.perState * test.reachableStates;

/** The time that these trials took, counted so that a busy machine adds nothing to it. */
export const secondsSpentOn = (trials: readonly Trial[]): number =>
  trials.reduce((sum, trial) => sum + trial.run.seconds + ownSecondsFor(trial), 0);
