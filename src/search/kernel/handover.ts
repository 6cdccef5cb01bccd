// The frontier of the main search is the states of its last two slacks. These move it between lists and planes.
// Nothing else needs moving, as both mark the same stack of seen states.
//
// `reach` is the depth plus the distance of every state of the last slack: the length, if the target is among them.
import { SAMPLED_RANKS } from "../strategy";
import { Ranking, rankIn, stateOf, tileIn } from "./guide";
import { Queue } from "./memory";
import { chunkShift, putBit } from "./planes";
import { freshChunks, Sweeper, setFreshChunks, slotOf } from "./sweep";
import { addSeed, SEED_BYTES } from "./walk";

function planeOf(sweeper: Sweeper, slot: u32): u32 {
  return sweeper.latest.start + (slot * sweeper.latest.rankBytes) / 2;
}

/** Returns the lowest rank among them. A walk that was cut short leaves some of the slack before the last two as well. */
export function seedsToPlanes(seeds: Queue, sweeper: Sweeper, guide: Ranking, slack: i32, reach: i32): i32 {
  let lowest = guide.count;
  const shift = chunkShift();
  // No seed is farther than the first could be.
  sweeper.latest.clearUpTo(guide.lastRankWithin(reach - load<i32>(seeds.head, 4)));
  sweeper.changed.empty();
  sweeper.changedBefore.empty();
  for (let at = seeds.head; at < seeds.tail; at += SEED_BYTES) {
    const rank = rankIn(load<u32>(at));
    const tile = tileIn(load<u32>(at));
    const age = reach - load<i32>(at, 4) - guide.distanceOf(rank);
    const slot = slotOf(rank, slack - age);
    putBit(planeOf(sweeper, slot), tile, 1);
    setFreshChunks(slot, freshChunks(slot) | ((<u64>1) << (tile >> (3 + shift))));
    lowest = min(lowest, rank);
    if (age < 2) (age === 0 ? sweeper.changed : sweeper.changedBefore).include(rank);
  }
  seeds.empty();
  return lowest;
}

/** Counts the states in a slot's fresh chunks. Given `seeds`, it moves them there. */
function readSlot(sweeper: Sweeper, slot: u32, shift: u32, seeds: Queue | null, depth: i32): u32 {
  const plane = planeOf(sweeper, slot);
  let count: u32 = 0;
  for (let chunks = freshChunks(slot); chunks; chunks &= chunks - 1) {
    const first = (<u32>ctz(chunks)) << shift;
    for (let offset = first; offset < first + (1 << shift); offset += 4) {
      let word = load<u32>(plane + offset);
      count += popcnt(word);
      if (seeds) for (; word; word &= word - 1) addSeed(seeds, stateOf(slot / 2, offset * 8 + ctz(word)), depth);
    }
  }
  if (seeds) setFreshChunks(slot, 0);
  return count;
}

export function planesToSeeds(sweeper: Sweeper, seeds: Queue, guide: Ranking, slack: i32, reach: i32): void {
  const shift = chunkShift();
  const lowest = min(sweeper.changed.lowest, sweeper.changedBefore.lowest);
  // From far to near, and the older slack first, is the order of depth.
  for (let last = max(sweeper.changed.highest, sweeper.changedBefore.highest); last >= lowest; ) {
    const distance = guide.distanceOf(last);
    const nearer = <i32>guide.lastRankWithin(distance - 1);
    for (let age = 1; age >= 0; age--) {
      for (let rank = last; rank > nearer; rank--)
        readSlot(sweeper, slotOf(rank, slack - age), shift, seeds, reach - age - distance);
    }
    last = nearer;
  }
}

/** About how many states the latest sweep found, from a sample of ranks; or with `inChunks`, in how many chunks. */
export function estimateFresh(sweeper: Sweeper, slack: i32, inChunks: bool): u32 {
  const shift = chunkShift();
  const changed = sweeper.changed;
  const gap = max(0, changed.highest - changed.lowest) / SAMPLED_RANKS + 1;
  let count: u32 = 0;
  for (let rank = changed.highest; rank >= changed.lowest; rank -= gap) {
    const slot = slotOf(rank, slack);
    count += inChunks ? <u32>popcnt(freshChunks(slot)) : inline.always(readSlot(sweeper, slot, shift, null, 0));
  }
  return count * gap;
}
