// This page's lists and address, and the way back to the puzzle that was last on screen.
import { DoublemazeError } from "../../src/common/error.js";
import { BOOKMARKS } from "../storage/bookmarks.js";
import { isUnderWay, progressOn } from "../storage/progress.js";
import { notify } from "../ui/notices.js";
import { store } from "../ui/page-store.js";
import { LIST_NAMES, type ListName, listsWith, type Pack } from "./catalog.js";
import { type Level, levelAt, movesIn, placeInList, type Screen, screenFor } from "./places.js";

export const PACK: Pack | undefined = JSON.parse(document.getElementById("served")?.textContent ?? "null") ?? undefined;
export const LISTS = listsWith(PACK);
/** Only an exported site has a manifest. */
export const IS_EXPORTED = document.querySelector("link[rel=manifest]") !== null;

/** The loopback server shows one pack after another at one address, so each pack has a bookmark of its own. */
const PACK_BOOKMARK = PACK ? `:file:${PACK.hash}` : "";
/** An exported site also has one that outlives its pack. */
const SITE_BOOKMARK = PACK && IS_EXPORTED ? `:site:${new URL(".", location.href).pathname}` : undefined;
const BOOKMARK_IDS = SITE_BOOKMARK ? [SITE_BOOKMARK, PACK_BOOKMARK] : [PACK_BOOKMARK];
const PACK_NUMBER_ALONE = /^#?file=(\d+)$/;

/** Play prefers this to the bookmarks, which other tabs write too. */
let lastPlayedHere: string | undefined;

/** Changes the address without a new entry in the history and without opening it. */
export function showPlace(place: string): void {
  if (location.hash !== `#${place}`) history.replaceState(history.state, "", `#${place}`);
}

/** Puts a level in the address and, unless it is a test play, in the bookmarks. */
export function showLevel({ place, draftId }: Level, hasMoves: boolean): void {
  // The link may be meant for a version of the site that is still on its way, so a reload must ask for it again.
  if (hasMoves || !IS_EXPORTED || !PACK_NUMBER_ALONE.test(location.hash)) showPlace(place);
  if (draftId !== undefined || place === lastPlayedHere) return;
  lastPlayedHere = place;
  for (const id of BOOKMARK_IDS) store.put(BOOKMARKS, id, { place });
}

/** Whether the address asks for a puzzle that only a later version of the site can have. */
export function awaitsUpdate(): boolean {
  return IS_EXPORTED && Number(PACK_NUMBER_ALONE.exec(location.hash)?.[1]) > LISTS.file.length;
}

export const isIn = (list: ListName, code: string): boolean => LISTS[list].some((each) => each.code === code);

/** Whether a returning visitor goes to the pack instead of this level: the pack is new, or the level is in no list. */
function prefersPackTo({ code, endless }: Level): boolean {
  if (!SITE_BOOKMARK || isIn("file", code) || progressOn(store, code).games.some(isUnderWay)) return false;
  return !store.get(BOOKMARKS, PACK_BOOKMARK) || !(endless || LIST_NAMES.some((list) => isIn(list, code)));
}

/** Whether the address is where the visitor left off in an earlier pack, and not a new link. */
function isLeftFromEarlierPack(place: string): boolean {
  if (!SITE_BOOKMARK || !store.entries(BOOKMARKS).some(([, each]) => each.place === place)) return false;
  // The first releases named a pack's puzzle by its number alone.
  if (PACK_NUMBER_ALONE.test(place)) return BOOKMARK_IDS.every((id) => !store.get(BOOKMARKS, id));
  const level = levelAt(place, LISTS, store);
  return place.includes("&file=") && level !== undefined && prefersPackTo(level);
}

/** The level last played, else the pack's first unsolved puzzle, else level 1. */
function usualPlace(): string {
  const bookmarked = BOOKMARK_IDS.map((id) => store.get(BOOKMARKS, id)?.place ?? "").find((place) => {
    const level = levelAt(place, LISTS, store);
    // Earlier releases bookmarked test plays too.
    return level && level.draftId === undefined && !prefersPackTo(level);
  });
  const unsolved = LISTS.file.findIndex(({ code }) => progressOn(store, code).best === null);
  const first = PACK ? placeInList(LISTS, "file", Math.max(0, unsolved)) : "campaign=1";
  return lastPlayedHere ?? bookmarked ?? first;
}

function unlessBroken<T>(open: () => T): T | undefined {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof DoublemazeError)) throw error;
    notify(
      awaitsUpdate()
        ? "That puzzle is not in the version of this site that you have. If an update brings it, it will open here."
        : `That link is broken: ${error.message}. ${error.hint}`,
    );
    return undefined;
  }
}

/** A place that cannot be opened gives Levels, and stays in the address. */
export function screenAt(asked: string): Screen {
  const isLeftOver = isLeftFromEarlierPack(asked);
  const place = asked === "" || isLeftOver ? usualPlace() : asked;
  if (isLeftOver) {
    showPlace(place);
    notify("This site's puzzles have changed. Levels lists any game that you have under way.");
  }
  const screen = unlessBroken(() => screenFor(place, LISTS, store)) ?? { name: "levels" };
  if (screen.name !== "play") return screen;
  if (PACK && place.includes("&file=") && !isIn("file", screen.level.code))
    notify("This puzzle is not in the present pack, which is under Levels.");
  return { name: "play", level: { ...screen.level, linkedMoves: unlessBroken(() => movesIn(place)) } };
}
