// This page's store, tied to the browser: it tries again whenever there may be room, and warns before work is lost.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { notices, notify } from "../state/notices.js";
import { Store } from "./store.js";

const RETRY_MILLISECONDS = 5000;
const DAMAGED =
  "Some saved data is damaged or comes from a newer version. It has been left untouched, and the game goes on without it.";
export const UNSAVED =
  "This browser's storage is blocked or full, so your latest work is not saved. It will be once there is room: delete a draft, or save a backup.";

const told = new Set<string>();

function notifyOnce(message: string): void {
  if (told.has(message)) return;
  told.add(message);
  notify(message);
}

export const store = new Store(
  () => localStorage,
  () => notifyOnce(DAMAGED),
);

export function keepStoreFlushed(): void {
  store.subscribe(() => {
    if (store.hasUnsavedWork) notifyOnce(UNSAVED);
    else if (told.delete(UNSAVED)) notices.dismiss(UNSAVED);
  });
  for (const name of ["storage", "pagehide", "pageshow"]) addEventListener(name, () => store.flush());
  setInterval(() => store.hasUnsavedWork && store.flush(), RETRY_MILLISECONDS);
  addEventListener("beforeunload", (event) => {
    store.flush();
    if (!store.hasUnsavedWork) return;
    event.preventDefault();
    // Chromium before 119 prompts only for this.
    event.returnValue = true;
  });
}

/** Draws the component again at each change that `source` tells of. */
export function useChangesOf(source: { subscribe(listener: () => void): () => void }): void {
  const [, refresh] = useReducer((count: number, _: null) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => refresh(null)), [source]);
}
