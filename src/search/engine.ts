import type { Board } from "../puzzle/board.js";

/** Where its memory cannot be had, an engine throws a RangeError. */
export interface Engine {
  /** The least number of moves, or a constant of outcome.ts. */
  search(board: Board, withRoute: boolean): number;
  /** The first shortest route, straight after a search with its route that found `length`. */
  route(length: number): string;
}
