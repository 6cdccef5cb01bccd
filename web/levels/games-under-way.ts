// Every unfinished game, found from the stored progress alone: it does not matter where its puzzle came from.
import { DoublemazeError } from "../../src/common/error.js";
import { counted } from "../../src/common/wording.js";
import { DIFFICULTIES } from "../../src/generate/kinds.js";
import { BOOKMARKS } from "../storage/bookmarks.js";
import { isUnderWay, PROGRESS, type Progress, progressOn, updateProgress } from "../storage/progress.js";
import type { Store } from "../storage/store.js";
import type { Lists } from "./catalog.js";
import { type Level, screenFor, withMoves } from "./places.js";

export interface GameUnderWay {
  readonly code: string;
  readonly title: string;
  /** How far it has got, in words. */
  readonly standing: string;
  readonly place: string;
  /** Ends the game and keeps the best result. Returns the way to bring the game back. */
  dismiss(): () => void;
}

function levelAt(place: string, lists: Lists, store: Store): Level | undefined {
  try {
    const screen = screenFor(place, lists, store);
    return screen.name === "play" ? screen.level : undefined;
  } catch (error) {
    if (error instanceof DoublemazeError) return undefined;
    throw error;
  }
}

/** Version 1 of the progress has no difficulty. The latest endless level of each had a bookmark instead. */
function bookmarkedEndless(store: Store, lists: Lists): Level[] {
  return DIFFICULTIES.flatMap((each) => levelAt(store.get(BOOKMARKS, `:${each}`)?.place ?? "", lists, store) ?? []);
}

function gamesOn(store: Store, { code, title, place }: Level, progress: Progress): GameUnderWay[] {
  const { moves, restarted, practice } = progress;
  const game = (standing: string, at: string, ended: Partial<Progress>, kept: Partial<Progress>): GameUnderWay => ({
    code,
    title,
    standing,
    place: at,
    dismiss() {
      updateProgress(store, code, { ...ended, playedAt: progress.playedAt || Date.now() });
      return () => updateProgress(store, code, kept);
    },
  });
  const games: GameUnderWay[] = [];
  if (moves !== "" || restarted.length > 0) {
    const standing = moves === "" ? "restarted" : counted(moves.length, "move");
    games.push(game(standing, place, { moves: "", restarted: [] }, { moves, restarted }));
  }
  if (practice !== "") {
    const standing = `practice, ${counted(practice.length, "move")}`;
    games.push(game(standing, withMoves(place, practice), { practice: "" }, { practice }));
  }
  return games;
}

/** A bookmarked endless level is listed before its first move too, until it is played or dismissed. */
function unbegunGame(store: Store, { code, title, place }: Level): GameUnderWay[] {
  const progress = progressOn(store, code);
  if (progress.best !== null || progress.playedAt > 0 || isUnderWay(progress)) return [];
  const dismiss = (): (() => void) => {
    updateProgress(store, code, { playedAt: Date.now() });
    return () => updateProgress(store, code, { playedAt: 0 });
  };
  return [{ code, title, standing: "not begun", place, dismiss }];
}

/** The latest first. */
export function gamesUnderWay(store: Store, lists: Lists): GameUnderWay[] {
  const bookmarked = bookmarkedEndless(store, lists);
  const games = store
    .entries(PROGRESS)
    .filter(([, progress]) => isUnderWay(progress))
    .sort(([, a], [, b]) => b.playedAt - a.playedAt)
    .flatMap(([code, progress]) => {
      const endless = progress.endless || bookmarked.find((level) => level.code === code)?.endless;
      const level = levelAt(`level=${code}&endless=${endless ?? ""}`, lists, store);
      return level ? gamesOn(store, level, progress) : [];
    });
  return [...games, ...bookmarked.flatMap((level) => unbegunGame(store, level))];
}
