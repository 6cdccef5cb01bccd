// The walls and holes of both mazes, as one list.
import { type Board, copyGrid, hasMark, MARKS, mapGrids, placesFor, SIDES, type Side, setMark } from "./board.js";

export interface Placed {
  readonly side: Side;
  readonly mark: number;
  readonly tile: number;
}

export function marksOf(board: Board): Placed[] {
  return SIDES.flatMap((side) =>
    MARKS.flatMap((mark) =>
      placesFor(board.size, mark)
        .filter((tile) => hasMark(board[side], tile, mark))
        .map((tile) => ({ side, mark, tile })),
    ),
  );
}

export function withoutMarks(board: Board, marks: readonly Placed[]): Board {
  const result = mapGrids(board, copyGrid);
  for (const { side, mark, tile } of marks) setMark(result[side], tile, mark, false);
  return result;
}
