// A level's list of games, the latest first. No game changes or removes another: one that is continued is only hidden.
import { isPractice, type Moves } from "../state/game.js";

export interface SavedGame extends Moves {
  /** It stays the same from move to move. */
  readonly id: string;
  /** Undo can bring back a restarted game. A won one only tells other tabs that it is over. */
  readonly state: "playing" | "restarted" | "won";
}

export const MOST_GAMES = 20;

export const isUnderWay = ({ moves, state }: SavedGame): boolean => moves !== "" && state === "playing";

/** Whether a game is of another's kind, and goes the whole way of it. */
export function continues(game: Moves, earlier: Moves): boolean {
  return isPractice(game) === isPractice(earlier) && game.moves.startsWith(earlier.moves);
}

export function isAmong(games: readonly SavedGame[], { id, moves, ownMoves, state }: SavedGame): boolean {
  return games.some(
    (each) => each.id === id && each.moves === moves && each.ownMoves === ownMoves && each.state === state,
  );
}

/** The games under way that no other hides. Of two that are alike, the latest is listed. */
export function listed(games: readonly SavedGame[]): SavedGame[] {
  return games
    .filter(isUnderWay)
    .filter(
      (game, index, all) =>
        !all.some((other, at) => continues(other, game) && (at < index || other.moves !== game.moves)),
    );
}

const listedOwn = (games: readonly SavedGame[]): SavedGame[] => listed(games).filter((game) => !isPractice(game));

/** What a full list keeps: first the player's own games, then practice, restarted, hidden and won ones. */
export function worthKeeping(games: readonly SavedGame[], room = MOST_GAMES): SavedGame[] {
  const restarted = games.filter(({ state }) => state === "restarted");
  const byWorth = new Set([...listedOwn(games), ...listed(games), ...restarted, ...games.filter(isUnderWay), ...games]);
  const kept = [...byWorth].slice(0, room);
  return games.filter((game) => kept.includes(game));
}

/** A practice game overfills the list sooner than push out one of the player's own. */
export function withRoomFor(game: SavedGame, games: readonly SavedGame[]): SavedGame[] {
  return worthKeeping(games, Math.max(MOST_GAMES - 1, isPractice(game) ? listedOwn(games).length : 0));
}

export const isMoves = (value: unknown): value is string => typeof value === "string" && !/[^DLRU]/.test(value);

export function isSound({ id, moves, ownMoves, state }: SavedGame): boolean {
  const isCount = Number.isInteger(ownMoves) && ownMoves >= 0 && ownMoves <= moves.length;
  return typeof id === "string" && isMoves(moves) && isCount && ["playing", "restarted", "won"].includes(state);
}
