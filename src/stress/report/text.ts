// The outcome of `stress`, for a person or for a program.

import { counted, printable, shortenedRoute } from "../../common/wording.js";
import { drawBoardText, type TextOptions, textLegend } from "../../draw/text.js";
import { REASON_TEXT } from "../../search/solution.js";
import { solveBoard } from "../../search/solver.js";
import type { CompileError } from "../build/candidate.js";
import { type Diagnosis, nameOf, sentencesOf, twinNameOf } from "../explain/diagnose.js";
import type { Counterexample, StressResult } from "../find/examine.js";
import { firstWrong, INVALID_CHARACTER, type Trial, withPlainLineEnds, wordsOf } from "../run/trial.js";

const SHOWN = { outputLines: 4, errorLines: 5, compilerLines: 20, columns: 110, moves: 120, puzzles: 2, drawnSize: 6 };
const SANITIZER_TIP = "For C or C++, doublemaze stress sol.cpp builds with sanitizers, which can name the line.";
const JSON_OUTPUT_LIMIT = 4096;
const JSON_STDERR_LIMIT = 4000;
/** What a plain breadth-first search in C++ takes, which stands in for the judge's own solution. */
const REFERENCE_SECONDS = { aState: 30e-9, aByte: 20e-9 };

/** The judge allows twice the time of its C++ solution, plus 0.1 s. */
function estimatedLimit({ work, input }: Trial): number {
  const reference = work * REFERENCE_SECONDS.aState + input.length * REFERENCE_SECONDS.aByte;
  return Math.round(100 * (2 * reference + 0.1)) / 100;
}

const isSlow = (trial: Trial): boolean => trial.run.cpuSeconds > estimatedLimit(trial);

function indented(lines: string[], show = (line: string): string => printable(line.replaceAll("\t", "  "))): string {
  const shorten = (line: string): string =>
    show(line.slice(0, SHOWN.columns)) + (line.length > SHOWN.columns ? "..." : "");
  return lines.map((line) => `  ${shorten(line)}`.trimEnd()).join("\n");
}

/** Spells out all that the judge would not take, since a no-break space looks like any other. */
function visible(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return (
      { "\n": "\\n", "\r": "\\r", "\t": "\\t" }[character] ??
      (hex.length > 2 ? `\\u{${hex}}` : `\\x${hex.padStart(2, "0")}`)
    );
  });
}

/** A few lines of an output, around the one that matters. */
function showOutput(title: string, output: string, line: number): string {
  const lines = withPlainLineEnds(output).replace(/\n$/, "").split("\n");
  if (output === "") return `${title}  (nothing)`;
  if (lines.length === 1) return title + indented(lines, visible);
  const start = Math.max(0, Math.min(line + 2, lines.length) - SHOWN.outputLines);
  const end = start + SHOWN.outputLines;
  const shown = [...(start > 0 ? ["..."] : []), ...lines.slice(start, end), ...(end < lines.length ? ["..."] : [])];
  return `${title.trimEnd()}\n${indented(shown, visible)}`;
}

function headline({ trial, isSanitized }: Counterexample): string {
  const { verdict, run, boards } = trial;
  if (isSanitized) return "Runtime error: the answers are right, but a build with sanitizers stops your program.";
  if (verdict === "time-limit") return `Time limit: your program was still running after ${trial.limitSeconds} s.`;
  if (run.stoppedFor === "memory") return "Runtime error: your program ran out of memory.";
  if (verdict === "runtime-error")
    return `Runtime error: your program ${run.signal ? `was killed by ${run.signal}` : `exited with status ${run.status}`}.`;
  if (verdict === "presentation-error")
    return "Presentation error: the answers are right, but not their spacing, letter case or final newline.";
  if (verdict === "invalid-character") {
    const character = visible(INVALID_CHARACTER.exec(run.stdout)?.[0] ?? "");
    return `Invalid character: your program printed ${character}. The judge takes only printable ASCII and line ends.`;
  }
  if (run.stoppedFor === "output")
    return "Wrong answer: your program kept printing, and was stopped. Does it notice the end of the input?";
  const printed = wordsOf(run.stdout).length;
  return printed === boards.length
    ? "Wrong answer."
    : `Wrong answer: your program printed ${counted(printed, "word")} for ${counted(boards.length, "puzzle")}.`;
}

/** The input, as far as it fits a screen. */
function showInput(trial: Trial, style: TextOptions): string {
  const { boards } = trial;
  const board = boards[firstWrong(trial)];
  const more = "--save DIR writes it whole";
  if (boards.length > SHOWN.puzzles)
    return `The input has ${counted(boards.length, "puzzle")}, too many to show; ${more}.`;
  const lines = String(trial.input).trimEnd().split("\n");
  const isCut = lines.some((line) => line.length > SHOWN.columns);
  const shown = lines.map((line) => (line.length > SHOWN.columns ? `${line.slice(0, SHOWN.columns)}...` : line));
  const isDrawn = boards.length === 1 && board.size <= SHOWN.drawnSize;
  const drawing = isDrawn ? `${drawBoardText(board, style)}${textLegend(style)}\n\n` : "";
  return `${drawing}Input${isCut ? ` (cut short; ${more})` : ""}:\n${shown.join("\n")}`;
}

