// What a player has done, by level code, so that it outlives any change to the campaign's order.
import { load, type Revive, save } from "./store.js";

export interface Progress {
  /** The shortest win so far. */
  readonly best: string | null;
  /** The game under way. */
  readonly moves: string;
}

const isMoves = (value: unknown): value is string => typeof value === "string" && /^[DLRU]*$/.test(value);
const reviveProgress: Revive<Progress> = ({ best, moves }) =>
  isMoves(moves) && (best === null || isMoves(best)) ? { best, moves } : undefined;
const revivePlace: Revive<string> = ({ place }) => (typeof place === "string" ? place : undefined);

export function progressOn(code: string): Progress {
  return load(`progress:${code}`, reviveProgress) ?? { best: null, moves: "" };
}

export function saveMoves(code: string, moves: string, isWin: boolean): void {
  // Read again first: another tab may have done better meanwhile.
  const { best } = progressOn(code);
  const isBest = isWin && (best === null || moves.length < best.length);
  save(`progress:${code}`, reviveProgress, { best: isBest ? moves : best, moves: isWin ? "" : moves });
}

/** The part of the address after #, for the level last played. */
export function lastPlace(): string | undefined {
  return load("last", revivePlace);
}

export function saveLastPlace(place: string): void {
  save("last", revivePlace, { place });
}
