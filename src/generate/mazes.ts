// Random mazes, and small random changes that keep their character.
import {
  type Board,
  boardOf,
  cellOf,
  copyGrid,
  emptyGrid,
  everyTile,
  type Grid,
  hasObstacle,
  OBSTACLES,
  placesFor,
  SIDES,
  setObstacle,
  withGrid,
} from "../puzzle/board.js";
import { HOLE, WALL_ABOVE } from "../puzzle/constants.js";
import { hasFallen, KEYS, neighbourOf, wallKindOf, wallTileOf } from "../puzzle/rules.js";
import { distancesAlone } from "../search/alone.js";
import type { Style } from "./kinds.js";
import type { Random } from "./random.js";

export interface Recipe {
  readonly size: number;
  readonly style: Style;
  /** Scatter: the share of cell sides with a wall. Labyrinth: the share of its walls that stay. */
  readonly walls: number;
  /** The share of cells with a hole. */
  readonly holes: number;
}

/** Opens walls until there is one way between any two cells. */
function carveLabyrinth(grid: Grid, random: Random): void {
  const { size } = grid;
  const unvisited = new Set(everyTile(size));
  const path = [random.pick([...unvisited])];
  while (path.length > 0) {
    const tile = path[path.length - 1];
    unvisited.delete(tile);
    const keys = KEYS.filter((key) => unvisited.has(neighbourOf(size, tile, key)));
    if (keys.length === 0) path.pop();
    else {
      const key = random.pick(keys);
      setObstacle(grid, wallTileOf(size, tile, key), wallKindOf(key), false);
      path.push(neighbourOf(size, tile, key));
    }
  }
}

/** The ball and the flag differ, except at size 1, and the holes leave them alone. */
function randomGrid({ size, style, walls, holes }: Recipe, random: Random): Grid {
  const grid = emptyGrid(size);
  for (const obstacle of OBSTACLES) {
    for (const tile of placesFor(size, obstacle))
      setObstacle(grid, tile, obstacle, random.fraction() < (obstacle === HOLE ? holes : walls));
  }
  if (style === "labyrinth") carveLabyrinth(grid, random);
  const cells = everyTile(size);
  [grid.ball] = cells.splice(random.below(cells.length), 1);
  grid.flag = cells.length > 0 ? random.pick(cells) : grid.ball;
  setObstacle(grid, grid.ball, HOLE, false);
  setObstacle(grid, grid.flag, HOLE, false);
  return grid;
}

export function randomBoard(recipe: Recipe, random: Random): Board {
  return boardOf(randomGrid(recipe, random), randomGrid(recipe, random));
}

/** Moves a hole or a wall elsewhere, so that the densities stay as they are. */
function relocateObstacle(grid: Grid, keepBorder: boolean, random: Random): void {
  const { size } = grid;
  const obstacle = random.pick(OBSTACLES);
  const isBorder = (tile: number): boolean => (cellOf(size, tile)[obstacle === WALL_ABOVE ? 1 : 0] - 1) % size === 0;
  const places = placesFor(size, obstacle).filter((tile) =>
    obstacle === HOLE ? tile !== grid.flag : !(keepBorder && isBorder(tile)),
  );
  const taken = places.filter((tile) => hasObstacle(grid, tile, obstacle));
  if (taken.length === 0 || taken.length === places.length) return;
  setObstacle(grid, random.pick(places.filter((tile) => !hasObstacle(grid, tile, obstacle))), obstacle, true);
  setObstacle(grid, random.pick(taken), obstacle, false);
}

/** True if the walls cut no cell off. */
function isConnected(grid: Grid): boolean {
  const bare = copyGrid(grid);
  for (const tile of everyTile(grid.size)) setObstacle(bare, tile, HOLE, false);
  return distancesAlone(bare).size === grid.size ** 2;
}

/** A board like this one that the recipe could have made too. Its balls need placing again. */
export function similarBoard(board: Board, { size, style }: Recipe, random: Random): Board {
  const side = random.pick(SIDES);
  let grid = copyGrid(board[side]);
  if (random.below(5) === 0) grid.flag = random.pick(everyTile(size).filter((tile) => !hasFallen(grid, tile)));
  else if (style === "scatter")
    for (let count = Math.ceil(size / 8); count > 0; count--) relocateObstacle(grid, false, random);
  else {
    do {
      grid = copyGrid(board[side]);
      relocateObstacle(grid, true, random);
    } while (!isConnected(grid));
  }
  return withGrid(board, side, grid);
}
