// Each ball alone. A maze's tiles are ranked from 1 in breadth-first order from where the search must end,
// and the maze in which the search starts farther from there becomes the guide.
//
// A state is the guide ball's rank and the other ball's tile:    31 .. 16   15 .. 0
//                                                                  rank       tile
import { DOWN, LEFT, RIGHT, UP } from "../../puzzle/constants";
import { exitsOf, FALLS, KEY_COUNT, ROLLS, stride, tileCount } from "./maze";
import {
  allocateRecord,
  clear,
  GUIDE_STEPS,
  LAST_RANKS,
  MAX_RANKS,
  MAZE_BYTES,
  RANKED,
  RANKS,
  TILE_STEPS,
} from "./memory";

export const RANK_SHIFT: u32 = 16;
/** The exits of a tile in the open. */
const ROLLS_EVERY_WAY: u32 = ((1 << KEY_COUNT) - 1) << ROLLS;

export function stateOf(rank: u32, tile: u32): u32 {
  return (rank << RANK_SHIFT) | tile;
}

export function rankIn(state: u32): u32 {
  return state >> RANK_SHIFT;
}

export function tileIn(state: u32): u32 {
  return state & 0xffff;
}

/** What a key adds to a state for the guide ball: less than 0 if it comes nearer, 0 if it is stopped; or FALLS. */
export function guideStep(rank: u32, key: u32): i32 {
  return load<i32>(rank * 16 + key * 4, GUIDE_STEPS);
}

@unmanaged
export class Ranking {
  side: u32;
  /** This maze's parts of RANKS and RANKED. */
  private ranks: u32;
  private ranked: u32;
  /** Ranks given so far, and the first whose neighbours have not been looked at. */
  count: u32;
  private next: u32;
  /** The guide's greatest distance. */
  private farthest: i32;

  static from(side: u32, first: u32): Ranking {
    const ranking = allocateRecord<Ranking>();
    ranking.side = side;
    ranking.ranks = RANKS + side * 2 * MAZE_BYTES;
    ranking.ranked = RANKED + side * 4 * MAX_RANKS;
    clear(ranking.ranks, tileCount * 2);
    store<u16>(ranking.ranks + first * 2, 1);
    store<u32>(ranking.ranked + 4, first);
    ranking.count = 1;
    ranking.next = 1;
    return ranking;
  }

  rankOf(tile: u32): u32 {
    return load<u16>(this.ranks + tile * 2);
  }

  tileOf(rank: u32): u32 {
    return load<u16>(this.ranked + rank * 4);
  }

  distanceOf(rank: u32): i32 {
    return load<u16>(this.ranked + rank * 4, 2);
  }

  /** Ranks on until `last` has its rank. Returns its distance, or -1 if the ball cannot get there. */
  rankUpTo(last: u32): i32 {
    const ranks = this.ranks;
    const ranked = this.ranked;
    const exits = exitsOf(this.side);
    const row = stride;
    let count = this.count;
    let next = this.next;
    for (; next <= count && load<u16>(ranks + last * 2) === 0; next++) {
      // The same tile, one move farther.
      const entry = load<u32>(ranked + next * 4) + (1 << 16);
      const open = <u32>load<u8>(exits + (entry & 0xffff));
      const at = ranks + (entry & 0xffff) * 2;
      // A bit a key. One loop over the new tiles is mispredicted less often than a branch for each neighbour.
      const unranked =
        (u32(load<u16>(at + row * 2) === 0) << DOWN) |
        (u32(load<u16>(at - 2) === 0) << LEFT) |
        (u32(load<u16>(at + 2) === 0) << RIGHT) |
        (u32(load<u16>(at - row * 2) === 0) << UP);
      for (let keys = (open >> ROLLS) & unranked; keys; keys &= keys - 1) {
        const step = load<i32>(ctz(keys) * 4, TILE_STEPS + ROLLS_EVERY_WAY * 16);
        store<u16>(at + step * 2, ++count);
        store<u32>(ranked + count * 4, entry + step);
      }
    }
    this.count = count;
    this.next = next;
    return this.rankOf(last) === 0 ? -1 : this.distanceOf(this.rankOf(last));
  }

  /** Ranks the rest, and fills GUIDE_STEPS and LAST_RANKS. */
  becomeGuide(): void {
    // Tile 0 is on the rim, so it is never reached.
    this.rankUpTo(0);
    const exits = exitsOf(this.side);
    const rowBytes = stride * 2;
    for (let rank: u32 = 1, count = this.count; rank <= count; rank++) {
      const tile = this.tileOf(rank);
      const at = this.ranks + tile * 2;
      const beside = i32x4(load<u16>(at + rowBytes), load<u16>(at - 2), load<u16>(at + 2), load<u16>(at - rowBytes));
      const tileSteps = v128.load(<u32>load<u8>(exits + tile) * 16, TILE_STEPS);
      const isRoll = i32x4.ne(v128.and(tileSteps, i32x4.splat(~FALLS)), i32x4.splat(0));
      const rankSteps = i32x4.shl(i32x4.sub(beside, i32x4.splat(rank)), RANK_SHIFT);
      v128.store(rank * 16, v128.bitselect(rankSteps, tileSteps, isRoll), GUIDE_STEPS);
      store<u16>(this.distanceOf(rank) * 2, rank, LAST_RANKS + 2);
    }
    this.farthest = this.distanceOf(this.count);
  }

  /** The guide's last rank at this distance or nearer. */
  lastRankWithin(distance: i32): u32 {
    return load<u16>((max(-1, min(distance, this.farthest)) + 1) * 2, LAST_RANKS);
  }
}
