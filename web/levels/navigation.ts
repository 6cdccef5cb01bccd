// This page's lists and address, and the way back to the puzzle that was last on screen.
import { DoublemazeError } from "../../src/common/error.js";
import { BOOKMARKS } from "../storage/bookmarks.js";
import { progressOn } from "../storage/progress.js";
import { store } from "../ui/page-store.js";
import { listsWith, type Pack } from "./catalog.js";
import { type Level, levelAt, movesIn, placeInList, type Screen, screenFor } from "./places.js";

export const PACK: Pack | undefined = JSON.parse(document.getElementById("served")?.textContent ?? "null") ?? undefined;
export const LISTS = listsWith(PACK);
/** The folder of an exported site, or "". Only such a site has a manifest. */
export const SITE = document.querySelector("link[rel=manifest]") ? new URL(".", location.href).pathname : "";

/** The loopback server shows one pack after another at one address, so each pack has a bookmark of its own. */
export const PACK_BOOKMARK = PACK ? `:file:${PACK.hash}` : "";
/** An exported site's outlives its pack. */
export const BOOKMARK = PACK && SITE ? `:site:${SITE}` : PACK_BOOKMARK;

/** Play prefers this to the bookmark, which other tabs write too. */
let lastPlayedHere: string | undefined;

/** If the address names a site's puzzle by its number alone, it may be meant for a version that is still on its way. */
export const numberAsked = (): number => (SITE ? Number(/^#file=(\d+)$/.exec(location.hash)?.[1] ?? 0) : 0);

export const awaitsUpdate = (): boolean => numberAsked() > LISTS.file.length;

/** Changes the address without a new entry in the history and without opening it. */
export function showPlace(place: string): void {
  if (location.hash !== `#${place}`) history.replaceState(history.state, "", `#${place}`);
}

/** Puts a level in the address and, unless it is a test play, in the bookmark. */
export function showLevel({ place, draftId }: Level, hasMoves: boolean): void {
  if (hasMoves || !numberAsked()) showPlace(place);
  if (draftId !== undefined || place === lastPlayedHere) return;
  lastPlayedHere = place;
  store.put(BOOKMARKS, BOOKMARK, { place });
}

/** The level last played, else the pack's first unsolved puzzle, else level 1. */
function usualPlace(): string {
  const bookmark = store.get(BOOKMARKS, BOOKMARK) ?? store.get(BOOKMARKS, PACK_BOOKMARK);
  const level = levelAt(lastPlayedHere ?? bookmark?.place ?? "", LISTS, store);
  // Earlier releases bookmarked test plays too.
  if (level && level.draftId === undefined) return level.place;
  const unsolved = LISTS.file.findIndex(({ code }) => progressOn(store, code).best === null);
  return PACK ? placeInList(LISTS, "file", Math.max(0, unsolved)) : "campaign=1";
}

/** What the address opens, and what is wrong with it. A place that cannot be opened gives Levels. */
export function currentScreen(): { screen: Screen; complaint: string } {
  const place = location.hash.slice(1) || usualPlace();
  let screen: Screen = { name: "levels" };
  try {
    screen = screenFor(place, LISTS, store);
    if (screen.name === "play") screen = { name: "play", level: { ...screen.level, linkedMoves: movesIn(place) } };
    return { screen, complaint: "" };
  } catch (error) {
    if (!(error instanceof DoublemazeError)) throw error;
    const complaint = awaitsUpdate()
      ? "That puzzle is not in the version of this site that you have. If an update brings it, it will open here."
      : `That link is broken: ${error.message}. ${error.hint}`;
    return { screen, complaint };
  }
}
