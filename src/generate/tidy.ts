import type { Board } from "../puzzle/board.js";
import { marksOf, withoutMarks } from "../puzzle/marks.js";
import { outcomeOf } from "../search/solver.js";

/** Removes walls and holes until removing any one more would change the answer. */
export function withoutClutter(original: Board): Board {
  const answer = outcomeOf(original);
  let board = original;
  for (let before: Board | undefined; board !== before; ) {
    before = board;
    for (const mark of marksOf(before)) {
      const simpler = withoutMarks(board, [mark]);
      if (outcomeOf(simpler) === answer) board = simpler;
    }
  }
  return board;
}
