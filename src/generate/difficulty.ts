// What makes a level hard, measured. docs/generate.md explains the measures.
import { type Board, SIDES } from "../puzzle/board.js";
import { KEYS, press, startOf } from "../puzzle/rules.js";
import { distancesAlone } from "../search/alone.js";
import { outcomeOf } from "../search/solver.js";
import { DistanceTable } from "../search/state-distances.js";
import { DIFFICULTIES, type Difficulty } from "./kinds.js";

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
  return measuresIn(new DistanceTable(board));
}

function excessOf(board: Board, length: number): number {
  return length - Math.max(...SIDES.map((side) => distancesAlone(board[side]).get(board[side].flag) ?? 0));
}

/** Walks the first shortest route. */
export function measuresIn(table: DistanceTable): Measures | undefined {
  const { board } = table;
  let state = startOf(board);
  const length = table.movesLeft(state);
  if (length === null) return undefined;
  let oneBallMoves = 0;
  let deadEnds = 0;
  for (let played = 0; played < length; played++) {
    let next = state;
    for (const key of KEYS) {
      const option = press(board, state, key);
      const movesLeft = table.movesLeft(option);
      if (movesLeft === null) deadEnds++;
      else if (next === state && movesLeft === length - played - 1) next = option;
    }
    if (next.left === state.left || next.right === state.right) oneBallMoves++;
    state = next;
  }
  return { length, oneBallMoves, excess: excessOf(board, length), deadEnds };
}

function isTrickyEnough(found: Measures, difficulty: Difficulty): boolean {
  const least = GRADES[difficulty];
  return found.oneBallMoves >= least.oneBallMoves && found.excess >= least.excess && found.deadEnds >= least.deadEnds;
}

/** Leaves the length out, as a request may name its own range of moves. */
export function meetsGrade(board: Board, difficulty: Difficulty): boolean {
  // Most of the generator's large candidates fail here, at a small part of a table's cost.
  if (excessOf(board, outcomeOf(board)) < GRADES[difficulty].excess) return false;
  const found = measure(board);
  return found !== undefined && isTrickyEnough(found, difficulty);
}

/** The grade whose every column the measures meet, the length included. */
export function difficultyOf(found: Measures): Difficulty | null {
  const grade = DIFFICULTIES.find(
    (name) => found.length >= GRADES[name].length && found.length <= GRADES[name].longest,
  );
  return grade && isTrickyEnough(found, grade) ? grade : null;
}
