// The format of "Double Maze", ICPC Chengdu 2010: a count, then 6x6 matrices. Each maze pairs with the next.

import { type ErrorInfo, errorInfo, refuse } from "../common/error.js";
import { counted, quoted } from "../common/wording.js";
import { type Board, boardOf, cellOf, emptyGrid, everyTile, type Grid, setObstacle } from "../puzzle/board.js";
import { PIECES } from "../puzzle/checks.js";
import { HOLE } from "../puzzle/constants.js";
import { hasFallen, isBlocked, KEYS, neighbourOf, oppositeOf, wallKindOf, wallTileOf } from "../puzzle/rules.js";
import { type FoldedLine, spotIn } from "./fold.js";
import type { Spot } from "./problem.js";
import type { FormatReader, Reporter } from "./reporter.js";

const SIZE = 6;
const TILES = /* @__PURE__ */ everyTile(SIZE);
const LARGEST_CELL = 127;
export const CELL_COUNT = SIZE * SIZE;
/** By key: D, L, R, U. */
const WALL_BITS = [2, 1, 4, 8];
const FLOOR_BIT = 16;
const PIECE_BITS = { ball: 32, flag: 64 };
const CELL_HINT = "A cell adds 1, 2, 4, 8 for walls, 16 for floor, 32 for the ball and 64 for the flag.";

/** True if the numbers could be one maze: all are cells, with one ball and one flag on the floor. */
export function isMatrix(cells: number[]): boolean {
  const hasOne = (bit: number): boolean => {
    const [first, second] = cells.filter((cell) => cell & bit);
    return (first & FLOOR_BIT) !== 0 && second === undefined;
  };
  return cells.every((cell) => cell <= LARGEST_CELL) && hasOne(PIECE_BITS.ball) && hasOne(PIECE_BITS.flag);
}

function printGrid(grid: Grid): string {
  const cells = TILES.map((tile, index) => {
    let value = hasFallen(grid, tile) ? 0 : FLOOR_BIT;
    for (const key of KEYS) if (isBlocked(grid, tile, key)) value += WALL_BITS[key];
    for (const piece of PIECES) if (grid[piece] === tile) value += PIECE_BITS[piece];
    return `${value}${(index + 1) % SIZE === 0 ? "\n" : " "}`;
  });
  return cells.join("");
}

/** The count comes first, so nothing can be printed before the end. */
export class IcpcPrinter {
  private readonly mazes: string[] = [];

  add(board: Board): string {
    const number = Math.max(1, this.mazes.length);
    if (board.size !== SIZE) {
      refuse(
        "inexpressible",
        `puzzle ${number} has size ${board.size}, and the icpc format holds size 6 only`,
        "Choose another format.",
      );
    }
    const left = printGrid(board.left);
    if (this.mazes.length === 0) this.mazes.push(left);
    if (this.mazes.at(-1) !== left) {
      const message = `puzzle ${number} does not start with the right maze of the one before, as the icpc format needs`;
      refuse("inexpressible", message, "Convert one puzzle at a time, or choose another format.");
    }
    this.mazes.push(printGrid(board.right));
    return "";
  }

  end(): string {
    return this.mazes.length === 0 ? "" : `${this.mazes.length}\n${this.mazes.join("\n")}`;
  }
}

interface Entry {
  readonly value: number;
  readonly spot: Spot;
}

