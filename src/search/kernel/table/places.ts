// Lays the follower's nodes out in a row of the table. They are strung out in chains that lead toward the flag, and the
// string runs through lane 0 of all the row's vectors, then through lane 1, and so on:
//
//    vector    0   1   2        So most moves go back or on along the string, to the same lane of a neighbouring
//    lane 0    -   1   2        vector. The few others are listed as jumps. The first place stays empty, for the cells
//    lane 1    3   4   5        that are left out.
import { ALL_KEYS } from "../../../puzzle/constants";
import { cellAfter, exitsOf, HELD, KEY_COUNT } from "../cells";
import { allocate, clear, JUMP_LISTS } from "../memory";
import { nodeAt, numberAt } from "./outline";

/** For each vector of a row, three vectors: all ones where no key of a set moves the ball so. */
export const BACK_BARRED: u32 = 0;
export const ON_BARRED: u32 = 16;
export const STAY_BARRED: u32 = 32;
export const BARS_PER_VECTOR: u32 = 3;
/** A jump is two u16: the places that it goes from and to. */
export const JUMP_BYTES: u32 = 4;
const FOUND_JUMP_BYTES: u32 = 8;

/** The bytes of a row. */
export let width: u32 = 0;
let bars: u32 = 0;

export function barsFor(keys: u32): u32 {
  return bars + keys * BARS_PER_VECTOR * width;
}

/** The jumps by one of these keys end where those of the next set start. */
export function jumpsFor(keys: u32): u32 {
  return load<u32>(4 * keys, JUMP_LISTS);
}

export function widthFor(nodes: u32, valueBytes: u32): u32 {
  return (nodes * valueBytes + 16) & ~15;
}

function stringOut(side: u32, nodes: u32, valueBytes: u32): void {
  for (let number: u32 = 1; number <= nodes; number++) nodeAt(side, number).index = 0;
  // No node is next to this index.
  nodeAt(side, 0).index = -1;
  nodeAt(side, 0).place = 0;
  const vectors = width / 16;
  // The farthest nodes start the longest chains.
  for (let end = nodes, index = nodes; end > 0; end--) {
    for (let node = nodeAt(side, end); node.index === 0; node = nodeAt(side, node.parent)) {
      node.place = <u16>(16 * (index % vectors) + valueBytes * (index / vectors));
      node.index = <i16>index;
      index--;
    }
  }
}

/** Writes the keys of each move where the bars have it, and lists each jump with its key. Returns the list's end. */
function findMoves(side: u32, nodes: u32, moves: u32, jumps: u32): u32 {
  for (let number: u32 = 1; number <= nodes; number++) {
    const node = nodeAt(side, number);
    let back: u32 = 0;
    let on: u32 = 0;
    for (let key: u32 = 0; key < KEY_COUNT; key++) {
      const next = nodeAt(side, numberAt(side, cellAfter(side, node.cell, key)));
      const along = <i32>next.index - node.index;
      back |= u32(along === -1) << key;
      on |= u32(along === 1) << key;
      store<u32>(jumps, node.place | ((<u32>next.place) << 16));
      store<u32>(jumps, key, JUMP_BYTES);
      jumps += FOUND_JUMP_BYTES * u32((next.index > 0) & (abs(along) > 1));
    }
    const at = moves + BARS_PER_VECTOR * (node.place & ~15) + (node.place & 15);
    store<u8>(at, back, BACK_BARRED);
    store<u8>(at, on, ON_BARRED);
    store<u8>(at, waitingKeysAt(side, node.cell, node.hidesCells), STAY_BARRED);
  }
  return jumps;
}

/** The keys under which a ball may stay on a node. */
export function waitingKeysAt(side: u32, cell: u32, mayIgnoreKeys: bool): u32 {
  return select<u32>(ALL_KEYS, <u32>load<u8>(exitsOf(side) + cell) >> HELD, mayIgnoreKeys);
}

export function layOutRow<Value>(side: u32, nodes: u32): void {
  width = widthFor(nodes, <u32>sizeof<Value>());
  stringOut(side, nodes, <u32>sizeof<Value>());
  const barBytes = BARS_PER_VECTOR * width;
  const moves = allocate(barBytes);
  clear(moves, barBytes);
  const found = allocate(FOUND_JUMP_BYTES * (KEY_COUNT * nodes + 1));
  const foundEnd = findMoves(side, nodes, moves, found);
  bars = allocate((ALL_KEYS + 1) * barBytes);
  let jump = allocate(ALL_KEYS * (foundEnd - found) + JUMP_BYTES);
  for (let keys: u32 = 0; keys <= <u32>ALL_KEYS; keys++) {
    for (let at: u32 = 0; at < barBytes; at += 16) {
      const allowed = v128.and(v128.load(moves + at), v128.splat<Value>(<Value>keys));
      v128.store(barsFor(keys) + at, v128.eq<Value>(allowed, i64x2.splat(0)));
    }
    store<u32>(4 * keys, jump, JUMP_LISTS);
    for (let at = found; at < foundEnd; at += FOUND_JUMP_BYTES) {
      store<u32>(jump, load<u32>(at));
      jump += JUMP_BYTES * ((keys >> load<u32>(at, JUMP_BYTES)) & 1);
    }
  }
  store<u32>(4 * (ALL_KEYS + 1), jump, JUMP_LISTS);
}