function showOutputs(trial: Trial): string {
  const index = firstWrong(trial);
  const solution = solveBoard(trial.boards[index]);
  const which = trial.boards.length > 1 ? ` for puzzle ${index + 1}` : "";
  const show = (title: string, output: string): string =>
    trial.verdict === "presentation-error"
      ? title + indented([output], (text) => `"${visible(text)}"`)
      : showOutput(title, output, index);
  return [
    show("Your output: ", trial.run.stdout),
    show("Right output:", trial.expected),
    solution.solvable
      ? `A shortest route${which}: ${shortenedRoute(solution.moves, SHOWN.moves)}`
      : `There is no route${which}: ${REASON_TEXT[solution.reason]}.`,
  ].join("\n");
}

function showErrors({ trial, isSanitized }: Counterexample): string | false {
  // A sanitizer's report ends with a map of memory that explains nothing.
  const stderr = trial.run.stderr.replace(/^Shadow bytes around[\s\S]*/m, "").trimEnd();
  if (stderr === "" || isSanitized) return false;
  // Node ends its report with calls of its own, which would push the error itself out.
  const lines = stderr.split(/\r?\n/).filter((line) => !/^\s*$|^ +at .*\bnode:|^Node\.js v/.test(line));
  return `The end of its standard error:\n${indented(lines.slice(-SHOWN.errorLines))}`;
}

function advice({ trial, isDeterministic, needsCompany, diagnosis }: Counterexample): string | false {
  const names = [nameOf(diagnosis), twinNameOf(diagnosis)].filter(Boolean).join(", or ");
  if (diagnosis.length > 0) return `Diagnosis (${names}): ${sentencesOf(diagnosis).join("\n")}`;
  if (trial.verdict === "time-limit")
    return "Look for a loop that never ends, or states visited twice. If it is only slow, give it more with --timeout.";
  if (!isDeterministic)
    return "Your program is not deterministic: it did something else on the same input. Look for uninitialised memory or indexes out of bounds.";
  if (needsCompany && trial.verdict !== "presentation-error")
    return `Puzzle ${firstWrong(trial) + 1} is answered right when it comes alone: look for state left over from one puzzle to the next.`;
  return trial.run.signal !== null && !trial.run.stoppedFor && SANITIZER_TIP;
}

function describeSpeed(slowest: Trial): string {
  const limit = `By estimate, the judge would allow about ${estimatedLimit(slowest)} s: twice a plain C++ solution's time, plus 0.1 s.`;
  const time = `slowest test, ${slowest.name}, took ${slowest.run.cpuSeconds.toFixed(2)} s of CPU time.`;
  return `${isSlow(slowest) ? "It is probably too slow for the judge: its" : "Its"} ${time}\n${limit}`;
}

export function describeResult({ passed, failure, slowest, remarks }: StressResult, style: TextOptions): string {
  const sections = failure
    ? [
        `${headline(failure)}\nRight on ${counted(passed, "puzzle")}, it failed the test ${failure.testName}. The smallest failure found:`,
        showInput(failure.trial, style),
        !failure.isSanitized && showOutputs(failure.trial),
        showErrors(failure),
        advice(failure),
      ]
    : [`Accepted: right on all ${counted(passed, "puzzle")}.${slowest ? `\n${describeSpeed(slowest)}` : ""}`];
  return `${[sections.filter(Boolean).join("\n\n"), ...remarks].join("\n")}\n`;
}

export function describeCompileError({ compilerMessage }: CompileError): string {
  const lines = compilerMessage.split(/\r?\n/);
  const rest = lines.length - SHOWN.compilerLines;
  const shown = lines
    .slice(0, SHOWN.compilerLines)
    .map((line) => `  ${printable(line.slice(0, 300).replaceAll("\t", " "))}`);
  return `Compile error: no puzzle was tried.\n\n${shown.join("\n")}\n${rest > 0 ? `  ... and ${counted(rest, "more line")}, which --json has.\n` : ""}`;
}

export function jsonLine(value: object): string {
  // JSON leaves these control characters as they are, and a terminal acts on them.
  return `${JSON.stringify(value).replace(/[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)}\n`;
}

export function diagnosisFields(diagnosis: Diagnosis): object {
  return {
    diagnosis: nameOf(diagnosis),
    alternative: twinNameOf(diagnosis),
    explanation: sentencesOf(diagnosis).join(" ") || null,
  };
}

function counterexampleFields(trial: Trial): object {
  const solution = solveBoard(trial.boards[firstWrong(trial)]);
  const { stdout, stderr, status, signal } = trial.run;
  return {
    input: trial.input,
    expected: trial.expected,
    output: stdout.slice(0, JSON_OUTPUT_LIMIT),
    moves: solution.solvable ? solution.moves : null,
    status,
    signal,
    stderr: stderr.slice(-JSON_STDERR_LIMIT),
  };
}

export function resultAsJson(outcome: StressResult | CompileError, seed: number): string {
  const compilerMessage = "compilerMessage" in outcome ? outcome.compilerMessage : null;
  const result: StressResult = "passed" in outcome ? outcome : { passed: 0, remarks: [] };
  const { passed, failure, slowest, remarks } = result;
  return jsonLine({
    verdict: compilerMessage === null ? (failure?.trial.verdict ?? "accepted") : "compile-error",
    ...diagnosisFields(failure?.diagnosis ?? []),
    test: failure?.testName ?? null,
    counterexample: failure ? counterexampleFields(failure.trial) : null,
    deterministic: failure?.isDeterministic ?? null,
    compilerMessage,
    speed: slowest
      ? {
          test: slowest.name,
          cpuSeconds: slowest.run.cpuSeconds,
          estimatedLimit: estimatedLimit(slowest),
          slow: isSlow(slowest),
        }
      : null,
    remarks,
    passed,
    seed,
  });
}
