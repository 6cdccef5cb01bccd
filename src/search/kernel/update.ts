// Updates the planes of a run of ranks, each from the planes that lie one move from it.
//
// A ball that can roll from a tile to the one below can also roll back. So four pulls serve both directions:
//
//    pull    reads the tile    backward, it undoes    forward, it presses
//    down    one row down      D                      U
//    left    one bit down      L                      R                       and so on
//
// Each pull's source is the plane of the guide's neighbour on that side, or the rank's own other plane, its twin,
// if a wall stops the guide ball under the pull's key. Backward just one of these applies. Forward both can.
//
// `inline.always` keeps vectors in registers and lets the compiler fold the flags `wide` and `forward` away.
import { DOWN, LEFT, RIGHT, UP } from "../../puzzle/constants";
import { ROLLS, STOPPED, stride } from "./maze";
import { FRESH, GUIDE_STEPS, MASK_BYTES, MASKS, SOURCES } from "./memory";
import { NARROW_CHUNK_SHIFT, NARROW_ROW_BYTES, VECTOR_BYTES } from "./planes";

/** Addresses of sources lie this much before the data, since a load's constant offset cannot be negative. */
const BIAS: u32 = 8;
const LANE_BYTES: u32 = 8;
/** A narrow plane's vector covers four chunks. */
const FOUR_CHUNKS: u64 = 15;

/** Where a sweep's planes are: the starts of three stacks, and the layout of a plane. */
@unmanaged
export class Layout {
  latest: u32;
  seen: u32;
  keys: u32;
  planeBytes: u32;
  chunkShift: u32;
  allChunks: u64;
}

// In each pull, `plane` is the source. Forward the twin counts too, where `held` is all ones.

function both(own: v128, twins: v128, held: v128, forward: bool): v128 {
  return forward ? v128.or(own, v128.and(twins, held)) : own;
}

/** The tiles that a key joins to the source's: by a roll, if `moved` is those moved by one tile, or by standing still. */
function joined(moved: v128, rolling: v128, here: v128, stopped: v128): v128 {
  return v128.or(v128.and(moved, rolling), v128.and(here, stopped));
}

function rowBelow(plane: u32, rowBytes: u32, wide: bool): v128 {
  return wide ? v128.load(plane + rowBytes, BIAS) : v128.load(plane, BIAS + NARROW_ROW_BYTES);
}

function rowAbove(plane: u32, rowBytes: u32, wide: bool): v128 {
  return wide ? v128.load(plane - rowBytes, BIAS) : v128.load(plane, BIAS - NARROW_ROW_BYTES);
}

function pullDown(plane: u32, twin: u32, twins: v128, held: v128, at: u32, row: u32, wide: bool, forward: bool): v128 {
  const here = inline.always(both(v128.load(plane, BIAS), twins, held, forward));
  let moved = inline.always(rowBelow(plane, row, wide));
  if (forward) moved = v128.or(moved, v128.and(inline.always(rowBelow(twin, row, wide)), held));
  const stopped = forward
    ? v128.load(at, MASKS + (STOPPED + UP) * MASK_BYTES)
    : v128.load(at, MASKS + (STOPPED + DOWN) * MASK_BYTES);
  return inline.always(joined(moved, v128.load(at, MASKS + (ROLLS + DOWN) * MASK_BYTES), here, stopped));
}

function pullUp(plane: u32, twin: u32, twins: v128, held: v128, at: u32, row: u32, wide: bool, forward: bool): v128 {
  const here = inline.always(both(v128.load(plane, BIAS), twins, held, forward));
  let moved = inline.always(rowAbove(plane, row, wide));
  if (forward) moved = v128.or(moved, v128.and(inline.always(rowAbove(twin, row, wide)), held));
  const stopped = forward
    ? v128.load(at, MASKS + (STOPPED + DOWN) * MASK_BYTES)
    : v128.load(at, MASKS + (STOPPED + UP) * MASK_BYTES);
  return inline.always(joined(moved, v128.load(at, MASKS + (ROLLS + UP) * MASK_BYTES), here, stopped));
}

