// Reads puzzles laid out as the judge lays them out, give or take letter case, spaces, blank lines and CRLF.
// It never reports an error: what it does not take goes to the lenient reader, which knows how.
// Each function takes an address and returns the address after what it read, or NO_MATCH.
import { HOLE, MAX_SIZE, WALL_ABOVE, WALL_LEFT } from "../../puzzle/constants";
import { placePieces, size, startPuzzle, stride, tileAt, tilesOf } from "./maze";
import { SHAPE_PLACES, SHAPE_SWIZZLES, SHAPES, TEXT } from "./memory";

/** Memory is zero there, so every later step fails too and only the last needs checking. */
const NO_MATCH: u32 = 0;
const LINES_PER_PUZZLE: u32 = 13;

const LF: u8 = 10;
const CR: u8 = 13;
const SPACE: u8 = 32;
const COMMA: u8 = 44;
const ZERO: u8 = 48;

// Text as little-endian words.
const FOUR_SPACES: u32 = 0x20202020;
const FIRST_PAIR: u32 = 0x312c31; // 1,1
const SIZE_LABEL: u64 = 0x3a657a6973; // size:
const LEFT_LABEL: u64 = 0x7466656c; // left
const RIGHT_LABEL: u64 = 0x7468676972; // right
const MAZE_LABEL: u64 = 0x3a657a616d; // maze:
const HOLE_LABEL: u64 = 0x3a656c6f68; // hole:
const H_WALL_LABEL: u64 = 0x3a6c6c61775f68; // h_wall:
const V_WALL_LABEL: u64 = 0x3a6c6c61775f76; // v_wall:
const BALL_LABEL: u64 = 0x3a6c6c6162; // ball:
const FLAG_LABEL: u64 = 0x3a67616c66; // flag:
/** In each byte of a label, a letter has this bit. Only a small one has the bit below it too. */
const LETTER_BITS: u64 = 0x40404040404040;

/** Bytes and lines in the puzzles read since `startText`. */
export let bytesRead: u32 = 0;
export let linesRead: u32 = 0;

// A function that reads a value returns it above the address:    63 .. 32   31 .. 0
//                                                                  value    address

function withValue(at: u32, value: u32): u64 {
  return ((<u64>value) << 32) | at;
}

function valueIn(read: u64): u32 {
  return <u32>(read >> 32);
}

function digitAt(at: u32): u32 {
  return <u32>load<u8>(at) - ZERO;
}

function skipSpaces(at: u32): u32 {
  while (load<u8>(at) === SPACE) at++;
  return at;
}

function endOfLine(at: u32): u32 {
  if (load<u8>(at) === LF) return at + 1;
  at = inline.always(skipSpaces(at));
  if (load<u8>(at) === CR) at++;
  return load<u8>(at) === LF ? at + 1 : NO_MATCH;
}

/** The value is how many there are. */
function blankLines(at: u32): u64 {
  let count: u32 = 0;
  for (let next = endOfLine(at); next !== NO_MATCH; next = endOfLine(at)) {
    at = next;
    count++;
  }
  return withValue(at, count);
}

function label(at: u32, word: u64, length: u32): u32 {
  if (load<u32>(at) === FOUR_SPACES) at += 4;
  at = inline.always(skipSpaces(at));
  const found = load<u64>(at) & (((<u64>1) << (length * 8)) - 1);
  const caseBits = ((word & LETTER_BITS) >> 1) & word;
  return (found | caseBits) === word ? inline.always(skipSpaces(at + length)) : NO_MATCH;
}

/** The value is a number from 1 to `limit`. */
function number(at: u32, limit: u32): u64 {
  let value = digitAt(at);
  if (value > 9) return NO_MATCH;
  for (let digit = digitAt(++at); digit <= 9 && value <= limit; digit = digitAt(++at)) value = value * 10 + digit;
  return value - 1 < limit ? withValue(at, value) : NO_MATCH;
}

/** The value is the tile of `x,y`. */
function pair(at: u32, columns: u32, rows: u32): u64 {
  const x = inline.always(number(at, columns));
  if (load<u8>(<u32>x) !== COMMA) return NO_MATCH;
  const y = inline.always(number(<u32>x + 1, rows));
  return withValue(<u32>y, tileAt(valueIn(x), valueIn(y)));
}

function addObstacle(tile: u32, obstacle: u32): void {
  store<u8>(tile, load<u8>(tile) | obstacle);
}

/** Reads a run of one-digit pairs, each in one load. Small puzzles hold little else. */
function shortPairs(at: u32, tiles: u32, obstacle: u32, columns: u32, rows: u32): u32 {
  const lastX = min<u32>(columns, 9) - 1;
  const lastY = min<u32>(rows, 9) - 1;
  const rowLength = stride;
  while (true) {
    // What is left of a comma is zero, so that x can include it.
    const word = load<u32>(at) - FIRST_PAIR;
    const x = word & 0xffff;
    const y = (word >> 16) & 0xff;
    const after = word >> 24;
    if (x > lastX || y > lastY || after > SPACE) return at;
    addObstacle(tiles + (y + 1) * rowLength + x, obstacle);
    if (after !== SPACE) return at + 3;
    at += 4;
  }
}

/**
 * Two pairs below 100 have one of 16 shapes, which the places of their commas and spaces tell. For each set of places
 * SHAPES has two bytes: the shape's number from 1, and its length. Its swizzle then brings the text to one form:
 *
 *    "7,12 30,5 "  ->  0 7 1 2 3 0 0 5 , _ , _
 */
