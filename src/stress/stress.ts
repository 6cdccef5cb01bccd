// The whole test of a program: find a failure, shrink it, confirm it, diagnose it.
import { randomFor } from "../generate/random.js";
import { testSuite } from "../generate/suite.js";
import type { Board } from "../puzzle/board.js";
import { counted } from "../puzzle/words.js";
import { randomBatches, variedBoard } from "./batches.js";
import { diagnose } from "./diagnose.js";
import type { Misreading } from "./misreadings.js";
import type { Program } from "./program.js";
import { Shrinker } from "./shrink.js";
import { Tester, type Trial } from "./trial.js";

export interface StressOptions {
  readonly seed: number;
  readonly count: number;
  readonly timeout: number | undefined;
  readonly onProgress: (text: string) => void;
}

export interface Counterexample {
  readonly trial: Trial;
  readonly timeout: number;
  readonly isDeterministic: boolean;
  readonly diagnosis: Misreading | undefined;
}

export interface StressResult {
  /** Puzzles that the program got right before any failure. */
  readonly passed: number;
  readonly failure?: Counterexample;
}

const DIAGNOSIS_PUZZLES = 400;
const CONFIRMATIONS = 4;

function* allBatches({ seed, count }: StressOptions): Generator<Board[]> {
  for (const { boards } of testSuite(seed)) yield boards;
  yield* randomBatches(seed, count);
}

function isSameResult(first: Trial, second: Trial): boolean {
  // A run that was killed or crashed may have got more or less of its output out.
  return first.verdict === second.verdict && (first.run.status !== 0 || first.run.stdout === second.run.stdout);
}

async function confirm(
  tester: Tester,
  found: Trial,
  shrunk: Trial,
): Promise<{ trial: Trial; isDeterministic: boolean }> {
  if (found.verdict === "time-limit") {
    const again = await tester.try(shrunk.boards);
    if (again.verdict === "time-limit") return { trial: again, isDeterministic: true };
    // The short waits took a slow run for a hang, so the input that really ran out of time stands.
    return {
      trial: found,
      isDeterministic: shrunk.input !== found.input && isSameResult(found, await tester.try(found.boards)),
    };
  }
  for (let round = 0; round < (shrunk.run.seconds < 0.5 ? CONFIRMATIONS : 1); round++) {
    if (!isSameResult(shrunk, await tester.try(shrunk.boards))) return { trial: shrunk, isDeterministic: false };
  }
  return { trial: shrunk, isDeterministic: true };
}

async function explain(tester: Tester, found: Trial, { seed, onProgress }: StressOptions): Promise<Counterexample> {
  const random = randomFor(seed, -2);
  const describe = ({ boards }: Trial): void =>
    onProgress(
      `Shrinking a failure: ${counted(boards.length, "puzzle")}, size ${Math.max(...boards.map(({ size }) => size))}`,
    );
  const { trial, isDeterministic } = await confirm(
    tester,
    found,
    await new Shrinker(tester, found, describe).shrink(random),
  );
  const mayBeMisreading = (): boolean =>
    trial.verdict === "wrong-answer" && isDeterministic && tester.isAlwaysAnswering;
  if (mayBeMisreading()) {
    onProgress("Looking for the cause");
    await tester.try(
      Array.from({ length: DIAGNOSIS_PUZZLES }, (_, index) =>
        variedBoard(index % 40 === 39 ? 12 : 2 + (index % 6), random),
      ),
    );
  }
  const diagnosis = mayBeMisreading() ? diagnose(tester.evidence) : undefined;
  return { trial, timeout: tester.timeoutFor(trial.boards), isDeterministic, diagnosis };
}

export async function stress(program: Program, options: StressOptions): Promise<StressResult> {
  const tester = new Tester(program, options.timeout);
  let passed = 0;
  for (const boards of allBatches(options)) {
    const trial = await tester.try(boards);
    if (trial.verdict !== "accepted") return { passed, failure: await explain(tester, trial, options) };
    passed += boards.length;
    options.onProgress(`${counted(passed, "puzzle")} right so far, now at size ${boards[boards.length - 1].size}`);
  }
  return { passed };
}
