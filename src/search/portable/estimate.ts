// The portable engine's estimate of the moves left: the largest of each ball's own distance and of one key split.
import { ALL_KEYS, DOWN, LEFT, MAX_SIZE, RIGHT, UP } from "../../puzzle/constants.js";
import { LEFT_STUCK, RIGHT_STUCK, UNFINISHED } from "../outcome.js";
import { FALL, type Maze, type Mazes } from "./states.js";

const FAR = 1 << 20;
/** Where neither ball must travel a key's way, the key goes to the one that travels farther the opposite way. */
const OPPOSITE_WEIGHT = 1 / 256;

/** A ball's table has two numbers a cell: its distance, and its cost under the split. A fall comes first, and is FAR. */
const DISTANCE = 2;
const COST = 3;

/** Math.max would branch. */
function larger(a: number, b: number): number {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
}

/** It changes by at most one with a move, unless a ball falls. */
export function estimateAt(left: Int32Array, right: Int32Array, leftCell: number, rightCell: number): number {
  const farther = larger(left[2 * leftCell + DISTANCE], right[2 * rightCell + DISTANCE]);
  return larger(farther, (left[2 * leftCell + COST] + right[2 * rightCell + COST]) | 0);
}

/** Fills one column of a table with the fewest presses of `paidKeys` from each cell to the flag. */
function findCosts(table: Int32Array, column: number, { size, next, flag }: Maze, paidKeys: number): void {
  for (let cell = FALL; cell < size * size; cell++) table[2 * cell + column] = FAR;
  table[2 * flag + column] = 0;
  const queue = [flag];
  for (const cell of queue) {
    for (let key = DOWN; key <= UP; key++) {
      const from = next[4 * cell + UP - key];
      const offer = table[2 * cell + column] + ((paidKeys >> key) & 1);
      if (from === FALL || table[2 * from + column] <= offer) continue;
      table[2 * from + column] = offer;
      queue.push(from);
    }
  }
}

function needFor({ size, ball, flag }: Maze, key: number): number {
  const isAcross = key === LEFT || key === RIGHT;
  const offset = isAcross ? (flag % size) - (ball % size) : Math.floor(flag / size) - Math.floor(ball / size);
  const travel = key === LEFT || key === UP ? -offset : offset;
  return Math.max(travel, -travel * OPPOSITE_WEIGHT);
}

export class Estimate {
  readonly left = new Int32Array(2 * (MAX_SIZE ** 2 + 1));
  readonly right = new Int32Array(this.left.length);

  /** Returns UNFINISHED, or the ball that is stuck even alone. */
  findDistances({ left, right }: Mazes): number {
    findCosts(this.left, DISTANCE, left, ALL_KEYS);
    if (this.left[2 * left.ball + DISTANCE] === FAR) return LEFT_STUCK;
    findCosts(this.right, DISTANCE, right, ALL_KEYS);
    return this.right[2 * right.ball + DISTANCE] === FAR ? RIGHT_STUCK : UNFINISHED;
  }

  /** Each key is paid for by one ball, so their costs add up. It goes to the ball that must travel farther its way. */
  splitKeys({ left, right }: Mazes): void {
    let leftKeys = 0;
    for (let key = DOWN; key <= UP; key++) if (needFor(left, key) > needFor(right, key)) leftKeys |= 1 << key;
    findCosts(this.left, COST, left, leftKeys);
    findCosts(this.right, COST, right, ALL_KEYS ^ leftKeys);
  }
}