function fillShapes(): void {
  for (let shape: u32 = 1; shape <= 16; shape++) {
    const swizzle = SHAPE_SWIZZLES + 16 * shape;
    let places: u32 = 0;
    let length: u32 = 0;
    v128.store(swizzle, i8x16.splat(-1));
    for (let number: u32 = 0; number < 4; number++) {
      if ((shape >> number) & 1) store<u8>(swizzle + 2 * number, length++);
      store<u8>(swizzle + 2 * number + 1, length++);
      places |= 1 << length;
      store<u8>(swizzle + 8 + number, length++);
    }
    for (; places < SHAPE_PLACES; places += 1 << length) store<u16>(2 * places, shape | (length << 8), SHAPES);
  }
}

// As the kernel starts.
fillShapes();

/** A bit for each of sixteen bytes, set where it is below the digits. */
function placesAt(at: u32): u64 {
  return <u32>i8x16.bitmask(i8x16.lt_s(v128.load(at), i8x16.splat(ZERO)));
}

/** Reads a run of pairs below 100, each with a space after it, two at a time. */
function paddedPairs(at: u32, tiles: u32, obstacle: u32, columns: u32, rows: u32): u32 {
  const separators = i32x4(0, 0, 0x101c101c, 0);
  const highestDigits = i32x4(0x09090909, 0x09090909, 0, 0);
  const highestNumbers = i32x4.splat((columns - 1) | ((rows - 1) << 16));
  const steps = i32x4.splat(1 | (stride << 16));
  const firstTile = tiles + stride;
  while (true) {
    // With the places of five shapes at hand, the next shape need not wait for the text.
    let places = placesAt(at) | (placesAt(at + 16) << 16) | (placesAt(at + 32) << 32) | (placesAt(at + 48) << 48);
    let left = 5;
    do {
      const shape = 2 * (<u32>places & (SHAPE_PLACES - 1));
      const swizzle = v128.load(16 * <u32>load<u8>(shape, SHAPES), SHAPE_SWIZZLES);
      // Of two sound pairs this leaves eight digits, and nothing of the commas and the spaces.
      const digits = v128.xor(i8x16.swizzle(v128.xor(v128.load(at), i8x16.splat(ZERO)), swizzle), separators);
      const numbers = i16x8.sub(i16x8.shr_u(i16x8.mul(digits, i16x8.splat(0x0a01)), 8), i16x8(1, 1, 1, 1, 0, 0, 0, 0));
      const excess = v128.or(i8x16.sub_sat_u(digits, highestDigits), i16x8.sub_sat_u(numbers, highestNumbers));
      const offsets = i64x2.extract_lane(i32x4.dot_i16x8_s(numbers, steps), 0);
      if (v128.any_true(excess)) return at;
      addObstacle(firstTile + <u32>offsets, obstacle);
      addObstacle(firstTile + <u32>(offsets >> 32), obstacle);
      const length = <u32>load<u8>(shape, SHAPES + 1);
      at += length;
      places >>= length;
    } while (--left);
  }
}

function list(at: u32, tiles: u32, obstacle: u32, columns: u32, rows: u32): u32 {
  if (size < 10) at = inline.always(skipSpaces(inline.always(shortPairs(at, tiles, obstacle, columns, rows))));
  else at = inline.always(skipSpaces(inline.always(paddedPairs(at, tiles, obstacle, columns, rows))));
  while (digitAt(at) <= 9) {
    const read = inline.always(pair(at, columns, rows));
    if (<u32>read === NO_MATCH) return NO_MATCH;
    addObstacle(tiles + valueIn(read), obstacle);
    at = inline.always(skipSpaces(<u32>read));
  }
  return inline.always(endOfLine(at));
}

/** The value is the tile of a ball or a flag. */
function piece(at: u32, tiles: u32): u64 {
  const read = inline.always(pair(at, size, size));
  if (<u32>read === NO_MATCH || load<u8>(tiles + valueIn(read)) & HOLE) return NO_MATCH;
  return withValue(inline.always(endOfLine(<u32>read)), valueIn(read));
}

function maze(at: u32, side: u32): u32 {
  const tiles = tilesOf(side);
  const name = side === 0 ? inline.always(label(at, LEFT_LABEL, 4)) : inline.always(label(at, RIGHT_LABEL, 5));
  at = inline.always(endOfLine(inline.always(label(name, MAZE_LABEL, 5))));
  at = list(inline.always(label(at, HOLE_LABEL, 5)), tiles, HOLE, size, size);
  at = list(inline.always(label(at, H_WALL_LABEL, 7)), tiles, WALL_ABOVE, size, size + 1);
  at = list(inline.always(label(at, V_WALL_LABEL, 7)), tiles, WALL_LEFT, size + 1, size);
  const ball = piece(inline.always(label(at, BALL_LABEL, 5)), tiles);
  const flag = piece(inline.always(label(<u32>ball, FLAG_LABEL, 5)), tiles);
  placePieces(side, valueIn(ball), valueIn(flag));
  return <u32>flag;
}

/** Starts on the `length` bytes that the host has put in TEXT. */
export function startText(length: u32): void {
  store<u64>(TEXT + length, 0);
  bytesRead = 0;
  linesRead = 0;
}

/** Loads the next puzzle. False, with nothing consumed, unless it is whole and plainly right. */
export function readPuzzle(): bool {
  const before = blankLines(TEXT + bytesRead);
  const newSize = number(inline.always(label(<u32>before, SIZE_LABEL, 5)), MAX_SIZE);
  let at = endOfLine(<u32>newSize);
  if (at === NO_MATCH) return false;
  startPuzzle(valueIn(newSize));
  at = maze(maze(at, 0), 1);
  if (at === NO_MATCH) return false;
  const after = blankLines(at);
  bytesRead = <u32>after - TEXT;
  linesRead += valueIn(before) + LINES_PER_PUZZLE + valueIn(after);
  return true;
}
