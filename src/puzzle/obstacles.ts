// The walls and holes of both mazes, as one list.
import {
  type Board,
  copyGrid,
  hasObstacle,
  mapGrids,
  OBSTACLES,
  placesFor,
  SIDES,
  type Side,
  setObstacle,
} from "./board.js";

export interface Placed {
  readonly side: Side;
  readonly obstacle: number;
  readonly tile: number;
}

export function obstaclesOf(board: Board): Placed[] {
  return SIDES.flatMap((side) =>
    OBSTACLES.flatMap((obstacle) =>
      placesFor(board.size, obstacle)
        .filter((tile) => hasObstacle(board[side], tile, obstacle))
        .map((tile) => ({ side, obstacle, tile })),
    ),
  );
}

export function withoutObstacles(board: Board, obstacles: readonly Placed[]): Board {
  const result = mapGrids(board, copyGrid);
  for (const { side, obstacle, tile } of obstacles) setObstacle(result[side], tile, obstacle, false);
  return result;
}
