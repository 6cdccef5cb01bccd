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
  asCopy: (draft, store) => ({ ...draft, name: distinctName(store, draft.name) }),
};

/** The newest first. */
export function allDrafts(store: Store): (SavedDraft & { readonly id: string })[] {
  return store
    .entries(DRAFTS)
    .map(([id, draft]) => ({ id, ...draft }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** A name without the number that `distinctName` adds, and with room for one. */
export function stemOf(name: string): string {
  return (name || UNNAMED).replace(/ \(\d+\)$/, "").slice(0, MAX_TITLE_LENGTH - " (999)".length);
}

/** The first of `nameFor(1)`, `nameFor(2)` and so on that no draft has. */
function unusedName(store: Store, nameFor: (number: number) => string): string {
  const taken = new Set(allDrafts(store).map(({ name }) => name || UNNAMED));
  let number = 1;
  while (taken.has(nameFor(number) || UNNAMED)) number++;
  return nameFor(number);
}

/** The name itself if no draft has it, and otherwise one such as "Spiral (2)". */
export function distinctName(store: Store, name: string): string {
  return unusedName(store, (number) => (number === 1 ? name : `${stemOf(name)} (${number})`));
}

/** The wanted id if it is free and fit for an address, and otherwise a new one. */
export function freeDraftId(store: Store, wanted = ""): string {
  return /^[a-z\d]+$/i.test(wanted) && !store.get(DRAFTS, wanted) ? wanted : freshId();
}

/** Returns its id. */
export function createDraft(store: Store, board: Board, wantedName?: string, wantedId?: string): string {
  const id = freeDraftId(store, wantedId);
  const name = wantedName
    ? distinctName(store, wantedName.slice(0, MAX_TITLE_LENGTH))
    : unusedName(store, (number) => `Draft ${number}`);
  store.put(DRAFTS, id, { name, code: toCode(board), savedAt: Date.now() });
  return id;
}
