// One ball's moves, worked out once for code that looks them up millions of times.
import { everyTile, type Grid } from "./board.js";
import { hasFallen, KEYS, roll } from "./rules.js";

/** Tile 0 is a corner of the rim, which no ball reaches. */
export const FALLEN = 0;

/** At `4 * tile + key`, the tile that the key leads to, or FALLEN. `rule` may be a variation on the real one. */
export function rollsOf(grid: Grid, rule: typeof roll = roll): Uint16Array {
  const rolls = new Uint16Array(4 * grid.tiles.length);
  for (const tile of everyTile(grid.size)) {
    for (const key of KEYS) {
      const to = rule(grid, tile, key);
      rolls[4 * tile + key] = hasFallen(grid, to) ? FALLEN : to;
    }
  }
  return rolls;
}
