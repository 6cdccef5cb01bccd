// The search on planes: one sweep finds all the states of one slack. docs/search.md argues why it is exact.
//
// Each rank has two planes for its latest states, in slots 2 * rank and 2 * rank + 1: for even sweeps and for odd ones.
//
//                   nearer the target    this rank      farther from the target
//   this parity     [two sweeps ago] --> [ NOW ] <----- [earlier in this sweep]    a key rolls the guide ball
//                                           ^
//   other parity                       [last sweep]                                a wall stops it
//
// Ranks are visited from far to near, so each of the three holds just what is due.
// Older states may linger in a plane. They add nothing, since all that lies one move from them has been seen.
import { DOWN, LEFT, RIGHT, UP } from "../../puzzle/constants";
import { FALLS, guideStep, RANK_SHIFT, Ranking } from "./guide";
import { oppositeOf, stride } from "./maze";
import { allocateRecord, clear, FRESH, GUIDE_STEPS, SOURCES } from "./memory";
import { buildMasks, chunkCount, chunkShift, isWide, NARROW_CHUNK_SHIFT, Stack, VECTOR_BYTES } from "./planes";
import { pull, recordKeys } from "./update";

/** Rank 0 has no tile, so its planes stay empty. */
const EMPTY_SLOT: u32 = 0;
export const NO_RANK: i32 = i32.MAX_VALUE;
const CHUNKS_A_VECTOR_MASK: u64 = 15;

// What sweeping costs, in sixteenths of a listed state.
export const COST_SCALE: f64 = 16;
const RANK_COST: u32 = 6;
const UPDATE_COST: u32 = 22;
const NARROW_CHUNK_COST: u32 = 3;
const WIDE_VECTOR_COST: u32 = 14;

export function slotOf(rank: u32, slack: u32): u32 {
  return 2 * rank + (slack & 1);
}

export function freshChunks(slot: u32): u64 {
  return load<u64>(slot * 8, FRESH);
}

export function setFreshChunks(slot: u32, chunks: u64): void {
  store<u64>(slot * 8, chunks, FRESH);
}

function sourceSlot(rank: u32, side: u32, parity: u32): u32 {
  return load<u32>(rank * 16 + side * 4, SOURCES) ^ parity;
}

/** Fills SOURCES: a neighbour's even slot; behind a wall, the rank's own odd slot backward and nothing forward. */
function linkSources(count: u32, forward: bool): void {
  for (let rank: u32 = 1; rank <= count; rank++) {
    const steps = v128.load(rank * 16, GUIDE_STEPS);
    const isWall = i32x4.eq(steps, i32x4.splat(0));
    const neighbours = i32x4.add(i32x4.splat(slotOf(rank, 0)), i32x4.shr_s(steps, RANK_SHIFT - 1));
    const slots = v128.bitselect(i32x4.splat(forward ? EMPTY_SLOT : slotOf(rank, 1)), neighbours, isWall);
    v128.store(rank * 16, v128.andnot(slots, i32x4.eq(steps, i32x4.splat(FALLS))), SOURCES);
  }
}

/** A range of ranks, which is empty while `highest` is 0. */
@unmanaged
export class Span {
  lowest: i32;
  highest: i32;

  empty(): void {
    this.lowest = NO_RANK;
    this.highest = 0;
  }

  include(rank: i32): void {
    this.lowest = min(this.lowest, rank);
    this.highest = max(this.highest, rank);
  }
}

@unmanaged
export class Sweeper {
  latest: Stack;
  /** The ranks that gained states in the latest sweep, and in the one before. */
  changed: Span;
  changedBefore: Span;
  /** The cost of the latest sweep. */
  cost: u32;
  private guide: Ranking;
  private seen: Stack;
  private keys: Stack | null;
  private chunkShift: u32;
  private allChunks: u64;

  /** With keys it runs backward, and without them forward. */
  static over(guide: Ranking, seen: Stack, keys: Stack | null): Sweeper {
    const sweeper = allocateRecord<Sweeper>();
    sweeper.latest = Stack.of(guide.count, 2);
    sweeper.changed = allocateRecord<Span>();
    sweeper.changedBefore = allocateRecord<Span>();
    sweeper.guide = guide;
    sweeper.seen = seen;
    sweeper.keys = keys;
    sweeper.chunkShift = chunkShift();
    sweeper.allChunks = u64.MAX_VALUE >> (64 - chunkCount());
    clear(FRESH, slotOf(guide.count + 1, 0) * 8);
    linkSources(guide.count, !keys);
    buildMasks(guide.side ^ 1);
    return sweeper;
  }

  /** Finds the states of a slack. False if it and the one before have none, so that no later one can. */
  sweep(slack: i32): bool {
    const guide = this.guide;
    const older = this.changedBefore;
    const farthest = guide.distanceOf(max(this.changed.highest, older.highest)) + 1;
    let top = <i32>guide.lastRankWithin(farthest);
    let bottom = min(this.changed.lowest, older.lowest);
    this.seen.clearUpTo(top);
    this.latest.clearUpTo(guide.lastRankWithin(farthest + 1));
    this.changedBefore = this.changed;
    this.changed = older;
    older.empty();
    this.cost = 0;
    while (bottom <= top) {
      this.sweepRanks(top, bottom, slack & 1);
      if (older.highest === 0) break;
      // A gain can spread to the ranks one move nearer, and from those again.
      top = bottom - 1;
      bottom = guide.lastRankWithin(guide.distanceOf(older.lowest) - 2) + 1;
    }
    return older.highest + this.changedBefore.highest > 0;
  }

