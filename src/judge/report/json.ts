// The outcome of `stress` for a program to read, and the fields that `grade` shares with it.
import { printableJson } from "../../formats/titles.js";
import { solveBoard } from "../../search/solver.js";
import type { CompileError } from "../compile/job.js";
import { type Diagnosis, nameOf, sentencesOf, twinNameOf } from "../explain/diagnose.js";
import type { StressResult } from "../find/examine.js";
import { firstWrong, inputText, type Trial } from "../run/trial.js";

const JSON_OUTPUT_LIMIT = 4096;
const JSON_STDERR_LIMIT = 4000;

export const jsonLine = (value: object): string => `${printableJson(value)}\n`;

export function diagnosisFields(diagnosis: Diagnosis): object {
  return {
    diagnosis: nameOf(diagnosis),
    alternative: twinNameOf(diagnosis),
    explanation: sentencesOf(diagnosis).join(" ") || null,
  };
}

function counterexampleFields(trial: Trial): object {
  const solution = trial.boards.length > 0 ? solveBoard(trial.boards[firstWrong(trial)]) : undefined;
  const { stdout, stderr, status, signal } = trial.run;
  return {
    input: inputText(trial),
    expected: trial.expected,
    output: stdout.slice(0, JSON_OUTPUT_LIMIT),
    moves: solution?.solvable ? solution.moves : null,
    status,
    signal,
    stderr: stderr.slice(-JSON_STDERR_LIMIT),
  };
}

export function resultAsJson(outcome: StressResult | CompileError, seed: number): string {
  const compilerMessage = "compilerMessage" in outcome ? outcome.compilerMessage : null;
  const result: StressResult = "passed" in outcome ? outcome : { passed: 0, refusals: [], remarks: [] };
  const { passed, failure, speed, skipped = [], refusals, remarks } = result;
  return jsonLine({
    verdict: compilerMessage === null ? (failure?.trial.verdict ?? "accepted") : "compile-error",
    ...diagnosisFields(failure?.diagnosis ?? []),
    test: failure?.testName ?? null,
    counterexample: failure ? counterexampleFields(failure.trial) : null,
    deterministic: failure?.isDeterministic ?? null,
    compilerMessage,
    speed: speed ?? null,
    skipped,
    refusals,
    remarks,
    passed,
    seed,
  });
}
