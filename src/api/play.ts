import { parseMoves } from "../formats/moves.js";
import { type Board, type Cell, cellOf, SIDES, type Side } from "../puzzle/board.js";
import { oneOf } from "../puzzle/choice.js";
import { refuse } from "../puzzle/error.js";
import { type Status, statesAlong, statusOf } from "../puzzle/play.js";
import { type PuzzleDraft, toBoard } from "../puzzle/puzzle.js";
import { hasFallen, KEY_LETTERS, keyOf, press, type State, startOf } from "../puzzle/rules.js";

/** Where the two balls are. A ball that left the board is in row or column 0 or `size + 1`. */
export interface Balls {
  readonly left: Cell;
  readonly right: Cell;
}

export interface Position extends Balls {
  readonly status: Status;
  /** The balls that have fallen. */
  readonly fallen: readonly Side[];
}

export interface Replay extends Position {
  /** The moves played, as letters. Any after a win or a fall are not played. */
  readonly moves: string;
  /** The start, and the position after each move played. */
  readonly positions: readonly Position[];
}

function positionOf(board: Board, state: State): Position {
  return {
    left: cellOf(board.size, state.left),
    right: cellOf(board.size, state.right),
    status: statusOf(board, state),
    fallen: SIDES.filter((side) => hasFallen(board[side], state[side])),
  };
}

/** Plays moves from the start, written as letters, words or arrows. */
export function replay(puzzle: PuzzleDraft, moves: string): Replay {
  const board = toBoard(puzzle);
  if (typeof moves !== "string") refuse("bad-move", "the moves are not a string", 'Write them as "RRD".');
  const letters = parseMoves(moves);
  const positions = statesAlong(board, letters).map((state) => positionOf(board, state));
  return { ...positions[positions.length - 1], moves: letters.slice(0, positions.length - 1), positions };
}

/** One press of D, L, R or U, with the balls at `from`: by default, at their start. Throws if a ball there has fallen. */
export function move(puzzle: PuzzleDraft, direction: string, from?: Balls): Position {
  const { size, left, right } = puzzle;
  const board = toBoard(
    from ? { size, left: { ...left, ball: from.left }, right: { ...right, ball: from.right } } : puzzle,
  );
  const key = keyOf(oneOf("direction", String(direction), [...KEY_LETTERS]));
  return positionOf(board, press(board, startOf(board), key));
}