  private sweepRanks(top: i32, bottom: i32, parity: u32): void {
    if (this.keys) {
      if (isWide()) sweepWideBackward(this, top, bottom, parity);
      else sweepNarrowBackward(this, top, bottom, parity);
    } else if (isWide()) sweepWideForward(this, top, bottom, parity);
    else sweepNarrowForward(this, top, bottom, parity);
  }

  /** Fields are read into locals first, since a field would be read again after every store. */
  updateRanks(top: i32, bottom: i32, parity: u32, wide: bool, forward: bool): void {
    const planes = this.latest.start;
    const bytes = this.seen.rankBytes;
    const seenStart = this.seen.start;
    const keysStart = forward ? 0 : changetype<Stack>(this.keys).start;
    const rowBytes = stride >> 3;
    const shift = wide ? this.chunkShift : NARROW_CHUNK_SHIFT;
    const allChunks = this.allChunks;
    const chunkCost = wide ? (WIDE_VECTOR_COST << shift) / VECTOR_BYTES : NARROW_CHUNK_COST;
    let lowest = this.changed.lowest;
    let highest = this.changed.highest;
    let cost = (top - bottom + 1) * RANK_COST;

    for (let rank = top; rank >= bottom; rank--) {
      const slot = slotOf(rank, parity);
      const d = sourceSlot(rank, DOWN, parity);
      const l = sourceSlot(rank, LEFT, parity);
      const r = sourceSlot(rank, RIGHT, parity);
      const u = sourceSlot(rank, UP, parity);
      // A fresh state affects its own chunk, and the next one where a roll can cross into it.
      const held = forward ? freshChunks(slot ^ 1) : 0;
      const later = held | freshChunks(d) | (wide ? freshChunks(r) : 0);
      const earlier = held | freshChunks(u) | (wide ? freshChunks(l) : 0);
      let dirty = (later | earlier | freshChunks(l) | freshChunks(r) | (later >> 1) | (earlier << 1)) & allChunks;
      let gained: u64 = 0;
      if (dirty !== 0) {
        cost += UPDATE_COST + <u32>popcnt(dirty) * chunkCost;
        const own = planes + slot * bytes;
        const seen = seenStart + rank * bytes;
        const twin = planes + (slot ^ 1) * bytes;
        const stoppedD = select(twin, planes, guideStep(rank, oppositeOf(DOWN)) === 0);
        const stoppedL = select(twin, planes, guideStep(rank, oppositeOf(LEFT)) === 0);
        const stoppedR = select(twin, planes, guideStep(rank, oppositeOf(RIGHT)) === 0);
        const stoppedU = select(twin, planes, guideStep(rank, oppositeOf(UP)) === 0);
        const planeD = planes + d * bytes;
        const planeL = planes + l * bytes;
        const planeR = planes + r * bytes;
        const planeU = planes + u * bytes;
        do {
          const chunk = <u32>ctz(dirty);
          const end = (chunk + 1) << shift;
          let offset = chunk << shift;
          let found = i32x4.splat(0);
          do {
            const down = inline.always(pull(DOWN, planeD, stoppedD, offset, rowBytes, wide, forward));
            const left = inline.always(pull(LEFT, planeL, stoppedL, offset, rowBytes, wide, forward));
            const right = inline.always(pull(RIGHT, planeR, stoppedR, offset, rowBytes, wide, forward));
            const up = inline.always(pull(UP, planeU, stoppedU, offset, rowBytes, wide, forward));
            const known = v128.load(seen + offset);
            const fresh = v128.andnot(v128.or(v128.or(down, left), v128.or(right, up)), known);
            v128.store(seen + offset, v128.or(known, fresh));
            v128.store(own + offset, fresh);
            const lowBits = keysStart + slotOf(rank, 0) * bytes + offset;
            if (!forward) inline.always(recordKeys(lowBits, lowBits + bytes, fresh, down, left, right));
            found = wide ? v128.or(found, fresh) : fresh;
            offset += VECTOR_BYTES;
          } while (wide && offset < end);
          if (wide) {
            gained |= u64(v128.any_true(found)) << chunk;
            dirty &= dirty - 1;
          } else {
            gained |= (<u64>i32x4.bitmask(i32x4.eq(found, i32x4.splat(0))) ^ CHUNKS_A_VECTOR_MASK) << chunk;
            dirty &= ~CHUNKS_A_VECTOR_MASK << chunk;
          }
        } while (dirty);
        lowest = select(rank, lowest, gained !== 0);
        highest = max(highest, select(rank, 0, gained !== 0));
      }
      setFreshChunks(slot, gained);
    }
    this.changed.lowest = lowest;
    this.changed.highest = highest;
    this.cost += cost;
  }
}

// A function for each case, so that the compiler folds the flags before it can merge the copies.

function sweepNarrowForward(sweeper: Sweeper, top: i32, bottom: i32, parity: u32): void {
  inline.always(sweeper.updateRanks(top, bottom, parity, false, true));
}

function sweepWideForward(sweeper: Sweeper, top: i32, bottom: i32, parity: u32): void {
  inline.always(sweeper.updateRanks(top, bottom, parity, true, true));
}

function sweepNarrowBackward(sweeper: Sweeper, top: i32, bottom: i32, parity: u32): void {
  inline.always(sweeper.updateRanks(top, bottom, parity, false, false));
}

function sweepWideBackward(sweeper: Sweeper, top: i32, bottom: i32, parity: u32): void {
  inline.always(sweeper.updateRanks(top, bottom, parity, true, false));
}
