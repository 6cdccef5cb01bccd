// The portable engine's estimate of the moves left: the largest of each ball's own distance and of one key split.
import { DOWN, LEFT, RIGHT, UP } from "../../puzzle/constants.js";
import { LEFT_STUCK, RIGHT_STUCK, UNFINISHED } from "../outcome.js";
import { FALL, type Maze, type Mazes } from "./states.js";

const FAR = 1 << 20;
const ALL_KEYS = 15;
/** Where neither ball must travel a key's way, the key goes to the one that travels farther the opposite way. */
const OPPOSITE_WEIGHT = 1 / 256;

/** Math.max would branch. */
const larger = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;

/** The fewest presses of `paidKeys` from each cell to the flag. The index is `cell + 1`, so that a fall is FAR. */
function findCosts(old: Int32Array, { size, next, flag }: Maze, paidKeys: number): Int32Array {
  const costs = old.length > size * size ? old : new Int32Array(size * size + 1);
  costs.fill(FAR, 0, size * size + 1);
  costs[flag + 1] = 0;
  const queue = [flag];
  for (const cell of queue) {
    for (let key = DOWN; key <= UP; key++) {
      const from = next[4 * cell + UP - key];
      const offer = costs[cell + 1] + ((paidKeys >> key) & 1);
      if (from === FALL || costs[from + 1] <= offer) continue;
      costs[from + 1] = offer;
      queue.push(from);
    }
  }
  return costs;
}

function needFor({ size, ball, flag }: Maze, key: number): number {
  const isAcross = key === LEFT || key === RIGHT;
  const offset = isAcross ? (flag % size) - (ball % size) : Math.floor(flag / size) - Math.floor(ball / size);
  const travel = key === LEFT || key === UP ? -offset : offset;
  return Math.max(travel, -travel * OPPOSITE_WEIGHT);
}

export class Estimate {
  private leftDistances: Int32Array = new Int32Array(0);
  private rightDistances: Int32Array = new Int32Array(0);
  private leftCosts: Int32Array = new Int32Array(0);
  private rightCosts: Int32Array = new Int32Array(0);

  /** Returns UNFINISHED, or the ball that is stuck even alone. */
  findDistances({ left, right }: Mazes): number {
    this.leftDistances = findCosts(this.leftDistances, left, ALL_KEYS);
    if (this.leftDistances[left.ball + 1] === FAR) return LEFT_STUCK;
    this.rightDistances = findCosts(this.rightDistances, right, ALL_KEYS);
    return this.rightDistances[right.ball + 1] === FAR ? RIGHT_STUCK : UNFINISHED;
  }

  /** Each key is paid for by one ball, so their costs add up. It goes to the ball that must travel farther its way. */
  splitKeys({ left, right }: Mazes): void {
    let leftKeys = 0;
    for (let key = DOWN; key <= UP; key++) if (needFor(left, key) > needFor(right, key)) leftKeys |= 1 << key;
    this.leftCosts = findCosts(this.leftCosts, left, leftKeys);
    this.rightCosts = findCosts(this.rightCosts, right, ALL_KEYS ^ leftKeys);
  }

  /** It changes by at most one with a move, unless a ball falls. */
  at(leftCell: number, rightCell: number): number {
    const farther = larger(this.leftDistances[leftCell + 1], this.rightDistances[rightCell + 1]);
    return larger(farther, this.leftCosts[leftCell + 1] + this.rightCosts[rightCell + 1]);
  }
}
