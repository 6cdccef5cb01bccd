import type { Board } from "../puzzle/board.js";

/** What a search did, as counts that repeat exactly. */
export interface Tally {
  /** States that the main search listed one by one, and slacks that it swept on planes. */
  readonly listed: number;
  readonly sweeps: number;
  /** States that the search from the other end listed. */
  readonly otherEnd: number;
  /** Moves between lists and planes. */
  readonly switches: number;
}

/** Where its memory cannot be had, an engine throws a RangeError. */
export interface Engine {
  /** The least number of moves, or a constant of outcome.ts. `policy` is one of strategy.ts. */
  search(board: Board, withRoute: boolean, policy?: number): number;
  /** The first shortest route, straight after a search with its route that found `length`. */
  route(length: number): string;
  /** Of the latest search. */
  tally(): Tally;
}
