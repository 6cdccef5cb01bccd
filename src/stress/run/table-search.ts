// Breadth-first search over tables of each ball's moves. Unlike the solver, it takes any variation on the rules.
import { type Board, everyTile, type Grid } from "../../puzzle/board.js";
import { hasFallen, KEYS, type Key, roll } from "../../puzzle/rules.js";

/** Where one ball goes. */
export type Roll = (grid: Grid, tile: number, key: Key) => number;

export interface Variant {
  readonly roll: Roll;
  /** A press that leaves one ball in place moves neither. */
  readonly bothStop?: boolean;
  /** How many balls on their flags end the search. With 3 it visits all that can be reached. */
  readonly ballsToWin: 1 | 2 | 3;
}

export const REAL_RULES: Variant = { roll, ballsToWin: 2 };
export const EXHAUSTIVE_RULES: Variant = { roll, ballsToWin: 3 };
const FALLS = -1;

function movesOf(grid: Grid, variant: Variant): Int32Array {
  const moves = new Int32Array(KEYS.length * grid.tiles.length);
  for (const tile of everyTile(grid.size)) {
    for (const key of KEYS) {
      const to = variant.roll(grid, tile, key);
      moves[KEYS.length * tile + key] = hasFallen(grid, to) ? FALLS : to;
    }
  }
  return moves;
}

/** `length` is negative where there is no route. */
export function searchVariant(board: Board, variant: Variant): { length: number; visited: number } {
  const { left, right } = board;
  const [leftMoves, rightMoves] = [movesOf(left, variant), movesOf(right, variant)];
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
      if (toLeft === FALLS || toRight === FALLS || seen[toLeft * width + toRight]) continue;
      if (variant.bothStop && (toLeft === fromLeft || toRight === fromRight)) continue;
      seen[toLeft * width + toRight] = 1;
      queue[visited++] = toLeft * width + toRight;
    }
  }
  return { length: -1, visited };
}
