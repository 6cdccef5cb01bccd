// Simulated annealing on the mazes and the flags, scored by the farthest start.
import { type Board, cellOf, copyGrid, type Grid, isOnBoard, tileAt, withGrid } from "../puzzle/board.js";
import { HOLE } from "../puzzle/constants.js";
import { startingFrom } from "../puzzle/playthrough.js";
import { hasFallen, KEYS, neighbourOf, wallKindOf, wallTileOf } from "../puzzle/rules.js";
import { farthestStart } from "../search/state-distances.js";
import type { Random } from "./random.js";

/** A board with its balls at the farthest start. */
export interface Scored {
  readonly board: Board;
  readonly length: number;
  /** What finding that start took: about the number of states that can win. */
  readonly work: number;
}

export interface Climb {
  /** Where the annealing stopped, to go on from. */
  readonly current: Scored;
  readonly best: Scored;
  readonly work: number;
}

const FLAG_CHANCE = 0.02;
const HOLE_CHANCE = 0.15;
/** Two changes in one place can lengthen the answer where each alone would shorten it. */
const ANOTHER_CHANGE_CHANCE = 0.4;
/** The score's bonus for each state in play, in moves, at size 6. A board with more of them has more room to grow. */
const STATE_WORTH = 0.06;

function floorTile(grid: Grid, random: Random): number {
  while (true) {
    const tile = tileAt(grid.size, 1 + random.below(grid.size), 1 + random.below(grid.size));
    if (!hasFallen(grid, tile)) return tile;
  }
}

function changeNear(grid: Grid, tile: number, random: Random): void {
  const key = random.pick(KEYS);
  const dice = random.fraction();
  if (dice < FLAG_CHANCE) grid.flag = floorTile(grid, random);
  else if (dice < FLAG_CHANCE + HOLE_CHANCE) {
    const next = neighbourOf(grid.size, tile, key);
    if (next !== grid.flag && isOnBoard(grid.size, cellOf(grid.size, next))) grid.tiles[next] ^= HOLE;
  } else grid.tiles[wallTileOf(grid.size, tile, key)] ^= wallKindOf(key);
}

/** The board with a few walls or holes changed around one cell, or a flag moved. */
export function mutated(board: Board, random: Random): Board {
  const side = random.below(2) === 0 ? "left" : "right";
  const grid = copyGrid(board[side]);
  const tile = floorTile(grid, random);
  do changeNear(grid, tile, random);
  while (random.fraction() < ANOTHER_CHANGE_CHANCE);
  return withGrid(board, side, grid);
}

/** Looks no farther than `limit` moves from the flags. */
export function scored(board: Board, limit: number = Number.POSITIVE_INFINITY): Scored {
  const { depth, start, work } = farthestStart(board, limit, 0);
  return { board: startingFrom(board, start), length: depth, work };
}

/** `temperature` is the share of its score that a change may lose and still be kept about one time in three. */
export function anneal(from: Scored, temperature: number, work: number, random: Random): Climb {
  let current = from;
  let best = current;
  const stateWorth = STATE_WORTH * Math.min(1, (6 / from.board.size) ** 4);
  const scoreOf = (each: Scored): number => each.length + stateWorth * each.work;
  let spent = 0;
  while (spent < work) {
    const next = scored(mutated(current.board, random));
    spent += next.work;
    if (scoreOf(next) >= scoreOf(current) * (1 + temperature * Math.log(1 - random.fraction()))) current = next;
    if (next.length > best.length) best = next;
  }
  return { current, best, work: spent };
}
