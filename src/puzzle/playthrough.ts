// A game played move by move, and how it ends.
import { type Board, cellOf, isOnBoard, mapGrids, SIDES, withBall } from "./board.js";
import { hasFallen, isLost, isWon, keyOf, press, type State, startOf } from "./rules.js";

export type Status = "playing" | "won" | "lost";

export function statusOf(board: Board, state: State): Status {
  if (isLost(board, state)) return "lost";
  return isWon(board, state) ? "won" : "playing";
}

/** The start and the state after each of the letters D, L, R and U, until the game is won or lost. */
export function statesAlong(board: Board, moves: string): State[] {
  let state = startOf(board);
  const states = [state];
  for (const letter of moves) {
    if (statusOf(board, state) !== "playing") break;
    state = press(board, state, keyOf(letter));
    states.push(state);
  }
  return states;
}

export interface Ending {
  /** How many moves were made before they ran out or the game ended. */
  readonly played: number;
  readonly state: State;
  /** The state one move earlier; the start if none was made. */
  readonly before: State;
}

/** Where `statesAlong` ends. It keeps no list, so it suits a route of millions of moves. */
export function playOut(board: Board, moves: string): Ending {
  let state = startOf(board);
  let before = state;
  let played = 0;
  for (; played < moves.length && statusOf(board, state) === "playing"; played++) {
    before = state;
    state = press(board, state, keyOf(moves[played]));
  }
  return { played, state, before };
}

/** The same mazes with the balls elsewhere. */
export function startingFrom(board: Board, state: State): Board {
  return mapGrids(board, (grid, side) => withBall(grid, state[side]));
}

/** Such as "the right ball fell into the hole at 6,5". `before` is the state one move earlier. */
export function describeFalls(board: Board, before: State, after: State): string {
  return SIDES.filter((side) => hasFallen(board[side], after[side]))
    .map((side) => {
      const cell = cellOf(board.size, after[side]);
      return isOnBoard(board.size, cell)
        ? `the ${side} ball fell into the hole at ${cell}`
        : `the ${side} ball fell off the edge at ${cellOf(board.size, before[side])}`;
    })
    .join(" and ");
}
