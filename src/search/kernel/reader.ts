// Reads puzzles laid out as the judge lays them out, give or take spaces, blank lines and CRLF.
// It never reports a fault: what it does not take goes to the lenient reader, which knows how.
// Each function takes an address and returns the address after what it read, or NO_MATCH.
import { HOLE, MAX_SIZE, WALL_ABOVE, WALL_LEFT } from "../../puzzle/constants";
import { placePieces, size, startPuzzle, stride, tileAt, tilesOf } from "./maze";
import { TEXT } from "./memory";

/** Memory is zero there, so every later step fails too and only the last needs checking. */
const NO_MATCH: u32 = 0;

const LF: u8 = 10;
const CR: u8 = 13;
const SPACE: u8 = 32;
const COMMA: u8 = 44;
const ZERO: u8 = 48;

// Labels as little-endian words.
const SIZE_LABEL: u64 = 0x3a455a4953;
const LEFT_LABEL: u64 = 0x5446454c;
const RIGHT_LABEL: u64 = 0x5448474952;
const MAZE_LABEL: u64 = 0x3a455a414d;
const HOLE_LABEL: u64 = 0x3a656c6f68;
const H_WALL_LABEL: u64 = 0x3a6c6c61775f68;
const V_WALL_LABEL: u64 = 0x3a6c6c61775f76;
const BALL_LABEL: u64 = 0x3a6c6c6162;
const FLAG_LABEL: u64 = 0x3a67616c66;

/** Bytes and lines in the puzzles read since `startText`. */
export let bytesRead: u32 = 0;
export let linesRead: u32 = 0;

let linesInPuzzle: u32 = 0;
let lastNumber: u32 = 0;
let lastTile: u32 = 0;

function digitAt(at: u32): u32 {
  return <u32>load<u8>(at) - ZERO;
}

function skipSpaces(at: u32): u32 {
  while (load<u8>(at) === SPACE) at++;
  return at;
}

function endOfLine(at: u32): u32 {
  if (load<u8>(at) !== LF) {
    at = skipSpaces(at);
    if (load<u8>(at) === CR) at++;
    if (load<u8>(at) !== LF) return NO_MATCH;
  }
  linesInPuzzle++;
  return at + 1;
}

function skipBlankLines(at: u32): u32 {
  for (let next = endOfLine(at); next !== NO_MATCH; next = endOfLine(at)) at = next;
  return at;
}

function label(at: u32, word: u64, length: u32): u32 {
  if (load<u32>(at) === 0x20202020) at += 4;
  at = skipSpaces(at);
  const found = load<u64>(at) & (((<u64>1) << (length * 8)) - 1);
  return found === word ? skipSpaces(at + length) : NO_MATCH;
}

/** Reads a number from 1 to `limit` into `lastNumber`. */
function number(at: u32, limit: u32): u32 {
  let value = digitAt(at);
  if (value > 9) return NO_MATCH;
  for (let digit = digitAt(++at); digit <= 9 && value <= limit; digit = digitAt(++at)) value = value * 10 + digit;
  lastNumber = value;
  return value - 1 < limit ? at : NO_MATCH;
}

/** Reads `x,y` into `lastTile`. */
function pair(at: u32, columns: u32, rows: u32): u32 {
  at = number(at, columns);
  if (load<u8>(at) !== COMMA) return NO_MATCH;
  const x = lastNumber;
  at = number(at + 1, rows);
  lastTile = tileAt(x, lastNumber);
  return at;
}

/** Reads a run of one-digit pairs, each in one load. Small puzzles hold little else. */
function shortPairs(at: u32, tiles: u32, mark: u32, columns: u32, rows: u32): u32 {
  const lastX = min<u32>(columns, 9) - 1;
  const lastY = min<u32>(rows, 9) - 1;
  const rowLength = stride;
  while (true) {
    const word = load<u32>(at) - 0x312c31; // "1,1"
    const x = word & 0xffff;
    const y = (word >> 16) & 0xff;
    const after = word >> 24;
    if (x > lastX || y > lastY || after > SPACE) return at;
    const tile = tiles + (y + 1) * rowLength + x;
    store<u8>(tile, load<u8>(tile) | mark);
    if (after !== SPACE) return at + 3;
    at += 4;
  }
}

function list(at: u32, tiles: u32, mark: u32, columns: u32, rows: u32): u32 {
  if (size < 10) at = shortPairs(at, tiles, mark, columns, rows);
  while (digitAt(at) <= 9) {
    at = pair(at, columns, rows);
    if (at === NO_MATCH) return NO_MATCH;
    store<u8>(tiles + lastTile, load<u8>(tiles + lastTile) | mark);
    at = skipSpaces(at);
  }
  return endOfLine(at);
}

/** Reads the place of a ball or a flag into `lastTile`. */
function piece(at: u32, tiles: u32): u32 {
  at = pair(at, size, size);
  return at === NO_MATCH || load<u8>(tiles + lastTile) & HOLE ? NO_MATCH : endOfLine(at);
}

function maze(at: u32, side: u32): u32 {
  const tiles = tilesOf(side);
  const name = side === 0 ? label(at, LEFT_LABEL, 4) : label(at, RIGHT_LABEL, 5);
  at = endOfLine(label(name, MAZE_LABEL, 5));
  at = list(label(at, HOLE_LABEL, 5), tiles, HOLE, size, size);
  at = list(label(at, H_WALL_LABEL, 7), tiles, WALL_ABOVE, size, size + 1);
  at = list(label(at, V_WALL_LABEL, 7), tiles, WALL_LEFT, size + 1, size);
  at = piece(label(at, BALL_LABEL, 5), tiles);
  const ball = lastTile;
  at = piece(label(at, FLAG_LABEL, 5), tiles);
  placePieces(side, ball, lastTile);
  return at;
}

/** Starts on the `length` bytes that the host has put in TEXT. */
export function startText(length: u32): void {
  store<u64>(TEXT + length, 0);
  bytesRead = 0;
  linesRead = 0;
}

/** Loads the next puzzle. False, with nothing consumed, unless it is whole and plainly right. */
export function readPuzzle(): bool {
  linesInPuzzle = 0;
  let at = endOfLine(number(label(skipBlankLines(TEXT + bytesRead), SIZE_LABEL, 5), MAX_SIZE));
  if (at === NO_MATCH) return false;
  startPuzzle(lastNumber);
  at = maze(maze(at, 0), 1);
  if (at === NO_MATCH) return false;
  bytesRead = skipBlankLines(at) - TEXT;
  linesRead += linesInPuzzle;
  return true;
}
