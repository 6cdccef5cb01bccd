// Small puzzles that only a search of both balls together can answer, to mix into a secret test.
// They cost a program that misreads one rule as few further tests as can be.
import { type Board, boardOf, type Cell, type Grid, type Obstacle } from "../puzzle/board.js";
import { HOLE } from "../puzzle/constants.js";
import { obstaclesOf, withoutObstacles } from "../puzzle/obstacles.js";
import { drawn } from "../puzzle/reshape.js";
import { distancesAlone } from "../search/alone.js";
import { outcomeOf } from "../search/solver.js";
import { lengthUnder, MISREADINGS } from "../variants/misreadings.js";
import type { Random } from "./random.js";

/** Most draws are thrown away, so they must be quick to make. */
const SIZES = [4, 5, 6];
const COUNT = { fewest: 8, most: 14 };
const OBSTACLE_CHANCE = 0.16;
/** A search that stops at one flag is no search of both, and sliding balls get next to nothing right. */
const SPARED = MISREADINGS.filter(({ name, rules }) => rules && name !== "either-ball" && name !== "balls-slide");

/** The balls have the same way to go, as a program in which a wall stops both can answer no other puzzle. */
function inStep(hasHoles: boolean, random: Random): Board {
  const size = random.pick(SIZES);
  const way = [random.below(size - 1), 1 + random.below(size - 2)];
  const isPresent = (obstacle: Obstacle): boolean =>
    (obstacle === HOLE) === hasHoles && random.fraction() < OBSTACLE_CHANCE;
  const maze = (): Grid => {
    const ball: Cell = [1 + random.below(size - way[0]), 1 + random.below(size - way[1])];
    return drawn(size, isPresent, ball, [ball[0] + way[0], ball[1] + way[1]]);
  };
  return boardOf(maze(), maze());
}

/** `isLonger` says whether its answer exceeds each ball's own distance. */
function sparingPuzzle(hasHoles: boolean, isLonger: boolean, random: Random): Board {
  const ownDistance = (grid: Grid): number => distancesAlone(grid).get(grid.flag) ?? 0;
  for (;;) {
    const board = inStep(hasHoles, random);
    const length = outcomeOf(board);
    if (length < 0 || length > Math.max(ownDistance(board.left), ownDistance(board.right)) !== isLonger) continue;
    if (SPARED.every((misreading) => lengthUnder(board, [misreading]) === length)) return board;
  }
}

function dependsOn(boards: readonly Board[], areHoles: boolean): boolean {
  return boards.some((board) => {
    const obstacles = obstaclesOf(board).filter(({ obstacle }) => (obstacle === HOLE) === areHoles);
    return outcomeOf(withoutObstacles(board, obstacles)) !== outcomeOf(board);
  });
}

/** The added puzzles have walls or else holes, whichever the test's own depend on. `place` shares out the other tests. */
export function withJointPuzzles(own: readonly Board[], place: number, random: Random): Board[] {
  const hasHoles = !dependsOn(own, false) && (dependsOn(own, true) || place % 2 === 0);
  const boards = [...own];
  const count = COUNT.fewest + random.below(COUNT.most - COUNT.fewest + 1);
  // Only half are longer, so that to add a constant to a ball's own distance passes no test either.
  for (let made = 0; made < count; made++)
    boards.splice(random.below(boards.length + 1), 0, sparingPuzzle(hasHoles, made % 2 === 0, random));
  return boards;
}
