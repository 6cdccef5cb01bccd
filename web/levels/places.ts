// What the part of the address after # means. docs/game.md lists the forms.

import { DoublemazeError, refuse } from "../../src/common/error.js";
import { fromCode, toCode } from "../../src/formats/code.js";
import { parseMoves } from "../../src/formats/moves.js";
import { DIFFICULTIES, type Difficulty } from "../../src/generate/kinds.js";
import type { Board } from "../../src/puzzle/board.js";
import { notify } from "../state/notices.js";
import { store } from "../storage/page-store.js";
import { BOOKMARKS } from "../storage/results.js";
import { LIST_NAMES, LISTS, type ListName, served } from "./catalog.js";

export interface Level {
  readonly board: Board;
  readonly code: string;
  readonly title: string;
  readonly tip?: string | undefined;
  /** Where it is, without any moves. */
  readonly place: string;
  readonly sharedMoves?: string | undefined;
  readonly next?: { readonly label: string; readonly place: string } | undefined;
  readonly endless?: Difficulty | undefined;
  /** The draft that is being tried out. */
  readonly draftId?: string;
}

export type Screen =
  | { readonly name: "play"; readonly level: Level }
  | { readonly name: "levels" }
  | { readonly name: "endless"; readonly difficulty: Difficulty }
  | { readonly name: "edit"; readonly draftId: string };

/** Chat programs and some browsers cut or refuse much longer addresses. */
export const MOST_LINKED_MOVES = 10_000;

// Beside a served file the place has a bookmark of its own, as "file=3" means nothing without that file.
const LAST_PLAYED = served.hash ? `:file:${served.hash}` : "";

export function rememberLevel({ place, endless, draftId }: Level): void {
  if (draftId !== undefined) return;
  store.put(BOOKMARKS, LAST_PLAYED, { place });
  if (endless) store.put(BOOKMARKS, `:${endless}`, { place });
}

/** The endless level of that difficulty that was last opened. */
export function lastEndless(difficulty: Difficulty): { place: string; code: string } | undefined {
  const place = store.get(BOOKMARKS, `:${difficulty}`)?.place;
  try {
    return place ? { place, code: toCode(fromCode(place)) } : undefined;
  } catch {
    return undefined;
  }
}

export function shareLink(board: Board, moves: string): string {
  return `${location.origin}${location.pathname}#level=${toCode(board)}${moves && `&moves=${moves}`}`;
}

function listedLevel(list: ListName, number: number): Level {
  const entry = LISTS[list][number - 1] ?? refuse("bad-option", "there is no such level", "");
  const isLast = number === LISTS[list].length;
  const next = isLast
    ? { label: "All levels", place: "levels" }
    : { label: "Next level", place: `${list}=${number + 1}` };
  return { ...entry, board: fromCode(entry.code), place: `${list}=${number}`, next };
}

function codedLevel(params: URLSearchParams, endless: Difficulty | undefined): Level {
  const board = fromCode(params.get("level") ?? "");
  const code = toCode(board);
  const place = `level=${code}`;
  const draft = params.get("draft");
  if (draft !== null) {
    const id = encodeURIComponent(draft);
    return {
      board,
      code,
      title: "Test play",
      place: `${place}&draft=${id}`,
      next: { label: "Back to the editor", place: `edit=${id}` },
      draftId: draft,
    };
  }
  if (endless) {
    return {
      board,
      code,
      title: `Endless: ${endless}`,
      place: `${place}&endless=${endless}`,
      next: { label: "Next level", place: `endless=${endless}` },
      endless,
    };
  }
  const moves = params.get("moves");
  return {
    board,
    code,
    title: "A shared level",
    place,
    sharedMoves: moves ? unlessBroken(() => parseMoves(moves)) : undefined,
  };
}

function screenFor(place: string): Screen {
  const params = new URLSearchParams(place);
  const difficulty = DIFFICULTIES.find((each) => each === params.get("endless"));
  const list = LIST_NAMES.find((name) => params.has(name));
  if (params.has("levels")) return { name: "levels" };
  if (params.has("edit")) return { name: "edit", draftId: params.get("edit") ?? "" };
  if (list) return { name: "play", level: listedLevel(list, Number(params.get(list))) };
  if (difficulty && !params.has("level")) return { name: "endless", difficulty };
  return { name: "play", level: codedLevel(params, difficulty) };
}

function unlessBroken<T>(open: () => T): T | undefined {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof DoublemazeError)) throw error;
    notify(`That link is broken: ${error.message}. ${error.hint}`);
    return undefined;
  }
}

/** An empty or broken place gives the level last played, else the served file's first puzzle, else level 1. */
export function screenAt(place: string): Screen {
  const open = (each: string | undefined): Screen | undefined =>
    each ? unlessBroken(() => screenFor(each)) : undefined;
  return (
    open(place) ?? open(store.get(BOOKMARKS, LAST_PLAYED)?.place) ?? screenFor(served.hash ? "file=1" : "campaign=1")
  );
}

/** Changes the address without a new entry in the history and without opening it. */
export function showPlace(place: string): void {
  if (location.hash !== `#${place}`) history.replaceState(null, "", `#${place}`);
}
