// Takes out the walls and holes that make no difference to the answer.
import type { Board } from "../puzzle/board.js";
import { obstaclesOf, withoutObstacles } from "../puzzle/obstacles.js";
import { outcomeOf } from "../search/solver.js";

/**
 * Tries every obstacle once. Each try is a search, and in a large maze nearly every obstacle is clutter, so the
 * more that have gone in a row, the more are tried together. An obstacle stays only after it has failed alone.
 */
function removeOnce(original: Board, answer: number): Board {
  const obstacles = obstaclesOf(original);
  let board = original;
  let goneInARow = 0;
  for (let next = 0; next < obstacles.length; ) {
    const batch = obstacles.slice(next, next + 1 + (goneInARow >> 2));
    const simpler = withoutObstacles(board, batch);
    if (outcomeOf(simpler) === answer) {
      board = simpler;
      goneInARow += batch.length;
      next += batch.length;
    } else {
      goneInARow = 0;
      if (batch.length === 1) next++;
    }
  }
  return board;
}

/** Removes walls and holes until removing any one more would change the answer. */
export function withoutClutter(original: Board): Board {
  const answer = outcomeOf(original);
  let board = original;
  // Taking one obstacle out can make clutter of another that was needed.
  for (let before: Board | undefined; board !== before; ) {
    before = board;
    board = removeOnce(before, answer);
  }
  return board;
}
