// The working form of a puzzle. A maze is a byte a tile, inside a rim of holes:
// leaving the board is falling, and the rim carries the walls numbered SIZE+1.
import { HOLE, WALL_ABOVE, WALL_LEFT } from "./constants.js";

/** Column and row, from 1; row 1 is at the top. */
export type Cell = readonly [x: number, y: number];
export type Side = "left" | "right";
export const SIDES: readonly Side[] = ["left", "right"];

export interface Grid {
  readonly size: number;
  readonly tiles: Uint8Array;
  ball: number;
  flag: number;
}

export interface Board {
  readonly size: number;
  readonly left: Grid;
  readonly right: Grid;
  /** Users' text. A board made from this one, as by `mapGrids`, has none. */
  readonly title?: string;
}

export type Obstacle = typeof HOLE | typeof WALL_ABOVE | typeof WALL_LEFT;
export const OBSTACLES: readonly Obstacle[] = [HOLE, WALL_ABOVE, WALL_LEFT];

export function tileAt(size: number, x: number, y: number): number {
  return y * (size + 2) + x;
}

export function cellOf(size: number, tile: number): Cell {
  return [tile % (size + 2), Math.floor(tile / (size + 2))];
}

export function isOnBoard(size: number, [x, y]: Cell): boolean {
  return x >= 1 && y >= 1 && x <= size && y <= size;
}

/** The tiles of the latest size asked for. Copying them is quicker than filling row by row. */
let blank = new Uint8Array(0);

/** A maze with no walls or holes, and its ball and flag at 1,1. */
export function emptyGrid(size: number): Grid {
  if (blank.length !== (size + 2) ** 2) {
    blank = new Uint8Array((size + 2) ** 2).fill(HOLE);
    for (let y = 1; y <= size; y++) blank.fill(0, tileAt(size, 1, y), tileAt(size, size + 1, y));
  }
  return { size, tiles: new Uint8Array(blank), ball: tileAt(size, 1, 1), flag: tileAt(size, 1, 1) };
}

export function boardOf(left: Grid, right: Grid): Board {
  return { size: left.size, left, right };
}

/** An empty title is none. */
export function withTitle({ size, left, right }: Board, title: string | undefined): Board {
  return title ? { size, left, right, title } : { size, left, right };
}

export function mapGrids(board: Board, change: (grid: Grid, side: Side) => Grid): Board {
  return boardOf(change(board.left, "left"), change(board.right, "right"));
}

// These spell their fields out: a spread gives objects new shapes, which halves the generator's speed.

export function copyGrid({ size, tiles, ball, flag }: Grid): Grid {
  return { size, tiles: tiles.slice(), ball, flag };
}

export function withBall({ size, tiles, flag }: Grid, ball: number): Grid {
  return { size, tiles, ball, flag };
}

export function withGrid(board: Board, side: Side, grid: Grid): Board {
  return side === "left" ? boardOf(grid, board.right) : boardOf(board.left, grid);
}

export function hasObstacle(grid: Grid, tile: number, obstacle: number): boolean {
  return (grid.tiles[tile] & obstacle) !== 0;
}

export function setObstacle(grid: Grid, tile: number, obstacle: number, present: boolean): void {
  grid.tiles[tile] = present ? grid.tiles[tile] | obstacle : grid.tiles[tile] & ~obstacle;
}

/** The last column and row where an obstacle means something. */
export function extentOf(size: number, obstacle: Obstacle): Cell {
  return [obstacle === WALL_LEFT ? size + 1 : size, obstacle === WALL_ABOVE ? size + 1 : size];
}

/** Every tile that can carry an obstacle, row by row. */
export function placesFor(size: number, obstacle: Obstacle): number[] {
  const [columns, rows] = extentOf(size, obstacle);
  const places: number[] = [];
  for (let y = 1; y <= rows; y++) for (let x = 1; x <= columns; x++) places.push(tileAt(size, x, y));
  return places;
}

/** The tile of every cell, row by row. */
export function everyTile(size: number): number[] {
  return placesFor(size, HOLE);
}

/** The cells that carry an obstacle, row by row. */
export function cellsWith(grid: Grid, obstacle: Obstacle): Cell[] {
  return placesFor(grid.size, obstacle)
    .filter((tile) => hasObstacle(grid, tile, obstacle))
    .map((tile) => cellOf(grid.size, tile));
}
