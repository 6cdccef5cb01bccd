// The geometry of a maze as SVG path data, for the standalone picture and for the game.
// One unit is one cell, and the board's top left corner is 0,0.
import { type Cell, cellOf, cellsWith, everyTile, type Grid, hasObstacle, type Side, tileAt } from "../puzzle/board.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../puzzle/constants.js";
import { DOWN, isBlocked, KEYS, LEFT, RIGHT } from "../puzzle/rules.js";

export type Point = readonly [x: number, y: number];

/** The balls differ in shape as well as colour: the left wears a dot, the right a diamond. */
export const BALL_EMBLEMS: Record<Side, string> = {
  left: "M-.1 0a.1 .1 0 1 0 .2 0a.1 .1 0 1 0-.2 0",
  right: "M0-.15L.15 0L0 .15L-.15 0Z",
};
export const BALL_RADIUS = 0.29;
/** Around a cell's centre. */
export const FLAG_SHAPE = "M-.17 .3V-.3L.27-.13L-.11 .03V.3Z";

export function centreOf(size: number, tile: number): Point {
  const [x, y] = cellOf(size, tile);
  return [x - 0.5, y - 0.5];
}

const square = ([x, y]: Cell): string => `M${x - 1} ${y - 1}h1v1h-1z`;

/** Every other cell, for a chequered floor that makes cells easy to count. */
export function chequerPath({ size }: Grid): string {
  const cells = everyTile(size).map((tile) => cellOf(size, tile));
  return cells
    .filter(([x, y]) => (x + y) % 2 === 1)
    .map(square)
    .join("");
}

export function holesPath(grid: Grid): string {
  return cellsWith(grid, HOLE)
    .map(
      ([x, y]) =>
        `M${x - 1} ${y - 1}m.28 .1h.44q.18 0 .18 .18v.44q0 .18-.18 .18h-.44q-.18 0-.18-.18v-.44q0-.18 .18-.18z`,
    )
    .join("");
}

/** A cross in each hole, so that it is not taken for a block. */
export function holeCrossesPath(grid: Grid): string {
  return cellsWith(grid, HOLE)
    .map(([x, y]) => `M${x - 1} ${y - 1}m.38 .38l.24 .24m0-.24l-.24 .24`)
    .join("");
}

export function wallsPath(grid: Grid): string {
  const across = cellsWith(grid, WALL_ABOVE).map(([x, y]) => `M${x - 1} ${y - 1}h1`);
  return [...across, ...cellsWith(grid, WALL_LEFT).map(([x, y]) => `M${x - 1} ${y - 1}v1`)].join("");
}

/** The stretches of the border that a ball can roll off. */
export function openEdgesPath(grid: Grid): string {
  const { size } = grid;
  let path = "";
  for (let along = 1; along <= size; along++) {
    for (const key of KEYS) {
      const isUpright = key === LEFT || key === RIGHT;
      const isFar = key === DOWN || key === RIGHT;
      const across = isFar ? size : 1;
      const tile = isUpright ? tileAt(size, across, along) : tileAt(size, along, across);
      if (isBlocked(grid, tile, key) || hasObstacle(grid, tile, HOLE)) continue;
      path += isUpright ? `M${isFar ? size : 0} ${along - 1}v1` : `M${along - 1} ${isFar ? size : 0}h1`;
    }
  }
  return path;
}