function pullLeft(plane: u32, twin: u32, twins: v128, held: v128, at: u32, wide: bool, forward: bool): v128 {
  const here = inline.always(both(v128.load(plane, BIAS), twins, held, forward));
  let moved = i64x2.shl(here, 1);
  if (wide) {
    let before = v128.load(plane, BIAS - LANE_BYTES);
    if (forward) before = v128.or(before, v128.and(v128.load(twin, BIAS - LANE_BYTES), held));
    moved = v128.or(moved, i64x2.shr_u(before, 63));
  }
  const stopped = forward
    ? v128.load(at, MASKS + (STOPPED + RIGHT) * MASK_BYTES)
    : v128.load(at, MASKS + (STOPPED + LEFT) * MASK_BYTES);
  return inline.always(joined(moved, v128.load(at, MASKS + (ROLLS + LEFT) * MASK_BYTES), here, stopped));
}

function pullRight(plane: u32, twin: u32, twins: v128, held: v128, at: u32, wide: bool, forward: bool): v128 {
  const here = inline.always(both(v128.load(plane, BIAS), twins, held, forward));
  let moved = i64x2.shr_u(here, 1);
  if (wide) {
    let after = v128.load(plane, BIAS + LANE_BYTES);
    if (forward) after = v128.or(after, v128.and(v128.load(twin, BIAS + LANE_BYTES), held));
    moved = v128.or(moved, i64x2.shl(after, 63));
  }
  const stopped = forward
    ? v128.load(at, MASKS + (STOPPED + LEFT) * MASK_BYTES)
    : v128.load(at, MASKS + (STOPPED + RIGHT) * MASK_BYTES);
  return inline.always(joined(moved, v128.load(at, MASKS + (ROLLS + RIGHT) * MASK_BYTES), here, stopped));
}

function overwrite(at: u32, bits: v128, where: v128): void {
  v128.store(at, v128.bitselect(bits, v128.load(at), where));
}

/** Notes the first key in the order D, L, R, U that found each fresh state: its low bit is set for L and U. */
function recordKeys(lowBits: u32, highBits: u32, fresh: v128, down: v128, left: v128, right: v128): void {
  inline.always(overwrite(lowBits, v128.andnot(v128.or(left, v128.not(right)), down), fresh));
  inline.always(overwrite(highBits, v128.not(v128.or(down, left)), fresh));
}

