// The editor's "Make it harder": the few changes that make a level's solution about a quarter longer.
import { type Board, cellOf, copyGrid, hasObstacle, isOnBoard, SIDES, setObstacle, withGrid } from "../puzzle/board.js";
import { HOLE } from "../puzzle/constants.js";
import { obstaclesOf, type Placed } from "../puzzle/obstacles.js";
import { statesAlong } from "../puzzle/playthrough.js";
import { KEYS, neighbourOf, type State, wallKindOf, wallTileOf } from "../puzzle/rules.js";
import { outcomeOf, solveBoard } from "../search/solver.js";
import { scored } from "./anneal.js";
import { type Random, randomFor } from "./random.js";

const WANTED_GROWTH = 1.25;
const MOST_GROWTH = 1.35;
const HOLE_CHANCE = 0.15;
/** Two changes can lengthen the answer where each alone would shorten it. */
const ANOTHER_CHANGE_CHANCE = 0.3;
/** A try costs its board's cells and its route's moves. This much takes about a second. */
const MOST_WORK = 8_000_000;
const WORK_OF_ANY_TRY = 100;

function toggled(board: Board, { side, tile, obstacle }: Placed): Board {
  const grid = copyGrid(board[side]);
  setObstacle(grid, tile, obstacle, !hasObstacle(grid, tile, obstacle));
  return withGrid(board, side, grid);
}

/** Adds or removes a wall or a hole beside a ball's way. Elsewhere, one would rarely change the answer. */
function changedAlong(board: Board, route: readonly State[], random: Random): Board {
  const { size } = board;
  const side = random.pick(SIDES);
  const key = random.pick(KEYS);
  const tile = random.pick(route)[side];
  const next = neighbourOf(size, tile, key);
  const canBeHole = isOnBoard(size, cellOf(size, next)) && next !== board[side].ball && next !== board[side].flag;
  return canBeHole && random.fraction() < HOLE_CHANCE
    ? toggled(board, { side, tile: next, obstacle: HOLE })
    : toggled(board, { side, tile: wallTileOf(size, tile, key), obstacle: wallKindOf(key) });
}

/** Keeps each change that does not shorten the solution, as it often takes several to block every short way. */
function climbed(start: Board, moves: string, wanted: number, most: number, random: Random): Board {
  let board = start;
  let route = statesAlong(board, moves);
  for (let work = 0; work < MOST_WORK && route.length - 1 < wanted; ) {
    let tried = board;
    do tried = changedAlong(tried, route, random);
    while (random.fraction() < ANOTHER_CHANGE_CHANCE);
    const solution = solveBoard(tried);
    work += WORK_OF_ANY_TRY + board.size ** 2 + route.length;
    if (solution.solvable && solution.length >= route.length - 1 && solution.length <= most) {
      board = tried;
      route = statesAlong(board, solution.moves);
    }
  }
  return board;
}

/** Takes back every change that the new answer does not need. */
function withFewestChanges(original: Board, changed: Board): Board {
  const answer = outcomeOf(changed);
  const onlyIn = (one: Board, other: Board): Placed[] =>
    obstaclesOf(one).filter(({ side, tile, obstacle }) => !hasObstacle(other[side], tile, obstacle));
  let board = changed;
  for (let before: Board | undefined; board !== before; ) {
    before = board;
    for (const change of [...onlyIn(board, original), ...onlyIn(original, board)]) {
      const plainer = toggled(board, change);
      if (outcomeOf(plainer) === answer) board = plainer;
    }
  }
  return board;
}

/**
 * A similar board whose solution is about a quarter longer, or as near to that as was found. The balls move only if
 * no change of walls and holes helped, or the board has no solution to lengthen.
 */
export function madeHarder(board: Board, seed: number): Board | undefined {
  const solution = solveBoard(board);
  const before = solution.solvable ? solution.length : 0;
  const wanted = before === 0 ? 2 * board.size : Math.max(before + 1, Math.round(WANTED_GROWTH * before));
  const most = Math.max(wanted + 1, Math.round(MOST_GROWTH * before));
  if (solution.solvable && before > 0) {
    const harder = climbed(board, solution.moves, wanted, most, randomFor(seed));
    if (outcomeOf(harder) > before) return withFewestChanges(board, harder);
  }
  const farther = scored(board, wanted);
  return farther.length > before ? farther.board : undefined;
}
