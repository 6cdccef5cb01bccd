// The outcome of `stress`, for a person to read. A long report ends with its verdict, which so stays on the screen.
import { counted, printable } from "../../common/wording.js";
import { type CompileError, firstErrorIn } from "../compile/job.js";
import { nameOf, sentencesOf, twinNameOf } from "../explain/diagnose.js";
import { SPEED_TIP, TOO_SLOW } from "../explain/experiments.js";
import type { Counterexample } from "../find/counterexample.js";
import type { StressResult } from "../find/examine.js";
import { MOST_TASKS, MOST_WRITTEN_MB } from "../run/launcher.js";
import { IS_CLOCK_TIME, type Run } from "../run/runner.js";
import { type Speed, wordingOf } from "../run/time-estimate.js";
import { firstWrong, INVALID_CHARACTER, isTiny, wordsOf } from "../run/trial.js";
import { type ReportStyle, showErrors, showInput, showOutputs, visible } from "./excerpts.js";

const COMPILER_LINES = 20;
const SANITIZER_TIP = "For C or C++, doublemaze stress sol.cpp builds with sanitizers, which can name the line.";
const INPUT_TIP = "The puzzles come on standard input, with no count before them. The answers go to standard output.";

export const inWords = (verdict: string): string => verdict.replace("-", " ");
export const refusalSentence = (refusal: string): string => `The judge would refuse it: ${refusal}.`;

/** The bound on writing or on processes that a run passed, in words. */
export function boundPassedIn({ stoppedFor }: Run): string | undefined {
  if (stoppedFor === "writing") return `wrote more than ${MOST_WRITTEN_MB} MB`;
  return stoppedFor === "processes" ? `had more than ${MOST_TASKS} processes and threads` : undefined;
}

/** Windows has no signals, and tells of a crash by the exit status. */
const WINDOWS_CRASHES = new Map([
  [0xc0000005, "an access to memory that is not its own"],
  [0xc000001d, "an illegal instruction"],
  [0xc0000094, "a division by zero"],
  [0xc00000fd, "a stack overflow"],
  [0xc0000135, "a missing DLL"],
  [0xc0000374, "a corrupted heap"],
  [0xc0000409, "an abort or an overrun buffer"],
]);

function endingInWords({ signal, status }: Run): string {
  const crash = WINDOWS_CRASHES.get(status ?? 0);
  if (crash) return `crashed on ${crash} (status ${status})`;
  return signal ? `was killed by ${signal}` : `exited with status ${status}`;
}

function headline({ trial, isSanitized }: Counterexample): string {
  const { verdict, run, expected } = trial;
  if (isSanitized) return "Runtime error: the answers are right, but a build with sanitizers stops your program.";
  if (verdict === "time-limit") return `Time limit: your program was still running after ${trial.limitSeconds} s.`;
  if (run.stoppedFor === "memory") return "Runtime error: your program ran out of memory.";
  if (boundPassedIn(run)) return `Runtime error: your program ${boundPassedIn(run)}.`;
  if (verdict === "runtime-error") return `Runtime error: your program ${endingInWords(run)}.`;
  if (verdict === "presentation-error")
    return "Presentation error: the answers are right, but not their spacing, letter case or final newline.";
  if (verdict === "invalid-character") {
    const character = visible(INVALID_CHARACTER.exec(run.stdout)?.[0] ?? "");
    return `Invalid character: your program printed ${character}. The judge takes only printable ASCII and line ends.`;
  }
  if (run.stoppedFor === "output")
    return "Wrong answer: your program kept printing, and was stopped. Does it notice the end of the input?";
  const [printed, puzzles] = [wordsOf(run.stdout).length, wordsOf(expected).length];
  if (printed === 0) return "Wrong answer: your program printed nothing.";
  return printed === puzzles
    ? "Wrong answer."
    : `Wrong answer: your program printed ${counted(printed, "word")} for ${counted(puzzles, "puzzle")}.`;
}

