// Every record in one file, and the way back. A restore adds and improves; it never removes or worsens.

import { refuse } from "../../src/common/error.js";
import { fromCode } from "../../src/formats/code.js";
import { openGame, statusOfGame } from "../state/game.js";
import { BOOKMARKS, type Bookmark } from "./bookmarks.js";
import { DRAFTS, distinctName, freeDraftId, type SavedDraft, stemOf } from "./drafts.js";
import { mergeProgress, PROGRESS, type Progress } from "./progress.js";
import { type Fields, parsed, type RecordKind, readRecord, type Store } from "./store.js";

export const BACKUP_FORMAT = "doublemaze-backup";
const VERSION = 2;
const KINDS: readonly RecordKind<object>[] = [PROGRESS, DRAFTS, BOOKMARKS];

export interface Restored {
  /** Levels whose result or games came from the file. */
  levels: number;
  drafts: number;
  /** Records that are damaged, or come from a newer version. */
  unreadable: number;
}

/** It holds what is not saved yet, too, and the text of every record that is damaged or newer. */
export function writeBackup(store: Store): string {
  const records = KINDS.flatMap((kind) =>
    store.entries(kind).map(([id, value]) => [kind.name + id, { version: kind.version, ...value }]),
  );
  const unread = Object.fromEntries(store.unreadEntries(KINDS));
  const backup = { format: BACKUP_FORMAT, version: VERSION, records: Object.fromEntries(records), unread };
  return `${JSON.stringify(backup, null, 1)}\n`;
}

/** The records that the backup's writer could not read are tried again, as this may be a later version. */
function recordsIn(text: string): [name: string, record: unknown][] {
  const { format, version, records, unread } = (parsed(text) ?? {}) as Fields;
  const isBackup = format === BACKUP_FORMAT && typeof version === "number" && version >= 1;
  if (isBackup && version > VERSION)
    refuse("unknown-version", "That backup comes from a newer version", "Restore it there.");
  if (!isBackup || typeof records !== "object" || !records)
    return refuse("bad-syntax", "That file is not a whole backup", "Choose one that Save a backup made.");
  const retried = Object.entries(unread ?? {}).map(([key, each]): [string, unknown] => [
    key.replace(/~+$/, ""),
    parsed(String(each)),
  ]);
  return [...Object.entries(records), ...retried];
}

/** A false win that is shorter than any true one could never be replaced. */
function isBestAWin(code: string, { best }: Progress): boolean {
  try {
    const game = openGame(fromCode(code), best ?? "");
    return best === null || (game.moves === best && statusOfGame(game) === "won");
  } catch {
    return false;
  }
}

function restoreProgress(store: Store, code: string, restored: Progress): boolean {
  const base = store.get(PROGRESS, code);
  const merged = base ? mergeProgress(base, restored) : restored;
  const isChanged =
    merged.best !== (base?.best ?? null) ||
    merged.games.some((game) => game.moves !== "" && !base?.games.includes(game));
  if (isChanged) store.stage(PROGRESS, code, merged, { base });
  return isChanged;
}

/** A draft that an earlier restore had to rename is still the same draft. */
const contentOf = ({ code, name }: SavedDraft): string => `${code} ${stemOf(name)}`;

/** Throws a DoublemazeError, and changes nothing, if the text is no backup. */
export function restoreBackup(store: Store, text: string): Restored {
  const tally = { levels: 0, drafts: 0, unreadable: 0 };
  const draftsHere = new Set(store.entries(DRAFTS).map(([, draft]) => contentOf(draft)));
  for (const [name, record] of recordsIn(text)) {
    const kind = KINDS.find((each) => name.startsWith(each.name));
    const id = name.slice(kind?.name.length);
    const value = kind && readRecord(kind, record);
    if (!value || (kind === PROGRESS && !isBestAWin(id, value as Progress))) tally.unreadable++;
    else if (kind === PROGRESS) tally.levels += Number(restoreProgress(store, id, value as Progress));
    else if (kind === BOOKMARKS) store.stage(BOOKMARKS, id, store.get(BOOKMARKS, id) ?? (value as Bookmark));
    else if (!draftsHere.has(contentOf(value as SavedDraft))) {
      const draft = value as SavedDraft;
      store.stage(DRAFTS, freeDraftId(store, id), { ...draft, name: distinctName(store, draft.name) });
      tally.drafts++;
    }
  }
  store.flush();
  return tally;
}
