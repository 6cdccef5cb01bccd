// The code format: `dm1.SIZE.DATA`, a puzzle as one URL-safe word. docs/formats.md has the layout of the bits.

import { DoublemazeError, refuse } from "../common/error.js";
import {
  type Board,
  boardOf,
  emptyGrid,
  everyTile,
  extentOf,
  type Grid,
  hasObstacle,
  OBSTACLES,
  placesFor,
  SIDES,
  type Side,
  tileAt,
} from "../puzzle/board.js";
import { checkPiece, checkSize, PIECES } from "../puzzle/checks.js";

const VERSION = "1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
export const CODE_PATTERN = "(?<![a-z\\d])dm(\\d+)\\.(\\d+)\\.([\\w-]*)";
const CODE = /* @__PURE__ */ new RegExp(CODE_PATTERN, "gi");
export const COPY_AGAIN = "Copy the whole code or link again.";

/** The index of a text's first code, or -1. */
export function codeStart(text: string): number {
  return text.search(CODE);
}

export function codesIn(text: string): Iterable<RegExpExecArray> {
  return text.matchAll(CODE);
}

/** By character code. */
const DIGIT_VALUES = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code)),
);

const binary = (value: number, width: number): string => value.toString(2).padStart(width, "0");
const pieceWidth = (size: number): number => Math.max(1, 32 - Math.clz32(size * size - 1));

/** Two digits that change with any one digit of the data, and with any two swapped side by side. */
function checksumOf(data: string): string {
  let sum = 1;
  for (let at = 0; at < data.length; at++) sum = (sum * 67 + DIGIT_VALUES[data.charCodeAt(at)]) % 4093;
  return DIGITS[sum >> 6] + DIGITS[sum & 63];
}

function gridToBits(grid: Grid): string {
  const cells = everyTile(grid.size);
  const obstacles = OBSTACLES.flatMap((obstacle) =>
    placesFor(grid.size, obstacle).map((tile) => Number(hasObstacle(grid, tile, obstacle))),
  );
  return obstacles.join("") + PIECES.map((piece) => binary(cells.indexOf(grid[piece]), pieceWidth(grid.size))).join("");
}

/** The bits of the latest code that was read, a byte each, the highest of each digit first. */
let unpacked = new Uint8Array(0);

function unpack(data: string): Uint8Array {
  if (unpacked.length < 6 * data.length) unpacked = new Uint8Array(6 * data.length);
  const bits = unpacked;
  for (let at = 0; at < data.length; at++) {
    const digit = DIGIT_VALUES[data.charCodeAt(at)];
    for (let place = 0; place < 6; place++) bits[6 * at + place] = (digit >> (5 - place)) & 1;
  }
  return bits;
}

function gridFromBits(bits: Uint8Array, start: number, size: number, side: Side): Grid {
  const grid = emptyGrid(size);
  const { tiles } = grid;
  let at = start;
  for (const obstacle of OBSTACLES) {
    const extent = extentOf(size, obstacle);
    for (let y = 1; y <= extent[1]; y++) {
      for (let tile = tileAt(size, 1, y), end = tile + extent[0]; tile < end; tile++)
        tiles[tile] |= obstacle * bits[at++];
    }
  }
  for (const piece of PIECES) {
    let index = 0;
    for (const end = at + pieceWidth(size); at < end; at++) index = 2 * index + bits[at];
    if (index >= size * size) refuse("out-of-range", `the ${side} ${piece} is outside the maze`, COPY_AGAIN);
    grid[piece] = tileAt(size, 1 + (index % size), 1 + Math.floor(index / size));
    const found = checkPiece(grid, side, piece);
    if (found) throw new DoublemazeError(found);
  }
  return grid;
}

export function toCode(board: Board): string {
  const bits = SIDES.map((side) => gridToBits(board[side])).join("");
  const data = bits.replace(/.{1,6}/g, (six) => DIGITS[Number.parseInt(six.padEnd(6, "0"), 2)]);
  return `dm${VERSION}.${board.size}.${data}${checksumOf(data)}`;
}

/** Takes one of `codesIn`, and throws if it is damaged. */
export function decode([, version, sizeText, digits]: RegExpMatchArray): Board {
  if (version !== VERSION)
    refuse("unknown-version", `this doublemaze reads dm${VERSION} codes only`, "Upgrade doublemaze.");
  const size = Number(sizeText);
  const badSize = checkSize(size);
  if (badSize) throw new DoublemazeError(badSize);
  const gridBits = 3 * size * size + 2 * size + 2 * pieceWidth(size);
  const dataLength = Math.ceil(gridBits / 3);
  if (digits.length < dataLength + 2) refuse("bad-syntax", "the code is cut short", COPY_AGAIN);
  const data = digits.slice(0, dataLength);
  if (digits !== data + checksumOf(data)) refuse("bad-syntax", "the code is damaged", COPY_AGAIN);
  const bits = unpack(data);
  return boardOf(gridFromBits(bits, 0, size, "left"), gridFromBits(bits, gridBits, size, "right"));
}

/** The first code in a text, such as a link. Throws if there is none or it is damaged. */
export function fromCode(text: string): Board {
  const [match] = codesIn(text);
  return decode(match ?? refuse("bad-syntax", "this is not a level code", COPY_AGAIN));
}