function buildGrid(entries: Entry[], report: (found: ErrorInfo, spot: Spot) => void): Grid {
  const grid = emptyGrid(SIZE);
  const values = new Map(TILES.map((tile, index) => [tile, entries[index].value]));
  for (const [index, tile] of TILES.entries()) {
    const { value, spot } = entries[index];
    setObstacle(grid, tile, HOLE, !(value & FLOOR_BIT));
    for (const key of KEYS.filter((side) => value & WALL_BITS[side])) {
      const beyond = values.get(neighbourOf(SIZE, tile, key)) ?? 0;
      // Both cells beside a wall list it. If a hole and a floor disagree, the floor wins: no ball stands on a hole.
      const isDenied = beyond & FLOOR_BIT && !(beyond & WALL_BITS[oppositeOf(key)]);
      if (!isDenied) setObstacle(grid, wallTileOf(SIZE, tile, key), wallKindOf(key), true);
      else if (value & FLOOR_BIT) {
        const message = `the cell at ${cellOf(SIZE, tile)} has a wall that its neighbour lacks`;
        report(
          errorInfo("inexpressible", message, "A wall stops a ball from both sides: give it to both cells."),
          spot,
        );
      }
    }
  }
  for (const piece of PIECES) {
    const [first, second] = entries.filter(({ value }) => value & PIECE_BITS[piece]);
    if (!first) report(errorInfo("missing-field", `this maze has no ${piece}`, CELL_HINT), entries[0].spot);
    else if (second) report(errorInfo("extra-piece", `a maze has one ${piece}`, CELL_HINT), second.spot);
    else if (first.value & FLOOR_BIT) grid[piece] = TILES[entries.indexOf(first)];
    else report(errorInfo("piece-on-hole", `the ${piece} stands on a hole`, CELL_HINT), first.spot);
  }
  return grid;
}

export class IcpcReader implements FormatReader {
  /** Each maze pairs with the one before. */
  readonly isBetweenPuzzles = false;
  private count?: number;
  private mazesRead = 0;
  private entries: Entry[] = [];
  private previous?: Grid;
  private lastSpot?: Spot;
  private hasGivenUp = false;

  constructor(private readonly reporter: Reporter) {}

  read(folded: FoldedLine): void {
    const { line, text } = folded;
    if (this.entries.length === 0 && /[^\d\s,;.-]/.test(text) && !/\d[ ,;]+\d/.test(text)) {
      this.reporter.skipText({ line, index: 0 });
      return;
    }
    for (const { 0: word, index } of text.matchAll(/[^ ,;]+/g)) {
      if (!this.hasGivenUp) this.readNumber(word, spotIn(folded, index));
    }
  }

  end(): void {
    if (this.hasGivenUp || !this.lastSpot || this.mazesRead === this.count) return;
    const message = `the input ends after ${counted(this.mazesRead, "whole maze")} of the ${this.count} announced`;
    this.reporter.report(
      errorInfo("missing-field", message, "A maze is 36 numbers. Add the rest, or mend the count."),
      this.lastSpot,
    );
  }

  private readNumber(word: string, spot: Spot): void {
    this.lastSpot = spot;
    const value = /^\d{1,9}$/.test(word) ? Number(word) : Number.NaN;
    if (this.count === undefined) {
      this.count = value;
      if (Number.isNaN(value))
        this.giveUp(errorInfo("bad-number", `${quoted(word)} is not a count`, "Start with the number of mazes."), spot);
    } else if (this.mazesRead === this.count) {
      this.giveUp(
        errorInfo(
          "unexpected-text",
          `there is more than the ${counted(this.count, "maze")} announced`,
          "Mend the count on the first line.",
        ),
        spot,
      );
    } else {
      const isCell = value <= LARGEST_CELL;
      if (!isCell)
        this.reporter.report(errorInfo("bad-number", `${quoted(word)} is not a cell from 0 to 127`, CELL_HINT), spot);
      if (this.entries.push({ value: isCell ? value : 0, spot }) === TILES.length) this.endMaze();
    }
  }

  private endMaze(): void {
    let isSound = true;
    const grid = buildGrid(this.entries, (found, spot) => {
      isSound = false;
      this.reporter.report(found, spot);
    });
    if (this.mazesRead++ > 0) this.reporter.endPuzzle(this.previous && boardOf(this.previous, grid));
    this.previous = isSound ? grid : undefined;
    this.entries = [];
  }

  private giveUp(found: ErrorInfo, spot: Spot): void {
    this.hasGivenUp = true;
    this.reporter.report(found, spot);
  }
}
