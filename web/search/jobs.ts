// The worker, and the jobs that it does: everything that can take long enough to freeze the page.

import { refuse } from "../../src/common/error.js";
import { fromCode } from "../../src/formats/code.js";
import { withoutClutter } from "../../src/generate/clutter.js";
import type { Difficulty } from "../../src/generate/kinds.js";
import { madeHarder } from "../../src/generate/lengthen.js";
import { makePuzzle } from "../../src/generate/make-puzzle.js";
import { freshSeed } from "../../src/generate/random.js";
import { checkRequest } from "../../src/generate/request.js";
import type { Board } from "../../src/puzzle/board.js";
import { startingFrom } from "../../src/puzzle/playthrough.js";
import { isLost } from "../../src/puzzle/rules.js";
import { solutionOf } from "../../src/search/solution.js";
import { outcomeOf, solveBoard } from "../../src/search/solver.js";
import { openGame } from "../state/game.js";
import { type Advice, lastWinnableOf } from "./advisers.js";

const ENDLESS_SIZES: Record<Difficulty, number> = { easy: 4, medium: 5, hard: 6, expert: 6 };

function advise({ board, moves }: { board: Board; moves: string }): Advice {
  const game = openGame(board, moves);
  const solution = isLost(board, game.state) ? undefined : solveBoard(startingFrom(board, game.state));
  if (solution?.solvable) return { moves, route: solution.moves, lastWinnable: moves.length };
  return {
    moves,
    route: null,
    lastWinnable: lastWinnableOf(game, (state) => outcomeOf(startingFrom(board, state)) >= 0),
  };
}

const JOBS = {
  advise,
  /** The length, or the reason why there is none, without the route. */
  answer: (code: string) => solutionOf(outcomeOf(fromCode(code)), ""),
  solve: (board: Board) => solveBoard(board),
  removeClutter: withoutClutter,
  harder: (board: Board) => madeHarder(board, freshSeed()),
  endless: (difficulty: Difficulty) =>
    makePuzzle(checkRequest({ difficulty, size: ENDLESS_SIZES[difficulty] }), freshSeed(), 0).board ??
    refuse("not-found", "no level was found", "Try again."),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export type JobReply = { readonly output: unknown } | { readonly errorText: string };

addEventListener("message", ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  try {
    postMessage({ output: JOBS[data.name](data.input) });
  } catch (error) {
    postMessage({ errorText: error instanceof Error ? error.message : String(error) });
  }
});
