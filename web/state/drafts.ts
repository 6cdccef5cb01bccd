// The editor's drafts.
import { fromCode, toCode } from "../../src/formats/code.js";
import type { Board } from "../../src/puzzle/board.js";
import { load, namesStartingWith, type Revive, remove, save } from "./store.js";

export interface Draft {
  readonly id: string;
  readonly board: Board;
  readonly savedAt: number;
}

const PREFIX = "draft:";
const revive: Revive<Omit<Draft, "id">> = ({ code, savedAt }) =>
  typeof code === "string" && typeof savedAt === "number" ? { board: fromCode(code), savedAt } : undefined;

export function loadDraft(id: string): Draft | undefined {
  const draft = load(PREFIX + id, revive);
  return draft && { id, ...draft };
}

/** The newest first. */
export function allDrafts(): Draft[] {
  return namesStartingWith(PREFIX)
    .flatMap((name) => loadDraft(name.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Returns the draft's id: a new one if `over` is absent, or if another tab has changed that draft since. */
export function saveDraft(board: Board, over?: { id: string; board: Board }): string {
  const stored = over && loadDraft(over.id);
  const isUntouched = over && (!stored || toCode(stored.board) === toCode(over.board));
  const id = isUntouched ? over.id : Math.random().toString(36).slice(2, 10);
  save(PREFIX + id, revive, { code: toCode(board), savedAt: Date.now() });
  return id;
}

export function deleteDraft(id: string): void {
  remove(PREFIX + id, revive);
}
