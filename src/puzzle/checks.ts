// What makes a puzzle valid, in the same words whichever way it comes in.

import { type ErrorInfo, errorInfo } from "../common/error.js";
import { nearestWord, quoted } from "../common/wording.js";
import {
  type Cell,
  cellOf,
  extentOf,
  type Grid,
  hasObstacle,
  type Obstacle,
  type Side,
  setObstacle,
  tileAt,
} from "./board.js";
import { HOLE, MAX_SIZE } from "./constants.js";

export type Piece = "ball" | "flag";
export const PIECES: readonly Piece[] = ["ball", "flag"];

export function checkSize(size: number): ErrorInfo | undefined {
  if (Number.isInteger(size) && size >= 1 && size <= MAX_SIZE) return undefined;
  const message = size > MAX_SIZE ? `the size is too large: the largest size is ${MAX_SIZE}` : `${size} is not a size`;
  return errorInfo("bad-size", message, `Use a whole number from 1 to ${MAX_SIZE}.`);
}

export function checkCell(size: number, [x, y]: Cell, limit: number = size): ErrorInfo | undefined {
  if (x < 1 || y < 1) {
    return errorInfo(
      "out-of-range",
      `${x},${y} is outside the maze: coordinates start at 1`,
      "The top left cell is 1,1.",
    );
  }
  if (x <= limit && y <= limit) return undefined;
  const hint = `Use a column and a row from 1 to ${limit}, or raise the size.`;
  return errorInfo("out-of-range", `${x},${y} is outside a maze of size ${size}`, hint);
}

/** Adds a hole or a wall, or says why not. A "stray-wall" is harmless. */
export function addObstacle(grid: Grid, obstacle: Obstacle, cell: Cell): ErrorInfo | undefined {
  const { size } = grid;
  const [columns, rows] = extentOf(size, obstacle);
  const [x, y] = cell;
  if (x >= 1 && y >= 1 && x <= columns && y <= rows) {
    setObstacle(grid, tileAt(size, x, y), obstacle, true);
    return undefined;
  }
  return (
    checkCell(size, cell, obstacle === HOLE ? size : size + 1) ??
    errorInfo(
      "stray-wall",
      `the wall at ${cell} borders no cell and is ignored`,
      "Remove it, or swap its column and row.",
    )
  );
}

export function checkPiece(grid: Grid, side: Side, piece: Piece): ErrorInfo | undefined {
  if (!hasObstacle(grid, grid[piece], HOLE)) return undefined;
  const message = `the ${side} ${piece} stands on the hole at ${cellOf(grid.size, grid[piece])}`;
  return errorInfo("piece-on-hole", message, `Move the ${piece} or remove the hole.`);
}

export function unknownField(word: string, names: readonly string[]): ErrorInfo {
  const nearest = nearestWord(word, names);
  const hint = nearest ? `Did you mean ${nearest}?` : `The fields are ${names.join(", ")}.`;
  return errorInfo("unknown-field", `there is no field ${quoted(word)}`, hint);
}
