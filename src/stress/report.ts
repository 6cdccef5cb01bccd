// A stress test's outcome, for a person or for a program.
import { drawBoardText, type TextOptions, textLegend } from "../draw/text.js";
import { counted, printable } from "../puzzle/words.js";
import { REASON_TEXT } from "../search/solution.js";
import { solveBoard } from "../search/solver.js";
import type { Counterexample, StressResult } from "./stress.js";
import { firstWrong } from "./trial.js";
import { wordsOf } from "./verdict.js";

const SHOWN_LINES = 8;
const SHOWN_COLUMNS = 160;
const JSON_OUTPUT_LIMIT = 4096;
/** Past this, the drawing pushes the verdict off the screen, so it is said again. */
const LARGEST_TINY_SIZE = 6;
const SANITIZER_TIP = "In C or C++, build with -g -fsanitize=address,undefined and run this again to see the line.";

function indented(lines: string[]): string {
  const shorten = (line: string): string =>
    printable(line.slice(0, SHOWN_COLUMNS).replaceAll("\t", "  ")) + (line.length > SHOWN_COLUMNS ? "..." : "");
  return lines.map((line) => `  ${shorten(line)}`).join("\n");
}

/** A few lines of an output, around the one that matters. */
function showOutput(output: string, line: number): string {
  if (output === "") return "  (nothing)";
  const lines = output.replace(/\r?\n$/, "").split(/\r?\n/);
  const start = Math.max(0, Math.min(line + 2, lines.length) - SHOWN_LINES);
  const end = start + SHOWN_LINES;
  return indented([...(start > 0 ? ["..."] : []), ...lines.slice(start, end), ...(end < lines.length ? ["..."] : [])]);
}

function headline({ trial: { verdict, run, boards }, timeout }: Counterexample): string {
  if (verdict === "time-limit")
    return `Time limit: your program was still running after ${timeout} s. If it is only slow, raise --timeout.`;
  if (verdict === "runtime-error")
    return `Runtime error: your program ${run.signal ? `was killed by ${run.signal}` : `exited with status ${run.status}`}.`;
  if (verdict === "presentation-error")
    return "Presentation error: the answers are right, but not their spacing, letter case or final newline.";
  if (run.stoppedFor === "output")
    return "Wrong answer: your program kept printing, and was stopped. Does it notice the end of the input?";
  const printed = wordsOf(run.stdout).length;
  return printed === boards.length
    ? "Wrong answer."
    : `Wrong answer: your program printed ${counted(printed, "word")} for ${counted(boards.length, "puzzle")}.`;
}

function describeFailure(failure: Counterexample, style: TextOptions): string {
  const { trial, isDeterministic, diagnosis } = failure;
  const { boards, input, expected, run, verdict } = trial;
  const index = firstWrong(trial);
  const solution = solveBoard(boards[index]);
  const show = (output: string): string =>
    verdict === "presentation-error" ? indented([JSON.stringify(output)]) : showOutput(output, index);
  // AddressSanitizer ends its report with a long table that explains nothing.
  const stderr = run.stderr.replace(/^Shadow bytes around[\s\S]*/m, "").trimEnd();
  const sections = [
    headline(failure),
    boards.length > 1 &&
      `It takes ${counted(boards.length, "puzzle")} in one input to show it: look for state left over from one to the next. This is puzzle ${index + 1}:`,
    `${drawBoardText(boards[index], style)}\n${textLegend(style)}`,
    `Input:\n${input.trimEnd()}`,
    `Your output:\n${show(run.stdout)}\nRight output:\n${show(expected)}`,
    solution.solvable ? `A shortest route: ${solution.moves}` : `There is no route: ${REASON_TEXT[solution.reason]}.`,
    stderr !== "" && `The end of its standard error:\n${indented(stderr.split(/\r?\n/).slice(-SHOWN_LINES))}`,
    !isDeterministic &&
      "Your program is not deterministic: it did something else on the same input. Look for uninitialised memory or indexes out of bounds.",
    boards[index].size > LARGEST_TINY_SIZE &&
      `${headline(failure)} The smallest failing puzzle found has size ${boards[index].size}.`,
    run.signal && !run.stoppedFor && SANITIZER_TIP,
    diagnosis && `Diagnosis (${diagnosis.name}): ${diagnosis.belief}\nThe real rule: ${diagnosis.realRule}`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

export function describeResult({ passed, failure }: StressResult, style: TextOptions): string {
  return failure ? describeFailure(failure, style) : `Accepted: right on all ${counted(passed, "puzzle")}.\n`;
}

export function resultAsJson({ passed, failure }: StressResult, seed: number): string {
  const counterexample = ({ trial }: Counterexample): object => {
    const solution = solveBoard(trial.boards[firstWrong(trial)]);
    const { stdout, stderr, status, signal } = trial.run;
    const moves = solution.solvable ? solution.moves : null;
    return {
      input: trial.input,
      expected: trial.expected,
      output: stdout.slice(0, JSON_OUTPUT_LIMIT),
      moves,
      status,
      signal,
      stderr,
    };
  };
  const json = JSON.stringify({
    verdict: failure?.trial.verdict ?? "accepted",
    diagnosis: failure?.diagnosis?.name ?? null,
    counterexample: failure ? counterexample(failure) : null,
    deterministic: failure?.isDeterministic ?? null,
    passed,
    seed,
  });
  // JSON leaves these control characters as they are, and a terminal acts on them.
  return `${json.replace(/[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)}\n`;
}
