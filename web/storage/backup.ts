// Every record in one file, and the way back. A restore adds and improves, and only a full list loses a game by it.

import { refuse } from "../../src/common/error.js";
import { fromCode } from "../../src/formats/code.js";
import { openGame, statusOfGame } from "../state/game.js";
import { BOOKMARKS, KNOWN_PUZZLES } from "./bookmarks.js";
import { DRAFTS, draftNamer, freeDraftId, type SavedDraft, stemOf } from "./drafts.js";
import { continues, isUnderWay, type SavedGame, worthKeeping } from "./games.js";
import { PROGRESS, type Progress, shorterWin } from "./progress.js";
import { type Fields, freshId, parsed, type RecordKind, readRecord, type Store } from "./store.js";

export const BACKUP_FORMAT = "doublemaze-backup";
const VERSION = 2;
const KINDS: readonly RecordKind<object>[] = [PROGRESS, DRAFTS, BOOKMARKS, KNOWN_PUZZLES];

export interface Restored {
  /** Levels whose result or games came from the file. */
  levels: number;
  drafts: number;
  /** Records that are damaged, or come from a newer version. */
  unreadable: number;
  /** The file's games for which a list had no room, and the games here that made room for others. */
  leftOut: number;
  displaced: number;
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

const isPlayable = ({ moves, state }: SavedGame): boolean => moves !== "" && state !== "won";

function restoreProgress(store: Store, code: string, restored: Progress, tally: Restored): void {
  const base = store.get(PROGRESS, code);
  const here = base?.games ?? [];
  const isHere = (game: SavedGame): boolean =>
    here.some((other) => continues(other, game) && (isUnderWay(other) || other.state === game.state));
  const arriving = restored.games
    .filter((game) => isPlayable(game) && !isHere(game))
    .map((game) => ({ ...game, id: freshId() }));
  const kept = worthKeeping([...here, ...arriving]);
  const added = arriving.filter((game) => kept.includes(game));
  const staying = added.length > 0 ? here.filter((game) => kept.includes(game)) : here;
  const best = shorterWin(base?.best ?? null, restored.best);
  tally.leftOut += arriving.length - added.length;
  tally.displaced += here.filter((game) => isPlayable(game) && !staying.includes(game)).length;
  if (added.length === 0 && best === (base?.best ?? null)) return;
  tally.levels++;
  // The level still opens on the latest game here, unless that is over or now hidden.
  const isLatestHere =
    here.length > 0 && isUnderWay(here[0]) && !added.some((game) => isUnderWay(game) && continues(game, here[0]));
  const games = isLatestHere ? [...staying, ...added] : [...added, ...staying];
  const labels = { title: base?.title || restored.title, endless: base?.endless || restored.endless };
  store.stage(PROGRESS, code, { ...(base ?? restored), ...labels, best, games }, { base });
}

/** A draft that an earlier restore had to rename is still the same draft. */
const contentOf = ({ code, name }: SavedDraft): string => `${code} ${stemOf(name)}`;

/** Throws a DoublemazeError, and changes nothing, if the text is no backup. */
export function restoreBackup(store: Store, text: string): Restored {
  const tally = { levels: 0, drafts: 0, unreadable: 0, leftOut: 0, displaced: 0 };
  const distinctName = draftNamer(store);
  const draftsHere = new Set(store.entries(DRAFTS).map(([, draft]) => contentOf(draft)));
  for (const [name, record] of recordsIn(text)) {
    const kind = KINDS.find((each) => name.startsWith(each.name));
    const id = name.slice(kind?.name.length);
    const value = kind && readRecord(kind, record);
    if (!value || (kind === PROGRESS && !isBestAWin(id, value as Progress))) tally.unreadable++;
    else if (kind === PROGRESS) restoreProgress(store, id, value as Progress, tally);
    else if (kind !== DRAFTS) store.stage(kind, id, store.get(kind, id) ?? value);
    else if (!draftsHere.has(contentOf(value as SavedDraft))) {
      const draft = value as SavedDraft;
      store.stage(DRAFTS, freeDraftId(store, id), { ...draft, name: distinctName(draft.name) });
      tally.drafts++;
    }
  }
  store.flush();
  return tally;
}
