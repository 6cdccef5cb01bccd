// One sweep of the backward search. docs/search.md argues why it is exact.
//
//                   nearer the ball      this tile      farther from the ball
//   this parity     [two sweeps ago] --> [ NOW ] <----- [earlier in this sweep]    a key rolls the guide ball
//                                           ^
//   other parity                       [last sweep]                                a wall stops it
//
// Ranks are visited from far to near, so each of the three holds just what is due.
import { rankSpan, sourceSlot } from "./guide";
import { stride } from "./maze";
import { FRESH, PLANES } from "./memory";
import { isWide, keysOffset, planeBytes } from "./planes";
import { updateNarrow, updateWide } from "./update";

export const NO_RANK: i32 = i32.MAX_VALUE;

/** The ranks whose planes gained states in the latest sweep lie between these; NO_RANK and 0 if none did. */
export let lowestChanged: i32 = 0;
export let highestChanged: i32 = 0;

function freshOf(slot: u32): u64 {
  return load<u64>(slot * 8, FRESH);
}

/** Returns the chunks of the slot's plane that gained states. */
function updateSlot(rank: u32, parity: u32, bytes: u32, rowBytes: u32, wide: bool, withKeys: bool): u64 {
  const d = sourceSlot(rank, 0) ^ parity;
  const l = sourceSlot(rank, 1) ^ parity;
  const r = sourceSlot(rank, 2) ^ parity;
  const u = sourceSlot(rank, 3) ^ parity;
  // A fresh state affects its own chunk, and the next one where the key can cross into it.
  const dirty =
    freshOf(d) |
    freshOf(l) |
    freshOf(r) |
    freshOf(u) |
    ((wide ? freshOf(d) | freshOf(r) : freshOf(d)) >> 1) |
    ((wide ? freshOf(u) | freshOf(l) : freshOf(u)) << 1);
  if (dirty === 0) return 0;
  const own = PLANES + (rank * 2 + parity) * bytes;
  const twin = PLANES + (rank * 2 + (parity ^ 1)) * bytes;
  if (wide)
    return inline.always(
      updateWide(
        own,
        twin,
        PLANES + d * bytes,
        PLANES + l * bytes,
        PLANES + r * bytes,
        PLANES + u * bytes,
        dirty,
        rowBytes,
        withKeys,
      ),
    );
  return inline.always(
    updateNarrow(
      own,
      twin,
      PLANES + d * bytes,
      PLANES + l * bytes,
      PLANES + r * bytes,
      PLANES + u * bytes,
      dirty,
      rowBytes,
      withKeys,
    ),
  );
}

function sweepRanks(top: i32, bottom: i32, parity: u32, wide: bool, withKeys: bool): u32 {
  const bytes = planeBytes;
  const rowBytes = stride >> 3;
  let lowest = NO_RANK;
  let highest = 0;
  let changed: u32 = 0;
  for (let rank = top; rank >= bottom; rank--) {
    const gained = inline.always(updateSlot(rank, parity, bytes, rowBytes, wide, withKeys));
    store<u64>((rank * 2 + parity) * 8, gained, FRESH);
    if (gained === 0) continue;
    changed++;
    lowest = rank;
    highest = max(highest, rank);
    bottom = max(1, min(bottom, rank - <i32>rankSpan));
  }
  lowestChanged = lowest;
  highestChanged = highest;
  return changed;
}

// A function for each case, so that the compiler folds the flags before it can merge the copies.

function sweepNarrow(top: i32, bottom: i32, parity: u32): u32 {
  return inline.always(sweepRanks(top, bottom, parity, false, false));
}

function sweepWide(top: i32, bottom: i32, parity: u32): u32 {
  return inline.always(sweepRanks(top, bottom, parity, true, false));
}

function sweepNarrowWithKeys(top: i32, bottom: i32, parity: u32): u32 {
  return inline.always(sweepRanks(top, bottom, parity, false, true));
}

function sweepWideWithKeys(top: i32, bottom: i32, parity: u32): u32 {
  return inline.always(sweepRanks(top, bottom, parity, true, true));
}

/** Sweeps from rank `top` down to `bottom`, and on while changes spread. Returns how many planes changed. */
export function sweep(top: i32, bottom: i32, parity: u32): u32 {
  if (keysOffset === 0) return isWide() ? sweepWide(top, bottom, parity) : sweepNarrow(top, bottom, parity);
  return isWide() ? sweepWideWithKeys(top, bottom, parity) : sweepNarrowWithKeys(top, bottom, parity);
}
