// Turns a failure into one that is worth showing: as small as can be found, and confirmed.
import { counted } from "../../common/wording.js";
import { randomFor } from "../../generate/random.js";
import type { Diagnosis } from "../explain/diagnose.js";
import { TOO_SLOW } from "../explain/experiments.js";
import { walledMove } from "../inputs/survey.js";
import type { ProgramWithRuns } from "../run/program.js";
import { repeats, tryTest } from "../run/tester.js";
import { firstWrong, isAccepted, isSameResult, largestSize, type Trial, testOf } from "../run/trial.js";
import { Shrinker } from "./shrink.js";

export interface Counterexample {
  /** The test that failed first. */
  readonly testName: string;
  /** What is left of it after shrinking. */
  readonly trial: Trial;
  readonly isDeterministic: boolean;
  /** The puzzle that it failed among others passes when it is the whole input. */
  readonly isRightAlone: boolean;
  /** It prints nothing on the easiest of puzzles either, so this one is no clue. */
  readonly isAlwaysSilent: boolean;
  /** Only the build with sanitizers failed. */
  readonly isSanitized: boolean;
  /** It was started as it is, and not built from source. */
  readonly isCommand: boolean;
  readonly diagnosis: Diagnosis;
}

export interface ShrinkOptions {
  readonly seed: number;
  readonly onProgress: (text: string) => void;
}

/** The failure to show, and whether it happens every time. */
async function shrink(
  program: ProgramWithRuns,
  found: Trial,
  { seed, onProgress }: ShrinkOptions,
): Promise<[Trial, boolean]> {
  const describe = ({ boards }: Trial): void =>
    onProgress(`Shrinking a failure: ${counted(boards.length, "puzzle")}, size ${largestSize(boards)}`);
  const shrunk = await new Shrinker(program, found, describe).shrink(randomFor(seed, -2));
  if (found.verdict !== "time-limit") return [shrunk, await repeats(program, shrunk)];
  const again = await tryTest(program, shrunk);
  if (again.verdict === "time-limit") return [again, true];
  // The short waits took a slow run for a hang, so the input that really ran out of time stands.
  return [found, shrunk.input !== found.input && isSameResult(found, await tryTest(program, found))];
}

const isSilent = ({ run }: Trial): boolean => run.stdout.trim() === "" && run.stoppedFor !== "time";

export async function counterexampleFrom(
  program: ProgramWithRuns,
  found: Trial,
  diagnosis: Diagnosis,
  options: ShrinkOptions,
): Promise<Counterexample> {
  // A program that is only slow passes every small input, and a file that we cannot read has nothing to cut.
  const isShrinkable = found.boards.length > 0 && diagnosis[0]?.name !== TOO_SLOW;
  const [trial, isDeterministic] = isShrinkable ? await shrink(program, found, options) : [found, true];
  const isRightAlone =
    trial.boards.length > 1 &&
    trial.verdict !== "time-limit" &&
    isAccepted(await tryTest(program, testOf([trial.boards[firstWrong(trial)]])));
  const { isSanitized = false, isCommand = false } = program.built;
  const hasAnswered = isSanitized || program.earlier.some(isAccepted) || !isSilent(trial);
  const isAlwaysSilent = !hasAnswered && isSilent(await tryTest(program, walledMove()));
  const testName = found.name;
  return { testName, trial, isDeterministic, isRightAlone, isAlwaysSilent, isSanitized, isCommand, diagnosis };
}
