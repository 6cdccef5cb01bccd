// Mazes made from other mazes: larger, smaller or turned.
import {
  type Cell,
  cellOf,
  emptyGrid,
  type Grid,
  hasMark,
  MARKS,
  type Mark,
  placesFor,
  setMark,
  tileAt,
} from "./board.js";
import { PIECES } from "./checks.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "./constants.js";

/** A maze whose marks come from `isMarked` and whose pieces are `grid`'s, moved by `moved`. Pieces clear their holes. */
export function redrawn(
  grid: Grid,
  size: number,
  isMarked: (mark: Mark, x: number, y: number) => boolean,
  moved: (cell: Cell) => Cell,
): Grid {
  const result = emptyGrid(size);
  for (const mark of MARKS) {
    for (const tile of placesFor(size, mark)) setMark(result, tile, mark, isMarked(mark, ...cellOf(size, tile)));
  }
  for (const piece of PIECES) {
    const [x, y] = moved(cellOf(grid.size, grid[piece]));
    result[piece] = tileAt(size, Math.min(size, x), Math.min(size, y));
    setMark(result, result[piece], HOLE, false);
  }
  return result;
}

/** False beyond the maze, except that the rim is all holes. */
export function isMarkedAt(grid: Grid, mark: Mark, x: number, y: number): boolean {
  return Math.max(x, y) <= grid.size + 1 && hasMark(grid, tileAt(grid.size, x, y), mark);
}

/** Cuts or extends the right and the bottom. Extended with holes, a maze plays as it did. */
export function resized(grid: Grid, size: number, filling: "holes" | "floor"): Grid {
  const isMarked = (mark: Mark, x: number, y: number): boolean =>
    mark === HOLE && Math.max(x, y) > grid.size ? filling === "holes" : isMarkedAt(grid, mark, x, y);
  return redrawn(grid, size, isMarked, (cell) => cell);
}

/** Repeats one column and one row, with no wall between the copies. */
export function stretched(grid: Grid, [column, row]: Cell): Grid {
  const isMarked = (mark: Mark, x: number, y: number): boolean => {
    const isSeam = (mark === WALL_LEFT && x === column + 1) || (mark === WALL_ABOVE && y === row + 1);
    return !isSeam && isMarkedAt(grid, mark, x > column ? x - 1 : x, y > row ? y - 1 : y);
  };
  return redrawn(grid, grid.size + 1, isMarked, ([x, y]) => [x > column ? x + 1 : x, y > row ? y + 1 : y]);
}

/** Removes one column and one row. */
export function narrowed(grid: Grid, [column, row]: Cell): Grid {
  const isMarked = (mark: Mark, x: number, y: number): boolean =>
    isMarkedAt(grid, mark, x >= column ? x + 1 : x, y >= row ? y + 1 : y);
  return redrawn(grid, grid.size - 1, isMarked, ([x, y]) => [x > column ? x - 1 : x, y > row ? y - 1 : y]);
}

/** A quarter turn clockwise. */
export function turned(grid: Grid): Grid {
  const far = grid.size + 1;
  const isMarked = (mark: Mark, x: number, y: number): boolean => {
    if (mark === WALL_LEFT) return isMarkedAt(grid, WALL_ABOVE, y, far + 1 - x);
    return isMarkedAt(grid, mark === HOLE ? HOLE : WALL_LEFT, y, far - x);
  };
  return redrawn(grid, grid.size, isMarked, ([x, y]) => [far - y, x]);
}