function advice(failure: Counterexample): string {
  const { trial, isDeterministic, isRightAlone, isAlwaysSilent, isCommand, diagnosis } = failure;
  const names = [nameOf(diagnosis), twinNameOf(diagnosis)].filter(Boolean).join(", or ");
  if (diagnosis.length > 0) return `Diagnosis (${names}): ${sentencesOf(diagnosis).join("\n")}`;
  if (trial.verdict === "time-limit")
    return isTiny(trial)
      ? "It does not finish even this tiny input. Look for a loop that never ends, or states visited twice."
      : "It does not finish this input. Look for states queued twice, or what a large maze does to its arrays. If it is only slow, give it more time with --timeout.";
  if (!isDeterministic)
    return "Your program is not deterministic: it did something else on the same input. Look for uninitialised memory or indexes out of bounds.";
  if (isRightAlone && trial.verdict !== "presentation-error")
    return `Puzzle ${firstWrong(trial) + 1} is answered right when it comes alone: look for state left over from one puzzle to the next.`;
  if (isCommand && trial.run.signal !== null && !trial.run.stoppedFor) return SANITIZER_TIP;
  if (isAlwaysSilent)
    return `It answers no puzzle, not even one that a single move wins. Print what it reads, to see where it stops.\n${INPUT_TIP}`;
  if (trial.verdict === "presentation-error" || trial.verdict === "invalid-character")
    return "Print each number or OOPS alone on its line, in plain ASCII, and end every line.";
  return trial.verdict === "runtime-error"
    ? "Next, run your program on this input, in a debugger or with prints, to find the line where it stops."
    : "Next, run your program on this input. Print what it has read, and then each state that it visits.";
}

const paragraph = (...lines: (string | false)[]): string => lines.filter(Boolean).join("\n");

function describeFailure(failure: Counterexample, result: StressResult, style: ReportStyle): string[] {
  const { trial, testName, isSanitized, isAlwaysSilent, diagnosis } = failure;
  const errors = !isSanitized && showErrors(trial);
  const progress = `Right on ${counted(result.passed, "puzzle")}, it failed the test ${printable(testName)}.`;
  const evidence = isAlwaysSilent
    ? [paragraph(headline(failure), errors)]
    : diagnosis[0]?.name === TOO_SLOW
      ? [paragraph(headline(failure), progress)]
      : [
          paragraph(headline(failure), `${progress} The smallest failure found:`),
          showInput(trial, style),
          paragraph(!isSanitized && showOutputs(trial)),
          paragraph(errors),
        ];
  const verdict = `Verdict: ${inWords(trial.verdict)}.`;
  return [
    ...evidence,
    paragraph(...result.remarks, ...result.refusals.map(refusalSentence)),
    paragraph(verdict, advice(failure)),
  ];
}

export const slownessSentence = ({ cpuSeconds, estimatedLimit }: Speed): string =>
  `It is probably about ${counted(Math.round(cpuSeconds / estimatedLimit), "time")} too slow for the judge.`;

function describeSpeed({ speed, timeRule }: StressResult): string[] {
  if (!speed) return [];
  const { test, cpuSeconds, estimatedLimit, judged, slow } = speed;
  const measure = IS_CLOCK_TIME ? "on the clock, with the program's start" : "of CPU time";
  const took = `Its slowest test, ${printable(test)}, took ${cpuSeconds.toFixed(2)} s ${measure}.`;
  if (!judged) return [took, "That test's work does not outweigh the start, so speed was not judged."];
  const lines = [took, `By estimate, the judge would allow about ${estimatedLimit} s: ${wordingOf(timeRule)}.`];
  if (slow) return [...lines, slownessSentence(speed), SPEED_TIP];
  return cpuSeconds > estimatedLimit ? [...lines, "The estimate is rough, so that may well be enough."] : lines;
}

function describeSuccess(result: StressResult): string {
  const { passed, skipped = [], remarks, refusals } = result;
  const puzzles = counted(passed, "puzzle");
  return paragraph(
    skipped.length > 0 ? `Accepted: right as far as it got, on ${puzzles}.` : `Accepted: right on all ${puzzles}.`,
    skipped.length > 0 &&
      `To save time, ${counted(skipped.length, "test")} did not run. With --timeout, all of them do.`,
    ...remarks,
    ...describeSpeed(result),
    ...refusals.map(refusalSentence),
  );
}

function describeCompileError(error: CompileError, { isFile }: ReportStyle): string[] {
  const lines = error.compilerMessage.split(/\r?\n/);
  const rest = isFile ? 0 : Math.max(0, lines.length - COMPILER_LINES);
  const show = (line: string): string => printable(line.slice(0, 300).replaceAll("\t", " "));
  return [
    "Compile error: no puzzle was tried.",
    paragraph(
      ...lines.slice(0, lines.length - rest).map((line) => `  ${show(line)}`),
      rest > 0 && `  ... and ${counted(rest, "more line")}, which --json has.`,
    ),
    paragraph("Verdict: compile error.", show(firstErrorIn(error))),
  ];
}

export function describeOutcome(outcome: StressResult | CompileError, style: ReportStyle): string {
  const paragraphs = !("passed" in outcome)
    ? describeCompileError(outcome, style)
    : outcome.failure
      ? describeFailure(outcome.failure, outcome, style)
      : [describeSuccess(outcome)];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
