// The parts of a failed run that a report shows: its input, its output and its errors.
import { counted, printable, shortenedRoute } from "../../common/wording.js";
import { drawBoardText, type TextOptions, textLegend } from "../../draw/text.js";
import { REASON_TEXT } from "../../search/solution.js";
import { solveBoard } from "../../search/solver.js";
import { firstWrong, inputText, type Trial, withPlainLineEnds } from "../run/trial.js";

export interface ReportStyle extends TextOptions {
  /** The report goes to a file, whose reader has no other way to get the input, so it is not cut to fit a screen. */
  readonly isFile?: boolean;
}

const SHOWN = {
  outputLines: 4,
  errorLines: 5,
  columns: 110,
  moves: 120,
  puzzles: 2,
  drawnSize: 6,
  inputInFile: 1 << 16,
};

function indented(lines: string[], show = (line: string): string => printable(line.replaceAll("\t", "  "))): string {
  const shorten = (line: string): string =>
    show(line.slice(0, SHOWN.columns)) + (line.length > SHOWN.columns ? "..." : "");
  return lines.map((line) => `  ${shorten(line)}`.trimEnd()).join("\n");
}

/** Spells out all that the judge would not take, since a no-break space looks like any other. */
export function visible(text: string): string {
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

export function showInput(trial: Trial, style: ReportStyle): string {
  const { boards } = trial;
  const text = withPlainLineEnds(inputText(trial)).trimEnd();
  const isWhole = style.isFile && text.length <= SHOWN.inputInFile;
  const more = style.isFile ? "" : "; --save DIR writes it whole";
  if (boards.length === 0) return "The input is not shown, since it holds no puzzles that doublemaze can read.";
  if (boards.length > SHOWN.puzzles && !isWhole)
    return `The input has ${counted(boards.length, "puzzle")}, too many to show${more}.`;
  const isLong = (line: string): boolean => !isWhole && line.length > SHOWN.columns;
  const lines = text.split("\n");
  const shown = lines.map((line) => printable(isLong(line) ? `${line.slice(0, SHOWN.columns)}...` : line));
  const isDrawn = boards.length === 1 && boards[0].size <= SHOWN.drawnSize;
  const drawing = isDrawn ? `${drawBoardText(boards[0], style)}${textLegend(style)}\n\n` : "";
  return `${drawing}Input${lines.some(isLong) ? ` (cut short${more})` : ""}:\n${shown.join("\n")}`;
}

function showRoute({ boards }: Trial, index: number): string {
  const solution = solveBoard(boards[index]);
  const which = boards.length > 1 ? ` for puzzle ${index + 1}` : "";
  return solution.solvable
    ? `A shortest route${which}: ${shortenedRoute(solution.moves, SHOWN.moves)}`
    : `There is no route${which}: ${REASON_TEXT[solution.reason]}.`;
}

export function showOutputs(trial: Trial): string {
  const index = firstWrong(trial);
  const show = (title: string, output: string): string =>
    trial.verdict === "presentation-error"
      ? title + indented([output], (text) => `"${visible(text)}"`)
      : showOutput(title, output, Math.max(0, index));
  const outputs = [show("Your output: ", trial.run.stdout), show("Right output:", trial.expected)];
  return [...outputs, ...(index >= 0 ? [showRoute(trial, index)] : [])].join("\n");
}

/** Node and Java end a report with calls of their own, which would push the error itself out. */
const RUNTIME_LINE = /^\s*$|^ +at .*\bnode:|^Node\.js v|^\tat (java\.base\/|DoublemazeCaller)|^Bun v/;

export function showErrors({ run }: Trial): string | false {
  // A sanitizer's report ends with a map of memory that explains nothing.
  const stderr = run.stderr.replace(/^Shadow bytes around[\s\S]*/m, "");
  const lines = stderr.split(/\r?\n/).filter((line) => !RUNTIME_LINE.test(line));
  return lines.length > 0 && `The end of its standard error:\n${indented(lines.slice(-SHOWN.errorLines))}`;
}
