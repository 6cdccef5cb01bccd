// What a change did to a draft, in words.
import { counted } from "../../src/common/wording.js";
import { type Board, cellOf, hasObstacle, SIDES } from "../../src/puzzle/board.js";
import { PIECES } from "../../src/puzzle/checks.js";
import { HOLE } from "../../src/puzzle/constants.js";
import { obstaclesOf } from "../../src/puzzle/obstacles.js";

/** Such as "3 walls and 1 hole", or "". */
function wallsAndHoles(walls: number, holes: number): string {
  return [walls > 0 && counted(walls, "wall"), holes > 0 && counted(holes, "hole")].filter(Boolean).join(" and ");
}

/** How many walls and holes a board has, leaving out those that `except`, of the same size, has too. */
function tally(board: Board, except?: Board): [walls: number, holes: number] {
  const all = obstaclesOf(board).filter(
    ({ side, tile, obstacle }) => !except || !hasObstacle(except[side], tile, obstacle),
  );
  const holes = all.filter(({ obstacle }) => obstacle === HOLE).length;
  return [all.length - holes, holes];
}

/** What a change of size took away, or "". */
export function describeCut(before: Board, after: Board): string {
  const [had, has] = [tally(before), tally(after)];
  const lost = wallsAndHoles(had[0] - has[0], had[1] - has[1]);
  return lost && `Cut off ${lost}. Undo or a larger size restores that only until you reload or leave.`;
}

/** Such as "added 2 walls, removed 1 hole, moved the left ball to 2,3". The boards have one size. */
export function describeChanges(before: Board, after: Board): string {
  const added = wallsAndHoles(...tally(after, before));
  const removed = wallsAndHoles(...tally(before, after));
  const moved = SIDES.flatMap((side) =>
    PIECES.filter((piece) => before[side][piece] !== after[side][piece]).map(
      (piece) => `moved the ${side} ${piece} to ${cellOf(after.size, after[side][piece])}`,
    ),
  );
  return [added && `added ${added}`, removed && `removed ${removed}`, ...moved].filter(Boolean).join(", ");
}
