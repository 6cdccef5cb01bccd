// The bit planes of the kernel, a 32-bit word at a time. docs/search.md describes the method.
import { cellOf, everyTile, type Grid } from "../../puzzle/board.js";
import { hasFallen, KEYS, roll } from "../../puzzle/rules.js";
import type { Guide } from "../alone.js";

let spare = new Int32Array(0);

/** Zeroed words, in memory that the next search takes over. */
function borrowWords(length: number): Int32Array {
  if (spare.length < length) spare = new Int32Array(length);
  else spare.fill(0, 0, length);
  return spare;
}

/** Each rank of the guide has two planes, in slots `2 * rank + parity`: sets of tiles of the other maze. */
export class Planes {
  /** Words in a row. A chunk is as many rows, so that 32 chunks cover a plane. */
  private readonly rowWords: number;
  private readonly planeWords: number;
  /** From a rank's two planes to the two that hold each state's best key; 0 if no route is wanted. */
  readonly keysOffset: number;
  private readonly words: Int32Array;
  /** At `8 * word + key`, the tiles where the ball rolls; four further on, where a wall stops it. */
  private readonly masks: Int32Array;
  /** For each slot, the chunks that gained states in its latest sweep. */
  private readonly fresh: Int32Array;

  constructor(
    private readonly guide: Guide,
    private readonly grid: Grid,
    withKeys: boolean,
  ) {
    const slots = 2 * (guide.count + 1);
    this.rowWords = Math.ceil(grid.size / 32);
    this.planeWords = this.rowWords * grid.size;
    this.keysOffset = withKeys ? slots * this.planeWords : 0;
    this.words = borrowWords((slots + 1) * this.planeWords + this.keysOffset);
    this.fresh = new Int32Array(slots);
    this.masks = new Int32Array(8 * this.planeWords);
    for (const tile of everyTile(grid.size)) {
      if (hasFallen(grid, tile)) continue;
      const bit = this.bitOf(tile);
      for (const key of KEYS) {
        const to = roll(grid, tile, key);
        if (!hasFallen(grid, to)) this.masks[8 * (bit >> 5) + key + (to === tile ? 4 : 0)] |= 1 << bit;
      }
    }
  }

  private bitOf(tile: number): number {
    const [x, y] = cellOf(this.grid.size, tile);
    return (y - 1) * this.rowWords * 32 + x - 1;
  }

  /** 1 if a slot's plane holds the tile, else 0. */
  holds(slot: number, tile: number, offset = 0): number {
    const bit = this.bitOf(tile);
    return (this.words[offset + slot * this.planeWords + (bit >> 5)] >>> bit) & 1;
  }

  seedGoal(): void {
    const bit = this.bitOf(this.grid.flag);
    const slot = 2 * this.guide.flagRank;
    this.words[slot * this.planeWords + (bit >> 5)] = 1 << bit;
    this.fresh[slot] = 1 << Math.floor((bit >> 5) / this.rowWords ** 2);
  }

  /** A neighbour's slot of this parity, or the rank's own other slot where a wall stops the guide ball. */
  private source(rank: number, key: number, parity: number): number {
    const to = this.guide.next[4 * rank + key];
    return 2 * to + (to === rank ? parity ^ 1 : parity);
  }

  /** Adds the new states that are one key from the planes of its neighbours. True if there were any. */
  update(rank: number, parity: number): boolean {
    const { words, masks, fresh, rowWords, planeWords, keysOffset } = this;
    const d = this.source(rank, 0, parity);
    const l = this.source(rank, 1, parity);
    const r = this.source(rank, 2, parity);
    const u = this.source(rank, 3, parity);
    const even = 2 * rank * planeWords;
    const odd = even + planeWords;
    let dirty = fresh[d] | (fresh[d] >>> 1) | fresh[l] | fresh[r] | fresh[u] | (fresh[u] << 1);
    let gained = 0;
    for (; dirty !== 0; dirty &= dirty - 1) {
      const chunk = 31 - Math.clz32(dirty & -dirty);
      const end = Math.min(planeWords, (chunk + 1) * rowWords * rowWords);
      for (let word = chunk * rowWords * rowWords; word < end; word++) {
        const m = 8 * word;
        const atD = d * planeWords + word;
        const atL = l * planeWords + word;
        const atR = r * planeWords + word;
        const atU = u * planeWords + word;
        // The empty slots of rank 0 have nothing before them to read.
        const down = (words[atD + rowWords] & masks[m]) | (words[atD] & masks[m + 4]);
        const left =
          l < 2 ? 0 : (((words[atL] << 1) | (words[atL - 1] >>> 31)) & masks[m + 1]) | (words[atL] & masks[m + 5]);
        const right = (((words[atR] >>> 1) | (words[atR + 1] << 31)) & masks[m + 2]) | (words[atR] & masks[m + 6]);
        const up = u < 2 ? 0 : (words[atU - rowWords] & masks[m + 3]) | (words[atU] & masks[m + 7]);
        const found = (down | left | right | up) & ~(words[even + word] | words[odd + word]);
        if (found === 0) continue;
        gained |= 1 << chunk;
        words[(parity === 0 ? even : odd) + word] |= found;
        if (keysOffset === 0) continue;
        words[keysOffset + even + word] |= found & ~down & (left | ~right);
        words[keysOffset + odd + word] |= found & ~(down | left);
      }
    }
    fresh[2 * rank + parity] = gained;
    return gained !== 0;
  }
}
