// Updates one plane from the four planes that its keys lead to. Planes here are addresses.
// `inline.always` keeps vectors in registers and lets the compiler fold the two flags away;
// sizes come as arguments because a global is read again after every store.
import { MASK_BYTES, MASKS } from "./memory";
import { chunkShift, keysOffset } from "./planes";

/** Tiles from which a key leads into a set: `here` is the set, `ahead` the set moved back one step. */
function pull(masks: u32, ahead: v128, here: v128): v128 {
  const rolls = v128.load(masks, MASKS);
  const stays = v128.load(masks, MASKS + 4 * MASK_BYTES);
  return v128.or(v128.and(ahead, rolls), v128.and(here, stays));
}

function pullDown(plane: u32, offset: u32, rowBytes: u32): v128 {
  return pull(offset, v128.load(plane + offset + rowBytes), v128.load(plane + offset));
}

function pullLeft(plane: u32, offset: u32, wide: bool): v128 {
  const here = v128.load(plane + offset);
  let ahead = i64x2.shl(here, 1);
  if (wide) ahead = v128.or(ahead, i64x2.shr_u(v128.load(plane + offset - 8), 63));
  return pull(MASK_BYTES + offset, ahead, here);
}

function pullRight(plane: u32, offset: u32, wide: bool): v128 {
  const here = v128.load(plane + offset);
  let ahead = i64x2.shr_u(here, 1);
  if (wide) ahead = v128.or(ahead, i64x2.shl(v128.load(plane + offset, 8), 63));
  return pull(2 * MASK_BYTES + offset, ahead, here);
}

function pullUp(plane: u32, offset: u32, rowBytes: u32): v128 {
  return pull(3 * MASK_BYTES + offset, v128.load(plane + offset - rowBytes), v128.load(plane + offset));
}

function overwrite(at: u32, bits: v128, where: v128): void {
  v128.store(at, v128.bitselect(bits, v128.load(at), where));
}

/** Notes, as two bits, the first key in the order D, L, R, U that found each fresh state. */
function recordKeys(own: u32, twin: u32, fresh: v128, down: v128, left: v128, right: v128): void {
  overwrite(keysOffset + min(own, twin), v128.andnot(v128.or(left, v128.not(right)), down), fresh);
  overwrite(keysOffset + max(own, twin), v128.not(v128.or(down, left)), fresh);
}

/** Adds to sixteen bytes of `own` the states that neither it nor its `twin` holds, and returns them. */
function updateVector(
  own: u32,
  twin: u32,
  d: u32,
  l: u32,
  r: u32,
  u: u32,
  offset: u32,
  rowBytes: u32,
  wide: bool,
  withKeys: bool,
): v128 {
  const down = inline.always(pullDown(d, offset, rowBytes));
  const left = inline.always(pullLeft(l, offset, wide));
  const right = inline.always(pullRight(r, offset, wide));
  const pulled = v128.or(v128.or(down, left), v128.or(right, inline.always(pullUp(u, offset, rowBytes))));
  const held = v128.load(own + offset);
  const fresh = v128.andnot(pulled, v128.or(held, v128.load(twin + offset)));
  v128.store(own + offset, v128.or(held, fresh));
  if (withKeys) inline.always(recordKeys(own + offset, twin + offset, fresh, down, left, right));
  return fresh;
}

/** Updates the `dirty` chunks of four bytes, a vector from each. Returns the chunks that gained states. */
export function updateNarrow(
  own: u32,
  twin: u32,
  d: u32,
  l: u32,
  r: u32,
  u: u32,
  dirty: u64,
  rowBytes: u32,
  withKeys: bool,
): u64 {
  let gained: u64 = 0;
  do {
    const chunk = ctz(dirty);
    const fresh = inline.always(updateVector(own, twin, d, l, r, u, (<u32>chunk) << 2, rowBytes, false, withKeys));
    gained |= (<u64>(i32x4.bitmask(i32x4.eq(fresh, i32x4.splat(0))) ^ 15)) << chunk;
    dirty &= (<u64>-16) << chunk;
  } while (dirty);
  return gained;
}

/** The same for chunks of one vector or more. */
export function updateWide(
  own: u32,
  twin: u32,
  d: u32,
  l: u32,
  r: u32,
  u: u32,
  dirty: u64,
  rowBytes: u32,
  withKeys: bool,
): u64 {
  let gained: u64 = 0;
  do {
    const chunk = <u32>ctz(dirty);
    const end = (chunk + 1) << chunkShift;
    let fresh = i32x4.splat(0);
    for (let offset = chunk << chunkShift; offset < end; offset += 16) {
      fresh = v128.or(fresh, inline.always(updateVector(own, twin, d, l, r, u, offset, rowBytes, true, withKeys)));
    }
    gained |= u64(v128.any_true(fresh)) << chunk;
    dirty &= dirty - 1;
  } while (dirty);
  return gained;
}
