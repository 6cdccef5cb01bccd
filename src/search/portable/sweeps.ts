// The search on planes, a 32-bit word at a time, as kernel/sweep.ts, update.ts and handover.ts explain it.
import { DOWN, LEFT, MAX_SIZE, RIGHT, UP } from "../../puzzle/constants.js";
import { FALLS, NO_LIMIT, RANK_SHIFT, TILE_MASK } from "./bits.js";
import type { ListWalk } from "./lists.js";
import { PlaneStack } from "./storage.js";

// What sweeping costs, in listed states.
const RANK_COST = 0.4;
const WORD_COST = 1.1;
const MOST_SLOTS = 2 * (MAX_SIZE ** 2 + 1);
/** Rank 0 has no tile. This is its second plane, so that a row can be read before it. */
const EMPTY_SLOT = 1;

const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

export class PlaneSweeper {
  /** By parity: the ranks that gained states in its latest sweep lie between these. `highest` is 0 if none did. */
  readonly lowest = new Int32Array(2);
  readonly highest = new Int32Array(2);
  /** Of the latest sweep. */
  cost = 0;
  private readonly latest = new PlaneStack();
  /** For each slot, the chunks that gained states. A chunk is as many rows as a row has words, so 32 cover a plane. */
  private readonly fresh = new Int32Array(MOST_SLOTS);
  /** At `8 * word + side`, the tiles that can roll that way; four further on, those that the pull's key leaves still. */
  private readonly masks = new Int32Array((8 * MAX_SIZE * (MAX_SIZE + 31)) >> 5);
  private chunkWords = 0;

  /** It shares the walk's direction, mazes, seen states and keys. */
  constructor(private readonly walk: ListWalk) {}

  start(): void {
    const { guide, other, seen, isForward } = this.walk;
    const { masks } = this;
    this.chunkWords = (other.stride >> 5) ** 2;
    this.latest.reset(guide.count, 2 * seen.rankWords);
    this.fresh.fill(0, 0, 2 * (guide.count + 1));
    masks.fill(0, 0, 8 * seen.rankWords);
    for (let row = 0; row < other.size * other.stride; row += other.stride) {
      for (let tile = row; tile < row + other.size; tile++) {
        for (let exits = other.exits[tile]; exits !== 0; exits &= exits - 1) {
          const bit = lowestBit(exits);
          // Forward, the pull from one side is a press of the opposite key.
          masks[8 * (tile >> 5) + (isForward && bit >= 4 ? bit ^ UP : bit)] |= 1 << tile;
        }
      }
    }
  }

  /** Finds the states of a slack. False if it and the one before have none, so that no later one can. */
  sweep(slack: number): boolean {
    const { lowest, highest } = this;
    const { guide, seen } = this.walk;
    const parity = slack & 1;
    const farthest = guide.distanceOf[Math.max(highest[0], highest[1])] + 1;
    const top = guide.lastRankWithin(farthest);
    const bottom = Math.min(lowest[0], lowest[1]);
    seen.clearUpTo(top);
    this.latest.clearUpTo(guide.lastRankWithin(farthest + 1));
    lowest[parity] = NO_LIMIT;
    highest[parity] = 0;
    this.sweepRanks(top, bottom, parity);
    return highest[0] + highest[1] > 0;
  }

  /** Finishes a slack that a walk has listed down to `distance`. Its older states lie no nearer than rank `bottom`. */
  finishSweep(slack: number, distance: number, bottom: number): void {
    const { guide } = this.walk;
    this.latest.clearUpTo(guide.lastRankWithin(distance));
    const nextNearer = guide.lastRankWithin(distance - 2) + 1;
    this.sweepRanks(guide.lastRankWithin(distance - 1), Math.min(bottom, nextNearer), slack & 1);
  }

  private sweepRanks(top: number, bottom: number, parity: number): void {
    const { guide } = this.walk;
    let last = bottom;
    this.cost = 0;
    for (let rank = top; rank >= last; rank--) {
      if (!this.update(rank, parity)) continue;
      this.include(rank, parity);
      // A gain can spread to the ranks one move nearer.
      last = Math.min(last, guide.lastRankWithin(guide.distanceOf[rank] - 2) + 1);
    }
    this.cost += (top - last + 1) * RANK_COST;
  }

  private include(rank: number, parity: number): void {
    this.lowest[parity] = Math.min(this.lowest[parity], rank);
    this.highest[parity] = Math.max(this.highest[parity], rank);
  }

  private neighbourSlot(rank: number, side: number, parity: number): number {
    const step = this.walk.guide.guideSteps[4 * rank + side];
    return step === 0 || step === FALLS ? EMPTY_SLOT : 2 * (rank + (step >> RANK_SHIFT)) + parity;
  }

  /** The rank's own other slot, if a wall stops the guide ball under the key of the pull from this side. */
  private stoppedSlot(rank: number, side: number, parity: number): number {
    const key = this.walk.isForward ? UP - side : side;
    return this.walk.guide.guideSteps[4 * rank + key] === 0 ? 2 * rank + (parity ^ 1) : EMPTY_SLOT;
  }

