// The two mazes as the kernel holds them. Side 0 is the left maze, side 1 the right.
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../../puzzle/constants";
import { BLANK_TILES, EXITS, MAZE_BYTES, PIECES, TILES } from "./memory";

export let size: u32 = 0;
/** Tiles from one row to the next: whole bytes of a plane, with at least one tile of rim. */
export let stride: u32 = 0;
/** Tiles in a maze with its rim, in whole vectors. */
export let tileCount: u32 = 0;

export function tileAt(x: u32, y: u32): u32 {
  return y * stride + x - 1;
}

/** How far a ball's tile moves under a key: 0 to 3 for D, L, R, U. */
export function stepOf(key: u32): u32 {
  if (key === 0) return stride;
  if (key === 3) return 0 - stride;
  return key * 2 - 3;
}

export function tilesOf(side: u32): u32 {
  return TILES + side * MAZE_BYTES;
}

export function exitsOf(side: u32): u32 {
  return EXITS + side * MAZE_BYTES;
}

/** A ball's tile after a key, or tile 0, which is on the rim, if it falls. */
export function tileAfter(side: u32, tile: u32, key: u32): u32 {
  const exits = <u32>load<u8>(exitsOf(side) + tile) >> key;
  return select(tile + stepOf(key), select(tile, 0, exits & 16), exits & 1);
}

export function ballOf(side: u32): u32 {
  return load<u32>(side * 8, PIECES);
}

export function flagOf(side: u32): u32 {
  return load<u32>(side * 8, PIECES + 4);
}

export function placePieces(side: u32, ball: u32, flag: u32): void {
  store<u32>(side * 8, ball, PIECES);
  store<u32>(side * 8, flag, PIECES + 4);
}

function resize(newSize: u32): void {
  size = newSize;
  stride = (size + 8) & ~7;
  // Rows of 8, 16 or 32 bits never straddle a vector lane, which saves a carry.
  if (stride === 24) stride = 32;
  tileCount = (stride * (size + 2) + 15) & ~15;
  memory.fill(BLANK_TILES, <u8>HOLE, tileCount);
  for (let y: u32 = 1; y <= size; y++) memory.fill(BLANK_TILES + tileAt(1, y), 0, size);
}

/** Starts a puzzle with two empty mazes. */
export function startPuzzle(newSize: u32): void {
  if (newSize !== size) resize(newSize);
  for (let tile: u32 = 0; tile < tileCount; tile += 16) {
    const blank = v128.load(tile, BLANK_TILES);
    v128.store(tile, blank, TILES);
    v128.store(tile, blank, TILES + MAZE_BYTES);
  }
}

function lacks(tiles: v128, mark: i32): v128 {
  return i8x16.eq(v128.and(tiles, i8x16.splat(<i8>mark)), i8x16.splat(0));
}

/** One key's two bits of EXITS for sixteen tiles. The wall counts before the hole behind it. */
function exitBits(key: u8, noWall: v128, ahead: v128): v128 {
  const rolls = v128.and(lacks(ahead, HOLE), i8x16.splat(1 << key));
  return v128.bitselect(rolls, i8x16.splat(16 << key), noWall);
}

/** Fills EXITS from TILES. Holes and the rim get no exits. */
export function findExits(side: u32): void {
  const end = tilesOf(side) + tileCount;
  for (let at = tilesOf(side); at < end; at += 16) {
    const here = v128.load(at);
    const below = v128.load(at + stride);
    const right = v128.load(at + 1);
    const vertical = v128.or(
      exitBits(0, lacks(below, WALL_ABOVE), below),
      exitBits(3, lacks(here, WALL_ABOVE), v128.load(at - stride)),
    );
    const horizontal = v128.or(
      exitBits(1, lacks(here, WALL_LEFT), v128.load(at - 1)),
      exitBits(2, lacks(right, WALL_LEFT), right),
    );
    v128.store(at, v128.and(v128.or(vertical, horizontal), lacks(here, HOLE)), EXITS - TILES);
  }
}
