// Inputs a little simpler than a given one, boldest first.
import { type Board, type Cell, mapGrids, SIDES } from "../puzzle/board.js";
import { narrowed, resized } from "../puzzle/reshape.js";

/** The stretches to try leaving out of a list: all of it, then halves, quarters and so on. */
export function* stretchesOf(length: number): Generator<[start: number, end: number]> {
  for (let span = length; span >= 1; span = span === 1 ? 0 : Math.ceil(span / 2)) {
    for (let start = 0; start < length; start += span) yield [start, Math.min(length, start + span)];
  }
}

function keepsPromises(board: Board): boolean {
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
    ...(size > 4 ? [mapGrids(board, (grid) => resized(grid, size >> 1, "floor"))] : []),
    ...cuts.map((cut) => mapGrids(board, (grid) => narrowed(grid, cut))),
  ];
  yield* candidates.filter(keepsPromises);
}
