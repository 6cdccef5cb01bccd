// Changes a test's puzzles so that published answers are of no use, and leaves alone what the puzzles test.
import { type Board, boardOf, cellOf, everyTile, type Grid, mapGrids, type Obstacle, SIDES } from "../puzzle/board.js";
import { HOLE, WALL_ABOVE } from "../puzzle/constants.js";
import { startingFrom, statesAlong } from "../puzzle/playthrough.js";
import { canonicalForm, hasObstacleAt, mirrored, redrawn, turned } from "../puzzle/reshape.js";
import { solveBoard } from "../search/solver.js";
import type { Random } from "./random.js";

/** A sketch of size 3 then grows to 8 at most, where every number still has one digit. */
const MOST_GROWTH = 5;
/** A sketch's rule is shown in its top rows. */
const SKETCH_ROWS = 2;
const NEW_OBSTACLES = 4;
/** Far less than any long route has to spare over the length that its test is named for. */
const MOST_SKIPPED_MOVES = 40;

/** Turns and mirrors all the puzzles alike, so that they still differ from each other as they did. */
export function reoriented(boards: readonly Board[], random: Random): Board[] {
  const changes = [...Array(random.below(4)).fill(turned), ...Array(random.below(2)).fill(mirrored)];
  return boards.map((board) => changes.reduce<Board>((changed, change) => mapGrids(changed, change), board));
}

/** The sketch keeps to the right edge, which some rules are about. New walls keep clear of its rows. */
function grown(grid: Grid, growth: number, wallChance: number, random: Random): Grid {
  const down = random.below(growth + 1);
  const isPresent = (obstacle: Obstacle, x: number, y: number): boolean => {
    const isInSketch = y > down && y <= down + SKETCH_ROWS + (obstacle === WALL_ABOVE ? 1 : 0);
    if (!isInSketch) return obstacle !== HOLE && random.fraction() < wallChance;
    return x > growth && hasObstacleAt(grid, obstacle, x - growth, y - down);
  };
  return redrawn(grid, grid.size + growth, isPresent, ([x, y]) => [x + growth, y + down]);
}

/** The length of the shortest route, or why there is none. */
function answerTo(board: Board): number | string {
  const solution = solveBoard(board);
  return solution.solvable ? solution.moves.length : solution.reason;
}

/** A small puzzle that shows one rule, elsewhere on a larger board and with the same answer. */
export function shifted(sketch: Board, random: Random, wallChance = 0.2): Board {
  for (;;) {
    const growth = random.below(MOST_GROWTH + 1);
    const board = mapGrids(sketch, (grid) => grown(grid, growth, wallChance, random));
    if (answerTo(board) === answerTo(sketch) && canonicalForm(board) !== canonicalForm(sketch)) return board;
  }
}

function routeOf(board: Board): string {
  const solution = solveBoard(board);
  return solution.solvable ? solution.moves : "";
}

/** Starts a long route a few moves in, which changes its answer too. */
export function startedLater(board: Board, random: Random): Board {
  const states = statesAlong(board, routeOf(board).slice(0, MOST_SKIPPED_MOVES)).slice(1);
  return startingFrom(
    board,
    random.pick(states.filter((state) => SIDES.every((side) => state[side] !== board[side].flag))),
  );
}

/** Adds holes off the shortest route, and walls between two holes. Neither can change the answer. */
export function cluttered(board: Board, random: Random): Board {
  const states = statesAlong(board, routeOf(board));
  const [left, right] = SIDES.map((side) => {
    const grid = board[side];
    const used = new Set([grid.flag, ...states.map((state) => state[side])]);
    const free = everyTile(grid.size).filter((tile) => !used.has(tile));
    const holes = Array.from({ length: Math.min(NEW_OBSTACLES, free.length) }, () =>
      String(cellOf(grid.size, random.pick(free))),
    );
    const isHole = (x: number, y: number): boolean => hasObstacleAt(grid, HOLE, x, y) || holes.includes(`${x},${y}`);
    return redrawn(
      grid,
      grid.size,
      (obstacle, x, y) => {
        if (obstacle === HOLE) return isHole(x, y);
        const isBetweenHoles = isHole(x, y) && (obstacle === WALL_ABOVE ? isHole(x, y - 1) : isHole(x - 1, y));
        return hasObstacleAt(grid, obstacle, x, y) || (isBetweenHoles && random.below(2) === 0);
      },
      (cell) => cell,
    );
  });
  return boardOf(left, right);
}
