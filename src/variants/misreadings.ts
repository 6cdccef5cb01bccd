// The ways people misread the statement, each as a small change to the board, to the rules or to the answer.
import { type Board, type Cell, cellOf, type Grid, isOnBoard, mapGrids, type Obstacle } from "../puzzle/board.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../puzzle/constants.js";
import { hasObstacleAt, redrawn } from "../puzzle/reshape.js";
import { hasFallen, neighbourOf } from "../puzzle/rules.js";
import { REAL_RULES, searchVariant, type Variant } from "./variant-search.js";

export interface Cause {
  readonly name: string;
  /** What the program does, in plain words. */
  readonly belief: string;
  /** The real rule, or how to mend the program. */
  readonly remedy: string;
  /** Another cause that always gives the same answers. */
  readonly twin?: Cause;
}

export interface Misreading extends Cause {
  readonly seen?: (board: Board) => Board;
  readonly rules?: (rules: Variant) => Variant;
  /** Added to every length. */
  readonly surplus?: number;
}

/** A ball stays where it was when `stays` says so. */
function holding(stays: (grid: Grid, from: number, to: number) => boolean): (rules: Variant) => Variant {
  return (rules) => ({
    ...rules,
    roll: (grid, from, key) => {
      const to = rules.roll(grid, from, key);
      return stays(grid, from, to) ? from : to;
    },
  });
}

/** A ball goes through a wall when `isFatal` holds for the tile behind it. */
function fallingThrough(isFatal: (grid: Grid, tile: number) => boolean): (rules: Variant) => Variant {
  return (rules) => ({
    ...rules,
    roll: (grid, from, key) => {
      const ahead = neighbourOf(grid.size, from, key);
      return isFatal(grid, ahead) ? ahead : rules.roll(grid, from, key);
    },
  });
}

function sliding(rules: Variant): Variant {
  const roll: Variant["roll"] = (grid, from, key) => {
    const to = rules.roll(grid, from, key);
    return to === from || hasFallen(grid, to) ? to : roll(grid, to, key);
  };
  return { ...rules, roll };
}

function misdrawn(
  isPresent: (grid: Grid, obstacle: Obstacle, x: number, y: number) => boolean,
  moved = (cell: Cell): Cell => cell,
): (board: Board) => Board {
  return (board) =>
    mapGrids(board, (grid) => redrawn(grid, grid.size, (obstacle, x, y) => isPresent(grid, obstacle, x, y), moved));
}

const isOutside = (grid: Grid, tile: number): boolean => !isOnBoard(grid.size, cellOf(grid.size, tile));
const isHole = (grid: Grid, tile: number): boolean => hasFallen(grid, tile) && !isOutside(grid, tile);

export const PAIRS_REMEDY =
  "A ball may have to stay on a cell, or return to it, while the other moves. Keep one table of what is seen, indexed by both cells.";

/** Where two are combined, the later changes the rules that the earlier made. */
export const MISREADINGS: readonly Misreading[] = [
  {
    name: "hole-before-wall",
    belief: "Your program looks for a hole before it looks for a wall.",
    remedy: "The wall counts first, so a hole behind a wall is harmless.",
    rules: fallingThrough(isHole),
  },
  {
    name: "edge-before-wall",
    belief: "Your program looks for the edge of the board before it looks for a wall.",
    remedy: "The wall counts first: a wall on the edge keeps the ball in place, and the other ball still moves.",
    rules: fallingThrough(isOutside),
  },
  {
    name: "holes-block",
    belief: "Your program treats a hole as a wall that stops the ball.",
    remedy: "A ball that enters a hole falls, and the game is lost. That move cannot be made.",
    rules: holding((grid, _, to) => isHole(grid, to)),
  },
  {
    name: "holes-ignored",
    belief: "Your program lets a ball roll over holes.",
    remedy: "A ball that enters a hole falls, and the game is lost.",
    seen: misdrawn((grid, obstacle, x, y) => obstacle !== HOLE && hasObstacleAt(grid, obstacle, x, y)),
  },
  {
    name: "edge-blocks",
    belief: "Your program treats the edge of the board as a wall.",
    remedy:
      "The edge stops a ball only where the input puts a wall. Anywhere else the ball falls off, and the game is lost.",
    rules: holding((grid, _, to) => isOutside(grid, to)),
  },
  {
    name: "sticky-flags",
    belief: "Your program keeps a ball on its flag once it gets there.",
    remedy: "A flag does not hold a ball. Both balls must stand on their flags after the same press.",
    rules: holding((grid, from) => from === grid.flag),
  },
  {
    name: "swapped-axes",
    belief: "Your program reads each pair as row,column.",
    remedy: "A pair is column,row: x counts from the left and y from the top.",
    twin: {
      name: "swapped-walls",
      belief: "Or it takes h_wall for v_wall and v_wall for h_wall, which gives the same answers.",
      remedy: "h_wall x,y is above the cell x,y and v_wall x,y is to its left.",
    },
    seen: misdrawn(
      (grid, obstacle, x, y) => hasObstacleAt(grid, obstacle, y, x),
      ([x, y]) => [y, x],
    ),
  },
  {
    name: "walls-far-side",
    belief: "Your program puts each wall below or to the right of its cell.",
    remedy: "h_wall x,y is above the cell x,y and v_wall x,y is to its left. SIZE+1 names the bottom and right edges.",
    seen: misdrawn((grid, obstacle, x, y) =>
      hasObstacleAt(grid, obstacle, obstacle === WALL_LEFT ? x - 1 : x, obstacle === WALL_ABOVE ? y - 1 : y),
    ),
  },
  {
    name: "both-stop",
    belief: "Your program moves neither ball when a wall stops one of them.",
    remedy: "A wall stops only the ball that meets it. The other ball still moves.",
    // A ball that stays in place is on a cell that it has seen, so such a search never makes that move.
    twin: {
      name: "cells-not-pairs",
      belief:
        "Or it remembers the cells that each ball has been on, not the pairs of cells, which gives the same answers.",
      remedy: PAIRS_REMEDY,
    },
    rules: (rules) => ({ ...rules, bothStop: true }),
  },
  {
    name: "either-ball",
    belief: "Your program wins as soon as either ball is on its flag.",
    remedy: "Both balls must stand on their flags after the same press.",
    rules: (rules) => ({ ...rules, ballsToWin: 1 }),
  },
  {
    name: "balls-slide",
    belief: "Your program lets a ball slide until it meets a wall.",
    remedy: "One press moves each ball one cell at most.",
    rules: sliding,
  },
  {
    name: "one-too-many",
    belief: "Your program's lengths are always one too many.",
    remedy: "Count presses, not positions: the start is at distance 0.",
    surplus: 1,
  },
  {
    name: "one-too-few",
    belief: "Your program's lengths are always one too few.",
    remedy: "The press that puts the balls on their flags counts too.",
    surplus: -1,
  },
];

/** The answer of a program that has all these misreadings and no other fault. Nothing stands for OOPS. */
export function lengthUnder(board: Board, misreadings: readonly Misreading[]): number | undefined {
  const { length } = searchVariant(
    misreadings.reduce((seen, misreading) => misreading.seen?.(seen) ?? seen, board),
    misreadings.reduce((rules, misreading) => misreading.rules?.(rules) ?? rules, REAL_RULES),
  );
  return length < 0 ? undefined : misreadings.reduce((sum, { surplus = 0 }) => sum + surplus, length);
}
