// One puzzle of the judge's format while it is being read: which field is open, and what is still missing.

import { type ErrorInfo, errorInfo } from "../../common/error.js";
import {
  type Board,
  boardOf,
  type Cell,
  cellOf,
  emptyGrid,
  type Grid,
  SIDES,
  type Side,
  tileAt,
} from "../../puzzle/board.js";
import { addObstacle, checkCell, checkPiece, checkSize, PIECES, type Piece } from "../../puzzle/checks.js";
import { MAX_SIZE } from "../../puzzle/constants.js";
import type { Spot } from "../problem.js";
import type { Reporter } from "../reporter.js";
import { FIELDS, type Field, LIST_OBSTACLES } from "./field-names.js";

interface OpenMaze {
  readonly side: Side;
  readonly heading: Spot;
  readonly grid: Grid;
  readonly named: Set<Field>;
  /** Where each piece was given; null if its place was refused. */
  readonly pieces: { [piece in Piece]?: Spot | null };
}

export class OpenPuzzle {
  /** The open field; "ignored" while passing over the rest of a refused one. */
  field: Field | "size" | "ignored" | undefined = "size";
  // With the size missing or refused, cells are checked against the largest, so that other errors are still found.
  private size: number = MAX_SIZE;
  private readonly mazes: { [side in Side]?: OpenMaze } = {};
  private maze?: OpenMaze;

  constructor(
    private readonly reporter: Reporter,
    private readonly heading: Spot,
  ) {}

  /** Nothing that a puzzle needs is missing, though a list may still follow. */
  get hasEssentials(): boolean {
    return SIDES.every((side) => PIECES.every((piece) => this.mazes[side]?.pieces[piece] !== undefined));
  }

  get isInList(): boolean {
    return this.field !== undefined && this.field in LIST_OBSTACLES;
  }

  /** Nothing more can belong to this puzzle. */
  get isWhole(): boolean {
    return (
      !this.isInList && this.hasEssentials && SIDES.every((side) => this.mazes[side]?.named.size === FIELDS.length)
    );
  }

  setSize(size: number, spot: Spot): void {
    const found = checkSize(size);
    if (found) this.reporter.report(found, spot);
    else this.size = size;
    this.field = undefined;
  }

  openMaze(side: Side, heading: Spot): void {
    this.closeMaze();
    if (this.mazes[side]) {
      const hint = "A puzzle is a SIZE, one LEFT MAZE and one RIGHT MAZE.";
      this.reporter.report(errorInfo("repeated-field", `the ${side} maze is given twice`, hint), heading);
    }
    this.maze = { side, heading, grid: emptyGrid(this.size), named: new Set(), pieces: {} };
    this.mazes[side] = this.maze;
  }

  openField(field: Field, spot: Spot): void {
    if (!this.maze) {
      this.openMaze("left", spot);
      this.reporter.report(
        errorInfo("missing-field", `${field} belongs to no maze`, "Put LEFT MAZE: before it."),
        spot,
      );
    }
    const { named, side } = this.maze as OpenMaze;
    const isRepeated = named.has(field);
    if (isRepeated) {
      const hint = "Give each field once, or add the heading of the next maze before it.";
      this.reporter.report(errorInfo("repeated-field", `the ${side} maze has ${field} twice`, hint), spot);
    }
    named.add(field);
    this.field = isRepeated ? "ignored" : field;
  }

  /** Gives up on the value that the open field was waiting for, so that one slip is one problem. */
  excuseValue(): void {
    if (this.field === "size") this.field = "ignored";
    if (this.maze && (this.field === "ball" || this.field === "flag")) this.maze.pieces[this.field] ??= null;
  }

  /** Takes a pair for the open field. */
  addPair(cell: Cell, spot: Spot): void {
    const { maze, field } = this;
    if (!maze || field === undefined || field === "size" || field === "ignored") return;
    const isPiece = field === "ball" || field === "flag";
    const found = isPiece
      ? this.placePiece(maze, field, cell, spot)
      : addObstacle(maze.grid, LIST_OBSTACLES[field], cell);
    if (!found) return;
    this.excuseValue();
    this.reporter.report(found, spot);
  }

  /** Reports what is missing: at `inputEnd` if the input ends here, else at the heading that lacks it. */
  finish(inputEnd?: Spot): Board | undefined {
    this.closeMaze(inputEnd);
    const { left, right } = this.mazes;
    if (left && right) return boardOf(left.grid, right.grid);
    const side = left ? "right" : "left";
    const hint = `Add ${side.toUpperCase()} MAZE: with its ball and flag.`;
    this.reporter.report(errorInfo("missing-field", `the ${side} maze is missing`, hint), inputEnd ?? this.heading);
    return undefined;
  }

  private placePiece({ grid, pieces }: OpenMaze, piece: Piece, cell: Cell, spot: Spot): ErrorInfo | undefined {
    const outside = checkCell(this.size, cell);
    if (outside) return outside;
    const tile = tileAt(this.size, ...cell);
    if (pieces[piece] && grid[piece] !== tile) {
      return errorInfo("extra-piece", `a maze has one ${piece}`, `Keep ${cellOf(this.size, grid[piece])} or ${cell}.`);
    }
    grid[piece] = tile;
    pieces[piece] ??= spot;
    return undefined;
  }

  private closeMaze(inputEnd?: Spot): void {
    if (this.field === "size") {
      this.reporter.report(errorInfo("missing-field", "SIZE has no number", "Write it as SIZE: 6."), this.heading);
    }
    this.field = undefined;
    if (!this.maze) return;
    const { side, heading, grid, pieces } = this.maze;
    for (const piece of PIECES) {
      const spot = pieces[piece];
      const found = spot && checkPiece(grid, side, piece);
      if (spot && found) this.reporter.report(found, spot);
      if (spot !== undefined) continue;
      const missing = errorInfo(
        "missing-field",
        `the ${side} maze has no ${piece}`,
        `Add a line such as ${piece}: 1,1.`,
      );
      this.reporter.report(missing, inputEnd ?? heading);
    }
  }
}
