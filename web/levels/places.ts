// What a place, the part of the address after #, means. docs/game-reference.md lists the forms.

import { DoublemazeError, refuse } from "../../src/common/error.js";
import { fromCode, toCode } from "../../src/formats/code.js";
import { parseMoves } from "../../src/formats/moves.js";
import { DIFFICULTIES, type Difficulty } from "../../src/generate/kinds.js";
import type { Board } from "../../src/puzzle/board.js";
import { MAX_TITLE_LENGTH } from "../../src/puzzle/constants.js";
import { progressOn } from "../storage/progress.js";
import type { Store } from "../storage/store.js";
import { LIST_NAMES, type ListName, type Lists } from "./catalog.js";

export interface Level {
  readonly board: Board;
  readonly code: string;
  /** The screen's heading. */
  readonly title: string;
  /** The title that travels with the puzzle, in links and exports. */
  readonly ownTitle?: string | undefined;
  readonly tip?: string | undefined;
  /** It names this puzzle even if the lists change, and names no game. */
  readonly place: string;
  /** The game to open: after a link's moves, or by its number in the level's list of games. */
  readonly linkedMoves?: string | undefined;
  readonly gameNumber?: number | undefined;
  readonly next?: { readonly label: string; readonly place: string } | undefined;
  readonly endless?: Difficulty | undefined;
  /** The draft that is being tried out. */
  readonly draftId?: string;
}

export interface DraftRequest {
  readonly id: string;
  /** What to make a draft of, if the one with that id is missing or holds another level. */
  readonly fallback?: { readonly board: Board; readonly name: string | undefined } | undefined;
}

export type Screen =
  | { readonly name: "play"; readonly level: Level }
  | { readonly name: "levels" }
  | { readonly name: "endless"; readonly difficulty: Difficulty }
  | { readonly name: "edit"; readonly draft: DraftRequest };

export const UNTITLED = "A shared level";

type Fields = Partial<Record<string, string>>;

/** Punctuation that follows a link in a sentence. */
const CLOSING_PUNCTUATION = /(?<=[a-z\d])[\p{P}\s>]+$/iu;

/** Empty fields are left out. The place ends in a letter or a digit, as chat programs cut off anything else. */
export function placeOf(fields: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  if (!/[a-z\d]$/i.test(pairs[pairs.length - 1][1])) pairs.push(["v", "1"]);
  return String(new URLSearchParams(pairs));
}

function fieldsIn(place: string): Fields {
  const pairs = [...new URLSearchParams(place)];
  const last = pairs.length - 1;
  // A code may end in - or _, and its reader stops at other punctuation by itself.
  const cleaned = pairs.map((pair, index) =>
    index < last || pair[0] === "level" ? pair : pair.map((text) => text.replace(CLOSING_PUNCTUATION, "")),
  );
  return Object.fromEntries(cleaned);
}

/** The campaign never changes. In any other list, the number only tells apart two copies of one puzzle. */
export function placeInList(lists: Lists, list: ListName, index: number): string {
  return placeOf({ level: list === "campaign" ? undefined : lists[list][index].code, [list]: index + 1 });
}

/** The place that leads from a test play back to its draft. */
export function draftPlaceOf({ draftId, code, ownTitle }: Pick<Level, "draftId" | "code" | "ownTitle">): string {
  return placeOf({ edit: draftId, level: code, title: ownTitle });
}

/** What a level has besides its puzzle. */
type Setting = Omit<Level, "board" | "code">;

function listedSetting(lists: Lists, list: ListName, index: number): Setting {
  const next =
    index + 1 === lists[list].length
      ? { label: "All levels", place: "levels" }
      : { label: "Next level", place: placeInList(lists, list, index + 1) };
  return { ...lists[list][index], place: placeInList(lists, list, index), next };
}

function settingOf(code: string, fields: Fields, lists: Lists, store: Store): Setting {
  const draftId = fields.draft;
  const linkedTitle = fields.title?.slice(0, MAX_TITLE_LENGTH);
  if (draftId) {
    const place = placeOf({ level: code, title: linkedTitle, draft: draftId });
    const next = { label: "Back to the editor", place: draftPlaceOf({ draftId, code, ownTitle: linkedTitle }) };
    return { title: "Test play", ownTitle: linkedTitle, place, next, draftId };
  }
  const endless = DIFFICULTIES.find((each) => each === fields.endless);
  if (endless) {
    const next = { label: "Next level", place: placeOf({ endless }) };
    return { title: `Endless: ${endless}`, place: placeOf({ level: code, endless }), next, endless };
  }
  for (const list of LIST_NAMES) {
    const index = Number(fields[list]) - 1;
    if (lists[list][index]?.code === code) return listedSetting(lists, list, index);
  }
  for (const list of LIST_NAMES) {
    const index = lists[list].findIndex((each) => each.code === code && (!linkedTitle || linkedTitle === each.title));
    if (index >= 0) return listedSetting(lists, list, index);
  }
  const title = linkedTitle || progressOn(store, code).title;
  return { title: title || UNTITLED, ownTitle: title || undefined, place: placeOf({ level: code, title }) };
}

function codeIn(fields: Fields, lists: Lists): string {
  const list = LIST_NAMES.find((name) => name in fields);
  if (fields.level !== undefined || !list) return fields.level ?? "";
  const entry = lists[list][Number(fields[list]) - 1];
  return entry?.code ?? refuse("bad-option", "there is no such level", "Choose one under Levels.");
}

/** Throws a DoublemazeError if the place is broken. Its moves are left to `movesIn`. */
export function screenFor(place: string, lists: Lists, store: Store): Screen {
  const fields = fieldsIn(place);
  const { edit: id, level, title } = fields;
  const difficulty = DIFFICULTIES.find((each) => each === fields.endless);
  if ("levels" in fields) return { name: "levels" };
  if (id !== undefined)
    return { name: "edit", draft: { id, fallback: level ? { board: fromCode(level), name: title } : undefined } };
  if (difficulty && level === undefined) return { name: "endless", difficulty };
  const board = fromCode(codeIn(fields, lists));
  const code = toCode(board);
  const gameNumber = Number(fields.game) || undefined;
  return { name: "play", level: { ...settingOf(code, fields, lists, store), board, code, gameNumber } };
}

/** Undefined if the place is broken, or is not a level's. */
export function levelAt(place: string, lists: Lists, store: Store): Level | undefined {
  try {
    const screen = screenFor(place, lists, store);
    return screen.name === "play" ? screen.level : undefined;
  } catch (error) {
    if (error instanceof DoublemazeError) return undefined;
    throw error;
  }
}

/** Throws a DoublemazeError if the moves cannot be read. */
export function movesIn(place: string): string {
  return parseMoves(fieldsIn(place).moves ?? "");
}
