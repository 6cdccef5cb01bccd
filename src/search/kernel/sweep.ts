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
import { RANK_SHIFT, Ranking } from "./guide";
import { FALLS } from "./maze";
import { allocateRecord, clear, FRESH, GUIDE_STEPS, SOURCES } from "./memory";
import { buildMasks, chunkCount, chunkShift, isWide, Stack } from "./planes";
import { Layout, updateNarrowBackward, updateNarrowForward, updateWideBackward, updateWideForward } from "./update";

/** Rank 0 has no tile, so its planes stay empty. */
const EMPTY_SLOT: u32 = 0;
const NO_RANK: i32 = i32.MAX_VALUE;

export function slotOf(rank: u32, slack: u32): u32 {
  return 2 * rank + (slack & 1);
}

export function freshChunks(slot: u32): u64 {
  return load<u64>(slot * 8, FRESH);
}

export function setFreshChunks(slot: u32, chunks: u64): void {
  store<u64>(slot * 8, chunks, FRESH);
}

/** Fills SOURCES: a neighbour's even slot; behind a wall, the rank's own odd slot backward and nothing forward. */
function linkSources(count: u32, forward: bool): void {
  for (let rank: u32 = 1; rank <= count; rank++) {
    const steps = v128.load(rank * 16, GUIDE_STEPS);
    const isWall = i32x4.eq(steps, i32x4.splat(0));
    const neighbours = i32x4.add(i32x4.splat(slotOf(rank, 0)), i32x4.shr_s(steps, RANK_SHIFT - 1));
    const slots = v128.bitselect(i32x4.splat(forward ? EMPTY_SLOT : slotOf(rank, 1)), neighbours, isWall);
    v128.store(rank * 16, v128.andnot(i32x4.shl(slots, 3), i32x4.eq(steps, i32x4.splat(FALLS))), SOURCES);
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
  /** The ranks that the latest sweep looked at, and those of them that it had to update. */
  visits: u32;
  updates: u32;
  private guide: Ranking;
  private seen: Stack;
  private layout: Layout;

  /** With keys it runs backward, and without them forward. */
  static over(guide: Ranking, seen: Stack, keys: Stack | null): Sweeper {
    const sweeper = allocateRecord<Sweeper>();
    sweeper.latest = Stack.of(guide.count, 2);
    sweeper.changed = allocateRecord<Span>();
    sweeper.changedBefore = allocateRecord<Span>();
    sweeper.guide = guide;
    sweeper.seen = seen;
    const layout = allocateRecord<Layout>();
    layout.latest = sweeper.latest.start;
    layout.seen = seen.start;
    layout.keys = keys ? keys.start : 0;
    layout.planeBytes = seen.rankBytes;
    layout.chunkShift = chunkShift();
    layout.allChunks = u64.MAX_VALUE >> (64 - chunkCount());
    sweeper.layout = layout;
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
    const top = <i32>guide.lastRankWithin(farthest);
    const bottom = min(this.changed.lowest, older.lowest);
    this.seen.clearUpTo(top);
    this.latest.clearUpTo(guide.lastRankWithin(farthest + 1));
    this.changedBefore = this.changed;
    this.changed = older;
    older.empty();
    this.visits = 0;
    this.updates = 0;
    this.sweepRanks(top, bottom, slack & 1);
    this.sweepNearer(bottom - 1, slack);
    return older.highest + this.changedBefore.highest > 0;
  }

  /** Finishes a slack that a walk has listed down to `distance`. Its older states lie no nearer than rank `bottom`. */
  finishSweep(slack: i32, distance: i32, bottom: i32): void {
    const top = <i32>this.guide.lastRankWithin(distance - 1);
    this.latest.clearUpTo(this.guide.lastRankWithin(distance));
    this.visits = 0;
    this.updates = 0;
    if (bottom <= top) this.sweepRanks(top, bottom, slack & 1);
    this.sweepNearer(min(top, bottom - 1), slack);
  }

  /** Goes on from rank `top` for as long as a gain can spread to the ranks one move nearer. */
  private sweepNearer(top: i32, slack: i32): void {
    while (this.changed.highest > 0) {
      const bottom = <i32>this.guide.lastRankWithin(this.guide.distanceOf(this.changed.lowest) - 2) + 1;
      if (bottom > top) return;
      this.sweepRanks(top, bottom, slack & 1);
      top = bottom - 1;
    }
  }

  private sweepRanks(top: i32, bottom: i32, parity: u32): void {
    const layout = this.layout;
    this.visits += top - bottom + 1;
    if (layout.keys) {
      if (isWide()) this.updates += updateWideBackward(layout, top, bottom, parity);
      else this.updates += updateNarrowBackward(layout, top, bottom, parity);
    } else if (isWide()) this.updates += updateWideForward(layout, top, bottom, parity);
    else this.updates += updateNarrowForward(layout, top, bottom, parity);

    while (top >= bottom && freshChunks(slotOf(top, parity)) === 0) top--;
    if (top < bottom) return;
    while (freshChunks(slotOf(bottom, parity)) === 0) bottom++;
    this.changed.include(top);
    this.changed.include(bottom);
  }
}
