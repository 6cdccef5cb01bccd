// A plane is a set of tiles of the plane maze, a bit a tile. Each rank of the guide maze has two,
// in slots 2 * rank and 2 * rank + 1: the states found by even sweeps, and by odd ones.
import { exitsOf, stride, tileCount } from "./maze";
import { clear, FRESH, MASK_BYTES, MASKS, PLANES, reserve } from "./memory";

export let planeBytes: u32 = 0;
/** Log2 of the bytes of a plane that one bit of FRESH stands for. */
export let chunkShift: u32 = 0;
/** From a rank's two planes to the two that hold each state's best key; 0 if no route is wanted. */
export let keysOffset: u32 = 0;
/** Where the scout's planes start, one a rank. */
export let scoutPlanes: u32 = 0;

/** Rows of over 32 tiles straddle the vector lanes. */
export function isWide(): bool {
  return stride > 32;
}

export function planeOf(slot: u32): u32 {
  return PLANES + slot * planeBytes;
}

export function hasBit(plane: u32, tile: u32): u32 {
  return (<u32>load<u8>(plane + (tile >> 3)) >> (tile & 7)) & 1;
}

export function setBit(plane: u32, tile: u32): void {
  store<u8>(plane + (tile >> 3), <u32>load<u8>(plane + (tile >> 3)) | (1 << (tile & 7)));
}

/** Makes empty planes for ranks 0 to `count`. False if the memory cannot be had. */
export function layOutPlanes(count: u32, withKeys: bool): bool {
  const slots = 2 * (count + 1);
  planeBytes = tileCount >> 3;
  chunkShift = isWide() ? 4 : 2;
  while (planeBytes > (<u32>64) << chunkShift) chunkShift++;
  keysOffset = withKeys ? slots * planeBytes : 0;
  scoutPlanes = planeOf(slots) + keysOffset;
  if (!reserve(scoutPlanes + (count + 1) * planeBytes)) return false;
  clear(PLANES, slots * planeBytes);
  clear(FRESH, slots * 8);
  return true;
}

/** Puts the goal in an even slot, as a fresh state. */
export function seed(rank: u32, tile: u32): void {
  setBit(planeOf(rank * 2), tile);
  store<u64>(rank * 16, (<u64>1) << (tile >> (3 + chunkShift)), FRESH);
}

/** The first key of the first shortest route from a state that the search has found. */
export function bestKey(rank: u32, tile: u32): u32 {
  const lowBits = planeOf(rank * 2) + keysOffset;
  return hasBit(lowBits, tile) | (hasBit(lowBits + planeBytes, tile) << 1);
}

/** Fills MASKS. They end in zeroes, so a vector that overruns its plane changes nothing. */
export function buildMasks(side: u32): void {
  for (let offset: u32 = 0; offset < planeBytes; offset += 2) {
    let exits = v128.load(exitsOf(side) + offset * 8);
    for (let bit = 7; bit >= 0; bit--) {
      store<u16>(bit * MASK_BYTES + offset, i8x16.bitmask(exits), MASKS);
      exits = i8x16.add(exits, exits);
    }
  }
  for (let bit: u32 = 0; bit < 8; bit++) clear(MASKS + bit * MASK_BYTES + planeBytes, 2 << chunkShift);
}
