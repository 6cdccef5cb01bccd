// Playing a puzzle, by one key or by many.

import { oneOf, textOf } from "../common/choice.js";
import { refuse } from "../common/error.js";
import { parseMoves } from "../formats/moves.js";
import { type Board, cellOf, SIDES, type Side } from "../puzzle/board.js";
import { playOut, type Status, statesAlong, statusOf } from "../puzzle/playthrough.js";
import { type PuzzleDraft, toBoard } from "../puzzle/puzzle.js";
import { hasFallen, KEY_LETTERS, keyOf, press, type State, startOf } from "../puzzle/rules.js";
import { type Balls, boardFrom } from "./arguments.js";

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

/** A position takes about 250 bytes, so past this many moves they are listed only for a caller who asks. */
const MOST_MOVES_LISTED_AT_ONCE = 100_000;

function positionOf(board: Board, state: State): Position {
  return {
    left: cellOf(board.size, state.left),
    right: cellOf(board.size, state.right),
    status: statusOf(board, state),
    fallen: SIDES.filter((side) => hasFallen(board[side], state[side])),
  };
}

/** The positions of a long game share their cells, which takes a quarter of the memory. */
function compactPositions(board: Board, played: string): Position[] {
  const cells = Array.from(board.left.tiles, (_, tile) => cellOf(board.size, tile));
  const fallen: Side[] = [];
  const positions: Position[] = [];
  let state = startOf(board);
  for (const letter of played) {
    positions.push({ left: cells[state.left], right: cells[state.right], status: "playing", fallen });
    state = press(board, state, keyOf(letter));
  }
  positions.push(positionOf(board, state));
  return positions;
}

/** Plays moves from the start, written as letters, words or arrows. */
export function replay(puzzle: PuzzleDraft, moves: string): Replay {
  const board = toBoard(puzzle);
  if (typeof moves !== "string") refuse("bad-move", "the moves are not a string", 'Write them as "RRD".');
  const letters = parseMoves(moves);
  const { state, played } = playOut(board, letters);
  const last = { ...positionOf(board, state), moves: letters.slice(0, played) };
  if (played <= MOST_MOVES_LISTED_AT_ONCE)
    return { ...last, positions: statesAlong(board, last.moves).map((each) => positionOf(board, each)) };
  let positions: Position[] | undefined;
  return {
    ...last,
    get positions() {
      positions ??= compactPositions(board, last.moves);
      return positions;
    },
  };
}

/** One press of D, L, R or U, with the balls at `from`: by default, at their start. Throws if a ball there has fallen. */
export function move(puzzle: PuzzleDraft, direction: string, from?: Balls): Position {
  const board = from ? boardFrom(puzzle, from) : toBoard(puzzle);
  const key = keyOf(oneOf("direction", textOf(direction), KEY_LETTERS));
  return positionOf(board, press(board, startOf(board), key));
}
