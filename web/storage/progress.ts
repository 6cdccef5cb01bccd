// What a player has done on each level. It is stored by level code, so that it outlives any change to a list.
import type { RecordKind, Store } from "./store.js";

export interface Progress {
  /** The shortest win so far. */
  readonly best: string | null;
  /** The game under way. */
  readonly moves: string;
  /** The games that Restart ended and Undo can bring back, the oldest first. */
  readonly restarted: readonly string[];
  /** A second game under way, which went on from a link's moves or from the solution's. */
  readonly practice: string;
  /** For a level that no list has any longer, or ever had. Empty if it has none. */
  readonly title: string;
  /** The difficulty of an endless level, or "". */
  readonly endless: string;
  readonly playedAt: number;
}

export const NO_GAME = { moves: "", restarted: [], practice: "" };
const UNPLAYED: Progress = { best: null, ...NO_GAME, title: "", endless: "", playedAt: 0 };

const isMoves = (value: unknown): value is string => typeof value === "string" && !/[^DLRU]/.test(value);

export function shorterWin(one: string | null, other: string | null): string | null {
  return one === null || (other !== null && other.length < one.length) ? other : one;
}

export const PROGRESS: RecordKind<Progress> = {
  name: "progress:",
  version: 2,
  isWork: true,
  // Version 1 has only `best` and `moves`.
  read({ best, moves, restarted = [], practice = "", title = "", endless = "", playedAt = 0 }) {
    const areGamesSound = isMoves(moves) && isMoves(practice) && Array.isArray(restarted) && restarted.every(isMoves);
    const areLabelsSound = typeof title === "string" && typeof endless === "string" && typeof playedAt === "number";
    if (!areGamesSound || !areLabelsSound || !(best === null || isMoves(best))) return undefined;
    return { best, moves, restarted, practice, title, endless, playedAt };
  },
  merge: (mine, theirs) => ({ ...mine, best: shorterWin(theirs.best, mine.best) }),
};

export function progressOn(store: Store, code: string): Progress {
  return store.get(PROGRESS, code) ?? UNPLAYED;
}

export function isUnderWay({ moves, restarted, practice }: Progress): boolean {
  return moves !== "" || restarted.length > 0 || practice !== "";
}

/** A `best` that is no better than the stored one is ignored. */
export function updateProgress(store: Store, code: string, change: Partial<Progress>): void {
  const before = progressOn(store, code);
  store.put(PROGRESS, code, { ...before, ...change, best: shorterWin(before.best, change.best ?? null) });
}