/** Returns how many planes had a source with fresh states. A slot is named here by its offset in FRESH. */
function updateRanks(layout: Layout, top: u32, bottom: u32, parity: u32, wide: bool, forward: bool): u32 {
  const odd = parity * 8;
  const row = stride >> 3;
  let updates: u32 = 0;
  for (let entry = top * 16; entry >= bottom * 16; entry -= 16) {
    const d = load<u32>(entry, SOURCES + DOWN * 4) ^ odd;
    const l = load<u32>(entry, SOURCES + LEFT * 4) ^ odd;
    const r = load<u32>(entry, SOURCES + RIGHT * 4) ^ odd;
    const u = load<u32>(entry, SOURCES + UP * 4) ^ odd;
    const own = entry + odd;
    // A fresh state affects its own chunk, and the next one where a roll can cross into it.
    const sideways = load<u64>(l, FRESH) | load<u64>(r, FRESH);
    const bothWays = (forward ? load<u64>(own ^ 8, FRESH) : 0) | (wide ? sideways : 0);
    const later = bothWays | load<u64>(d, FRESH);
    const earlier = bothWays | load<u64>(u, FRESH);
    let dirty = sideways | later | earlier | (later >> 1) | (earlier << 1);
    let gained: u64 = 0;
    if (dirty !== 0) {
      updates++;
      dirty &= layout.allChunks;
      const scale = layout.planeBytes >> 3;
      const sources = layout.latest - BIAS;
      const planeD = sources + d * scale;
      const planeL = sources + l * scale;
      const planeR = sources + r * scale;
      const planeU = sources + u * scale;
      const twinPlane = sources + (own ^ 8) * scale;
      const ownPlane = sources + own * scale;
      const seen = layout.seen + (entry >> 1) * scale;
      const keys = layout.keys + entry * scale;
      const walls = i32x4.eq(v128.load(entry, GUIDE_STEPS), i32x4.splat(0));
      const shift = wide ? layout.chunkShift : NARROW_CHUNK_SHIFT;
      do {
        const chunk = <u32>ctz(dirty);
        const end = (chunk + 1) << shift;
        let at = chunk << shift;
        let found = i32x4.splat(0);
        do {
          const twin = twinPlane + at;
          const twins = forward ? v128.load(twin, BIAS) : found;
          const heldU = i32x4.shuffle(walls, walls, <u8>UP, <u8>UP, <u8>UP, <u8>UP);
          const heldD = i32x4.shuffle(walls, walls, <u8>DOWN, <u8>DOWN, <u8>DOWN, <u8>DOWN);
          const down = inline.always(pullDown(planeD + at, twin, twins, heldU, at, row, wide, forward));
          const up = inline.always(pullUp(planeU + at, twin, twins, heldD, at, row, wide, forward));
          const vertical = v128.or(down, up);
          // This store is overwritten. It makes V8 finish the work so far, where it would load all first and spill.
          v128.store(ownPlane + at, vertical, BIAS);
          const heldR = i32x4.shuffle(walls, walls, <u8>RIGHT, <u8>RIGHT, <u8>RIGHT, <u8>RIGHT);
          const heldL = i32x4.shuffle(walls, walls, <u8>LEFT, <u8>LEFT, <u8>LEFT, <u8>LEFT);
          const left = inline.always(pullLeft(planeL + at, twin, twins, heldR, at, wide, forward));
          const right = inline.always(pullRight(planeR + at, twin, twins, heldL, at, wide, forward));
          const known = v128.load(seen + at);
          const fresh = v128.andnot(v128.or(vertical, v128.or(left, right)), known);
          v128.store(seen + at, v128.or(known, fresh));
          v128.store(ownPlane + at, fresh, BIAS);
          if (!forward) inline.always(recordKeys(keys + at, keys + at + 8 * scale, fresh, down, left, right));
          found = wide ? v128.or(found, fresh) : fresh;
          at += VECTOR_BYTES;
        } while (wide && at < end);
        if (wide) {
          gained |= u64(v128.any_true(found)) << chunk;
          dirty &= dirty - 1;
        } else {
          gained |= (<u64>(<u32>i32x4.bitmask(i32x4.eq(found, i32x4.splat(0)))) ^ FOUR_CHUNKS) << chunk;
          dirty &= ~FOUR_CHUNKS << chunk;
        }
      } while (dirty);
    }
    store<u64>(own, gained, FRESH);
  }
  return updates;
}

// A function for each case, so that the compiler folds the flags before it can merge the copies.

export function updateNarrowForward(layout: Layout, top: u32, bottom: u32, parity: u32): u32 {
  return inline.always(updateRanks(layout, top, bottom, parity, false, true));
}

export function updateWideForward(layout: Layout, top: u32, bottom: u32, parity: u32): u32 {
  return inline.always(updateRanks(layout, top, bottom, parity, true, true));
}

export function updateNarrowBackward(layout: Layout, top: u32, bottom: u32, parity: u32): u32 {
  return inline.always(updateRanks(layout, top, bottom, parity, false, false));
}

export function updateWideBackward(layout: Layout, top: u32, bottom: u32, parity: u32): u32 {
  return inline.always(updateRanks(layout, top, bottom, parity, true, false));
}
