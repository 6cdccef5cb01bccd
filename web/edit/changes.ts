// What a change did to a draft, in words.
import { counted } from "../../src/common/wording.js";
import { type Board, cellOf, hasObstacle, SIDES } from "../../src/puzzle/board.js";
import { PIECES } from "../../src/puzzle/checks.js";
import { HOLE } from "../../src/puzzle/constants.js";
import { obstaclesOf } from "../../src/puzzle/obstacles.js";
import { capitalised } from "../state/narration.js";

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

/** Such as "moved the left ball to 2,3". */
function movedPieces(before: Board, after: Board): string[] {
  return SIDES.flatMap((side) =>
    PIECES.flatMap((piece) => {
      const [from, to] = [before, after].map((board) => `${cellOf(board.size, board[side][piece])}`);
      return from === to ? [] : [`moved the ${side} ${piece} to ${to}`];
    }),
  );
}

/** What a change of size took away or moved, or "". */
export function describeCut(before: Board, after: Board): string {
  const [had, has] = [tally(before), tally(after)];
  const lost = wallsAndHoles(had[0] - has[0], had[1] - has[1]);
  const changes = capitalised([lost && `cut off ${lost}`, ...movedPieces(before, after)].filter(Boolean).join(", "));
  const warning =
    after.size < before.size ? " Undo or a larger size restores that only until you reload or leave." : "";
  return changes && `${changes}.${warning}`;
}

/** Such as "added 2 walls, removed 1 hole, moved the left ball to 2,3". The boards have one size. */
export function describeChanges(before: Board, after: Board): string {
  const added = wallsAndHoles(...tally(after, before));
  const removed = wallsAndHoles(...tally(before, after));
  return [added && `added ${added}`, removed && `removed ${removed}`, ...movedPieces(before, after)]
    .filter(Boolean)
    .join(", ");
}
