// The rules of the game. Every faster form of them is tested against this file.
//
// The searches in search/ take four things for granted. A rule that breaks one needs them changed too.
// 1. Each ball moves by itself: where it goes depends on its own tile and the key, not on the other ball or the past.
// 2. A key leaves a ball where it is, or rolls it one cell that way. So a roll changes a ball's distance to its flag
//    by exactly one, and a set of cells moves by a shift of its bits.
// 3. A ball alone can take back any roll with the opposite key: walls have two sides, and a hole ends the game.
// 4. There is one winning state, and a fall of either ball loses.
import { type Board, type Grid, hasObstacle } from "./board.js";
import { DOWN, HOLE, LEFT, RIGHT, UP, WALL_ABOVE, WALL_LEFT } from "./constants.js";

export { DOWN, LEFT, RIGHT, UP };

/** The keys are numbered in the order that breaks ties between routes. */
export type Key = typeof DOWN | typeof LEFT | typeof RIGHT | typeof UP;
export type KeyLetter = "D" | "L" | "R" | "U";
export const KEYS: readonly Key[] = [DOWN, LEFT, RIGHT, UP];
/** By key. */
export const KEY_LETTERS: readonly KeyLetter[] = ["D", "L", "R", "U"];

/** The key of a letter that is known to be D, L, R or U, such as one of a route. */
export function keyOf(letter: string): Key {
  return KEYS[KEY_LETTERS.indexOf(letter as KeyLetter)];
}

/** The tiles that the two balls are on. */
export interface State {
  readonly left: number;
  readonly right: number;
}

export function oppositeOf(key: Key): Key {
  return KEYS[UP - key];
}

export function neighbourOf(size: number, tile: number, key: Key): number {
  if (key === DOWN) return tile + size + 2;
  if (key === UP) return tile - size - 2;
  return key === LEFT ? tile - 1 : tile + 1;
}

/** The tile that carries the wall on one side of a tile. */
export function wallTileOf(size: number, tile: number, key: Key): number {
  return key === DOWN || key === RIGHT ? neighbourOf(size, tile, key) : tile;
}

export function wallKindOf(key: Key): typeof WALL_ABOVE | typeof WALL_LEFT {
  return key === DOWN || key === UP ? WALL_ABOVE : WALL_LEFT;
}

export function isBlocked(grid: Grid, tile: number, key: Key): boolean {
  return hasObstacle(grid, wallTileOf(grid.size, tile, key), wallKindOf(key));
}

/** Where one ball goes. The wall counts first, so a hole behind it is harmless. */
export function roll(grid: Grid, tile: number, key: Key): number {
  return isBlocked(grid, tile, key) ? tile : neighbourOf(grid.size, tile, key);
}

/** True in a hole and off the board. */
export function hasFallen(grid: Grid, tile: number): boolean {
  return hasObstacle(grid, tile, HOLE);
}

export function startOf(board: Board): State {
  return { left: board.left.ball, right: board.right.ball };
}

/** One key moves both balls. A flag does not hold a ball. */
export function press(board: Board, state: State, key: Key): State {
  return { left: roll(board.left, state.left, key), right: roll(board.right, state.right, key) };
}

export function isLost(board: Board, state: State): boolean {
  return hasFallen(board.left, state.left) || hasFallen(board.right, state.right);
}

export function isWon(board: Board, state: State): boolean {
  return state.left === board.left.flag && state.right === board.right.flag;
}
