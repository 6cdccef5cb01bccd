// A cursor over text, for the shortcuts that read a puzzle in its usual layout in one pass. A shortcut never reports an
// error: it gives up, and leaves the text to the full reader, which must read whatever the shortcut does in the same
// way. Sticky patterns check the syntax, which leaves only digits to pick out.
import { type Board, type Grid, hasObstacle, type Obstacle, tileAt } from "../puzzle/board.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../puzzle/constants.js";

const ZERO = 48;

/** For patterns: a number from 1 to 999. */
export const NUMBER = String.raw`[1-9]\d{0,2}(?!\d)`;
/** For patterns: a run is matched a part at a time, as a match needs memory in proportion to its length. */
export const UP_TO_4096_TIMES = "{1,4096}";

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

  /** Passes over what the pattern matches here. */
  match(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  /** Passes over a pattern that has one number, and returns it; else 0. */
  number(pattern: RegExp): number {
    const start = this.at;
    return this.match(pattern) ? Number(this.text.slice(start, this.at).replace(/\D+/g, "")) : 0;
  }

  /** Passes over a pattern that has one pair, and returns its tile; else 0, which is on the rim. */
  cell(pattern: RegExp, grid: Grid): number {
    const start = this.at;
    return this.match(pattern) ? this.addPairs(start, grid, 0) : 0;
  }

  /** Passes over any runs of pairs, and adds an obstacle at each. False if one is out of range. */
  list(pattern: RegExp, grid: Grid, obstacle: Obstacle): boolean {
    for (let start = this.at; this.match(pattern); start = this.at)
      if (this.addPairs(start, grid, obstacle) === 0) return false;
    return true;
  }

  /** Adds an obstacle at each pair from `start` to the cursor. Returns the last one's tile, or 0 if one is out of range. */
  private addPairs(start: number, { size, tiles }: Grid, obstacle: Obstacle | 0): number {
    const { text, at: end } = this;
    const columns = obstacle === WALL_LEFT ? size + 1 : size;
    const rows = obstacle === WALL_ABOVE ? size + 1 : size;
    let tile = 0;
    let x = 0;
    let value = 0;
    for (let at = start; at <= end; at++) {
      const digit = at < end ? text.charCodeAt(at) - ZERO : -1;
      if (digit >= 0 && digit <= 9) value = 10 * value + digit;
      else if (value > 0) {
        if (x > columns || (x > 0 && value > rows)) return 0;
        if (x > 0) {
          tile = tileAt(size, x, value);
          tiles[tile] |= obstacle;
        }
        x = x > 0 ? 0 : value;
        value = 0;
      }
    }
    return tile;
  }
}

/** False too for a piece left at tile 0. */
export function hasPiecesOnFloor(grid: Grid): boolean {
  return !hasObstacle(grid, grid.ball, HOLE) && !hasObstacle(grid, grid.flag, HOLE);
}
