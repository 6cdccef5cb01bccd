// Every unfinished game, found from the stored progress alone: it does not matter where its puzzle came from.
import { counted } from "../../src/common/wording.js";
import { DIFFICULTIES } from "../../src/generate/kinds.js";
import { isPractice } from "../state/game.js";
import { BOOKMARKS } from "../storage/bookmarks.js";
import { continues, isUnderWay, listed, type SavedGame } from "../storage/games.js";
import { PROGRESS, progressOn, updateProgress } from "../storage/progress.js";
import type { Store } from "../storage/store.js";
import type { Lists } from "./catalog.js";
import { type Level, levelAt } from "./places.js";

export interface GameUnderWay {
  readonly code: string;
  readonly title: string;
  readonly moves: string;
  /** How far it has got, in words. */
  readonly standing: string;
  readonly place: string;
  /** Ends the game and keeps the best result. Returns the way to bring the game back. */
  dismiss(): () => void;
}

/** With no game, it ends the offer of a level that was never begun. */
function dismiss(store: Store, code: string, game?: SavedGame): () => void {
  const { games, playedAt } = progressOn(store, code);
  // An exact copy goes too, or it would take the game's place in Levels as if nothing had happened.
  const gone = games.filter((each) => game && isUnderWay(each) && each.moves === game.moves && continues(each, game));
  updateProgress(store, code, {
    games: games.filter((each) => !gone.includes(each)),
    playedAt: playedAt || Date.now(),
  });
  return () => {
    const now = [...progressOn(store, code).games];
    if (game) now.splice(games.indexOf(game), 0, game);
    updateProgress(store, code, { games: now, playedAt });
  };
}

function offerOf(store: Store, { code, title, place }: Level, game?: SavedGame): GameUnderWay {
  const moves = game?.moves ?? "";
  const standing = game ? `${isPractice(game) ? "practice, " : ""}${counted(moves.length, "move")}` : "not begun";
  const number = game ? `&game=${progressOn(store, code).games.indexOf(game) + 1}` : "";
  return { code, title, moves, standing, place: place + number, dismiss: () => dismiss(store, code, game) };
}

/** The latest first. */
export function gamesUnderWay(store: Store, lists: Lists): GameUnderWay[] {
  // Version 1 of the progress has no difficulty. The latest endless level of each had a bookmark instead.
  const bookmarked = DIFFICULTIES.flatMap(
    (each) => levelAt(store.get(BOOKMARKS, `:${each}`)?.place ?? "", lists, store) ?? [],
  );
  const games = store
    .entries(PROGRESS)
    .filter(([, { games }]) => games.some(isUnderWay))
    .sort(([, a], [, b]) => b.playedAt - a.playedAt)
    .flatMap(([code, progress]) => {
      const endless = progress.endless || bookmarked.find((level) => level.code === code)?.endless;
      const level = levelAt(`level=${code}&endless=${endless ?? ""}`, lists, store);
      return level ? listed(progress.games).map((game) => offerOf(store, level, game)) : [];
    });
  // Such a level is listed before its first move too, until it is played or dismissed.
  const unbegun = bookmarked.filter(({ code }) => {
    const { best, playedAt, games } = progressOn(store, code);
    return best === null && playedAt === 0 && !games.some(isUnderWay);
  });
  return [...games, ...unbegun.map((level) => offerOf(store, level))];
}
