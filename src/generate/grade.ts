// What makes a level hard, measured. docs/generate.md explains the measures.
import { type Board, SIDES } from "../puzzle/board.js";
import { startingFrom, statesAlong } from "../puzzle/play.js";
import { isLost, KEYS, press } from "../puzzle/rules.js";
import { rankTiles } from "../search/alone.js";
import { outcomeOf, solveBoard } from "../search/solver.js";
import type { Difficulty } from "./kinds.js";

export interface Measures {
  readonly length: number;
  /** Moves of the shortest route on which a wall holds one ball while the other rolls. */
  readonly oneBallMoves: number;
  /** How far the length exceeds that of the longer maze alone. */
  readonly excess: number;
  /** Keys, at positions along the route, after which no win remains. */
  readonly deadEnds: number;
}

/** The least of each measure, and the greatest length. */
export const GRADES: Record<Difficulty, Measures & { readonly longest: number }> = {
  easy: { length: 6, longest: 11, oneBallMoves: 2, excess: 2, deadEnds: 1 },
  medium: { length: 12, longest: 19, oneBallMoves: 4, excess: 5, deadEnds: 4 },
  hard: { length: 20, longest: 34, oneBallMoves: 7, excess: 11, deadEnds: 8 },
  expert: { length: 35, longest: 60, oneBallMoves: 12, excess: 22, deadEnds: 16 },
};

/** Undefined if the board has no solution. */
export function measure(board: Board): Measures | undefined {
  const solution = solveBoard(board);
  if (!solution.solvable) return undefined;
  const { length, moves } = solution;
  const states = statesAlong(board, moves);
  const before = states.slice(0, -1);
  const options = before.flatMap((state) => KEYS.map((key) => press(board, state, key)));
  return {
    length,
    oneBallMoves: before.filter((state, index) => SIDES.some((side) => state[side] === states[index + 1][side])).length,
    excess: length - Math.max(...SIDES.map((side) => rankTiles(board[side]).distance)),
    deadEnds: options.filter((state) => isLost(board, state) || outcomeOf(startingFrom(board, state)) < 0).length,
  };
}

export function meetsGrade(board: Board, difficulty: Difficulty): boolean {
  const found = measure(board);
  const least = GRADES[difficulty];
  return (
    !!found &&
    found.oneBallMoves >= least.oneBallMoves &&
    found.excess >= least.excess &&
    found.deadEnds >= least.deadEnds
  );
}
