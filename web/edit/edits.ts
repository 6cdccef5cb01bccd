// Changes to a maze in the editor. Each leaves it valid, so a draft can always be saved, played and shared.

import { centreOf, type Point } from "../../src/draw/shapes.js";
import {
  type Board,
  cellOf,
  copyGrid,
  type Grid,
  hasObstacle,
  type Obstacle,
  type Side,
  setObstacle,
  tileAt,
  withGrid,
} from "../../src/puzzle/board.js";
import type { Piece } from "../../src/puzzle/checks.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../../src/puzzle/constants.js";
import { type Area, isInArea } from "../board/camera.js";

export type Tool = "wall" | "hole" | Piece;

export type Edit =
  | { readonly tile: number; readonly obstacle: Obstacle; readonly isPresent: boolean }
  | { readonly tile: number; readonly piece: Piece };

/** In cells: how near its centre a piece is picked up, and the spacing at which a quick drag's gaps are filled. */
const PIECE_REACH = 0.38;
const DRAG_STEP = 0.15;
/** In cells: how near a corner a press could mean any of its walls, and how far it must then go to choose one. */
const CORNER_REACH = 0.3;

export function toggle(grid: Grid, tile: number, obstacle: Obstacle): Edit {
  return { tile, obstacle, isPresent: !hasObstacle(grid, tile, obstacle) };
}

/** Returns the same board if the edit changes nothing, or would put a hole under a piece. */
export function applyEdit(board: Board, side: Side, edit: Edit): Board {
  const grid = copyGrid(board[side]);
  const { tile } = edit;
  if ("piece" in edit) {
    if (grid[edit.piece] === tile) return board;
    grid[edit.piece] = tile;
    setObstacle(grid, tile, HOLE, false);
  } else {
    const isUnderPiece = edit.obstacle === HOLE && (tile === grid.ball || tile === grid.flag);
    if (isUnderPiece || hasObstacle(grid, tile, edit.obstacle) === edit.isPresent) return board;
    setObstacle(grid, tile, edit.obstacle, edit.isPresent);
  }
  return withGrid(board, side, grid);
}

function tileUnder(size: number, [x, y]: Point): number {
  const within = (value: number): number => Math.max(1, Math.min(size, Math.ceil(value)));
  return tileAt(size, within(x), within(y));
}

/** The nearest wall's place, and how far the point is from its line and from its middle. */
function wallNear(
  size: number,
  point: Point,
): { tile: number; obstacle: Obstacle; offLine: number; offMiddle: number } {
  const cell = cellOf(size, tileUnder(size, point));
  const [x, y] = point.map((value) => Math.max(0, Math.min(size, value)));
  const [offX, offY] = [x, y].map((value) => Math.abs(value - Math.round(value)));
  if (offX < offY)
    return {
      tile: tileAt(size, Math.round(x) + 1, cell[1]),
      obstacle: WALL_LEFT,
      offLine: offX,
      offMiddle: 0.5 - offY,
    };
  return { tile: tileAt(size, cell[0], Math.round(y) + 1), obstacle: WALL_ABOVE, offLine: offY, offMiddle: 0.5 - offX };
}

/** The ball or the flag that a press picks up. Of two on one cell, the tool's comes first. */
function pieceAt(grid: Grid, tool: Tool, point: Point): Piece | undefined {
  const tile = tileUnder(grid.size, point);
  const [x, y] = centreOf(grid.size, tile);
  // The wall tool still reaches the walls around a piece.
  if (tool === "wall" && Math.hypot(point[0] - x, point[1] - y) > PIECE_REACH) return undefined;
  return (tool === "flag" ? (["flag", "ball"] as const) : (["ball", "flag"] as const)).find(
    (piece) => grid[piece] === tile,
  );
}

/** The corner of the grid that a point is close to, if any. */
function cornerNear(size: number, point: Point): Point | undefined {
  const [x, y] = point.map((value) => Math.max(0, Math.min(size, Math.round(value))));
  return Math.max(Math.abs(point[0] - x), Math.abs(point[1] - y)) < CORNER_REACH ? [x, y] : undefined;
}

