// Chooses the frames of a route that is drawn move by move, in the terminal or on a sheet.
import type { Board } from "../puzzle/board.js";
import { keyOf, press, type State, startOf } from "../puzzle/rules.js";

export interface Frame {
  /** The move's number, from 1. */
  readonly move: number;
  readonly letter: string;
  readonly before: State;
  readonly after: State;
}

/** Stands for the middle of a long route. */
export interface Omission {
  readonly leftOut: number;
}

const KEPT_AT_EACH_END = 5;

/** A frame for each of the moves, which must all be playable; past `most` of them, only for the first and last few. */
export function framesOf(board: Board, moves: string, most: number): (Frame | Omission)[] {
  const leftOut = moves.length > most ? Math.max(0, moves.length - 2 * KEPT_AT_EACH_END) : 0;
  const frames: (Frame | Omission)[] = [];
  let before = startOf(board);
  for (let index = 0; index < moves.length; index++) {
    const after = press(board, before, keyOf(moves[index]));
    const isKept = index < KEPT_AT_EACH_END || index >= KEPT_AT_EACH_END + leftOut;
    if (isKept) frames.push({ move: index + 1, letter: moves[index], before, after });
    else if (index === KEPT_AT_EACH_END) frames.push({ leftOut });
    before = after;
  }
  return frames;
}
