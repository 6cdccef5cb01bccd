// Every unfinished game, found from the stored progress alone: it does not matter where its puzzle came from.
import { counted } from "../../src/common/wording.js";
import { DIFFICULTIES } from "../../src/generate/kinds.js";
import { isPractice } from "../state/game.js";
import { BOOKMARKS } from "../storage/bookmarks.js";
import { isSameGame, isUnderWay, PROGRESS, progressOn, type SavedGame, updateProgress } from "../storage/progress.js";
import type { Store } from "../storage/store.js";
import type { Lists } from "./catalog.js";
import { type Level, levelAt } from "./places.js";

export interface GameUnderWay {
  readonly code: string;
  readonly title: string;
  /** How far it has got, in words. */
  readonly standing: string;
  readonly place: string;
  /** Ends the game and keeps the best result. Returns the way to bring the game back. */
  dismiss(): () => void;
}

function gamesOn(store: Store, { code, title, place }: Level): GameUnderWay[] {
  const { games, playedAt } = progressOn(store, code);
  return games.filter(isUnderWay).map((game) => ({
    code,
    title,
    standing: `${isPractice(game) ? "practice, " : ""}${counted(game.moves.length, "move")}`,
    place: `${place}&game=${games.indexOf(game) + 1}`,
    dismiss() {
      const others = (): SavedGame[] => progressOn(store, code).games.filter((each) => !isSameGame(each, game));
      updateProgress(store, code, { games: others(), playedAt: playedAt || Date.now() });
      return () => {
        const now = others();
        now.splice(games.indexOf(game), 0, game);
        updateProgress(store, code, { games: now });
      };
    },
  }));
}

/** A bookmarked endless level is listed before its first move too, until it is played or dismissed. */
function unbegunGame(store: Store, { code, title, place }: Level): GameUnderWay[] {
  const { best, playedAt, games } = progressOn(store, code);
  if (best !== null || playedAt > 0 || games.some(isUnderWay)) return [];
  const dismiss = (): (() => void) => {
    updateProgress(store, code, { playedAt: Date.now() });
    return () => updateProgress(store, code, { playedAt: 0 });
  };
  return [{ code, title, standing: "not begun", place, dismiss }];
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
      return level ? gamesOn(store, level) : [];
    });
  return [...games, ...bookmarked.flatMap((level) => unbegunGame(store, level))];
}
