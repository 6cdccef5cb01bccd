// The code format: `dm1.SIZE.DATA`, a puzzle as one URL-safe word. docs/formats.md has the layout of the bits.
import {
  type Board,
  boardOf,
  emptyGrid,
  everyTile,
  extentOf,
  type Grid,
  hasMark,
  MARKS,
  placesFor,
  SIDES,
  type Side,
  tileAt,
} from "../puzzle/board.js";
import { checkPiece, checkSize, PIECES } from "../puzzle/checks.js";
import { DoublemazeError, fault, refuse } from "../puzzle/error.js";
import type { Findings, FormatReader } from "./findings.js";
import { type FoldedLine, spotIn } from "./fold.js";

const VERSION = "1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CODE = /(?<![a-z\d])dm(\d+)\.(\d+)\.([\w-]*)/gi;
const COPY_AGAIN = "Copy the whole code or link again.";

/** The index of a text's first code, or -1. */
export function codeStart(text: string): number {
  return text.search(CODE);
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
  const marks = MARKS.flatMap((mark) => placesFor(grid.size, mark).map((tile) => Number(hasMark(grid, tile, mark))));
  return marks.join("") + PIECES.map((piece) => binary(cells.indexOf(grid[piece]), pieceWidth(grid.size))).join("");
}

/** Reads a code's data as bits, the highest of each digit first. */
class BitReader {
  private at = 0;
  private digit = 0;
  private bitsLeft = 0;

  constructor(private readonly data: string) {}

  bit(): number {
    if (this.bitsLeft === 0) {
      this.digit = DIGIT_VALUES[this.data.charCodeAt(this.at++)];
      this.bitsLeft = 6;
    }
    return (this.digit >> --this.bitsLeft) & 1;
  }

  number(width: number): number {
    let value = 0;
    for (let done = 0; done < width; done++) value = 2 * value + this.bit();
    return value;
  }
}

function gridFromBits(bits: BitReader, size: number, side: Side): Grid {
  const grid = emptyGrid(size);
  for (const mark of MARKS) {
    const [columns, rows] = extentOf(size, mark);
    for (let y = 1; y <= rows; y++)
      for (let x = 1; x <= columns; x++) grid.tiles[tileAt(size, x, y)] |= mark * bits.bit();
  }
  for (const piece of PIECES) {
    const index = bits.number(pieceWidth(size));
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

function decode([, version, sizeText, digits]: RegExpMatchArray): Board {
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
  const bits = new BitReader(data);
  return boardOf(gridFromBits(bits, size, "left"), gridFromBits(bits, size, "right"));
}

/** The first code in a text, such as a link. Throws if there is none or it is damaged. */
export function fromCode(text: string): Board {
  const [match] = text.matchAll(CODE);
  return decode(match ?? refuse("bad-syntax", "this is not a level code", COPY_AGAIN));
}

export class CodeReader implements FormatReader {
  constructor(private readonly findings: Findings) {}

  read(folded: FoldedLine): void {
    const { line, text } = folded;
    // Brackets and commas alone are a list's layout.
    if (/^[ [\],]*$/.test(text)) return;
    const matches = [...text.matchAll(CODE)];
    if (matches.length === 0) {
      // What is left of a code or of another format must not pass for a title.
      const remains = text.search(/[\w-]{24}|\.\d+\.[\w-]{4}|dm\d+\.\d|\d,\d/);
      if (remains < 0) this.findings.skipText({ line, index: 0 });
      else this.findings.report(fault("bad-syntax", "this is not a level code", COPY_AGAIN), spotIn(folded, remains));
    }
    for (const match of matches) {
      let board: Board | undefined;
      try {
        board = decode(match);
      } catch (error) {
        if (!(error instanceof DoublemazeError)) throw error;
        this.findings.report(fault(error.code, error.message, error.hint), spotIn(folded, match.index));
      }
      this.findings.endPuzzle(board);
    }
  }

  end(): void {}
}
