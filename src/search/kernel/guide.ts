// Each ball alone: breadth-first order of a maze, and the guide maze's moves in that order.
import { ballOf, exitsOf, flagOf, stepOf, stride, tileCount } from "./maze";
import { clear, MAZE_BYTES, RANKED_TILES, RANKS, SOURCES } from "./memory";

/** Tiles that the ball reached in the latest `rankTiles`. */
export let rankedCount: u32 = 0;
/** The largest difference in rank between neighbours in the guide maze. */
export let rankSpan: u32 = 0;

export function rankOf(side: u32, tile: u32): u32 {
  return load<u16>(side * 2 * MAZE_BYTES + tile * 2, RANKS);
}

/** Ranks `tile` next if the ball rolls there and it is new; without a branch, which would be a coin toss. */
function visit(base: u32, tile: u32, rolls: u32, count: u32): u32 {
  const rank = <u32>load<u16>(base + tile * 2, RANKS);
  const isNew = rolls & u32(rank === 0);
  store<u16>(base + count * 2, tile, RANKED_TILES + 2);
  store<u16>(base + tile * 2, rank | ((count + 1) & (0 - isNew)), RANKS);
  return count + isNew;
}

/** Fills RANKS and RANKED_TILES. Returns the ball's own distance to its flag, or -1. */
export function rankTiles(side: u32): i32 {
  const base = side * 2 * MAZE_BYTES;
  const exits = exitsOf(side);
  const flag = flagOf(side);
  const rowLength = stride;
  clear(RANKS + base, tileCount * 2);
  let count = visit(base, ballOf(side), 1, 0);
  let flagDepth = -1;
  let depth = 0;
  let lastOfDepth: u32 = 1;
  for (let rank: u32 = 1; rank <= count; rank++) {
    const tile = <u32>load<u16>(base + rank * 2, RANKED_TILES);
    const rolls = <u32>load<u8>(exits + tile);
    flagDepth = select(depth, flagDepth, tile === flag);
    count = visit(base, tile + rowLength, rolls, count);
    count = visit(base, tile - 1, rolls >> 1, count);
    count = visit(base, tile + 1, rolls >> 2, count);
    count = visit(base, tile - rowLength, rolls >> 3, count);
    depth += i32(rank === lastOfDepth);
    lastOfDepth = select(count, lastOfDepth, rank === lastOfDepth);
  }
  rankedCount = count;
  return flagDepth;
}

/** The slot an even sweep reads for a key: the neighbour's even one, the tile's own odd one, or empty slot 0. */
function sourceOf(side: u32, rank: u32, tile: u32, exits: u32, key: u32): u32 {
  const rolled = rankOf(side, tile + stepOf(key)) * 2;
  return (rolled & (0 - ((exits >> key) & 1))) | ((rank * 2 + 1) & (0 - ((exits >> (4 + key)) & 1)));
}

/** Fills SOURCES for the first `count` ranks. */
export function linkGuide(side: u32, count: u32): void {
  let span: i32 = 0;
  for (let rank: u32 = 1; rank <= count; rank++) {
    const tile = <u32>load<u16>(side * 2 * MAZE_BYTES + rank * 2, RANKED_TILES);
    const exits = <u32>load<u8>(exitsOf(side) + tile);
    const down = sourceOf(side, rank, tile, exits, 0);
    const left = sourceOf(side, rank, tile, exits, 1);
    const right = sourceOf(side, rank, tile, exits, 2);
    const up = sourceOf(side, rank, tile, exits, 3);
    store<u32>(rank * 16, down, SOURCES);
    store<u32>(rank * 16, left, SOURCES + 4);
    store<u32>(rank * 16, right, SOURCES + 8);
    store<u32>(rank * 16, up, SOURCES + 12);
    span = max(span, <i32>(max(max(down, left), max(right, up)) >> 1) - <i32>rank);
  }
  rankSpan = span;
}

export function sourceSlot(rank: u32, key: u32): u32 {
  return load<u32>(rank * 16 + key * 4, SOURCES);
}

/** The guide ball's rank after a key, or 0 if it falls. */
export function rankAfter(rank: u32, key: u32): u32 {
  return sourceSlot(rank, key) >> 1;
}
