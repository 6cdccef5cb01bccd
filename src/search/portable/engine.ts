// The portable engine: the kernel's guided search in plain TypeScript.
import type { Board, Grid } from "../../puzzle/board.js";
import { hasFallen, KEY_LETTERS, KEYS, roll } from "../../puzzle/rules.js";
import { type Guide, rankTiles } from "../alone.js";
import { LEFT_STUCK, NEVER_TOGETHER, RIGHT_STUCK } from "../outcome.js";
import { Planes } from "./planes.js";

/** Plane updates a rank after which the scout's cost is a small share of the work. */
const SCOUT_AFTER = 8;

/** The forward scout: true if the start leads to at most two states a rank, none of them the goal. */
function isTrapped(guide: Guide, grid: Grid): boolean {
  const seen = new Set([(1 << 16) | grid.ball]);
  for (const state of seen) {
    if (seen.size > 2 * guide.count) return false;
    for (const key of KEYS) {
      const rank = guide.next[4 * (state >> 16) + key];
      const tile = roll(grid, state & 0xffff, key);
      if (rank !== 0 && !hasFallen(grid, tile)) seen.add((rank << 16) | tile);
    }
  }
  return !seen.has((guide.flagRank << 16) | grid.flag);
}

/** Sweeps back from the flags. Returns the moves needed beyond the guide ball's own distance. */
function findSlack(guide: Guide, grid: Grid, planes: Planes): number {
  // For each parity, the ranks that changed in its latest sweep lie between these.
  const lowest = [guide.flagRank, guide.count];
  const highest = [guide.flagRank, 0];
  let untilScout = SCOUT_AFTER * guide.count;
  planes.seedGoal();
  for (let slack = 0; highest[0] + highest[1] > 0; slack++) {
    const parity = slack & 1;
    let top = guide.flagRank - 1;
    let bottom = Math.max(1, guide.flagRank - guide.span);
    if (slack > 0) {
      top = Math.min(guide.count, Math.max(highest[0], highest[1]) + guide.span);
      bottom = Math.min(lowest[0], lowest[1]);
      lowest[parity] = guide.count;
      highest[parity] = 0;
    }
    for (let rank = top; rank >= bottom; rank--) {
      if (!planes.update(rank, parity)) continue;
      lowest[parity] = rank;
      highest[parity] = Math.max(highest[parity], rank);
      bottom = Math.max(1, Math.min(bottom, rank - guide.span));
      if (--untilScout === 0 && isTrapped(guide, grid)) return NEVER_TOGETHER;
    }
    if (planes.holds(2 + parity, grid.ball)) return slack;
  }
  return NEVER_TOGETHER;
}

let latest: { guide: Guide; grid: Grid; planes: Planes };

export function search(board: Board, withRoute: boolean): number {
  const left = rankTiles(board.left);
  if (left.flagRank === 0) return LEFT_STUCK;
  const right = rankTiles(board.right);
  if (right.flagRank === 0) return RIGHT_STUCK;
  const [guide, grid] = right.distance > left.distance ? [right, board.left] : [left, board.right];
  latest = { guide, grid, planes: new Planes(guide, grid, withRoute) };
  const slack = findSlack(guide, grid, latest.planes);
  return slack < 0 ? slack : guide.distance + slack;
}

export function route(length: number): string {
  const { guide, grid, planes } = latest;
  let moves = "";
  for (let rank = 1, tile = grid.ball; moves.length < length; ) {
    const key =
      planes.holds(2 * rank, tile, planes.keysOffset) + 2 * planes.holds(2 * rank + 1, tile, planes.keysOffset);
    moves += KEY_LETTERS[key];
    rank = guide.next[4 * rank + key];
    tile = roll(grid, tile, KEYS[key]);
  }
  return moves;
}
