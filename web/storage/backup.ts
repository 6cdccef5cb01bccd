// Every record in one file, and the way back. A restore adds and improves; it never removes or worsens.

import { refuse } from "../../src/common/error.js";
import { fromCode } from "../../src/formats/code.js";
import { openGame, statusOfGame } from "../state/game.js";
import { DRAFTS, type SavedDraft } from "./drafts.js";
import { BOOKMARKS, type Bookmark, type LevelResult, RESULTS, resultOn, shorterWin } from "./results.js";
import { type Fields, freshId, revived, type Shelf, type Store } from "./store.js";

const FORMAT = "doublemaze-backup";
const VERSION = 1;
const SHELVES: readonly Shelf<object>[] = [RESULTS, DRAFTS, BOOKMARKS];

export interface Restored {
  /** Levels whose result or game under way came from the file. */
  levels: number;
  drafts: number;
  /** Records that are damaged, or come from a newer version. */
  unreadable: number;
}

/** It holds what is not saved yet, too. */
export function writeBackup(store: Store): string {
  const records = SHELVES.flatMap((shelf) =>
    store.entries(shelf).map(([id, value]) => [shelf.name + id, { version: shelf.version, ...value }]),
  );
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(records) }, null, 1)}\n`;
}

function recordsIn(text: string): Fields {
  let file: Fields | null = null;
  try {
    file = JSON.parse(text);
  } catch {
    // Refused below, like any other file that is no backup.
  }
  if (file?.format === FORMAT && typeof file.version === "number" && file.version > VERSION)
    refuse("unknown-version", "That backup comes from a newer version", "Restore it there.");
  if (file?.format !== FORMAT || file.version !== VERSION || typeof file.records !== "object" || !file.records)
    return refuse("bad-syntax", "That file is not a whole backup", "Choose one that Save a backup made.");
  return file.records as Fields;
}

/** A false win would stand for ever in the way of the true ones. */
function isPlayable(code: string, { best }: LevelResult): boolean {
  try {
    const game = openGame(fromCode(code), best ?? "");
    return best === null || (game.moves === best && statusOfGame(game) === "won");
  } catch {
    return false;
  }
}

function restoreResult(store: Store, code: string, restored: LevelResult): boolean {
  const here = resultOn(store, code);
  const merged = { best: shorterWin(here.best, restored.best), moves: here.moves || restored.moves };
  const isChanged = merged.best !== here.best || merged.moves !== here.moves;
  if (isChanged) store.stage(RESULTS, code, merged);
  return isChanged;
}

const contentOf = ({ code, name }: SavedDraft): string => `${code} ${name}`;

/** Throws a DoublemazeError, and changes nothing, if the text is no backup. */
export function restoreBackup(store: Store, text: string): Restored {
  const tally = { levels: 0, drafts: 0, unreadable: 0 };
  const draftsHere = new Set(store.entries(DRAFTS).map(([, draft]) => contentOf(draft)));
  for (const [name, record] of Object.entries(recordsIn(text))) {
    const shelf = SHELVES.find((each) => name.startsWith(each.name));
    const id = name.slice(shelf?.name.length);
    const value = shelf && revived(shelf, record);
    if (!value || (shelf === RESULTS && !isPlayable(id, value as LevelResult))) tally.unreadable++;
    else if (shelf === RESULTS) tally.levels += Number(restoreResult(store, id, value as LevelResult));
    else if (shelf === BOOKMARKS) store.stage(BOOKMARKS, id, store.get(BOOKMARKS, id) ?? (value as Bookmark));
    else if (!draftsHere.has(contentOf(value as SavedDraft))) {
      const isIdFree = /^\w+$/.test(id) && !store.get(DRAFTS, id);
      store.stage(DRAFTS, isIdFree ? id : freshId(), value as SavedDraft);
      tally.drafts++;
    }
  }
  store.flush();
  return tally;
}
