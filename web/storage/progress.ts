// What a player has done on each level. It is stored by level code, so that it outlives any change to a list.
import { isAmong, isMoves, isSound, type SavedGame } from "./games.js";
import type { Fields, RecordKind, Store } from "./store.js";

export interface Progress {
  /** The shortest win so far. */
  readonly best: string | null;
  /** The latest first. If that one is over or has no moves, the player stands at the start. */
  readonly games: readonly SavedGame[];
  /** Shown if the level is in no list. Empty if it has none. */
  readonly title: string;
  /** The difficulty of an endless level, or "". */
  readonly endless: string;
  readonly playedAt: number;
}

const UNPLAYED: Progress = { best: null, games: [], title: "", endless: "", playedAt: 0 };

export function shorterWin(one: string | null, other: string | null): string | null {
  return one === null || (other !== null && other.length < one.length) ? other : one;
}

/** Does to `mine` what another tab has done since `base`. A game that both have changed is kept in both forms. */
function merge(mine: Progress, theirs: Progress, base: Progress = UNPLAYED): Progress {
  const kept = mine.games.filter((game) => isAmong(theirs.games, game) || !isAmong(base.games, game));
  const gained = theirs.games.filter((game) => !isAmong(base.games, game) && !isAmong(kept, game));
  return { ...mine, best: shorterWin(mine.best, theirs.best), games: [...kept, ...gained] };
}

/** docs/game-reference.md gives each version's fields. */
function gamesIn({ version, games, moves, practice = "", restarted = [] }: Fields): SavedGame[] {
  if (version === 4) return games as SavedGame[];
  const own = (moves: string, isRestarted: boolean): Fields => ({ moves, ownMoves: moves.length, isRestarted });
  const inVersion3 =
    version === 3
      ? (games as Fields[])
      : [
          own(moves as string, false),
          ...(practice === "" ? [] : [{ moves: practice, ownMoves: 0, isRestarted: false }]),
          ...(restarted as string[]).map((each) => own(each, true)).reverse(),
        ];
  return inVersion3.map(({ moves, ownMoves, isRestarted }, index) => {
    const state = isRestarted === true ? "restarted" : isRestarted === false && "playing";
    return { id: `${index + 1}`, moves, ownMoves, state } as SavedGame;
  });
}

export const PROGRESS: RecordKind<Progress> = {
  name: "progress:",
  version: 4,
  warnsIfUnsaved: true,
  read(stored) {
    const { best, title = "", endless = "", playedAt = 0 } = stored;
    const games = gamesIn(stored);
    const areLabelsSound = typeof title === "string" && typeof endless === "string" && typeof playedAt === "number";
    if (!games.every(isSound) || !areLabelsSound || !(best === null || isMoves(best))) return undefined;
    return { best, games, title, endless, playedAt };
  },
  merge,
};

/** The game that one tab last showed on a level. It is kept in that tab's own storage. */
export const TAB_GAMES: RecordKind<SavedGame & { readonly isOnScreen?: boolean }> = {
  name: "game:",
  version: 1,
  read: ({ version, ...game }) => [game as unknown as SavedGame].find(isSound),
};

export function progressOn(store: Store, code: string): Progress {
  return store.get(PROGRESS, code) ?? UNPLAYED;
}

/** A `best` that is no better than the stored one is ignored. */
export function updateProgress(store: Store, code: string, change: Partial<Progress>): void {
  const base = progressOn(store, code);
  store.put(PROGRESS, code, { ...base, ...change, best: shorterWin(base.best, change.best ?? null) }, { base });
}
