// A plane is a set of tiles of the maze that is not the guide, a bit a tile. A stack holds planes for every rank,
// which makes it a set of states. A plane is cut into at most 64 chunks, so that a u64 can name any of them.
//
//    narrow: rows of 32 bits. A chunk is a row, and a vector may start at any row.
//       | rim row | row 1 | row 2 | ... | last row | 12 bytes or 16, for the last vector to overrun |
//    wide: rows of any other length. A chunk is one or more whole vectors.
import { rankIn, tileIn } from "./guide";
import { exitsOf, NARROW_STRIDE, size, stride, tileCount } from "./maze";
import { allocate, allocateRecord, clear, MASK_BYTES, MASKS } from "./memory";

export const VECTOR_BYTES: u32 = 16;
export const NARROW_ROW_BYTES: u32 = NARROW_STRIDE / 8;
export const NARROW_CHUNK_SHIFT: u32 = 2;
const WIDE_CHUNK_SHIFT: u32 = 4;
const MOST_CHUNKS: u32 = 64;

export function isWide(): bool {
  return stride !== NARROW_STRIDE;
}

function rowsBytes(): u32 {
  return (size + 1) * (stride >> 3);
}

/** Log2 of the bytes in a chunk. */
export function chunkShift(): u32 {
  let shift = isWide() ? WIDE_CHUNK_SHIFT : NARROW_CHUNK_SHIFT;
  while (rowsBytes() > MOST_CHUNKS << shift) shift++;
  return shift;
}

export function chunkCount(): u32 {
  return ((rowsBytes() - 1) >> chunkShift()) + 1;
}

/** Always a multiple of 8. */
function planeBytes(): u32 {
  return ((chunkCount() << chunkShift()) + (isWide() ? 0 : VECTOR_BYTES)) & ~7;
}

function hasBit(start: u32, bit: u32): u32 {
  return (<u32>load<u8>(start + (bit >> 3)) >> (bit & 7)) & 1;
}

export function putBit(start: u32, bit: u32, value: u32): void {
  const at = start + (bit >> 3);
  store<u8>(at, (<u32>load<u8>(at) & ~(1 << (bit & 7))) | (value << (bit & 7)));
}

@unmanaged
export class Stack {
  start: u32;
  /** From one rank's planes to the next's. */
  rankBytes: u32;
  private clearedRanks: u32;

  /** For ranks 0 to `lastRank`. Nothing is cleared yet, so that a short search pays only for the ranks that it nears. */
  static of(lastRank: u32, planesARank: u32): Stack {
    const stack = allocateRecord<Stack>();
    stack.rankBytes = planesARank * planeBytes();
    // The spare vectors take what `clear` overruns.
    stack.start = allocate((lastRank + 1) * stack.rankBytes + 2 * VECTOR_BYTES);
    return stack;
  }

  clearUpTo(rank: u32): void {
    if (rank < this.clearedRanks) return;
    clear(this.start + this.clearedRanks * this.rankBytes, (rank + 1 - this.clearedRanks) * this.rankBytes);
    this.clearedRanks = rank + 1;
  }

  /** A state's bit in its rank's first plane, counted from `start`. */
  bitOf(state: u32): u32 {
    return rankIn(state) * this.rankBytes * 8 + tileIn(state);
  }

  has(state: u32): u32 {
    return hasBit(this.start, this.bitOf(state));
  }
}

// A stack of keys has two planes a rank: the low and the high bit of each state's best key.
// It is never cleared, since a key is read only where one was written.

/** Gives one key to the states in a run of a queue. With no branch to mispredict, the cache misses overlap. */
export function putKeys(keys: Stack, first: u32, end: u32, key: u32): void {
  const lowBits = keys.start;
  const highBits = lowBits + keys.rankBytes / 2;
  const rankBits = keys.rankBytes * 8;
  for (let at = first; at < end; at += 4) {
    const bit = rankIn(load<u32>(at)) * rankBits + tileIn(load<u32>(at));
    inline.always(putBit(lowBits, bit, key & 1));
    inline.always(putBit(highBits, bit, key >> 1));
  }
}

export function keyAt(keys: Stack, state: u32): u32 {
  return keys.has(state) | (hasBit(keys.start + keys.rankBytes / 2, keys.bitOf(state)) << 1);
}

/** Fills MASKS. They end in zeroes, so a vector that overruns the rows finds nothing there. */
export function buildMasks(side: u32): void {
  const bytes = tileCount >> 3;
  for (let offset: u32 = 0; offset < bytes; offset += 2) {
    let exits = v128.load(exitsOf(side) + offset * 8);
    // `bitmask` gathers the top bit of each byte, and doubling brings up the next.
    for (let bit = 7; bit >= 0; bit--) {
      store<u16>(bit * MASK_BYTES + offset, i8x16.bitmask(exits), MASKS);
      exits = i8x16.add(exits, exits);
    }
  }
  for (let bit: u32 = 0; bit < 8; bit++) clear(MASKS + bit * MASK_BYTES + bytes, VECTOR_BYTES + (1 << chunkShift()));
}
