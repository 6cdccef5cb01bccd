import type { Grid } from "../puzzle/board.js";
import { hasFallen, KEYS, roll } from "../puzzle/rules.js";

/** One ball alone: its distance to each tile that it can reach. */
export function distancesAlone(grid: Grid): Map<number, number> {
  const distances = new Map([[grid.ball, 0]]);
  for (const [tile, distance] of distances) {
    for (const key of KEYS) {
      const to = roll(grid, tile, key);
      if (!distances.has(to) && !hasFallen(grid, to)) distances.set(to, distance + 1);
    }
  }
  return distances;
}
