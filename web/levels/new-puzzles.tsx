// Tells a returning visitor that an exported site's pack has gained puzzles.
import type { JSX } from "preact";
import { BOOKMARKS, KNOWN_PUZZLES } from "../storage/bookmarks.js";
import { progressOn } from "../storage/progress.js";
import { Notice } from "../ui/notices.js";
import { store } from "../ui/page-store.js";
import { BOOKMARK, LISTS, PACK_BOOKMARK, SITE } from "./navigation.js";
import { placeInList } from "./places.js";

function hashOf(code: string): number {
  let hash = 0;
  for (let index = 0; index < code.length; index++) hash = (Math.imul(hash, 65_599) + code.charCodeAt(index)) >>> 0;
  return hash;
}

/** Hashes, as the codes of a pack can be larger than the storage. */
const HASHES = SITE ? LISTS.file.map(({ code }) => hashOf(code)) : [];

/** Nothing is new at a first visit. A visitor from before the record has a bookmark for each pack that they saw. */
export function noteFirstVisit(): void {
  if (!SITE || store.get(KNOWN_PUZZLES, SITE)) return;
  const isNewPack = store.get(BOOKMARKS, BOOKMARK) && !store.get(BOOKMARKS, PACK_BOOKMARK);
  store.put(KNOWN_PUZZLES, SITE, { hashes: isNewPack ? [] : HASHES });
}

export function NewPuzzles(): JSX.Element | null {
  const known = new Set(store.get(KNOWN_PUZZLES, SITE)?.hashes);
  const isUnsolved = (index: number): boolean => progressOn(store, LISTS.file[index].code).best === null;
  const first = HASHES.findIndex((hash, index) => !known.has(hash) && isUnsolved(index));
  const close = (): void => store.put(KNOWN_PUZZLES, SITE, { hashes: [...new Set([...known, ...HASHES])] });
  return first < 0 ? null : (
    <Notice message="This site has new puzzles." onDismiss={close}>
      <a class="button" href={`#${placeInList(LISTS, "file", first)}`} onClick={close}>
        Play the first
      </a>
    </Notice>
  );
}
