// What a player has done on each level. It is stored by level code, so that it outlives any change to a list.
//
// A record holds a short list of games, and nothing overwrites one. Wherever a game comes from, it joins the list, and
// takes the place only of the games that it continues.
import { isPractice, type Moves } from "../state/game.js";
import type { Fields, RecordKind, Store } from "./store.js";

export interface SavedGame extends Moves {
  /** Such a game is not under way, but Undo can bring it back. */
  readonly isRestarted: boolean;
}

export interface Progress {
  /** The shortest win so far. */
  readonly best: string | null;
  /** The latest first. One with no moves records that the player stands at the start. */
  readonly games: readonly SavedGame[];
  /** Shown if the level is in no list. Empty if it has none. */
  readonly title: string;
  /** The difficulty of an endless level, or "". */
  readonly endless: string;
  readonly playedAt: number;
}

export const MOST_GAMES = 20;
const UNPLAYED: Progress = { best: null, games: [], title: "", endless: "", playedAt: 0 };

export const isUnderWay = ({ moves, isRestarted }: SavedGame): boolean => moves !== "" && !isRestarted;

export function isSameGame(one: SavedGame, other: SavedGame): boolean {
  return one.moves === other.moves && one.ownMoves === other.ownMoves && one.isRestarted === other.isRestarted;
}

/** A practice game never replaces the player's own, and a restarted game never replaces one under way. */
function continues(game: SavedGame, earlier: SavedGame): boolean {
  const isSameKind = isPractice(game) === isPractice(earlier) && (earlier.isRestarted || !game.isRestarted);
  return isSameKind && game.ownMoves >= earlier.ownMoves && game.moves.startsWith(earlier.moves);
}

export function notContinued(games: readonly SavedGame[], by: readonly SavedGame[]): SavedGame[] {
  return games.filter((game) => !by.some((other) => continues(other, game)));
}

/** From a list that is too long, the restarted games go first, and then the oldest. */
function shortened(games: readonly SavedGame[]): readonly SavedGame[] {
  const keepingOrder = [...games.filter((game) => !game.isRestarted), ...games.filter((game) => game.isRestarted)];
  return games.filter((game) => keepingOrder.indexOf(game) < MOST_GAMES);
}

/** Adds games from elsewhere. They come last, unless one of them continues the latest game here. */
function joined(games: readonly SavedGame[], arriving: readonly SavedGame[]): readonly SavedGame[] {
  const added = notContinued(arriving, games);
  const kept = notContinued(games, added);
  return shortened(kept[0] === games[0] ? [...kept, ...added] : [...added, ...kept]);
}

function shorterWin(one: string | null, other: string | null): string | null {
  return one === null || (other !== null && other.length < one.length) ? other : one;
}

/** Adds to `mine` whatever `theirs` has gained since `base`. */
export function mergeProgress(mine: Progress, theirs: Progress, base: Progress = UNPLAYED): Progress {
  const gained = theirs.games.filter((game) => !base.games.some((known) => isSameGame(known, game)));
  return {
    best: shorterWin(mine.best, theirs.best),
    games: joined(mine.games, gained),
    title: mine.title || theirs.title,
    endless: mine.endless || theirs.endless,
    playedAt: mine.playedAt,
  };
}

const isMoves = (value: unknown): value is string => typeof value === "string" && !/[^DLRU]/.test(value);

function isSound({ moves, ownMoves, isRestarted }: SavedGame): boolean {
  const isCount = Number.isInteger(ownMoves) && ownMoves >= 0;
  return isMoves(moves) && isCount && ownMoves <= moves.length && typeof isRestarted === "boolean";
}

/** Version 1 has `moves`, the one game. Version 2 adds `practice`, and `restarted` with the oldest first. */
function gamesBeforeVersion3({ moves, practice = "", restarted = [] }: Fields): SavedGame[] {
  const own = (moves: string, isRestarted: boolean): SavedGame => ({ moves, ownMoves: moves.length, isRestarted });
  return [
    own(moves as string, false),
    ...(practice === "" ? [] : [{ moves: practice as string, ownMoves: 0, isRestarted: false }]),
    ...(restarted as string[]).map((each) => own(each, true)).reverse(),
  ];
}

export const PROGRESS: RecordKind<Progress> = {
  name: "progress:",
  version: 3,
  warnsIfUnsaved: true,
  read(stored) {
    const { best, title = "", endless = "", playedAt = 0 } = stored;
    const games = (stored.version as number) < 3 ? gamesBeforeVersion3(stored) : (stored.games as SavedGame[]);
    const areLabelsSound = typeof title === "string" && typeof endless === "string" && typeof playedAt === "number";
    if (!games.every(isSound) || !areLabelsSound || !(best === null || isMoves(best))) return undefined;
    return { best, games, title, endless, playedAt };
  },
  merge: mergeProgress,
};

export function progressOn(store: Store, code: string): Progress {
  return store.get(PROGRESS, code) ?? UNPLAYED;
}

/** A `best` that is no better than the stored one is ignored. */
export function updateProgress(store: Store, code: string, change: Partial<Progress>): void {
  const base = progressOn(store, code);
  const { best = null, games = base.games } = change;
  const progress = { ...base, ...change, best: shorterWin(base.best, best), games: shortened(games) };
  store.put(PROGRESS, code, progress, { base });
}
