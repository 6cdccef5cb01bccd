// The editor's drafts, as they are stored.
import { fromCode, toCode } from "../../src/formats/code.js";
import type { Board } from "../../src/puzzle/board.js";
import { MAX_TITLE_LENGTH } from "../../src/puzzle/constants.js";
import { freshId, type RecordKind, type Store } from "./store.js";

export interface SavedDraft {
  /** Empty if it has none, as in version 1. */
  readonly name: string;
  readonly code: string;
  readonly savedAt: number;
}

export const UNNAMED = "Untitled";

export const DRAFTS: RecordKind<SavedDraft> = {
  name: "draft:",
  version: 2,
  warnsIfUnsaved: true,
  read({ name = "", code, savedAt }) {
    const isSound = typeof name === "string" && typeof code === "string" && typeof savedAt === "number";
    return isSound ? { name, code: toCode(fromCode(code)), savedAt } : undefined;
  },
  merge(mine, theirs, base) {
    if (theirs.code !== base?.code && theirs.code !== mine.code) return undefined;
    return mine.name === base?.name ? { ...mine, name: theirs.name } : mine;
  },
  asCopy: (draft, store) => ({ ...draft, name: draftNamer(store)(draft.name) }),
};

/** The newest first. */
export function allDrafts(store: Store): (SavedDraft & { readonly id: string })[] {
  return store
    .entries(DRAFTS)
    .map(([id, draft]) => ({ id, ...draft }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** A name without the number that `draftNamer` adds, and with room for one. */
export function stemOf(name: string): string {
  return (name || UNNAMED).replace(/ \(\d+\)$/, "").slice(0, MAX_TITLE_LENGTH - " (999)".length);
}

/** Hands out names that no draft has: the wanted one, or else one such as "Spiral (2)". With none wanted, "Draft 1". */
export function draftNamer(store: Store): (wanted?: string) => string {
  const taken = new Set(allDrafts(store).map(({ name }) => name || UNNAMED));
  // Each stem counts on from where it was, or a thousand drafts of one name would each count from the start.
  const numbers = new Map<string, number>();
  return (wanted) => {
    const stem = stemOf(wanted ?? "Draft");
    let number = numbers.get(stem) ?? 1;
    let name = wanted ?? "Draft 1";
    while (taken.has(name || UNNAMED)) name = wanted === undefined ? `Draft ${++number}` : `${stem} (${++number})`;
    numbers.set(stem, number);
    taken.add(name || UNNAMED);
    return name;
  };
}

/** The wanted id if it is free and fit for an address, and otherwise a new one. */
export function freeDraftId(store: Store, wanted = ""): string {
  return /^[a-z\d]+$/i.test(wanted) && !store.get(DRAFTS, wanted) ? wanted : freshId();
}

/** Returns its id. */
export function createDraft(store: Store, board: Board, wantedName?: string, wantedId?: string): string {
  const id = freeDraftId(store, wantedId);
  const name = draftNamer(store)(wantedName?.slice(0, MAX_TITLE_LENGTH) || undefined);
  store.put(DRAFTS, id, { name, code: toCode(board), savedAt: Date.now() });
  return id;
}
