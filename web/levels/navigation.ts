// This page's lists and address, and the way back to the puzzle that was last on screen.
import { DoublemazeError } from "../../src/common/error.js";
import { notify } from "../state/notices.js";
import { BOOKMARKS } from "../storage/bookmarks.js";
import { store } from "../storage/page-store.js";
import { listsWith, type Pack } from "./catalog.js";
import { movesIn, type Screen, screenFor } from "./places.js";

export const PACK: Pack | undefined = JSON.parse(document.getElementById("served")?.textContent ?? "null") ?? undefined;
export const LISTS = listsWith(PACK);
/** Only an exported site has a manifest. */
export const IS_EXPORTED = document.querySelector("link[rel=manifest]") !== null;

/**
 * The first is written, and all are read. A site stays the same site when its pack changes. The loopback server shows
 * one file after another at one address, so there each pack has a bookmark of its own.
 */
const BOOKMARK_IDS = PACK
  ? [...(IS_EXPORTED ? [`:site:${new URL(".", location.href).pathname}`] : []), `:file:${PACK.hash}`]
  : [""];
/** It comes before the bookmark, which other tabs write too. */
let lastPlayedHere: string | undefined;

export function rememberPlace(place: string): void {
  if (place === lastPlayedHere) return;
  lastPlayedHere = place;
  store.put(BOOKMARKS, BOOKMARK_IDS[0], { place });
}

function unlessBroken<T>(open: () => T): T | undefined {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof DoublemazeError)) throw error;
    notify(`That link is broken: ${error.message}. ${error.hint}`);
    return undefined;
  }
}

/** An address once named a pack's puzzle by its number alone, which says nothing after the pack has changed. */
function isFromEarlierPack(place: string): boolean {
  const isNewPack = IS_EXPORTED && BOOKMARK_IDS.every((id) => !store.get(BOOKMARKS, id));
  return isNewPack && /^file=\d+$/.test(place) && store.entries(BOOKMARKS).some(([, each]) => each.place === place);
}

/** An empty or broken place gives the level last played, else the pack's first puzzle, else level 1. */
export function screenAt(asked: string): Screen {
  if (isFromEarlierPack(asked)) {
    showPlace("levels");
    notify("This site's puzzles have changed. Any game that you had begun is listed here.");
    return { name: "levels" };
  }
  for (const place of [asked, lastPlayedHere, ...BOOKMARK_IDS.map((id) => store.get(BOOKMARKS, id)?.place)]) {
    const screen = place && unlessBroken(() => screenFor(place, LISTS, store));
    if (!screen) continue;
    if (screen.name !== "play") return screen;
    return { name: "play", level: { ...screen.level, linkedMoves: unlessBroken(() => movesIn(place)) } };
  }
  return screenFor(PACK ? "file=1" : "campaign=1", LISTS, store);
}

/** Changes the address without a new entry in the history and without opening it. */
export function showPlace(place: string): void {
  if (location.hash !== `#${place}`) history.replaceState(history.state, "", `#${place}`);
}
