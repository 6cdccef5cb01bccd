// The code format: `dm1.SIZE.DATA`, a puzzle as one URL-safe word. docs/formats.md has the layout of the bits.
import {
  type Board,
  boardOf,
  emptyGrid,
  everyTile,
  type Grid,
  hasMark,
  MARKS,
  placesFor,
  SIDES,
  type Side,
  setMark,
} from "../puzzle/board.js";
import { checkPiece, checkSize, PIECES } from "../puzzle/checks.js";
import { DoublemazeError, fault, refuse } from "../puzzle/error.js";
import type { Findings, FormatReader } from "./findings.js";
import { foldLine, isComment, spotIn } from "./fold.js";
import type { Line } from "./lines.js";

const VERSION = "1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CODE = /(?<![a-z\d])dm(\d+)\.(\d+)\.([\w-]*)/gi;
const COPY_AGAIN = "Copy the whole code or link again.";

export function holdsCode(text: string): boolean {
  return text.search(CODE) >= 0;
}

const binary = (value: number, width: number): string => value.toString(2).padStart(width, "0");
const pieceWidth = (size: number): number => (size * size - 1).toString(2).length;

/** Two digits that change with any one digit of the data, and with any two swapped side by side. */
function checksumOf(data: string): string {
  let sum = 1;
  for (const digit of data) sum = (sum * 67 + DIGITS.indexOf(digit)) % 4093;
  return DIGITS[sum >> 6] + DIGITS[sum & 63];
}

function gridToBits(grid: Grid): string {
  const cells = everyTile(grid.size);
  const marks = MARKS.flatMap((mark) => placesFor(grid.size, mark).map((tile) => Number(hasMark(grid, tile, mark))));
  return marks.join("") + PIECES.map((piece) => binary(cells.indexOf(grid[piece]), pieceWidth(grid.size))).join("");
}

function gridFromBits(bits: string, size: number, side: Side): Grid {
  const grid = emptyGrid(size);
  let at = 0;
  for (const mark of MARKS) for (const tile of placesFor(size, mark)) setMark(grid, tile, mark, bits[at++] === "1");
  const cells = everyTile(size);
  for (const piece of PIECES) {
    const index = Number.parseInt(bits.slice(at, at + pieceWidth(size)), 2);
    at += pieceWidth(size);
    grid[piece] = cells[index] ?? refuse("out-of-range", `the ${side} ${piece} is outside the maze`, COPY_AGAIN);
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
  const bits = data.replace(/./g, (digit) => binary(DIGITS.indexOf(digit), 6));
  return boardOf(gridFromBits(bits, size, "left"), gridFromBits(bits.slice(gridBits), size, "right"));
}

/** The first code in a text, such as a link. Throws if there is none or it is damaged. */
export function fromCode(text: string): Board {
  const [match] = text.matchAll(CODE);
  return decode(match ?? refuse("bad-syntax", "this is not a level code", COPY_AGAIN));
}

export class CodeReader implements FormatReader {
  constructor(private readonly findings: Findings) {}

  read(line: Line): void {
    const folded = foldLine(line);
    if (folded.text.trim() === "" || isComment(folded.text)) return;
    const matches = [...folded.text.matchAll(CODE)];
    if (matches.length === 0) {
      // What is left of a code or of another format must not pass for a title.
      const remains = folded.text.search(/[\w-]{24}|\.\d+\.[\w-]{4}|dm\d+\.\d|\d,\d/);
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
