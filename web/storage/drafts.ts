// The editor's drafts, as they are stored.
import { fromCode, toCode } from "../../src/formats/code.js";
import type { Board } from "../../src/puzzle/board.js";
import { freshId, type Shelf, type Store } from "./store.js";

export interface SavedDraft {
  /** Empty if it has none, as in version 1. */
  readonly name: string;
  readonly code: string;
  readonly savedAt: number;
}

export const LONGEST_NAME = 60;

export const DRAFTS: Shelf<SavedDraft> = {
  name: "draft:",
  version: 2,
  isWork: true,
  revive({ name = "", code, savedAt }) {
    const isSound = typeof name === "string" && typeof code === "string" && typeof savedAt === "number";
    return isSound ? { name, code: toCode(fromCode(code)), savedAt } : undefined;
  },
  merge(mine, theirs, base) {
    if (theirs.code !== base?.code && theirs.code !== mine.code) return undefined;
    return mine.name === base?.name ? { ...mine, name: theirs.name } : mine;
  },
};

/** The newest first. */
export function allDrafts(store: Store): (SavedDraft & { readonly id: string })[] {
  return store
    .entries(DRAFTS)
    .map(([id, draft]) => ({ id, ...draft }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

function unusedName(store: Store): string {
  const taken = new Set(allDrafts(store).map(({ name }) => name));
  let number = 1;
  while (taken.has(`Draft ${number}`)) number++;
  return `Draft ${number}`;
}

/** Returns its id. */
export function createDraft(store: Store, board: Board, name = unusedName(store)): string {
  const id = freshId();
  store.put(DRAFTS, id, { name: name.slice(0, LONGEST_NAME), code: toCode(board), savedAt: Date.now() });
  return id;
}
