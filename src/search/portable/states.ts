// The portable engine's form of a puzzle, and its lists and sets of states.
// Cells are numbered row by row from 0. A state is `leftCell << shift | rightCell`, which is negative if a ball falls.
import type { Board, Grid } from "../../puzzle/board.js";
import { DOWN, HOLE, LEFT, RIGHT, UP, WALL_ABOVE, WALL_LEFT } from "../../puzzle/constants.js";

export const FALL = -1;

export class Maze {
  /** At `4 * cell + key`, the cell that the key leads to, or FALL. */
  next = new Int32Array(0);
  size = 0;
  ball = 0;
  flag = 0;

  load({ size, tiles, ball, flag }: Grid): void {
    if (this.next.length < 4 * size * size) this.next = new Int32Array(4 * size * size);
    const { next } = this;
    const row = size + 2;
    // A hole's bit becomes all ones, which is FALL.
    const rolled = (cell: number, tile: number): number => cell | -(tiles[tile] & HOLE);
    for (let y = 1, cell = 0; y <= size; y++) {
      for (let tile = y * row + 1, end = tile + size; tile < end; tile++, cell++) {
        next[4 * cell + DOWN] = tiles[tile + row] & WALL_ABOVE ? cell : rolled(cell + size, tile + row);
        next[4 * cell + LEFT] = tiles[tile] & WALL_LEFT ? cell : rolled(cell - 1, tile - 1);
        next[4 * cell + RIGHT] = tiles[tile + 1] & WALL_LEFT ? cell : rolled(cell + 1, tile + 1);
        next[4 * cell + UP] = tiles[tile] & WALL_ABOVE ? cell : rolled(cell - size, tile - row);
      }
    }
    const cellOf = (tile: number): number => (Math.floor(tile / row) - 1) * size + (tile % row) - 1;
    this.size = size;
    this.ball = cellOf(ball);
    this.flag = cellOf(flag);
  }
}

export class Mazes {
  readonly left = new Maze();
  readonly right = new Maze();
  shift = 0;
  start = 0;
  goal = 0;
  /** Every state is below this. */
  stateLimit = 0;

  load({ size, left, right }: Board): void {
    this.left.load(left);
    this.right.load(right);
    this.shift = 32 - Math.clz32((size * size - 1) | 1);
    this.start = (this.left.ball << this.shift) | this.right.ball;
    this.goal = (this.left.flag << this.shift) | this.right.flag;
    this.stateLimit = (size * size) << this.shift;
  }
}

export class StateList {
  states = new Int32Array(1024);
  size = 0;

  makeRoom(more: number): void {
    if (this.size + more <= this.states.length) return;
    const grown = new Int32Array(2 * (this.size + more));
    grown.set(this.states.subarray(0, this.size));
    this.states = grown;
  }

  push(state: number): void {
    this.makeRoom(1);
    this.states[this.size++] = state;
  }
}

/** An empty set of `count` bits, in the memory of an old one if that is large enough. */
export function emptySet(old: Int32Array<ArrayBuffer>, count: number): Int32Array<ArrayBuffer> {
  const words = (count >> 5) + 1;
  return old.length < words ? new Int32Array(words) : old.fill(0, 0, words);
}

/** 1 or 0. */
export function has(set: Int32Array, bit: number): number {
  return (set[bit >> 5] >> bit) & 1;
}

/** Returns 1 if the bit is new, and otherwise 0. */
export function add(set: Int32Array, bit: number): number {
  const word = set[bit >> 5];
  set[bit >> 5] = word | (1 << bit);
  return (~word >> bit) & 1;
}
