// Checks of the arguments that several of the library's functions take.

import { type ErrorInfo, refuse } from "../common/error.js";
import { FORMATS } from "../formats/reporter.js";
import { type Board, type Cell, SIDES, tileAt } from "../puzzle/board.js";
import { checkCell } from "../puzzle/checks.js";
import { buildBoard, isCell, NOT_A_CELL, type PuzzleDraft, toBoard } from "../puzzle/puzzle.js";
import type { State } from "../puzzle/rules.js";

/** Where the two balls are. A ball that left the board is in row or column 0 or `size + 1`. */
export interface Balls {
  readonly left: Cell;
  readonly right: Cell;
}

/** Only null is refused: `puzzles.map(solve)` passes an index here, which simply has none of the options. */
export function optionsOf<T>(options: T | null): T {
  return options ?? refuse("bad-option", "the options are null", "Pass an object, or leave them out.");
}

/** One object of options may serve `parse` too, where `from` names a format. */
export function isPosition(from: Balls | undefined): from is Balls {
  return Boolean(from) && !FORMATS.some((format: unknown) => format === from);
}

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;

function refuseAt(place: string, { code, message, hint }: ErrorInfo): never {
  return refuse(code, `${place}: ${message}`, hint);
}

function checkShape(name: string, balls: Balls): void {
  const hint = "Pass { left: [column, row], right: [column, row] }, such as the result of move.";
  if (!isObject(balls)) refuse("bad-option", `${name} is not a position`, hint);
  for (const side of SIDES) {
    if (balls[side] === undefined) refuse("missing-field", `${name}.${side} is missing`, hint);
    if (!isCell(balls[side])) refuseAt(`${name}.${side}`, NOT_A_CELL);
  }
}

/** The puzzle with its balls at `from`, where neither may have fallen. */
export function boardFrom(puzzle: PuzzleDraft, from: Balls): Board {
  if (![puzzle, puzzle?.left, puzzle?.right].every(isObject)) return toBoard(puzzle);
  checkShape("from", from);
  const { size, left, right } = puzzle;
  const moved = { size, left: { ...left, ball: from.left }, right: { ...right, ball: from.right } };
  return buildBoard(moved, (found, path) => {
    if (found.code === "stray-wall") return;
    refuseAt(path[1] === "ball" ? `from.${path[0]}` : ["puzzle", ...path].join("."), found);
  }) as Board;
}

/** The tiles of two balls, which may have fallen into a hole or just over the edge. */
export function stateOf(size: number, balls: Balls, name = "balls"): State {
  checkShape(name, balls);
  const [left, right] = SIDES.map((side) => {
    const cell = balls[side];
    const outside = cell.some((coordinate) => coordinate < 0 || coordinate > size + 1) && checkCell(size, cell);
    return outside ? refuseAt(`${name}.${side}`, outside) : tileAt(size, ...cell);
  });
  return { left, right };
}
