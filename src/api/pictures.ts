// A puzzle drawn as text or as SVG.

import { textOf } from "../common/choice.js";
import { refuse } from "../common/error.js";
import { quoted } from "../common/wording.js";
import { drawBoardSvg } from "../draw/svg.js";
import { drawBoardText, type TextOptions } from "../draw/text.js";
import { type PuzzleDraft, toBoard } from "../puzzle/puzzle.js";
import { solveBoard } from "../search/solver.js";
import { optionsOf } from "./arguments.js";

export interface SvgOptions {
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

/** Both mazes as terminal text, with coordinates. */
export function drawText(puzzle: PuzzleDraft, style: TextOptions = {}): string {
  const { ascii, color, width } = optionsOf(style);
  return drawBoardText(toBoard(puzzle), { ascii, color, width: columnsOf(width) });
}

/** Both mazes as a standalone SVG document. */
export function drawSvg(puzzle: PuzzleDraft, options: SvgOptions = {}): string {
  const board = toBoard(puzzle);
  return drawBoardSvg(board, optionsOf(options).solution ? solveBoard(board) : undefined);
}