function firstEdit(grid: Grid, tool: Tool, point: Point): Edit {
  const tile = tileUnder(grid.size, point);
  if (tool === "hole") return toggle(grid, tile, HOLE);
  if (tool !== "wall") return { tile, piece: tool };
  const wall = wallNear(grid.size, point);
  return toggle(grid, wall.tile, wall.obstacle);
}

/** One press and drag. It builds a board of its own, so it can be shown as it goes and still be dropped whole. */
export class Stroke {
  board: Board;
  /** Undefined while a press on a corner has not yet shown which wall it means. */
  private first: Edit | undefined;
  private readonly corner: Point | undefined;
  private at: Point;

  constructor(
    readonly base: Board,
    private readonly side: Side,
    private readonly tool: Tool,
    private readonly start: Point,
    /** Nothing outside it is changed. */
    private readonly inView: Area,
  ) {
    this.board = base;
    this.at = start;
    const piece = pieceAt(base[side], tool, start);
    this.corner = tool === "wall" && !piece ? cornerNear(base.size, start) : undefined;
    if (!this.corner) this.begin(piece ? { piece, tile: base[side][piece] } : firstEdit(base[side], tool, start));
  }

  /** A drag goes on as it began: adding, removing or carrying. */
  moveTo(to: Point): void {
    const from = this.at;
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / DRAG_STEP);
    for (let step = 1; step <= steps; step++) {
      const along = (axis: number): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      this.visit([along(0), along(1)]);
    }
    this.at = to;
  }

  /** The board once the pointer is lifted. A tap on the flag with the ball tool, or the reverse, puts both there. */
  finish(): Board {
    const { first, tool, base, side, start, at } = this;
    if (!first) {
      const isTap = Math.hypot(at[0] - start[0], at[1] - start[1]) < CORNER_REACH;
      if (isTap) this.begin(firstEdit(base[side], tool, start));
    } else if (this.board === base && tileUnder(base.size, at) === first.tile && (tool === "ball" || tool === "flag"))
      return applyEdit(base, side, { tile: first.tile, piece: tool });
    return this.board;
  }

  private begin(edit: Edit): void {
    this.first = edit;
    this.apply(edit);
  }

  private apply(edit: Edit): void {
    // The pointer is in view, but the wall that is nearest to it need not be.
    if ("obstacle" in edit && edit.obstacle !== HOLE) {
      const [x, y] = cellOf(this.base.size, edit.tile);
      const [least, most] = this.inView;
      const [axis, line] = edit.obstacle === WALL_LEFT ? [0, x - 1] : [1, y - 1];
      if (line < least[axis] || line > most[axis]) return;
    }
    this.board = applyEdit("piece" in edit ? this.base : this.board, this.side, edit);
  }

  /** Begins with the wall that runs from the corner in the direction of the drag, once that is clear. */
  private leaveCorner([x, y]: Point, point: Point): void {
    const { base, side, start } = this;
    const [across, down] = [point[0] - start[0], point[1] - start[1]];
    if (Math.hypot(across, down) < CORNER_REACH) return;
    const middle: Point =
      Math.abs(across) > Math.abs(down) ? [x + Math.sign(across) / 2, y] : [x, y + Math.sign(down) / 2];
    if (middle.every((value) => value >= 0 && value <= base.size)) this.begin(firstEdit(base[side], "wall", middle));
  }

  private visit(point: Point): void {
    if (!isInArea(this.inView, point)) return;
    const { first, base, side } = this;
    const tile = tileUnder(base.size, point);
    if (!first) this.leaveCorner(this.corner as Point, point);
    else if ("piece" in first) {
      // A piece carried across a hole passes over it.
      if (!hasObstacle(base[side], tile, HOLE) || tile === first.tile) this.apply({ ...first, tile });
    } else if (first.obstacle === HOLE) this.apply({ ...first, tile });
    else {
      // Only near a wall's middle, so that a drag along one line leaves the lines that cross it alone.
      const { offLine, offMiddle, ...wall } = wallNear(base.size, point);
      if (offLine < 0.25 && offMiddle < 0.2) this.apply({ ...first, ...wall });
    }
  }
}
