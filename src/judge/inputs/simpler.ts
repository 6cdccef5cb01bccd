// Inputs a little simpler than a given one, the largest change first.
import { type Board, type Cell, mapGrids, SIDES } from "../../puzzle/board.js";
import { statesAlong } from "../../puzzle/playthrough.js";
import { cropped, narrowed } from "../../puzzle/reshape.js";
import type { State } from "../../puzzle/rules.js";
import { solveBoard } from "../../search/solver.js";

/** The stretches to try leaving out of a list: all of it, then halves, quarters and so on. */
export function* stretchesOf(length: number): Generator<[start: number, end: number]> {
  for (let span = length; span >= 1; span = span === 1 ? 0 : Math.ceil(span / 2)) {
    for (let start = 0; start < length; start += span) yield [start, Math.min(length, start + span)];
  }
}

function hasBallsOffFlags(board: Board): boolean {
  return SIDES.every((side) => board[side].ball !== board[side].flag);
}

export function* smallerBoards(board: Board): Generator<Board> {
  const { size } = board;
  if (size <= 2) return;
  const cuts: Cell[] = [
    [size, size],
    [1, 1],
    [1, size],
    [size, 1],
  ];
  for (let line = 2; line < size; line += Math.ceil(size / 8)) cuts.push([line, line]);
  const candidates = [
    ...(size > 4 ? [mapGrids(board, (grid) => cropped(grid, size >> 1))] : []),
    ...cuts.map((cut) => mapGrids(board, (grid) => narrowed(grid, cut))),
  ];
  yield* candidates.filter(hasBallsOffFlags);
}

/** Every state of a shortest route, the start included. Empty if there is no route. */
export function statesOfShortestRoute(board: Board): State[] {
  const solution = solveBoard(board);
  return solution.solvable ? statesAlong(board, solution.moves) : [];
}

/**
 * The same mazes, with the balls and the flags moved to the two ends of a part of the route.
 * Any part of a shortest route is itself shortest, so the answer is exactly `length`.
 * Gives the first such part and the last, of those that keep each ball off its flag.
 */
export function withRouteOf(length: number, board: Board, states: readonly State[]): Board[] {
  const fits = (from: State, start: number): boolean =>
    start + length < states.length && SIDES.every((side) => from[side] !== states[start + length][side]);
  return [...new Set([states.findIndex(fits), states.findLastIndex(fits)])]
    .filter((start) => start >= 0)
    .map((start) =>
      mapGrids(board, (grid, side) => ({ ...grid, ball: states[start][side], flag: states[start + length][side] })),
    );
}
