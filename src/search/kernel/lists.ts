// The last resort: a plain backward search, state by state, whose time is bounded by the number of states.
// It takes over the planes' memory when sweeps find only a state or two a plane, as where two long corridors wind crosswise.
import { NEVER_TOGETHER, OUT_OF_MEMORY } from "../outcome";
import { rankOf } from "./guide";
import { ballOf, exitsOf, flagOf, stepOf, tileCount } from "./maze";
import { clear, MAZE_BYTES, PLANES, reserve } from "./memory";

/** For each maze, a u32 a tile: its share of the place of a state's mark. */
const PLACES: u32 = PLANES;
/** For each maze, a u32 a tile: the ways that the ball can have come there. */
const ARRIVALS: u32 = PLACES + 8 * MAZE_BYTES;
/** For each way, what to add to a state to go back a move. A state is `leftTile << 16 | rightTile`. */
const BACK_STEPS: u32 = ARRIVALS + 8 * MAZE_BYTES;
/** Four bits a state: 0 if unseen, else 4 less its best key, plus SETTLED once its layer is complete. */
const MARKS: u32 = BACK_STEPS + 64;
const SETTLED: u32 = 8;

/** Marks lie in blocks of 64 by 64 ranks, so that a thin frontier still keeps to few pages. */
function placeOf(side: u32, rank: u32, blocksARow: u32): u32 {
  if (side === 0) return ((rank >> 6) * blocksARow * 4096) | ((rank & 56) << 6) | ((rank & 7) << 4);
  return ((rank >> 6) * 4096) | ((rank & 48) << 3) | (rank & 15);
}

/** Four bits, one a key, for each case: both balls rolled, only the left, only the right. */
function arrivalsOf(side: u32, exits: u32): u32 {
  const rolled = ((exits & 1) << 3) | ((exits & 2) << 1) | ((exits & 4) >> 1) | ((exits & 8) >> 3);
  return rolled | (rolled << (4 + 4 * side)) | ((exits >> 4) << (8 - 4 * side));
}

function buildTables(blocksARow: u32): void {
  for (let side: u32 = 0; side < 2; side++) {
    for (let tile: u32 = 0; tile < tileCount; tile++) {
      const at = (side * MAZE_BYTES + tile) * 4;
      store<u32>(at, placeOf(side, rankOf(side, tile), blocksARow), PLACES);
      store<u32>(at, arrivalsOf(side, load<u8>(exitsOf(side) + tile)), ARRIVALS);
    }
  }
  for (let key: u32 = 0; key < 4; key++) {
    const back = 0 - stepOf(key);
    store<u32>(key * 4, (back << 16) + back, BACK_STEPS);
    store<u32>(key * 4, back << 16, BACK_STEPS + 16);
    store<u32>(key * 4, back, BACK_STEPS + 32);
  }
}

function markPlace(state: u32): u32 {
  return load<u32>((state >> 16) * 4, PLACES) + load<u32>((state & 0xffff) * 4, PLACES + 4 * MAZE_BYTES);
}

function markOf(state: u32): u32 {
  const place = markPlace(state);
  return (<u32>load<u8>(place >> 1, MARKS) >> ((place & 1) * 4)) & 15;
}

/** Raises a state's mark to at least `mark`, then adds `bits`. Returns the mark as it was. */
function raiseMark(state: u32, mark: u32, bits: u32): u32 {
  const place = inline.always(markPlace(state));
  const shift = (place & 1) * 4;
  const pair = <u32>load<u8>(place >> 1, MARKS);
  const before = (pair >> shift) & 15;
  store<u8>(place >> 1, pair ^ ((before ^ (max(before, mark) | bits)) << shift), MARKS);
  return before;
}

/** Fills the layer at `to` with the new states one move before the `count` at `from`, and returns how many. */
export function stepBack(from: u32, to: u32, count: u32): u32 {
  const end = from + count * 8;
  let next = to;
  for (let at = from; at < end; at += 8) inline.always(raiseMark(load<u32>(at), 0, SETTLED));
  for (let at = from; at < end; at += 8) {
    const state = load<u32>(at);
    let ways = load<u32>((state >> 16) * 4, ARRIVALS) & load<u32>((state & 0xffff) * 4, ARRIVALS + 4 * MAZE_BYTES);
    for (; ways; ways &= ways - 1) {
      const way = ctz(ways);
      const before = state + load<u32>(way * 4, BACK_STEPS);
      store<u32>(next, before);
      next += u32(inline.always(raiseMark(before, 4 - (way & 3), 0)) === 0) * 8;
    }
  }
  return (next - to) >> 3;
}

/** The first key of the first shortest route from a state that the search has found. */
export function listedKey(leftTile: u32, rightTile: u32): u32 {
  return 4 - (markOf((leftTile << 16) | rightTile) & 7);
}

/** The counts are of the tiles that each ball can reach. */
export function searchLists(leftCount: u32, rightCount: u32): i32 {
  const blocksARow = (rightCount >> 6) + 1;
  const markBytes = ((leftCount >> 6) + 1) * blocksARow * 2048;
  // The two layers' entries are interleaved, so that both can grow at the end of memory.
  const layers = MARKS + markBytes;
  if (!reserve(layers)) return OUT_OF_MEMORY;
  buildTables(blocksARow);
  clear(MARKS, markBytes);
  const start = (ballOf(0) << 16) | ballOf(1);
  store<u32>(layers, (flagOf(0) << 16) | flagOf(1));
  let count: u32 = 1;
  for (let depth = 1; count > 0; depth++) {
    if (!reserve(layers + count * 12 * 8)) return OUT_OF_MEMORY;
    count = stepBack(layers + ((depth - 1) & 1) * 4, layers + (depth & 1) * 4, count);
    if (markOf(start) !== 0) return depth;
  }
  return NEVER_TOGETHER;
}
