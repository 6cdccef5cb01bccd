// A cursor over text, for the shortcuts that read a tidy puzzle in one pass. A shortcut never reports a fault:
// it gives up, and leaves the text to the full reader, which must read whatever the shortcut does in the same way.
import { type Board, type Grid, hasMark, type Mark, tileAt } from "../puzzle/board.js";
import { HOLE, MAX_SIZE, WALL_ABOVE, WALL_LEFT } from "../puzzle/constants.js";

const SPACE = 32;
const COMMA = 44;
const ZERO = 48;

/** A board that a shortcut read, and the index after it. */
export interface Scanned {
  readonly board: Board;
  readonly end: number;
}

export class Scanner {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  /** The next character's code, or -1 at the end. */
  peek(): number {
    return this.at < this.text.length ? this.text.charCodeAt(this.at) : -1;
  }

  skipSpaces(): void {
    while (this.peek() === SPACE) this.at++;
  }

  /** Passes over any spaces, and then over one character if it is this one. */
  take(code: number): boolean {
    this.skipSpaces();
    if (this.peek() !== code) return false;
    this.at++;
    return true;
  }

  /** Passes over what a sticky pattern matches here. */
  match(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  get isAtDigit(): boolean {
    return (this.peek() - ZERO) >>> 0 < 10;
  }

  /** A number from 1 to `most`, with no leading zero; else 0. */
  number(most: number = MAX_SIZE): number {
    this.skipSpaces();
    if (this.peek() === ZERO) return 0;
    let value = 0;
    while (this.isAtDigit && value <= most) value = value * 10 + this.text.charCodeAt(this.at++) - ZERO;
    return value <= most ? value : 0;
  }

  /** The tile of a pair `x,y` where a mark can be; else 0, which is on the rim. */
  tile(size: number, mark: Mark): number {
    const x = this.number(mark === WALL_LEFT ? size + 1 : size);
    if (x === 0 || !this.take(COMMA)) return 0;
    const y = this.number(mark === WALL_ABOVE ? size + 1 : size);
    return y === 0 ? 0 : tileAt(size, x, y);
  }
}

/** False too for a piece left at tile 0. */
export function hasPiecesOnFloor(grid: Grid): boolean {
  return !hasMark(grid, grid.ball, HOLE) && !hasMark(grid, grid.flag, HOLE);
}
