// One breadth-first search backward from the flags finds how far every state is from the win.
// `DistanceTable` keeps all the distances; `farthestStart`, which the generator calls in its inner loop, keeps none.
// Inside the search a state is one number: `left << shift | right`.

import { refuse } from "../common/error.js";
import { type Board, type Grid, tileAt } from "../puzzle/board.js";
import {
  hasFallen,
  KEY_LETTERS,
  KEYS,
  type Key,
  type KeyLetter,
  neighbourOf,
  oppositeOf,
  press,
  roll,
  type State,
} from "../puzzle/rules.js";

/** The largest size that a DistanceTable takes. */
const TABLE_MAX_SIZE = 64;

export interface Farthest {
  /** The most moves, up to the limit, that any start needs; 0 if no start wins. */
  readonly depth: number;
  /** A start that needs that many moves, with neither ball on its flag. */
  readonly start: State;
  /** A repeatable measure of the time taken: about one unit a state. */
  readonly work: number;
}

// Kept from one search to the next, as the generator runs many thousands a second.
let seen = new Int32Array(0);
let layer = new Int32Array(1024);
let following = new Int32Array(1024);
const leftArrivals = new Uint16Array(1 << 15);
const rightArrivals = new Uint16Array(1 << 15);
/** For each bit of an arrival, what to add to a state to go back a move. */
const backSteps = new Int32Array(12);

/**
 * How a ball can have come to each tile, four bits for each case: both balls rolled, only this one, only the other.
 * The right maze has the last two swapped, so that one AND of both gives a state's predecessors.
 */
function findArrivals(grid: Grid, arrivals: Uint16Array, rolledAlone: number, stayed: number): void {
  const { size } = grid;
  for (let y = 1; y <= size; y++) {
    for (let tile = tileAt(size, 1, y), end = tile + size; tile < end; tile++) {
      let bits = 0;
      for (const key of KEYS) {
        const to = roll(grid, tile, key);
        // If this key rolls a ball out to a neighbour, the opposite key rolls one in from there.
        if (to === tile) bits |= stayed << key;
        else if (!hasFallen(grid, to)) bits |= (1 | rolledAlone) << oppositeOf(key);
      }
      arrivals[tile] = bits;
    }
  }
}

/** Makes the won state the only one seen, and the whole layer. Returns the shift that packs this board's states. */
function startFromFlags(board: Board): number {
  const shift = 32 - Math.clz32(board.left.tiles.length - 1);
  findArrivals(board.left, leftArrivals, 1 << 4, 1 << 8);
  findArrivals(board.right, rightArrivals, 1 << 8, 1 << 4);
  for (const key of KEYS) {
    const back = neighbourOf(board.size, 0, oppositeOf(key));
    backSteps[key] = (back << shift) + back;
    backSteps[4 + key] = back << shift;
    backSteps[8 + key] = back;
  }
  const words = (board.left.tiles.length << shift) / 32 + 1;
  if (seen.length < words) seen = new Int32Array(words + 1);
  else seen.fill(0, 0, words);
  const goal = (board.left.flag << shift) | board.right.flag;
  seen[goal >> 5] |= 1 << goal;
  layer[0] = goal;
  return shift;
}

/** Replaces the layer with the new states one move before it, and returns how many there are. */
function stepBack(count: number, shift: number): number {
  if (following.length < 12 * count) following = new Int32Array(24 * count);
  const from = layer;
  const to = following;
  const seenWords = seen;
  const rightMask = (1 << shift) - 1;
  let found = 0;
  for (let index = 0; index < count; index++) {
    const state = from[index];
    for (let ways = leftArrivals[state >> shift] & rightArrivals[state & rightMask]; ways !== 0; ways &= ways - 1) {
      const before = state + backSteps[31 - Math.clz32(ways & -ways)];
      const word = seenWords[before >> 5];
      // Written whether new or not: a branch here would be a coin toss.
      to[found] = before;
      found += (~word >>> before) & 1;
      seenWords[before >> 5] = word | (1 << before);
    }
  }
  layer = to;
  following = from;
  return found;
}

/** Ignores where the balls are. `choice` picks among equally far starts. */
export function farthestStart(board: Board, limit: number, choice: number): Farthest {
  const shift = startFromFlags(board);
  const rightMask = (1 << shift) - 1;
  let farthest = layer[0];
  let farthestDepth = 0;
  let work = 2 * board.left.tiles.length;
  for (let depth = 1, count = 1; count > 0 && depth <= limit; depth++) {
    count = stepBack(count, shift);
    work += count;
    for (let tried = 0; tried < count && farthestDepth < depth; tried++) {
      const state = layer[choice === 0 ? tried : (choice + tried) % count];
      if (state >> shift === board.left.flag || (state & rightMask) === board.right.flag) continue;
      farthest = state;
      farthestDepth = depth;
    }
  }
  return { depth: farthestDepth, start: { left: farthest >> shift, right: farthest & rightMask }, work };
}

/** Writes one value into a table for every state of the layer. */
function recordLayer(table: Int32Array, width: number, shift: number, count: number, value: number): void {
  const states = layer;
  const rightMask = (1 << shift) - 1;
  for (let index = 0; index < count; index++) {
    table[(states[index] >> shift) * width + (states[index] & rightMask)] = value;
  }
}

/**
 * How far every state is from the win, wherever the board's own balls are. It takes four bytes a pair of
 * tiles: 4 MB at size 30, and 76 MB at TABLE_MAX_SIZE. Once it is built, no question needs a search.
 */
export class DistanceTable {
  /** At `left * width + right`, one more than the moves left; 0 where no win remains. */
  private readonly entries: Int32Array;
  private readonly width: number;

  constructor(readonly board: Board) {
    if (board.size > TABLE_MAX_SIZE) {
      refuse(
        "bad-size",
        `size ${board.size} is too large to analyze: the largest is ${TABLE_MAX_SIZE}, as the table of distances grows with the fourth power of the size`,
        "Solving needs no such table, and works at every size.",
      );
    }
    this.width = board.left.tiles.length;
    this.entries = new Int32Array(this.width ** 2);
    const shift = startFromFlags(board);
    for (let depth = 0, count = 1; count > 0; depth++, count = stepBack(count, shift)) {
      recordLayer(this.entries, this.width, shift, count, depth + 1);
    }
  }

  /** The least number of moves that wins from a state. Null at a dead end, and once a ball has fallen. */
  movesLeft({ left, right }: State): number | null {
    const moves = this.movesLeftAt(left, right);
    return moves < 0 ? null : moves;
  }

  /** `movesLeft` for hot loops: it takes the two tiles, and gives -1 for null. */
  movesLeftAt(left: number, right: number): number {
    return this.entries[left * this.width + right] - 1;
  }

  /** The keys that begin a shortest route from a state, in the order D, L, R, U. None if it is won or cannot be. */
  bestKeys(state: State): Key[] {
    const movesLeft = this.movesLeft(state);
    if (!movesLeft) return [];
    return KEYS.filter((key) => this.movesLeft(press(this.board, state, key)) === movesLeft - 1);
  }

  /** The first shortest route from a state in the order D, L, R, U, as letters; null if no win remains. */
  routeFrom(start: State): string | null {
    const length = this.movesLeft(start);
    if (length === null) return null;
    const letters: KeyLetter[] = [];
    for (let state = start; letters.length < length; ) {
      const [key] = this.bestKeys(state);
      letters.push(KEY_LETTERS[key]);
      state = press(this.board, state, key);
    }
    return letters.join("");
  }
}
