import { FORMATS, type Format } from "../formats/format.js";
import { printBoards } from "../formats/printer.js";
import { ParseError, type Problem } from "../formats/problem.js";
import { readAll } from "../formats/reader.js";
import { oneOf } from "../puzzle/choice.js";
import { refuse } from "../puzzle/error.js";
import { type Puzzle, type PuzzleDraft, toBoard, toPuzzle } from "../puzzle/puzzle.js";

export interface ParseOptions {
  /** The input's format. By default it is told from the content. */
  readonly from?: Format | undefined;
  /** Hears of what is harmless: skipped text, and walls that border no cell. */
  readonly onWarning?: ((problem: Problem) => void) | undefined;
}

export interface CheckOptions {
  /** The input's format. By default it is told from the content. */
  readonly from?: Format | undefined;
  /** Also hold the input to the judge's exact layout and promises. */
  readonly strict?: boolean | undefined;
}

function checkedInput(input: string | Uint8Array): string | Uint8Array {
  if (typeof input === "string" || ArrayBuffer.isView(input)) return input;
  return refuse("bad-option", "the input is neither text nor bytes", "Pass a string or a Uint8Array.");
}

/** Reads every puzzle in a text, or in a file's bytes. Throws a ParseError at the first fault. */
export function parse(input: string | Uint8Array, { from, onWarning }: ParseOptions = {}): Puzzle[] {
  const onProblem = (problem: Problem): void => {
    if (problem.severity === "error") throw new ParseError(problem);
    onWarning?.(problem);
  };
  const puzzles: Puzzle[] = [];
  readAll(
    checkedInput(input),
    { board: (board) => puzzles.push(toPuzzle(board)), problem: onProblem },
    { format: oneOf("format", from, FORMATS) },
  );
  return puzzles;
}

/** Lists every problem in an input. */
export function check(input: string | Uint8Array, { from, strict }: CheckOptions = {}): Problem[] {
  const problems: Problem[] = [];
  readAll(
    checkedInput(input),
    { board: () => {}, problem: (problem) => problems.push(problem) },
    { format: oneOf("format", from, FORMATS), strict },
  );
  return problems;
}

/** Writes puzzles as text that `parse` reads back. */
export function stringify(puzzles: PuzzleDraft | readonly PuzzleDraft[], to: Format = "judge"): string {
  return printBoards([puzzles].flat().map(toBoard), oneOf("format", to, FORMATS));
}

/** Checks a puzzle built in code, and returns it in the form that `parse` gives. */
export function createPuzzle(draft: PuzzleDraft): Puzzle {
  return toPuzzle(toBoard(draft));
}
