// The page's entry point.
import { render } from "preact";
import { App } from "./app.js";
import { IS_EXPORTED } from "./levels/navigation.js";
import { notify } from "./state/notices.js";
import { explainEmptyApp, keepStoreFlushed } from "./storage/page-store.js";
import { catchDroppedFocus, swallowStrayClicks } from "./ui/focus.js";

/** The loopback server's page never registers a service worker. */
async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  if (!serviceWorker || !IS_EXPORTED) return;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) notify("A new version is ready, and opens with your game when you next load the page.");
    isControlled = true;
  });
  const registration = await serviceWorker.register("offline.js");
  // From a home screen, a page can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

const root = document.getElementById("app") as HTMLElement;
document.getElementById("not-loaded")?.remove();
keepStoreFlushed();
explainEmptyApp();
catchDroppedFocus(root);
swallowStrayClicks();
render(<App />, root);
// Where that is refused, as in some private windows, the game still works online.
workOffline().catch(() => {});