  /** True if the rank gained states. */
  private update(rank: number, parity: number): boolean {
    const { fresh, masks, chunkWords } = this;
    const d = this.neighbourSlot(rank, DOWN, parity);
    const l = this.neighbourSlot(rank, LEFT, parity);
    const r = this.neighbourSlot(rank, RIGHT, parity);
    const u = this.neighbourSlot(rank, UP, parity);
    const stoppedD = this.stoppedSlot(rank, DOWN, parity);
    const stoppedL = this.stoppedSlot(rank, LEFT, parity);
    const stoppedR = this.stoppedSlot(rank, RIGHT, parity);
    const stoppedU = this.stoppedSlot(rank, UP, parity);
    const below = fresh[d] | fresh[stoppedD];
    const above = fresh[u] | fresh[stoppedU];
    let dirty = below | (below >>> 1) | above | (above << 1) | fresh[l] | fresh[r] | fresh[stoppedL] | fresh[stoppedR];
    const { words } = this.latest;
    const { words: seen, rankWords: plane } = this.walk.seen;
    const keys = this.walk.keys?.words;
    const row = this.walk.other.stride >> 5;
    let gained = 0;
    let wordCount = 0;
    for (; dirty !== 0; dirty &= dirty - 1) {
      const chunk = lowestBit(dirty);
      for (let word = chunk * chunkWords, end = Math.min(plane, word + chunkWords); word < end; word++) {
        const m = 8 * word;
        const d1 = d * plane + word;
        const d2 = stoppedD * plane + word;
        const down = ((words[d1 + row] | words[d2 + row]) & masks[m]) | ((words[d1] | words[d2]) & masks[m + 4]);
        const u1 = u * plane + word;
        const u2 = stoppedU * plane + word;
        const up = ((words[u1 - row] | words[u2 - row]) & masks[m + 3]) | ((words[u1] | words[u2]) & masks[m + 7]);
        const l1 = l * plane + word;
        const l2 = stoppedL * plane + word;
        const fromLeft = words[l1] | words[l2];
        const carryUp = row > 1 ? (words[l1 - 1] | words[l2 - 1]) >>> 31 : 0;
        const left = (((fromLeft << 1) | carryUp) & masks[m + 1]) | (fromLeft & masks[m + 5]);
        const r1 = r * plane + word;
        const r2 = stoppedR * plane + word;
        const fromRight = words[r1] | words[r2];
        const carryDown = row > 1 ? (words[r1 + 1] | words[r2 + 1]) << 31 : 0;
        const right = (((fromRight >>> 1) | carryDown) & masks[m + 2]) | (fromRight & masks[m + 6]);

        const found = (down | left | right | up) & ~seen[rank * plane + word];
        const even = 2 * rank * plane + word;
        seen[rank * plane + word] |= found;
        words[even + parity * plane] = found;
        wordCount++;
        if (found === 0) continue;
        gained |= 1 << chunk;
        if (!keys) continue;
        // The first key that found each state, in the order D, L, R, U.
        keys[even] = (keys[even] & ~found) | (found & ~down & (left | ~right));
        keys[even + plane] = (keys[even + plane] & ~found) | (found & ~(down | left));
      }
    }
    this.cost += wordCount * WORD_COST;
    fresh[2 * rank + parity] = gained;
    return gained !== 0;
  }

  /** Takes over the walk's frontier, and returns its lowest rank. `reach` is depth plus distance at the last slack. */
  takeSeeds(slack: number, reach: number): number {
    let lowest = NO_LIMIT;
    const { seeds, guide } = this.walk;
    this.lowest.fill(NO_LIMIT);
    this.highest.fill(0);
    for (; seeds.length > 0; seeds.head += 2) {
      const state = seeds.items[seeds.head];
      const rank = state >> RANK_SHIFT;
      const age = reach - seeds.items[seeds.head + 1] - guide.distanceOf[rank];
      const parity = (slack - age) & 1;
      this.latest.clearUpTo(rank);
      this.latest.putBit(state, 1, parity);
      this.fresh[2 * rank + parity] |= 1 << (((state & TILE_MASK) >> 5) / this.chunkWords);
      if (age < 2) this.include(rank, parity);
      lowest = Math.min(lowest, rank);
    }
    return lowest;
  }

  /** Hands the frontier back: from far to near, and the older slack first, which is the order of depth. */
  giveSeeds(slack: number, reach: number): void {
    const { seeds, guide } = this.walk;
    for (let last = Math.max(...this.highest), lowest = Math.min(...this.lowest); last >= lowest; ) {
      const distance = guide.distanceOf[last];
      const nearer = guide.lastRankWithin(distance - 1);
      for (let age = 1; age >= 0; age--) {
        for (let rank = last; rank > nearer; rank--) {
          this.eachFresh(rank, slack - age, (state) => seeds.addSeed(state, reach - age - distance));
          this.fresh[2 * rank + ((slack - age) & 1)] = 0;
        }
      }
      last = nearer;
    }
  }

  eachFresh(rank: number, slack: number, use: (state: number) => void): void {
    const slot = 2 * rank + (slack & 1);
    const plane = this.walk.seen.rankWords;
    for (let chunks = this.fresh[slot]; chunks !== 0; chunks &= chunks - 1) {
      const first = lowestBit(chunks) * this.chunkWords;
      for (let word = first; word < Math.min(plane, first + this.chunkWords); word++) {
        for (let bits = this.latest.words[slot * plane + word]; bits !== 0; bits &= bits - 1)
          use((rank << RANK_SHIFT) | (32 * word + lowestBit(bits)));
      }
    }
  }
}
