// What play can do from a board's start, counted with the help of its table of distances.
import { type Board, everyTile } from "../puzzle/board.js";
import { FALLEN, rollsOf } from "../puzzle/roll-table.js";
import { KEYS, neighbourOf, startOf } from "../puzzle/rules.js";
import type { DistanceTable } from "./state-distances.js";

export interface PositionCounts {
  /** The pairs of cells that play can reach, the start and the win included. */
  readonly positions: number;
  /** Those of them from which the game can still be won, the win included. */
  readonly winnablePositions: number;
}

/**
 * Searches forward from the start, 32 states at a time. Each left tile has a set of right tiles, a bit a tile.
 * A key takes a whole set to the next left tile: the bits that a wall holds stay, and those that roll shift.
 */
class ReachSearch {
  /** The length of one set, in words. */
  readonly words: number;
  /** The sets of all the left tiles, one after another. */
  readonly reached: Int32Array;
  /** The same for the states that are reached but not yet moved on from. */
  private readonly fresh: Int32Array;
  /** By left tile, 1 if it has fresh states. All such tiles lie from `lowest` to `highest`. */
  private readonly hasFresh: Uint8Array;
  private lowest: number;
  private highest: number;
  private readonly leftRolls: Uint16Array;
  /** At `4 * word + key`, the right tiles where a wall holds the ball, and those where it rolls on safely. */
  private readonly held: Int32Array;
  private readonly rolling: Int32Array;
  /** By key, what a roll adds to a tile. */
  private readonly strides: Int32Array;

  constructor(private readonly board: Board) {
    const { size, left, right } = board;
    const tileCount = left.tiles.length;
    this.words = Math.ceil(tileCount / 32);
    this.reached = new Int32Array(tileCount * this.words);
    this.fresh = new Int32Array(tileCount * this.words);
    this.hasFresh = new Uint8Array(tileCount);
    this.lowest = left.ball;
    this.highest = left.ball;
    this.leftRolls = rollsOf(left);
    this.held = new Int32Array(4 * this.words);
    this.rolling = new Int32Array(4 * this.words);
    this.strides = Int32Array.from(KEYS, (key) => neighbourOf(size, 0, key));
    const rightRolls = rollsOf(right);
    for (const tile of everyTile(size)) {
      for (const key of KEYS) {
        const to = rightRolls[4 * tile + key];
        if (to !== FALLEN) (to === tile ? this.held : this.rolling)[4 * (tile >> 5) + key] |= 1 << tile;
      }
    }
    this.reach(left.ball, right.ball >> 5, 1 << right.ball);
  }

  /** Sweeps the left tiles up and down by turns. States then pile up ahead of the sweep, which fills the words. */
  run(): void {
    const { hasFresh } = this;
    while (this.lowest <= this.highest) {
      while (this.lowest <= this.highest && !hasFresh[this.lowest]) this.lowest++;
      for (let left = this.lowest; left <= this.highest; left++) while (hasFresh[left]) this.moveOnFrom(left);
      while (this.lowest <= this.highest && !hasFresh[this.highest]) this.highest--;
      for (let left = this.highest; left >= this.lowest; left--) while (hasFresh[left]) this.moveOnFrom(left);
    }
  }

  private moveOnFrom(left: number): void {
    const { board, fresh, words } = this;
    const start = left * words;
    this.hasFresh[left] = 0;
    for (let word = 0; word < words; word++) {
      let bits = fresh[start + word];
      if (bits === 0) continue;
      fresh[start + word] = 0;
      // The win ends the game, so nothing is reached through it.
      if (left === board.left.flag && word === board.right.flag >> 5) bits &= ~(1 << board.right.flag);
      for (let key = 0; key < 4; key++) {
        const to = this.leftRolls[4 * left + key];
        if (to === FALLEN) continue;
        this.reach(to, word, bits & this.held[4 * word + key]);
        // A stride is some whole words and then `shift` bits, which may carry into the word after.
        const rolled = bits & this.rolling[4 * word + key];
        const toWord = word + (this.strides[key] >> 5);
        const shift = this.strides[key] & 31;
        this.reach(to, toWord, rolled << shift);
        if (shift > 0) this.reach(to, toWord + 1, rolled >>> (32 - shift));
      }
    }
  }

  private reach(left: number, word: number, bits: number): void {
    if (bits === 0) return;
    const at = left * this.words + word;
    const added = bits & ~this.reached[at];
    if (added === 0) return;
    this.reached[at] |= added;
    this.fresh[at] |= added;
    this.hasFresh[left] = 1;
    if (left < this.lowest) this.lowest = left;
    if (left > this.highest) this.highest = left;
  }
}

export function countPositions(table: DistanceTable): PositionCounts {
  const search = new ReachSearch(table.board);
  search.run();
  const { reached, words } = search;
  let positions = 0;
  let winnablePositions = 0;
  for (let at = 0; at < reached.length; at++) {
    const left = Math.floor(at / words);
    const lastTile = 32 * (at % words) + 31;
    for (let bits = reached[at]; bits !== 0; bits &= bits - 1) {
      positions++;
      if (table.movesLeftAt(left, lastTile - Math.clz32(bits & -bits)) >= 0) winnablePositions++;
    }
  }
  return { positions, winnablePositions };
}

/** The states that shortest routes stand on after one number of moves, each with the number of ways to get there. */
class RouteLayer {
  count = 0;
  readonly lefts: number[] = [];
  readonly rights: number[] = [];
  readonly ways: bigint[] = [];
  // To find a state again, those with one left tile are chained, newest first. A Map is several times slower.
  /** By left tile, the index of its newest state; -1 if it has none. */
  private readonly newest: Int32Array;
  /** By index, the next state of its chain; -1 at the end. */
  private readonly older: number[] = [];

  constructor(tileCount: number) {
    this.newest = new Int32Array(tileCount).fill(-1);
  }

  add(left: number, right: number, ways: bigint): void {
    for (let index = this.newest[left]; index >= 0; index = this.older[index]) {
      if (this.rights[index] !== right) continue;
      this.ways[index] += ways;
      return;
    }
    const index = this.count++;
    this.lefts[index] = left;
    this.rights[index] = right;
    this.ways[index] = ways;
    this.older[index] = this.newest[left];
    this.newest[left] = index;
  }

  clear(): void {
    while (this.count > 0) this.newest[this.lefts[--this.count]] = -1;
  }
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
  const leftRolls = rollsOf(board.left);
  const rightRolls = rollsOf(board.right);
  const factors: bigint[] = [];
  let layer = new RouteLayer(board.left.tiles.length);
  let following = new RouteLayer(board.left.tiles.length);
  layer.add(board.left.ball, board.right.ball, 1n);
  for (let movesLeft = length - 1; movesLeft >= 0; movesLeft--) {
    for (let index = 0; index < layer.count; index++) {
      for (let key = 0; key < 4; key++) {
        const left = leftRolls[4 * layer.lefts[index] + key];
        const right = rightRolls[4 * layer.rights[index] + key];
        if (table.movesLeftAt(left, right) === movesLeft) following.add(left, right, layer.ways[index]);
      }
    }
    const finished = layer;
    layer = following;
    following = finished;
    following.clear();
    if (layer.count === 1 && layer.ways[0] > 1n) {
      factors.push(layer.ways[0]);
      layer.ways[0] = 1n;
    }
  }
  return productOf(factors);
}
