// Between a session and the progress that is stored of it.
import type { Level } from "../levels/places.js";
import { adviserFor } from "../search/advisers.js";
import { NO_GAME, type Progress, progressOn, updateProgress } from "../storage/progress.js";
import type { Store } from "../storage/store.js";
import { type Game, openGame, statusOfGame } from "./game.js";
import { openSession, type Session } from "./session.js";

const MOST_SAVED_RESTARTS = 10;

/** A test play is never stored, as each edit makes it another puzzle. */
export function resumeSession(store: Store, { board, code, linkedMoves, draftId }: Level): Session {
  const { moves, restarted } = draftId === undefined ? progressOn(store, code) : NO_GAME;
  let beforeRestart: Game | undefined;
  for (const each of restarted) beforeRestart = openGame(board, each, beforeRestart);
  const practice = linkedMoves ? openGame(board, linkedMoves) : undefined;
  return openSession(openGame(board, moves, beforeRestart), adviserFor(board), practice);
}

function save(store: Store, { code, title, isUntitled, endless, draftId }: Level, change: Partial<Progress>): void {
  if (draftId === undefined)
    updateProgress(store, code, {
      ...change,
      title: isUntitled ? "" : title,
      endless: endless ?? "",
      playedAt: Date.now(),
    });
}

/** The unfinished games that led up to this one, the oldest first. */
function restartsOf(game: Game): string[] {
  const restarted: string[] = [];
  for (let each = game.beforeRestart; each && restarted.length < MOST_SAVED_RESTARTS; each = each.beforeRestart) {
    if (statusOfGame(each) === "won") break;
    restarted.unshift(each.moves);
  }
  return restarted;
}

export function saveOwnGame(store: Store, level: Level, game: Game): void {
  if (game.lastAction === "open") return;
  const { moves } = game;
  save(
    store,
    level,
    statusOfGame(game) === "won" ? { ...NO_GAME, best: moves } : { moves, restarted: restartsOf(game) },
  );
}

/** Merely stepping through a link's moves makes no game. */
export function savePractice(store: Store, level: Level, game: Game): void {
  if ((level.linkedMoves ?? "").startsWith(game.moves)) return;
  save(store, level, { practice: statusOfGame(game) === "won" ? "" : game.moves });
}
