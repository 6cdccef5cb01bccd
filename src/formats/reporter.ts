// What the reader of every format shares: counting puzzles, placing errors, and passing both on.

import { type ErrorInfo, errorInfo } from "../common/error.js";
import type { Board } from "../puzzle/board.js";
import { BAD_BYTE, NOT_UTF8 } from "./decode.js";
import { type FoldedLine, spotIn } from "./fold.js";
import type { Passage } from "./lines.js";
import { locate, type Problem, type Spot } from "./problem.js";

export type Format = "judge" | "json" | "code" | "icpc";
export const FORMATS: readonly Format[] = ["judge", "json", "code", "icpc"];

export interface Sink {
  board(board: Board): void;
  /** Reading goes on after an error, unless this throws. */
  problem(problem: Problem): void;
}

export interface FormatReader {
  /** True if what comes next would mean the same to a new reader. */
  readonly isBetweenPuzzles: boolean;
  /** Takes a line that is folded, and has spaces in place of its comments. */
  read(folded: FoldedLine): void;
  /** At the start of a line, may read a whole puzzle in the usual layout straight from the raw text. */
  readAhead?(text: string, start: number): Passage | undefined;
  end(): void;
}

const SKIPPED = errorInfo(
  "skipped-text",
  "skipped text that is not part of a puzzle",
  "Start a line with # to make it a comment.",
);
const NO_PUZZLE = errorInfo(
  "no-puzzle",
  "there is no puzzle in this text",
  "A puzzle starts with a line such as SIZE: 6.",
);

export class Reporter {
  /** Puzzles ended so far, sound or not. */
  count = 0;
  private isBroken = false;
  private hasErrors = false;
  private firstSkipped?: Spot;
  private hasNoted = false;

  constructor(private readonly sink: Sink) {}

  report(found: ErrorInfo, spot: Spot): void {
    const isError = found.code !== "stray-wall";
    this.isBroken ||= isError;
    this.hasErrors ||= isError;
    // A word with a bad byte in it is wrong for that reason first.
    const word = /^\S*/.exec(spot.line.text.slice(spot.index))?.[0] ?? "";
    const cause = isError && BAD_BYTE.test(word) ? NOT_UTF8 : found;
    this.sink.problem(locate(cause, spot, this.count + 1, isError ? "error" : "warning"));
  }

  /** For text that is kept, where no other error would show them. */
  refuseBadBytes(folded: FoldedLine, from: number, to: number): void {
    const found = folded.text.slice(from, to).search(BAD_BYTE);
    if (found >= 0) this.report(NOT_UTF8, spotIn(folded, from + found));
  }

  skipText(spot: Spot): void {
    this.firstSkipped ??= spot;
    this.noteSkipped();
  }

  countPuzzles(count: number): void {
    this.count += count;
    this.noteSkipped();
  }

  /** Passes the board on, unless an error was reported since the last one. */
  endPuzzle(board: Board | undefined): void {
    const isSound = !this.isBroken;
    this.isBroken = false;
    this.countPuzzles(1);
    if (board && isSound) this.sink.board(board);
  }

  endInput(): void {
    if (this.count === 0 && this.firstSkipped && !this.hasErrors) this.report(NO_PUZZLE, this.firstSkipped);
  }

  /** Skipped text is noted only once a puzzle follows, since input without any puzzle is an error instead. */
  private noteSkipped(): void {
    if (this.hasNoted || !this.firstSkipped || this.count === 0) return;
    this.hasNoted = true;
    this.sink.problem(locate(SKIPPED, this.firstSkipped, this.count, "note"));
  }
}
