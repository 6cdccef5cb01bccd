// Where the player left off, and what they had seen by then.
import type { RecordKind } from "./store.js";

export interface Bookmark {
  /** The part of an address after #. */
  readonly place: string;
}

/** docs/game-reference.md lists the ids. */
export const BOOKMARKS: RecordKind<Bookmark> = {
  name: "last",
  version: 1,
  read: ({ place }) => (typeof place === "string" ? { place } : undefined),
};

/** The puzzles that a visitor has been told of, by the path of the exported site. */
export const KNOWN_PUZZLES: RecordKind<{ readonly hashes: readonly number[] }> = {
  name: "known:",
  version: 1,
  read: ({ hashes }) => (Array.isArray(hashes) && hashes.every(Number.isInteger) ? { hashes } : undefined),
};
