// The two mazes as the kernel holds them. Side 0 is the left maze, side 1 the right.
//
// Tiles are numbered row by row, `stride` to a row, inside a rim of holes. At size 3 the stride is 8:
//
//      0  1  2  3 ..  7      rim
//    [ 8  9 10]11 .. 15      row 1; the rim on its right is also the rim on the left of row 2
//    [16 17 18]19 .. 23
//    [24 25 26]27 .. 31
//     32 33 34 35 .. 39      rim
//
// A tile's byte in EXITS says what each key does to a ball there. With neither of a key's bits, the ball falls.
//
//    bit   7 6 5 4   3 2 1 0
//          U R L D   U R L D
//          stopped    rolls
import { DOWN, HOLE, LEFT, RIGHT, UP, WALL_ABOVE, WALL_LEFT } from "../../puzzle/constants";
import { BLANK_TILES, BOARD, EXITS, MAZE_BYTES, PIECES, TILE_STEPS, TILES } from "./memory";

export const KEY_COUNT: u32 = 4;
/** Add a key to these for the number of its bit in EXITS. */
export const ROLLS: u32 = 0;
export const STOPPED: u32 = 4;

/** As a step, for a key that loses the ball. It takes any state to rank 0 or below, and twice it still fits. */
export const FALLS: i32 = -0x40000000;

/** Rows of just this many bits never straddle a vector lane, which saves a carry, and lie at constant offsets. */
export const NARROW_STRIDE: u32 = 32;

// The geometry. Only `resize` sets it, and it holds until a puzzle of another size starts.
export let size: u32 = 0;
/** Tiles from one row to the next. */
export let stride: u32 = 0;
/** Tiles in a maze with its rim, in whole vectors. */
export let tileCount: u32 = 0;

export function oppositeOf(key: u32): u32 {
  return UP - key;
}

/** 1 if a ball with these exits rolls under the key, else 0. */
export function rolls(exits: u32, key: u32): u32 {
  return (exits >> (ROLLS + key)) & 1;
}

export function isStopped(exits: u32, key: u32): u32 {
  return (exits >> (STOPPED + key)) & 1;
}

export function tileAt(x: u32, y: u32): u32 {
  return y * stride + x - 1;
}

/** What a roll adds to a tile. */
export function stepOf(key: u32): u32 {
  if (key === DOWN) return stride;
  if (key === UP) return 0 - stride;
  return key === RIGHT ? 1 : -1;
}

export function tilesOf(side: u32): u32 {
  return TILES + side * MAZE_BYTES;
}

export function exitsOf(side: u32): u32 {
  return EXITS + side * MAZE_BYTES;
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

/** All ones in the lanes of the keys whose bit is set in `exits`, counting from bit `first`. */
function keyLanes(exits: u32, first: u32): v128 {
  const bits = i32x4(1 << DOWN, 1 << LEFT, 1 << RIGHT, 1 << UP);
  return i32x4.eq(v128.and(i32x4.splat(exits >> first), bits), bits);
}

function fillTileSteps(): void {
  const steps = i32x4(stepOf(DOWN), stepOf(LEFT), stepOf(RIGHT), stepOf(UP));
  for (let exits: u32 = 0; exits < 256; exits++) {
    const unlessRolling = v128.andnot(i32x4.splat(FALLS), keyLanes(exits, STOPPED));
    v128.store(exits * 16, v128.bitselect(steps, unlessRolling, keyLanes(exits, ROLLS)), TILE_STEPS);
  }
}

function resize(newSize: u32): void {
  const strideBefore = stride;
  size = newSize;
  stride = (size + 8) & ~7;
  if (stride > 8 && stride < NARROW_STRIDE) stride = NARROW_STRIDE;
  tileCount = (stride * (size + 2) + 15) & ~15;
  memory.fill(BLANK_TILES, <u8>HOLE, tileCount);
  for (let y: u32 = 1; y <= size; y++) memory.fill(BLANK_TILES + tileAt(1, y), 0, size);
  if (stride !== strideBefore) fillTileSteps();
}

/** Starts a puzzle with two empty mazes. */
export function startPuzzle(newSize: u32): void {
  if (newSize !== size) resize(newSize);
  for (let tile: u32 = 0, end = tileCount; tile < end; tile += 16) {
    const blank = v128.load(tile, BLANK_TILES);
    v128.store(tile, blank, TILES);
    v128.store(tile, blank, TILES + MAZE_BYTES);
  }
}

/** A tile of BOARD, whose rows have a tile of rim at each end, as one of the kernel's. */
function fromBoard(tile: u32): u32 {
  return tileAt(tile % (size + 2), tile / (size + 2));
}

/** Fills a started maze from BOARD. */
export function loadMaze(side: u32, ball: u32, flag: u32): void {
  for (let y: u32 = 1; y <= size + 1; y++) {
    const from = BOARD + y * (size + 2) + 1;
    const to = tilesOf(side) + tileAt(1, y);
    for (let column: u32 = 0, last = size; column <= last; column++) store<u8>(to + column, load<u8>(from + column));
  }
  placePieces(side, fromBoard(ball), fromBoard(flag));
}

function lacks(tiles: v128, mark: i32): v128 {
  return i8x16.eq(v128.and(tiles, i8x16.splat(<i8>mark)), i8x16.splat(0));
}

/** One key's two bits of EXITS for sixteen tiles. The wall counts before the hole behind it. */
function exitBits(key: u32, noWall: v128, ahead: v128): v128 {
  const rolling = v128.and(lacks(ahead, HOLE), i8x16.splat(<i8>((<u32>1) << (ROLLS + key))));
  return v128.bitselect(rolling, i8x16.splat(<i8>((<u32>1) << (STOPPED + key))), noWall);
}

/** Fills EXITS from TILES. Holes and the rim get no exits. */
export function findExits(side: u32): void {
  const end = tilesOf(side) + tileCount;
  const row = stride;
  for (let at = tilesOf(side); at < end; at += 16) {
    const here = v128.load(at);
    const below = v128.load(at + row);
    const right = v128.load(at + 1);
    const vertical = v128.or(
      inline.always(exitBits(DOWN, lacks(below, WALL_ABOVE), below)),
      inline.always(exitBits(UP, lacks(here, WALL_ABOVE), v128.load(at - row))),
    );
    const horizontal = v128.or(
      inline.always(exitBits(LEFT, lacks(here, WALL_LEFT), v128.load(at - 1))),
      inline.always(exitBits(RIGHT, lacks(right, WALL_LEFT), right)),
    );
    v128.store(at, v128.and(v128.or(vertical, horizontal), lacks(here, HOLE)), EXITS - TILES);
  }
}
