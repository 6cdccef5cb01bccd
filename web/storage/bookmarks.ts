// Where the player left off.
import type { RecordKind } from "./store.js";

export interface Bookmark {
  /** The part of an address after #. */
  readonly place: string;
}

/** docs/game-reference.md lists the ids. */
export const BOOKMARKS: RecordKind<Bookmark> = {
  name: "last",
  version: 1,
  warnsIfUnsaved: false,
  read: ({ place }) => (typeof place === "string" ? { place } : undefined),
  merge: (mine) => mine,
};
