// This page's store, tied to the browser: it tries again whenever there may be room, and warns before work is lost.

import { BOOKMARKS } from "../storage/bookmarks.js";
import { Store } from "../storage/store.js";
import { notify, withdraw } from "./notices.js";
import { redraw } from "./redraw.js";

const RETRY_MILLISECONDS = 5000;
const SETTLE_MILLISECONDS = 20;
const DAMAGED =
  "Some saved data is damaged or comes from a newer version. It has been left untouched, and the game goes on without it.";
export const UNSAVED =
  "This browser's storage is blocked or full, so your latest work is not saved. Delete a draft to make room, or save a backup.";
const EMPTY_APP =
  "An app on an iPhone's home screen starts with empty storage. To bring your games and drafts, save a backup in the browser, and restore it here under Levels, Backup.";

let isDamageTold = false;

export const store = new Store(
  () => localStorage,
  () => {
    if (!isDamageTold) notify(DAMAGED);
    isDamageTold = true;
  },
);

export function keepStoreFlushed(): void {
  let wasUnsaved = false;
  store.subscribe(() => {
    if (store.hasUnsavedWork !== wasUnsaved) (wasUnsaved ? withdraw : notify)(UNSAVED);
    wasUnsaved = store.hasUnsavedWork;
    redraw();
  });
  for (const name of ["pagehide", "pageshow"]) addEventListener(name, () => store.flush());
  // A restore in another tab comes as an event for each of its records, and one look does for them all.
  let timer = 0;
  addEventListener("storage", () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => store.flush(), SETTLE_MILLISECONDS);
  });
  setInterval(() => store.hasUnsavedWork && store.flush(), RETRY_MILLISECONDS);
  addEventListener("beforeunload", (event) => {
    store.flush();
    if (!store.hasUnsavedWork) return;
    event.preventDefault();
    // Chromium before 119 prompts only for this.
    event.returnValue = true;
  });
}

/** Only Safari has `standalone`, and only there is an installed app's storage separate from the browser's. */
export function explainEmptyApp(): void {
  const isHomeScreenApp = "standalone" in navigator && navigator.standalone === true;
  if (isHomeScreenApp && store.entries(BOOKMARKS).length === 0) notify(EMPTY_APP);
}
