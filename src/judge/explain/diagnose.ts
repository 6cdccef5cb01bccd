// Names the cause of a failure, but only when all the evidence fits it. `stress` and `grade` both ask here.
import { JUDGE_MAX_SIZE } from "../../puzzle/constants.js";
import type { Cause } from "../../variants/misreadings.js";
import { probe, survey, tinySurvey } from "../inputs/survey.js";
import { type ProgramWithRuns, withTrials } from "../run/program.js";
import { repeats, tryTest } from "../run/tester.js";
import { answersOf, hasEndedWell, largestSize, rightOutput, type Trial, wordsOf } from "../run/trial.js";
import { cellsNotPairsIn } from "./cells-not-pairs.js";
import { alwaysOops, type Experiment, outOfMemory, overflow, sanitizers, shortInts, tooSlow } from "./experiments.js";
import { countFirst, endOfInput, firstOnly, mixedStreams, oneDigit, usesFiles } from "./input-output.js";
import { type Evidence, extraTextIn, misreadingsIn, separateMazesIn, tooHighIn } from "./patterns.js";

/** Causes that hold at once. Empty when none fits. */
export type Diagnosis = readonly Cause[];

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

function evidenceIn(trial: Trial): Evidence[] {
  const answers = answersOf(trial) ?? [];
  // Worked out anew, since a teacher's file of answers may be wrong.
  const right = wordsOf(rightOutput(trial.boards));
  return answers.map((answer, index) => ({ board: trial.boards[index], answer, right: right[index] }));
}

/** A run on many small puzzles, if the failure has a wrong answer to compare with it and the program survives one. */
async function surveyFor(program: ProgramWithRuns, failure: Trial): Promise<Trial | undefined> {
  if (evidenceIn(failure).every(({ answer, right }) => answer === right)) return undefined;
  for (const test of [survey, tinySurvey]) {
    const trial = await tryTest(program, test());
    if (answersOf(trial)) return trial;
  }
  return undefined;
}

async function causesInAnswers(program: ProgramWithRuns, failure: Trial): Promise<Diagnosis | undefined> {
  const surveyed = await surveyFor(program, failure);
  // Small puzzles rule most causes out before any large one is searched.
  const evidence = surveyed && [surveyed, failure].flatMap(evidenceIn).sort((a, b) => a.board.size - b.board.size);
  const pattern =
    evidence &&
    (misreadingsIn(evidence) ?? separateMazesIn(evidence) ?? cellsNotPairsIn(evidence) ?? tooHighIn(evidence));
  if (pattern) return pattern;
  const cause = await overflow(surveyed ? withTrials(program, surveyed) : program, failure);
  return cause && [cause];
}

/** `program` holds the runs that came before the failure. */
export async function diagnose(program: ProgramWithRuns, failure: Trial): Promise<Diagnosis> {
  const firstOf = async (...experiments: Experiment[]): Promise<Diagnosis | undefined> => {
    for (const experiment of experiments) {
      const cause = await experiment(program, failure);
      if (cause) return [cause];
    }
    return undefined;
  };
  // Most experiments prove nothing about a program that changes its answers by itself.
  if (failure.verdict !== "time-limit" && !(await repeats(program, failure)))
    return (await firstOf(oneDigit, sanitizers)) ?? [];
  const isReadable = failure.boards.length > 0 && largestSize(failure.boards) <= JUDGE_MAX_SIZE;
  return (
    (await firstOf(tooSlow, mixedStreams, endOfInput, countFirst, usesFiles, firstOnly, alwaysOops, oneDigit)) ??
    (isReadable ? await causesInAnswers(program, failure) : undefined) ??
    (hasEndedWell(failure) ? extraTextIn(await tryTest(program, probe())) : undefined) ??
    (await firstOf(sanitizers, shortInts, outOfMemory)) ??
    []
  );
}
