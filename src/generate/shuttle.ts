// A shuttle is a puzzle whose answer grows as size⁴. One maze is a long track. The other is a chain of gates, whose
// keys are safe only at the track's ends, so that each gate costs a whole run along the track.
// This file has the plain shuttle, and ratchet.ts the dense one. docs/generate.md has pictures of both.
import { type Board, boardOf, type Grid, type Obstacle } from "../puzzle/board.js";
import { HOLE, WALL_ABOVE } from "../puzzle/constants.js";
import { drawn } from "../puzzle/reshape.js";
import { ratchetGates, staircaseTrack } from "./ratchet.js";

/** Below this size, annealing does better from random mazes. */
export const SMALLEST_SHUTTLE = 7;
/** Below this size, the ends of the dense shuttle's bands take too much of its room. */
const SMALLEST_DENSE_SHUTTLE = 14;

/**
 * The track winds along the odd rows between holes, so it never goes more than two steps down or up.
 * Only the walls under its first three cells allow DDD, and only those over its last three UUU.
 *
 *     _ _ _ . . . . . .
 *     # # # # # # # # .
 *     . . . . . . . . .
 *     . # # # # # _ _ _
 *     . . . . . . . . F
 */
function rowTrack(size: number): Grid {
  const lastRow = size % 2 === 1 ? size : size - 1;
  const endOfRow = (y: number): number => (y % 4 === 1 ? size : 1);
  const isPresent = (obstacle: Obstacle, x: number, y: number): boolean => {
    if (obstacle === HOLE) return y > lastRow || (y % 2 === 0 && x !== endOfRow(y - 1));
    if (obstacle === WALL_ABOVE) return (y === 2 && x <= 3) || (y === lastRow && Math.abs(x - endOfRow(y)) < 3);
    return y % 2 === 1 && y <= lastRow && (x === 1 || x === size + 1);
  };
  return drawn(size, isPresent, [1, 1], [endOfRow(lastRow), lastRow]);
}

/**
 * Bands of four rows. Each odd column is a gate: with holes on both sides, it takes DDD or UUU and no key between.
 * They lead down and up by turns, through walled rooms of three cells where the ball can wait out a run.
 *
 *     . # . . . # . . .
 *     . # . # . # . # .
 *     . # . # . # . # .
 *     . . . # . . . # .     and down into the next band, which goes back to the left
 */
function columnGates(size: number): Grid {
  const lastColumn = size - ((size - 1) % 4);
  const lastRow = size - (size % 4);
  const isRightward = (y: number): boolean => (y - 1) % 8 < 4;
  const isRoomCentre = (x: number, y: number): boolean =>
    x > 1 && x < lastColumn && y <= lastRow && x % 2 === 0 && y % 4 === ((x % 4 === 2) === isRightward(y) ? 0 : 1);
  const isRoom = (x: number, y: number): boolean => [x - 1, x, x + 1].some((column) => isRoomCentre(column, y));
  const flagColumn = isRightward(lastRow) ? lastColumn : 1;
  const isPresent = (obstacle: Obstacle, x: number, y: number): boolean => {
    if (obstacle === HOLE) return x > lastColumn || y > lastRow || (x % 2 === 0 && !isRoomCentre(x, y));
    if (obstacle === WALL_ABOVE)
      return y % 4 === 1 && (isRoom(x, y) || isRoom(x, y - 1) || (x === flagColumn && y === lastRow + 1));
    const isBesideFlag = y === lastRow && (x === flagColumn || x === flagColumn + 1);
    return isRoomCentre(x + 1, y) || isRoomCentre(x - 2, y) || isBesideFlag;
  };
  return drawn(size, isPresent, [1, 1], [flagColumn, lastRow]);
}

/** The flags are in place. The balls are not: they belong at the farthest start, which `scored` finds. */
export function shuttle(size: number): Board {
  return size < SMALLEST_DENSE_SHUTTLE
    ? boardOf(columnGates(size), rowTrack(size))
    : boardOf(ratchetGates(size), staircaseTrack(size));
}
