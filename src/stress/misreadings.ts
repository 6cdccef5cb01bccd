// The ways people misread the statement, each as a small change to the board or to one press.
import {
  type Board,
  type Cell,
  cellOf,
  type Grid,
  isOnBoard,
  type Mark,
  mapGrids,
  type Side,
} from "../puzzle/board.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../puzzle/constants.js";
import { isMarkedAt, redrawn } from "../puzzle/reshape.js";
import { hasFallen, press, type State } from "../puzzle/rules.js";

export interface Misreading {
  readonly name: string;
  /** What the program does, in plain words. */
  readonly belief: string;
  readonly realRule: string;
  readonly seen?: (board: Board) => Board;
  readonly rule?: typeof press;
}

/** The real press, except that a ball stays where it was when `stays` says so. */
function holding(stays: (grid: Grid, from: number, to: number) => boolean): typeof press {
  return (board, state, key): State => {
    const next = press(board, state, key);
    const place = (side: Side): number => (stays(board[side], state[side], next[side]) ? state[side] : next[side]);
    return { left: place("left"), right: place("right") };
  };
}

function misdrawn(
  isMarked: (grid: Grid, mark: Mark, x: number, y: number) => boolean,
  moved = (cell: Cell): Cell => cell,
): (board: Board) => Board {
  return (board) =>
    mapGrids(board, (grid) => redrawn(grid, grid.size, (mark, x, y) => isMarked(grid, mark, x, y), moved));
}

const isInside = (grid: Grid, tile: number): boolean => isOnBoard(grid.size, cellOf(grid.size, tile));

export const MISREADINGS: readonly Misreading[] = [
  {
    name: "holes-block",
    belief: "Your program treats a hole as a wall that stops the ball.",
    realRule: "A ball that enters a hole falls, and the game is lost. That move cannot be made.",
    rule: holding((grid, _, to) => hasFallen(grid, to) && isInside(grid, to)),
  },
  {
    name: "holes-ignored",
    belief: "Your program lets a ball roll over holes.",
    realRule: "A ball that enters a hole falls, and the game is lost.",
    seen: misdrawn((grid, mark, x, y) => mark !== HOLE && isMarkedAt(grid, mark, x, y)),
  },
  {
    name: "edge-blocks",
    belief: "Your program treats the edge of the board as a wall.",
    realRule:
      "The edge stops a ball only where the input puts a wall. Anywhere else the ball falls off, and the game is lost.",
    rule: holding((grid, _, to) => !isInside(grid, to)),
  },
  {
    name: "sticky-flags",
    belief: "Your program keeps a ball on its flag once it gets there.",
    realRule: "A flag does not hold a ball. Both balls must stand on their flags after the same press.",
    rule: holding((grid, from) => from === grid.flag),
  },
  {
    name: "swapped-axes",
    belief: "Your program reads each pair as row,column.",
    realRule: "A pair is column,row: x counts from the left and y from the top.",
    seen: misdrawn(
      (grid, mark, x, y) => isMarkedAt(grid, mark, y, x),
      ([x, y]) => [y, x],
    ),
  },
  {
    name: "walls-far-side",
    belief: "Your program puts each wall below or to the right of its cell.",
    realRule:
      "h_wall x,y is above the cell x,y and v_wall x,y is to its left. SIZE+1 names the bottom and right edges.",
    seen: misdrawn((grid, mark, x, y) =>
      isMarkedAt(grid, mark, mark === WALL_LEFT ? x - 1 : x, mark === WALL_ABOVE ? y - 1 : y),
    ),
  },
  {
    name: "both-stop",
    belief: "Your program moves neither ball when a wall stops one of them.",
    realRule: "A wall stops only the ball that meets it. The other ball still moves.",
    rule: (board, state, key) => {
      const next = press(board, state, key);
      return next.left === state.left || next.right === state.right ? state : next;
    },
  },
];
