import { countPositions, countRoutes, type PositionCounts } from "../search/counts.js";
import type { DistanceTable } from "../search/state-distances.js";
import { difficultyOf, measuresIn } from "./difficulty.js";
import type { Difficulty } from "./kinds.js";

/** All that is measured of a puzzle. The figures that need a route are null if it has no solution. */
export interface Figures extends PositionCounts {
  /** The least number of moves that wins. */
  readonly length: number | null;
  /** How many different routes have that length. */
  readonly routeCount: bigint;
  /** Moves of the first shortest route on which a wall holds one ball while the other rolls. */
  readonly oneBallMoves: number | null;
  /** How far the length exceeds that of the longer maze played alone. */
  readonly excess: number | null;
  /** Keys, at positions along that route, after which no win remains. Falls count. */
  readonly deadEnds: number | null;
  /** The grade whose length and measures the puzzle meets, if there is one. */
  readonly difficulty: Difficulty | null;
}

export function figuresIn(table: DistanceTable): Figures {
  const found = measuresIn(table);
  return {
    length: found?.length ?? null,
    routeCount: countRoutes(table),
    ...countPositions(table),
    oneBallMoves: found?.oneBallMoves ?? null,
    excess: found?.excess ?? null,
    deadEnds: found?.deadEnds ?? null,
    difficulty: found ? difficultyOf(found) : null,
  };
}

/** JSON has no number that holds every count of routes, so there the count is a string of digits. */
export type JsonFigures = Omit<Figures, "routeCount"> & { readonly routeCount: string };

export function figuresForJson(figures: Figures): JsonFigures {
  return { ...figures, routeCount: String(figures.routeCount) };
}
