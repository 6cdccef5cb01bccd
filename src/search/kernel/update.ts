// Updates one plane from the planes that lie one move from it. Planes here are addresses.
//
// A ball that can roll from a tile to the one below can also roll back. So the same four pulls serve both directions:
//
//    pull      reads the tile   backward, that is    forward, that is
//    below     one row down     undoing D            pressing U
//    left      one bit down     undoing L            pressing R         and so on
//
// Backward a pull has one source. Forward it has two, as the guide ball may have rolled in or been stopped.
// `inline.always` keeps vectors in registers and lets the compiler fold the flags away.
import { DOWN, LEFT, UP } from "../../puzzle/constants";
import { oppositeOf, ROLLS, STOPPED } from "./maze";
import { MASK_BYTES, MASKS } from "./memory";

function read(plane: u32, second: u32, offset: u32, forward: bool): v128 {
  return forward ? v128.or(v128.load(plane + offset), v128.load(second + offset)) : v128.load(plane + offset);
}

/** The source's tiles, each replaced by its neighbour on one side. */
function shifted(
  side: u32,
  here: v128,
  plane: u32,
  second: u32,
  offset: u32,
  rowBytes: u32,
  wide: bool,
  forward: bool,
): v128 {
  if (side === DOWN) return inline.always(read(plane, second, offset + rowBytes, forward));
  if (side === UP) return inline.always(read(plane, second, offset - rowBytes, forward));
  const inLane = side === LEFT ? i64x2.shl(here, 1) : i64x2.shr_u(here, 1);
  if (!wide) return inLane;
  const beside = inline.always(read(plane, second, side === LEFT ? offset - 8 : offset + 8, forward));
  return v128.or(inLane, side === LEFT ? i64x2.shr_u(beside, 63) : i64x2.shl(beside, 63));
}

/** Sixteen bytes of the tiles that one key joins to the source's: by a roll on that side, or by standing still. */
export function pull(side: u32, plane: u32, second: u32, offset: u32, rowBytes: u32, wide: bool, forward: bool): v128 {
  const key = forward ? oppositeOf(side) : side;
  const here = inline.always(read(plane, second, offset, forward));
  const moved = inline.always(shifted(side, here, plane, second, offset, rowBytes, wide, forward));
  const rolling = v128.load(offset + (MASKS + (ROLLS + side) * MASK_BYTES));
  const stopped = v128.load(offset + (MASKS + (STOPPED + key) * MASK_BYTES));
  return v128.or(v128.and(moved, rolling), v128.and(here, stopped));
}

function overwrite(at: u32, bits: v128, where: v128): void {
  v128.store(at, v128.bitselect(bits, v128.load(at), where));
}

/** Notes the first key in the order D, L, R, U that found each fresh state: its low bit is set for L and U. */
export function recordKeys(lowBits: u32, highBits: u32, fresh: v128, down: v128, left: v128, right: v128): void {
  inline.always(overwrite(lowBits, v128.andnot(v128.or(left, v128.not(right)), down), fresh));
  inline.always(overwrite(highBits, v128.not(v128.or(down, left)), fresh));
}
