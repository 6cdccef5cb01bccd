// Names the cause of a failure, but only when all the evidence fits it.
import { randomFor } from "../../generate/random.js";
import { JUDGE_MAX_SIZE } from "../../puzzle/constants.js";
import { variedBoard } from "../find/batches.js";
import type { Tester } from "../run/tester.js";
import { answersOf, largestSize, rightOutput, type Test, type Trial, testOf, wordsOf } from "../run/trial.js";
import {
  type Experiment,
  endOfInput,
  fileInPlaceOfStreams,
  firstOnly,
  mixedStreams,
  narrowIntegers,
  outOfMemory,
  overflow,
  sanitizers,
} from "./experiments.js";
import type { Cause } from "./misreadings.js";
import { type Evidence, extraTextIn, misreadingsIn, tooHighIn } from "./patterns.js";

/** Causes that hold at once. Empty when none fits. */
export type Diagnosis = readonly Cause[];

const PROBE_PUZZLES = 40;
const SURVEY_PUZZLES = 600;
/** Larger puzzles bring faults of their own, such as overflows, which must not hide a misreading. */
const LARGEST_EVIDENCE = 12;

/** Such as "holes-block+edge-blocks". */
export function nameOf(diagnosis: Diagnosis): string | null {
  return diagnosis.map(({ name }) => name).join("+") || null;
}

/** The name of the diagnosis that gives the same answers, if there is one. */
export function twinNameOf(diagnosis: Diagnosis): string | null {
  return diagnosis.some(({ twin }) => twin) ? nameOf(diagnosis.map((cause) => cause.twin ?? cause)) : null;
}

export function sentencesOf(diagnosis: Diagnosis): string[] {
  return diagnosis
    .flatMap((cause) => (cause.twin ? [cause, cause.twin] : [cause]))
    .flatMap(({ belief, remedy }) => [belief, remedy]);
}

function smallPuzzles(count: number, seed: number, sizeOf: (index: number) => number): Test {
  const random = randomFor(seed, -3, count);
  return testOf(Array.from({ length: count }, (_, index) => variedBoard(sizeOf(index), random)));
}

function evidenceIn(trial: Trial): Evidence[] {
  const answers = answersOf(trial) ?? [];
  // Worked out anew, since a teacher's .cor file may be wrong.
  const right = wordsOf(rightOutput(trial.boards));
  return answers.map((answer, index) => ({ board: trial.boards[index], answer, right: right[index] }));
}

async function causesInAnswers(tester: Tester, failure: Trial, seed: number): Promise<Diagnosis | undefined> {
  if (!answersOf(failure) || evidenceIn(failure).every(({ answer, right }) => answer === right)) return undefined;
  const answers = async (sizeOf: (index: number) => number): Promise<boolean> =>
    answersOf(await tester.try(smallPuzzles(SURVEY_PUZZLES, seed, sizeOf))) !== undefined;
  // A recursive search may crash on all but tiny puzzles, and still show its fault on those.
  const isSurveyed =
    (await answers((index) => (index % 60 === 59 ? LARGEST_EVIDENCE : 2 + (index % 6)))) ||
    (await answers((index) => 2 + (index % 3)));
  if (!isSurveyed) return undefined;
  const others = tester.history.filter(({ boards }) => largestSize(boards) <= LARGEST_EVIDENCE);
  const evidence = [...new Set([failure, ...others])].flatMap(evidenceIn);
  return misreadingsIn(evidence) ?? tooHighIn(evidence);
}

export async function diagnose(
  tester: Tester,
  failure: Trial,
  isDeterministic: boolean,
  seed: number,
): Promise<Diagnosis> {
  const probe = smallPuzzles(PROBE_PUZZLES, seed, (index) => 2 + (index % 3));
  const firstOf = async (...experiments: Experiment[]): Promise<Diagnosis | undefined> => {
    for (const experiment of experiments) {
      const cause = await experiment(tester, failure, probe);
      if (cause) return [cause];
    }
    return undefined;
  };
  // An experiment proves nothing about a program that changes its answers by itself.
  if (!isDeterministic) return (await firstOf(sanitizers)) ?? [];
  const hasEnded = failure.run.status === 0 && !failure.run.stoppedFor;
  const isReadable = failure.boards.length > 0 && largestSize(failure.boards) <= JUDGE_MAX_SIZE;
  return (
    (await firstOf(mixedStreams, endOfInput, fileInPlaceOfStreams, firstOnly)) ??
    (isReadable ? ((await causesInAnswers(tester, failure, seed)) ?? (await firstOf(overflow))) : undefined) ??
    (hasEnded ? extraTextIn(await tester.try(probe)) : undefined) ??
    (await firstOf(sanitizers, narrowIntegers, outOfMemory)) ??
    []
  );
}
