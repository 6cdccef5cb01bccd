// Changing a draft's size. A smaller size only hides the right and the bottom, and a larger one shows them again.

import {
  type Board,
  cellOf,
  emptyGrid,
  type Grid,
  hasObstacle,
  mapGrids,
  OBSTACLES,
  placesFor,
  setObstacle,
  tileAt,
} from "../../src/puzzle/board.js";
import { PIECES } from "../../src/puzzle/checks.js";
import { HOLE } from "../../src/puzzle/constants.js";

export interface Cropped {
  readonly board: Board;
  /** The board with the parts that are cut off, as at the last change of size. Never smaller than `board`. */
  readonly uncut: Board;
}

/** The same cell in a maze of another size, or the nearest. */
function nearestTile(tile: number, from: number, to: number): number {
  const [x, y] = cellOf(from, tile);
  return tileAt(to, Math.min(to, x), Math.min(to, y));
}

/** A maze of that size with `top` over `under`, both from the top left corner. */
function layered(size: number, under: Grid, top: Grid): Grid {
  const grid = emptyGrid(size);
  for (const layer of [under, top]) {
    for (const obstacle of OBSTACLES) {
      const shared = Math.min(size, layer.size);
      for (const place of placesFor(shared, obstacle)) {
        const cell = cellOf(shared, place);
        setObstacle(grid, tileAt(size, ...cell), obstacle, hasObstacle(layer, tileAt(layer.size, ...cell), obstacle));
      }
    }
  }
  for (const piece of PIECES) {
    // A piece that a cut pushed inward goes back, unless it has been moved since.
    const source = nearestTile(under[piece], under.size, top.size) === top[piece] ? under : top;
    grid[piece] = nearestTile(source[piece], source.size, size);
    // The hole that such a piece had to fill comes back with it.
    if (grid[piece] !== nearestTile(top[piece], top.size, size) && size > top.size) {
      const filled = cellOf(top.size, top[piece]);
      setObstacle(grid, tileAt(size, ...filled), HOLE, hasObstacle(under, tileAt(under.size, ...filled), HOLE));
    }
  }
  for (const piece of PIECES) setObstacle(grid, grid[piece], HOLE, false);
  return grid;
}

export function withSize({ board, uncut }: Cropped, size: number): Cropped {
  const whole = mapGrids(board, (grid, side) => layered(Math.max(size, uncut.size), uncut[side], grid));
  return { board: mapGrids(whole, (grid) => layered(size, grid, grid)), uncut: whole };
}
