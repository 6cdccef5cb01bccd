// What play can do from a board's start, counted with the help of its table of distances.
import { everyTile, type Grid } from "../puzzle/board.js";
import { hasFallen, KEYS, roll, startOf } from "../puzzle/rules.js";
import type { DistanceTable } from "./distances.js";

export interface PositionCounts {
  /** The pairs of cells that play can reach, the start and the win included. */
  readonly positions: number;
  /** Those of them from which the game can still be won, the win included. */
  readonly winnablePositions: number;
}

/** Tile 0 is a corner of the rim, which no ball reaches. */
const FALLEN = 0;
// A state is one number here: the left tile above the right tile's 16 bits.
const TILE_BITS = 16;
const TILE_MASK = (1 << TILE_BITS) - 1;

/** At `4 * tile + key`, the tile that the key leads to, or FALLEN. */
function rollsOf(grid: Grid): Uint16Array {
  const rolls = new Uint16Array(4 * grid.tiles.length);
  for (const tile of everyTile(grid.size)) {
    for (const key of KEYS) {
      const to = roll(grid, tile, key);
      rolls[4 * tile + key] = hasFallen(grid, to) ? FALLEN : to;
    }
  }
  return rolls;
}

/** Floods forward from the start. The win ends the game, so nothing is reached through it. */
export function countPositions(table: DistanceTable): PositionCounts {
  const { board } = table;
  const leftRolls = rollsOf(board.left);
  const rightRolls = rollsOf(board.right);
  const width = board.left.tiles.length;
  const won = (board.left.flag << TILE_BITS) | board.right.flag;
  // With every fall marked as seen from the outset, the loop needs no test for one.
  const seen = new Uint8Array(width ** 2).fill(1, 0, width);
  for (let left = 0; left < width; left++) seen[left * width + FALLEN] = 1;
  const queue = new Int32Array(board.size ** 4 + 1);
  queue[0] = (board.left.ball << TILE_BITS) | board.right.ball;
  seen[board.left.ball * width + board.right.ball] = 1;
  let positions = 1;
  let winnablePositions = 0;
  for (let head = 0; head < positions; head++) {
    const fromLeft = queue[head] >> TILE_BITS;
    const fromRight = queue[head] & TILE_MASK;
    if (table.canWin(fromLeft, fromRight)) winnablePositions++;
    if (queue[head] === won) continue;
    for (let key = 0; key < 4; key++) {
      const left = leftRolls[4 * fromLeft + key];
      const right = rightRolls[4 * fromRight + key];
      // Written whether new or not, and kept only if new: a branch here would be a coin toss.
      queue[positions] = (left << TILE_BITS) | right;
      positions += 1 - seen[left * width + right];
      seen[left * width + right] = 1;
    }
  }
  return { positions, winnablePositions };
}

/** Multiplies halves, since one factor at a time would take time quadratic in the digits. */
function productOf(factors: readonly bigint[]): bigint {
  if (factors.length <= 1) return factors[0] ?? 1n;
  const half = factors.length >> 1;
  return productOf(factors.slice(0, half)) * productOf(factors.slice(half));
}

/**
 * The number of shortest routes. It follows every best key, a move at a time, and keeps the number of ways to
 * each state. Where all routes meet in one state, the ways so far are set aside as a factor: a million moves
 * can have a count of many thousands of digits, and this keeps the sums short.
 */
export function countRoutes(table: DistanceTable): bigint {
  const { board } = table;
  const length = table.movesLeft(startOf(board));
  if (length === null) return 0n;
  const factors: bigint[] = [];
  let waysTo = new Map([[(board.left.ball << TILE_BITS) | board.right.ball, 1n]]);
  for (let played = 0; played < length; played++) {
    const following = new Map<number, bigint>();
    for (const [packed, ways] of waysTo) {
      const state = { left: packed >> TILE_BITS, right: packed & TILE_MASK };
      for (const key of table.bestKeys(state)) {
        const next = (roll(board.left, state.left, key) << TILE_BITS) | roll(board.right, state.right, key);
        following.set(next, (following.get(next) ?? 0n) + ways);
      }
    }
    waysTo = following;
    if (waysTo.size > 1) continue;
    const [[meeting, ways]] = waysTo;
    if (ways > 1n) factors.push(ways);
    waysTo.set(meeting, 1n);
  }
  return productOf(factors);
}
