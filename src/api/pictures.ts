// A puzzle drawn as text or as SVG.

import { textOf } from "../common/choice.js";
import { refuse } from "../common/error.js";
import { quoted } from "../common/wording.js";
import { drawBoardSvg } from "../draw/svg.js";
import { drawBoardText, type TextOptions as TextStyle } from "../draw/text.js";
import { type Board, withTitle } from "../puzzle/board.js";
import { startingFrom } from "../puzzle/playthrough.js";
import { type PuzzleDraft, toBoard } from "../puzzle/puzzle.js";
import { isLost, startOf } from "../puzzle/rules.js";
import { solveBoard } from "../search/solver.js";
import { type Balls, isPosition, optionsOf, stateOf } from "./arguments.js";

export interface TextOptions extends TextStyle {
  /** Where the balls are, if not at their start. A fallen one is crossed out. */
  readonly from?: Balls | undefined;
}

export interface SvgOptions {
  /** Where the balls are, if not at their start. A fallen one is crossed out, and no solution is drawn from there. */
  readonly from?: Balls | undefined;
  /** Draw the two routes of the shortest solution, or say why there is none. Of a very long one, only the beginning. */
  readonly solution?: boolean | undefined;
}

/** Takes whatever converts to a number, such as the "80" of an environment variable. */
function columnsOf(width: unknown): number | undefined {
  if (width === undefined) return undefined;
  const columns = Number(width === null || typeof width === "boolean" ? width : textOf(width));
  if (!Number.isNaN(columns)) return columns;
  return refuse("bad-option", `the width cannot be ${quoted(textOf(width))}`, "Give a number of columns.");
}

function boardAt(puzzle: PuzzleDraft, from: Balls | undefined): Board {
  const board = toBoard(puzzle);
  return isPosition(from) ? withTitle(startingFrom(board, stateOf(board.size, from, "from")), board.title) : board;
}

/** Both mazes as terminal text, with coordinates. */
export function drawText(puzzle: PuzzleDraft, style: TextOptions = {}): string {
  const { ascii, color, width, from } = optionsOf(style);
  return drawBoardText(boardAt(puzzle, from), { ascii, color, width: columnsOf(width) });
}

/** Both mazes as a standalone SVG document. */
export function drawSvg(puzzle: PuzzleDraft, options: SvgOptions = {}): string {
  const { solution, from } = optionsOf(options);
  const board = boardAt(puzzle, from);
  return drawBoardSvg(board, solution && !isLost(board, startOf(board)) ? solveBoard(board) : undefined);
}
