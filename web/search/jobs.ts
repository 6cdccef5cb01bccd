// Everything that searches, and so runs in a worker.
import { madeHarder } from "../../src/generate/harder.js";
import type { Difficulty } from "../../src/generate/kinds.js";
import { makePuzzle } from "../../src/generate/order.js";
import { freshSeed } from "../../src/generate/random.js";
import { checkRequest } from "../../src/generate/request.js";
import { withoutClutter } from "../../src/generate/tidy.js";
import type { Board } from "../../src/puzzle/board.js";
import { startingFrom, statesAlong } from "../../src/puzzle/play.js";
import { isLost } from "../../src/puzzle/rules.js";
import { outcomeOf, solveBoard } from "../../src/search/solver.js";

export interface Outlook {
  /** The first shortest route from here, or null if no win remains. */
  readonly route: string | null;
  /** The last move count at which a win remained; -1 if none ever did. */
  readonly lastWinnable: number;
}

const ENDLESS_SIZES: Record<Difficulty, number> = { easy: 4, medium: 5, hard: 6, expert: 6 };

function outlook({ board, moves }: { board: Board; moves: string }): Outlook {
  const states = statesAlong(board, moves);
  const here = states[states.length - 1];
  const solution = isLost(board, here) ? undefined : solveBoard(startingFrom(board, here));
  if (solution?.solvable) return { route: solution.moves, lastWinnable: moves.length };
  // A win that remains at one position remained at every earlier one, so bisection finds the last.
  let winnable = -1;
  for (let hopeless = states.length - 1; hopeless - winnable > 1; ) {
    const middle = (winnable + hopeless) >> 1;
    if (outcomeOf(startingFrom(board, states[middle])) >= 0) winnable = middle;
    else hopeless = middle;
  }
  return { route: null, lastWinnable: winnable };
}

export const JOBS = {
  outlook,
  solve: (board: Board) => solveBoard(board),
  tidy: withoutClutter,
  harder: (board: Board) => madeHarder(board, freshSeed()),
  endless: (difficulty: Difficulty) =>
    makePuzzle(checkRequest({ difficulty, size: ENDLESS_SIZES[difficulty] }), freshSeed(), 0).board,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
