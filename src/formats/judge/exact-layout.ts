import { type Board, cellOf, cellsWith, type Grid } from "../../puzzle/board.js";
import { FIELDS, type Field, LIST_OBSTACLES } from "./field-names.js";

function printField(grid: Grid, field: Field): string {
  const isPiece = field === "ball" || field === "flag";
  const cells = isPiece ? [cellOf(grid.size, grid[field])] : cellsWith(grid, LIST_OBSTACLES[field]);
  return `    ${field}: ${cells.join(" ")}\n`;
}

/** One puzzle in the judge's exact layout. An empty line goes between two. */
export function printJudge(board: Board): string {
  const fields = (grid: Grid): string => FIELDS.map((field) => printField(grid, field)).join("");
  return `SIZE: ${board.size}\nLEFT MAZE:\n${fields(board.left)}RIGHT MAZE:\n${fields(board.right)}`;
}

/** Input as the judge gives it, where an empty line follows every puzzle, the last included. */
export function printJudgeInput(boards: readonly Board[]): string {
  return boards.map((board) => `${printJudge(board)}\n`).join("");
}
