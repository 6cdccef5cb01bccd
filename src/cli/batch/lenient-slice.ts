// Reads a slice of input on any thread, with a reader of its own, for what the kernel does not read.
// Without it the main thread reads all such input, and two threads take a third to two thirds longer on JSON.

import { PuzzleReader } from "../../formats/reader.js";
import type { Format } from "../../formats/reporter.js";
import type { Board } from "../../puzzle/board.js";
import type { EngineName } from "../../search/solver.js";
import { now } from "../runtime.js";
import { type AnswerStyle, type Attempt, solveBoards } from "./solve-tasks.js";

interface Slice {
  readonly bytes: Uint8Array;
  readonly format: Format;
  readonly style: AnswerStyle;
  readonly engine: EngineName;
}

/** A short text can hold large boards. Past this many tiles, the slice is left to the main reader, which holds few at a time. */
const MOST_TILES = 1 << 22;

/** All or nothing: anything to report, or to go on in the next slice, is for the main reader. */
export function solveLenientSlice({ bytes, format, style, engine }: Slice): Attempt | undefined {
  const start = now();
  const boards: Board[] = [];
  let tiles = 0;
  const keep = (board: Board): void => {
    tiles += board.size ** 2;
    if (tiles <= MOST_TILES) boards.push(board);
  };
  let hasProblem = false;
  const problem = (): void => {
    hasProblem = true;
  };
  const reader = new PuzzleReader({ board: keep, problem }, { format });
  reader.push(bytes);
  if (hasProblem || tiles > MOST_TILES || boards.length === 0 || !reader.isBetweenPuzzles) return undefined;
  const answers = solveBoards({ boards, style, engine });
  return {
    ...answers,
    format,
    bytes: bytes.length,
    lines: reader.linesRead,
    isPaused: false,
    elapsedMs: now() - start,
  };
}
