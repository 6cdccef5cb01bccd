// The questions about a puzzle that take a search.

import { oneOf } from "../common/choice.js";
import { withoutClutter } from "../generate/clutter.js";
import { type Figures, figuresForJson, figuresIn, type JsonFigures } from "../generate/figures.js";
import { type Board, withTitle } from "../puzzle/board.js";
import { type Puzzle, type PuzzleDraft, toBoard, toPuzzle } from "../puzzle/puzzle.js";
import { KEY_LETTERS, type KeyLetter, type State, startOf } from "../puzzle/rules.js";
import type { Solution } from "../search/solution.js";
import { ENGINE_NAMES, type EngineName, outcomeOf, solveBoard } from "../search/solver.js";
import { DistanceTable } from "../search/state-distances.js";
import { type Balls, boardFrom, isPosition, optionsOf, stateOf } from "./arguments.js";

export interface SolveOptions {
  /** By default "auto": "simd" where WebAssembly can be had, else "portable". The answers are the same. */
  readonly engine?: EngineName | undefined;
  /** Where the balls are, if not at their start. Neither may have fallen. */
  readonly from?: Balls | undefined;
}

export interface Analysis extends Figures {
  /** The least number of moves that wins from any position, by default the start. Null at a dead end, and once a ball has fallen. */
  movesLeft(balls?: Balls): number | null;
  /** Every key that begins a shortest route from there, in the order D, L, R, U. None if it is won or cannot be. */
  bestMoves(balls?: Balls): KeyLetter[];
  /** The figures alone, with `routeCount` as a string of digits. */
  toJSON(): JsonFigures;
}

function searchFor(puzzle: PuzzleDraft, options: SolveOptions): [Board, EngineName | undefined] {
  const { engine, from } = optionsOf(options);
  return [isPosition(from) ? boardFrom(puzzle, from) : toBoard(puzzle), oneOf("engine", engine, ENGINE_NAMES)];
}

/** The first shortest route in the order D, L, R, U, or the reason that there is none. */
export function solve(puzzle: PuzzleDraft, options: SolveOptions = {}): Solution {
  return solveBoard(...searchFor(puzzle, options));
}

/** The least number of moves that wins, or null. */
export function minimumMoves(puzzle: PuzzleDraft, options: SolveOptions = {}): number | null {
  const outcome = outcomeOf(...searchFor(puzzle, options));
  return outcome < 0 ? null : outcome;
}

/** Measures a puzzle of size 64 or less. The result holds every position's distance, so its hints take no search. */
export function analyze(puzzle: PuzzleDraft): Analysis {
  const board = toBoard(puzzle);
  const table = new DistanceTable(board);
  const figures = figuresIn(table);
  const stateAt = (balls?: Balls): State => (balls === undefined ? startOf(board) : stateOf(board.size, balls));
  return {
    ...figures,
    movesLeft: (balls) => table.movesLeft(stateAt(balls)),
    bestMoves: (balls) => table.bestKeys(stateAt(balls)).map((key) => KEY_LETTERS[key]),
    toJSON: () => figuresForJson(figures),
  };
}

/** Removes walls and holes until removing any one more would change the answer. */
export function removeClutter(puzzle: PuzzleDraft): Puzzle {
  const board = toBoard(puzzle);
  return toPuzzle(withTitle(withoutClutter(board), board.title));
}
