// Versioned records in localStorage, one key each, so that two tabs never overwrite each other's.
// A record that cannot be read is left as it is, and its key with a "~" added is used instead.
import { notify } from "./notices.js";

const PREFIX = "doublemaze:";
const VERSION = 1;

/** Returns the record's content, or throws or returns undefined if it is not sound. */
export type Revive<T> = (stored: Record<string, unknown>) => T | undefined;

/** What could not be stored, kept for as long as the page is open. */
const unsaved = new Map<string, string>();

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    notify(
      "This browser's storage is blocked or full, so new progress and drafts last only until you leave. A share link keeps a level safe.",
    );
    return undefined;
  }
}

function revived<T>(text: string, revive: Revive<T>): T | undefined {
  try {
    const stored = JSON.parse(text);
    return stored.version === VERSION ? revive(stored) : undefined;
  } catch {
    return undefined;
  }
}

function find<T>(name: string, revive: Revive<T>): { key: string; value?: T } {
  for (let key = PREFIX + name; ; key += "~") {
    const text = unsaved.get(key) ?? attempt((storage) => storage.getItem(key));
    if (text === null || text === undefined) return { key };
    const value = revived(text, revive);
    if (value !== undefined) return { key, value };
    notify(
      "Some saved data is damaged or comes from a newer version. It has been left untouched, and the game goes on without it.",
    );
  }
}

export function load<T>(name: string, revive: Revive<T>): T | undefined {
  return find(name, revive).value;
}

export function save<T>(name: string, revive: Revive<T>, record: object): void {
  const { key } = find(name, revive);
  const text = JSON.stringify({ version: VERSION, ...record });
  unsaved.set(key, text);
  attempt((storage) => {
    storage.setItem(key, text);
    unsaved.delete(key);
  });
}

export function remove<T>(name: string, revive: Revive<T>): void {
  const { key } = find(name, revive);
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(key));
}

export function namesStartingWith(start: string): string[] {
  const keys = [...unsaved.keys(), ...(attempt((storage) => Object.keys(storage)) ?? [])];
  return [
    ...new Set(
      keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length).replace(/~+$/, "")),
    ),
  ];
}
