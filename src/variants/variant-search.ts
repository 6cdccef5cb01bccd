// Breadth-first search over tables of each ball's moves. Unlike the solver, it takes any variation on the rules.
import type { Board } from "../puzzle/board.js";
import { FALLEN, rollsOf } from "../puzzle/roll-table.js";
import { KEYS, roll } from "../puzzle/rules.js";

export interface Variant {
  readonly roll: typeof roll;
  /** A press that leaves one ball in place moves neither. */
  readonly bothStop?: boolean;
  /** How many balls on their flags end the search. With 3 it visits all that can be reached. */
  readonly ballsToWin: 1 | 2 | 3;
}

export const REAL_RULES: Variant = { roll, ballsToWin: 2 };
export const EXHAUSTIVE_RULES: Variant = { roll, ballsToWin: 3 };

/** `length` is negative where there is no route. */
export function searchVariant(board: Board, variant: Variant): { length: number; visited: number } {
  const { left, right } = board;
  const [leftMoves, rightMoves] = [rollsOf(left, variant.roll), rollsOf(right, variant.roll)];
  const width = left.tiles.length;
  const seen = new Uint8Array(width ** 2);
  const queue = new Int32Array(board.size ** 4);
  queue[0] = left.ball * width + right.ball;
  seen[queue[0]] = 1;
  let [visited, length, layerEnd] = [1, 0, 1];
  for (let head = 0; head < visited; head++) {
    if (head === layerEnd) {
      length++;
      layerEnd = visited;
    }
    const fromLeft = Math.floor(queue[head] / width);
    const fromRight = queue[head] - fromLeft * width;
    if (Number(fromLeft === left.flag) + Number(fromRight === right.flag) >= variant.ballsToWin)
      return { length, visited };
    for (let key = 0; key < KEYS.length; key++) {
      const toLeft = leftMoves[KEYS.length * fromLeft + key];
      const toRight = rightMoves[KEYS.length * fromRight + key];
      if (toLeft === FALLEN || toRight === FALLEN || seen[toLeft * width + toRight]) continue;
      if (variant.bothStop && (toLeft === fromLeft || toRight === fromRight)) continue;
      seen[toLeft * width + toRight] = 1;
      queue[visited++] = toLeft * width + toRight;
    }
  }
  return { length: -1, visited };
}
