// The portable engine's memory. It is kept from one search to the next, as allocating it costs more than a small search.
import { RANK_SHIFT, TILE_MASK } from "./bits.js";

/** Planes for every rank, as in kernel/planes.ts. The planes of rank 0 stay empty. */
export class PlaneStack {
  words = new Int32Array(0);
  /** From one rank's planes to the next's. */
  rankWords = 0;
  private clearedRanks = 0;

  reset(lastRank: number, rankWords: number): void {
    // One more rank, since a sweep reads a row past its plane.
    const length = (lastRank + 2) * rankWords;
    if (this.words.length < length) this.words = new Int32Array(Math.max(length, 2 ** 16));
    this.rankWords = rankWords;
    this.clearedRanks = 0;
  }

  /** Clearing waits until a rank is near, so that a short search pays for few. */
  clearUpTo(rank: number): void {
    if (rank < this.clearedRanks) return;
    this.words.fill(0, this.clearedRanks * this.rankWords, (rank + 1) * this.rankWords);
    this.clearedRanks = rank + 1;
  }

  /** A state's bit in one of its rank's two planes; in the only one, by default. */
  bit(state: number, plane = 0): number {
    return (this.words[this.wordOf(state, plane)] >>> state) & 1;
  }

  putBit(state: number, value: number, plane = 0): void {
    const at = this.wordOf(state, plane);
    this.words[at] = (this.words[at] & ~(1 << state)) | (value << state);
  }

  private wordOf(state: number, plane: number): number {
    return (state >> RANK_SHIFT) * this.rankWords + plane * (this.rankWords >> 1) + ((state & TILE_MASK) >> 5);
  }
}

/** Numbers that join at the tail and are used up from the head. */
export class NumberQueue {
  items = new Int32Array(4096);
  head = 0;
  tail = 0;

  get length(): number {
    return this.tail - this.head;
  }

  empty(): void {
    this.head = this.tail = 0;
  }

  /** This may move the contents. */
  makeRoom(count: number): void {
    const { items, head, tail, length } = this;
    if (tail + count <= items.length) return;
    if (items.length < 2 * (length + count)) this.items = new Int32Array(4 * (length + count));
    this.items.set(items.subarray(head, tail));
    this.head = 0;
    this.tail = length;
  }

  /** A seed, or a state of an edge, is two numbers: the state and its depth. */
  addSeed(state: number, depth: number): void {
    this.makeRoom(2);
    this.items[this.tail++] = state;
    this.items[this.tail++] = depth;
  }
}
