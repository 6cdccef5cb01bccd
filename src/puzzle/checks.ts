// What makes a puzzle valid, in the same words whichever way it comes in.

import { type Fault, fault } from "../common/error.js";
import { nearestWord, quoted } from "../common/wording.js";
import { type Cell, cellOf, extentOf, type Grid, hasMark, type Mark, type Side, setMark, tileAt } from "./board.js";
import { HOLE, MAX_SIZE } from "./constants.js";

export type Piece = "ball" | "flag";
export const PIECES: readonly Piece[] = ["ball", "flag"];

export function checkSize(size: number): Fault | undefined {
  if (Number.isInteger(size) && size >= 1 && size <= MAX_SIZE) return undefined;
  const message = size > MAX_SIZE ? `the size is too large: the largest size is ${MAX_SIZE}` : `${size} is not a size`;
  return fault("bad-size", message, `Use a whole number from 1 to ${MAX_SIZE}.`);
}

export function checkCell(size: number, [x, y]: Cell, limit: number = size): Fault | undefined {
  if (x < 1 || y < 1) {
    return fault("out-of-range", `${x},${y} is outside the maze: coordinates start at 1`, "The top left cell is 1,1.");
  }
  if (x <= limit && y <= limit) return undefined;
  const hint = `Use a column and a row from 1 to ${limit}, or raise the size.`;
  return fault("out-of-range", `${x},${y} is outside a maze of size ${size}`, hint);
}

/** Adds a hole or a wall, or says why not. A "stray-wall" is harmless. */
export function addMark(grid: Grid, mark: Mark, cell: Cell): Fault | undefined {
  const { size } = grid;
  const [columns, rows] = extentOf(size, mark);
  const [x, y] = cell;
  if (x >= 1 && y >= 1 && x <= columns && y <= rows) {
    setMark(grid, tileAt(size, x, y), mark, true);
    return undefined;
  }
  return (
    checkCell(size, cell, mark === HOLE ? size : size + 1) ??
    fault("stray-wall", `the wall at ${cell} borders no cell and is ignored`, "Remove it, or swap its column and row.")
  );
}

export function checkPiece(grid: Grid, side: Side, piece: Piece): Fault | undefined {
  if (!hasMark(grid, grid[piece], HOLE)) return undefined;
  const message = `the ${side} ${piece} stands on the hole at ${cellOf(grid.size, grid[piece])}`;
  return fault("piece-on-hole", message, `Move the ${piece} or remove the hole.`);
}

export function unknownField(word: string, names: readonly string[]): Fault {
  const nearest = nearestWord(word, names);
  const hint = nearest ? `Did you mean ${nearest}?` : `The fields are ${names.join(", ")}.`;
  return fault("unknown-field", `there is no field ${quoted(word)}`, hint);
}
