// Mazes made from a rule or from other mazes: smaller, turned or mirrored.
import {
  type Board,
  type Cell,
  cellOf,
  emptyGrid,
  type Grid,
  hasObstacle,
  OBSTACLES,
  type Obstacle,
  placesFor,
  setObstacle,
  tileAt,
} from "./board.js";
import { PIECES } from "./checks.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "./constants.js";

type ObstacleTest = (obstacle: Obstacle, x: number, y: number) => boolean;

/** A maze made by `isPresent`. A piece beyond the edge is moved onto it, and clears the hole under it. */
export function drawn(size: number, isPresent: ObstacleTest, ball: Cell, flag: Cell): Grid {
  const grid = emptyGrid(size);
  for (const obstacle of OBSTACLES) {
    for (const tile of placesFor(size, obstacle))
      setObstacle(grid, tile, obstacle, isPresent(obstacle, ...cellOf(size, tile)));
  }
  for (const piece of PIECES) {
    const [x, y] = piece === "ball" ? ball : flag;
    grid[piece] = tileAt(size, Math.min(size, x), Math.min(size, y));
    setObstacle(grid, grid[piece], HOLE, false);
  }
  return grid;
}

/** As `drawn`, with the pieces of `grid`, moved by `moved`. */
export function redrawn(grid: Grid, size: number, isPresent: ObstacleTest, moved: (cell: Cell) => Cell): Grid {
  return drawn(size, isPresent, moved(cellOf(grid.size, grid.ball)), moved(cellOf(grid.size, grid.flag)));
}

/** False beyond the maze, except that the rim is all holes. */
export function hasObstacleAt(grid: Grid, obstacle: Obstacle, x: number, y: number): boolean {
  return Math.max(x, y) <= grid.size + 1 && hasObstacle(grid, tileAt(grid.size, x, y), obstacle);
}

/** The top left corner. */
export function cropped(grid: Grid, size: number): Grid {
  const isPresent = (obstacle: Obstacle, x: number, y: number): boolean => hasObstacleAt(grid, obstacle, x, y);
  return redrawn(grid, size, isPresent, (cell) => cell);
}

/** Removes one column and one row. */
export function narrowed(grid: Grid, [column, row]: Cell): Grid {
  const isPresent = (obstacle: Obstacle, x: number, y: number): boolean =>
    hasObstacleAt(grid, obstacle, x >= column ? x + 1 : x, y >= row ? y + 1 : y);
  return redrawn(grid, grid.size - 1, isPresent, ([x, y]) => [x > column ? x - 1 : x, y > row ? y - 1 : y]);
}

/** A quarter turn clockwise. */
export function turned(grid: Grid): Grid {
  const far = grid.size + 1;
  const isPresent = (obstacle: Obstacle, x: number, y: number): boolean => {
    if (obstacle === WALL_LEFT) return hasObstacleAt(grid, WALL_ABOVE, y, far + 1 - x);
    return hasObstacleAt(grid, obstacle === HOLE ? HOLE : WALL_LEFT, y, far - x);
  };
  return redrawn(grid, grid.size, isPresent, ([x, y]) => [far - y, x]);
}

/** Left and right change places. */
export function mirrored(grid: Grid): Grid {
  const far = grid.size + 1;
  const isPresent = (obstacle: Obstacle, x: number, y: number): boolean =>
    hasObstacleAt(grid, obstacle, (obstacle === WALL_LEFT ? far + 1 : far) - x, y);
  return redrawn(grid, grid.size, isPresent, ([x, y]) => [far - x, y]);
}

/** The same text for any two puzzles that differ only by turning, mirroring and swapping the mazes, and for no others. */
export function canonicalForm(board: Board): string {
  const forms: string[] = [];
  for (let grids of [
    [board.left, board.right],
    [mirrored(board.left), mirrored(board.right)],
  ]) {
    for (let turn = 0; turn < 4; turn++) {
      if (turn > 0) grids = grids.map(turned);
      forms.push(String(grids.map(({ tiles, ball, flag }) => `${ball} ${flag} ${tiles.join("")}`).sort()));
    }
  }
  return forms.sort()[0];
}
