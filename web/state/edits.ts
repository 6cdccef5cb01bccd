// Changes to a maze in the editor. Each leaves it valid, so a draft can always be saved, played and shared.

import type { Point } from "../../src/draw/shapes.js";
import {
  type Board,
  cellOf,
  copyGrid,
  type Grid,
  hasMark,
  type Mark,
  type Side,
  setMark,
  tileAt,
  withGrid,
} from "../../src/puzzle/board.js";
import type { Piece } from "../../src/puzzle/checks.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../../src/puzzle/constants.js";

export type Tool = "wall" | "hole" | Piece;

export type Edit =
  | { readonly tile: number; readonly mark: Mark; readonly isPresent: boolean }
  | { readonly tile: number; readonly piece: Piece };

export function toggle(grid: Grid, tile: number, mark: Mark): Edit {
  return { tile, mark, isPresent: !hasMark(grid, tile, mark) };
}

/** Returns the same board if the edit changes nothing, or would put a hole under a piece. */
export function applyEdit(board: Board, side: Side, edit: Edit): Board {
  const grid = copyGrid(board[side]);
  const { tile } = edit;
  if ("piece" in edit) {
    if (grid[edit.piece] === tile) return board;
    grid[edit.piece] = tile;
    setMark(grid, tile, HOLE, false);
  } else {
    const isUnderPiece = edit.mark === HOLE && (tile === grid.ball || tile === grid.flag);
    if (isUnderPiece || hasMark(grid, tile, edit.mark) === edit.isPresent) return board;
    setMark(grid, tile, edit.mark, edit.isPresent);
  }
  return withGrid(board, side, grid);
}

function tileUnder(size: number, [x, y]: Point): number {
  const within = (value: number): number => Math.max(1, Math.min(size, Math.ceil(value)));
  return tileAt(size, within(x), within(y));
}

/** The nearest wall's place, and how far the point is from its line and from its middle. */
function wallNear(size: number, point: Point): { tile: number; mark: Mark; offLine: number; offMiddle: number } {
  const cell = cellOf(size, tileUnder(size, point));
  const [x, y] = point.map((value) => Math.max(0, Math.min(size, value)));
  const [offX, offY] = [x, y].map((value) => Math.abs(value - Math.round(value)));
  if (offX < offY)
    return { tile: tileAt(size, Math.round(x) + 1, cell[1]), mark: WALL_LEFT, offLine: offX, offMiddle: 0.5 - offY };
  return { tile: tileAt(size, cell[0], Math.round(y) + 1), mark: WALL_ABOVE, offLine: offY, offMiddle: 0.5 - offX };
}

/** What a press at a point does. A press on a ball or a flag picks it up, whatever the tool. */
export function editAt(grid: Grid, tool: Tool, point: Point): Edit {
  const tile = tileUnder(grid.size, point);
  const wall = wallNear(grid.size, point);
  if (tool === "ball" || tool === "flag") return { tile, piece: tool };
  if (tool === "wall" && wall.offLine < 0.25) return toggle(grid, wall.tile, wall.mark);
  if (tile === grid.ball || tile === grid.flag) return { tile, piece: tile === grid.ball ? "ball" : "flag" };
  return tool === "wall" ? toggle(grid, wall.tile, wall.mark) : toggle(grid, tile, HOLE);
}

/** A drag goes on as it began: adding, removing or carrying. */
export function continueEdit(first: Edit, size: number, point: Point): Edit | undefined {
  if ("piece" in first || first.mark === HOLE) return { ...first, tile: tileUnder(size, point) };
  // Only near a wall's middle, so that a drag along one line leaves the lines that cross it alone.
  const { tile, mark, offLine, offMiddle } = wallNear(size, point);
  return offLine < 0.25 && offMiddle < 0.2 ? { tile, mark, isPresent: first.isPresent } : undefined;
}
