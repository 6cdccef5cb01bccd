// One search backward from the flags, state by state, which finds how far every start is.
import { type Board, type Grid, tileAt } from "../puzzle/board.js";
import { hasFallen, KEYS, neighbourOf, oppositeOf, roll, type State } from "../puzzle/rules.js";

export interface Farthest {
  /** The most moves, up to the limit, that any start needs; 0 if no start wins. */
  readonly depth: number;
  /** Such a start, with neither ball on its flag. */
  readonly start: State;
  /** A repeatable measure of the time taken: about one unit a state. */
  readonly work: number;
}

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
        // A way out is a way in for the opposite key.
        if (to === tile) bits |= stayed << key;
        else if (!hasFallen(grid, to)) bits |= (1 | rolledAlone) << oppositeOf(key);
      }
      arrivals[tile] = bits;
    }
  }
}

function prepare(board: Board, shift: number): void {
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
}

/** Replaces the layer with the new states one move before it, and returns how many there are. */
function stepBack(count: number, shift: number): number {
  if (following.length < 12 * count) following = new Int32Array(24 * count);
  const from = layer;
  const to = following;
  const marks = seen;
  const rightMask = (1 << shift) - 1;
  let found = 0;
  for (let index = 0; index < count; index++) {
    const state = from[index];
    for (let ways = leftArrivals[state >> shift] & rightArrivals[state & rightMask]; ways !== 0; ways &= ways - 1) {
      const before = state + backSteps[31 - Math.clz32(ways & -ways)];
      const word = marks[before >> 5];
      // Written whether new or not: a branch here would be a coin toss.
      to[found] = before;
      found += (~word >>> before) & 1;
      marks[before >> 5] = word | (1 << before);
    }
  }
  layer = to;
  following = from;
  return found;
}

/** Ignores where the balls are. `choice` picks among equally far starts. */
export function farthestStart(board: Board, limit: number, choice: number): Farthest {
  const shift = 32 - Math.clz32(board.left.tiles.length - 1);
  const rightMask = (1 << shift) - 1;
  const goal = (board.left.flag << shift) | board.right.flag;
  prepare(board, shift);
  seen[goal >> 5] |= 1 << goal;
  layer[0] = goal;
  let farthest = goal;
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
