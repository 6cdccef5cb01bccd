// What a player has done, by level code so that it outlives any change to a list, and where they left off.
import type { Shelf, Store } from "./store.js";

export interface LevelResult {
  /** The shortest win so far. */
  readonly best: string | null;
  /** The game under way. */
  readonly moves: string;
}

const isMoves = (value: unknown): value is string => typeof value === "string" && !/[^DLRU]/.test(value);

export function shorterWin(one: string | null, other: string | null): string | null {
  return one === null || (other !== null && other.length < one.length) ? other : one;
}

export const RESULTS: Shelf<LevelResult> = {
  name: "progress:",
  version: 1,
  isWork: true,
  revive: ({ best, moves }) => (isMoves(moves) && (best === null || isMoves(best)) ? { best, moves } : undefined),
  merge: (mine, theirs) => ({ best: shorterWin(theirs.best, mine.best), moves: mine.moves }),
};

export function resultOn(store: Store, code: string): LevelResult {
  return store.get(RESULTS, code) ?? { best: null, moves: "" };
}

export function saveMoves(store: Store, code: string, moves: string, isWin: boolean): void {
  const { best } = resultOn(store, code);
  store.put(RESULTS, code, isWin ? { best: shorterWin(best, moves), moves: "" } : { best, moves });
}

export interface Bookmark {
  /** The part of an address after #. */
  readonly place: string;
}

/** The ids are "" for the level last played, ":DIFFICULTY" for an endless one, and ":file:HASH" beside a served file. */
export const BOOKMARKS: Shelf<Bookmark> = {
  name: "last",
  version: 1,
  isWork: false,
  revive: ({ place }) => (typeof place === "string" ? { place } : undefined),
  merge: (mine) => mine,
};
