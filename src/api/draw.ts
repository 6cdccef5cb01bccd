import { drawBoardSvg } from "../draw/svg.js";
import { drawBoardText, type TextOptions } from "../draw/text.js";
import { type PuzzleDraft, toBoard } from "../puzzle/puzzle.js";
import { solveBoard } from "../search/solver.js";

export interface SvgOptions {
  /** Draw the two routes of the shortest solution, or say why there is none. */
  readonly solution?: boolean | undefined;
}

/** Both mazes as terminal text, with coordinates. */
export function drawText(puzzle: PuzzleDraft, style: TextOptions = {}): string {
  return drawBoardText(toBoard(puzzle), style);
}

/** Both mazes as a standalone SVG document. */
export function drawSvg(puzzle: PuzzleDraft, { solution }: SvgOptions = {}): string {
  const board = toBoard(puzzle);
  return drawBoardSvg(board, solution ? solveBoard(board) : undefined);
}
