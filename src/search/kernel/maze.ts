// The two mazes as they are read: a byte a tile, with HOLE, WALL_ABOVE and WALL_LEFT. Side 0 is the left maze.
//
// Tiles are numbered row by row, `stride` to a row, inside a rim of holes. At size 3 the stride is 8:
//
//      0  1  2  3 ..  7      rim
//    [ 8  9 10]11 .. 15      row 1; the rim on its right is also the rim on the left of row 2
//    [16 17 18]19 .. 23
//    [24 25 26]27 .. 31
//     32 33 34 35 .. 39      rim
import { HOLE } from "../../puzzle/constants";
import { BLANK_TILES, BOARD, LARGEST_SMALL_SIZE, PIECES, TILES, TILES_BYTES } from "./memory";

export const LEFT_SIDE: u32 = 0;
export const RIGHT_SIDE: u32 = 1;

// These hold until a puzzle of another size starts.
export let size: u32 = 0;
export let stride: u32 = 0;
let tileCount: u32 = 0;

export function tileAt(x: u32, y: u32): u32 {
  return y * stride + x - 1;
}

export function tilesOf(side: u32): u32 {
  return TILES + side * TILES_BYTES;
}

export function ballTile(side: u32): u32 {
  return load<u32>(side * 8, PIECES);
}

export function flagTile(side: u32): u32 {
  return load<u32>(side * 8, PIECES + 4);
}

export function placePieces(side: u32, ball: u32, flag: u32): void {
  store<u32>(side * 8, ball, PIECES);
  store<u32>(side * 8, flag, PIECES + 4);
}

function resize(newSize: u32): void {
  size = newSize;
  stride = size <= LARGEST_SMALL_SIZE ? 8 : (size + 16) & ~15;
  tileCount = (stride * (size + 2) + 15) & ~15;
  memory.fill(BLANK_TILES, <u8>HOLE, tileCount);
  for (let y: u32 = 1; y <= size; y++) memory.fill(BLANK_TILES + tileAt(1, y), 0, size);
}

/** Starts a puzzle with two empty mazes. */
export function startPuzzle(newSize: u32): void {
  if (newSize !== size) resize(newSize);
  for (let tile: u32 = 0, end = tileCount; tile < end; tile += 16) {
    const blank = v128.load(tile, BLANK_TILES);
    v128.store(tile, blank, TILES);
    v128.store(tile, blank, TILES + TILES_BYTES);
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
