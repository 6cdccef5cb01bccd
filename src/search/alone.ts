import type { Grid } from "../puzzle/board.js";
import { hasFallen, KEYS, roll } from "../puzzle/rules.js";

/** One ball alone: the tiles that it can reach, ranked from 1 in breadth-first order. */
export interface Guide {
  readonly count: number;
  /** At `4 * rank + key`, the rank that the key leads to; 0 for a fall. */
  readonly next: number[];
  /** The largest difference in rank between neighbours. */
  readonly span: number;
  /** 0 if the ball cannot reach its flag. */
  readonly flagRank: number;
  readonly distance: number;
}

export function rankTiles(grid: Grid): Guide {
  const rankOf = new Uint16Array(grid.tiles.length);
  const tiles = [0, grid.ball];
  const depths = [0, 0];
  const next = [0, 0, 0, 0];
  let span = 0;
  rankOf[grid.ball] = 1;
  for (let rank = 1; rank < tiles.length; rank++) {
    for (const key of KEYS) {
      const tile = roll(grid, tiles[rank], key);
      if (rankOf[tile] === 0 && !hasFallen(grid, tile)) {
        rankOf[tile] = tiles.push(tile) - 1;
        depths.push(depths[rank] + 1);
      }
      next.push(rankOf[tile]);
      span = Math.max(span, rankOf[tile] - rank);
    }
  }
  const flagRank = rankOf[grid.flag];
  return { count: tiles.length - 1, next, span, flagRank, distance: depths[flagRank] };
}
