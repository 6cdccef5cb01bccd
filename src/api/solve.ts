import { oneOf } from "../puzzle/choice.js";
import { type PuzzleDraft, toBoard } from "../puzzle/puzzle.js";
import type { Solution } from "../search/solution.js";
import { ENGINE_NAMES, type EngineName, outcomeOf, solveBoard } from "../search/solver.js";

export interface SolveOptions {
  /** By default "auto": "simd" where WebAssembly can be had, else "portable". The answers are the same. */
  readonly engine?: EngineName | undefined;
}

/** The first shortest route in the order D, L, R, U, or the reason that there is none. */
export function solve(puzzle: PuzzleDraft, { engine }: SolveOptions = {}): Solution {
  return solveBoard(toBoard(puzzle), oneOf("engine", engine, ENGINE_NAMES));
}

/** The least number of moves that wins, or null. */
export function minimumMoves(puzzle: PuzzleDraft, { engine }: SolveOptions = {}): number | null {
  const outcome = outcomeOf(toBoard(puzzle), oneOf("engine", engine, ENGINE_NAMES));
  return outcome < 0 ? null : outcome;
}
