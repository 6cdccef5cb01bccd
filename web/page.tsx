// The page's entry point.
import { render } from "preact";
import { App } from "./app.js";
import { awaitsUpdate, IS_EXPORTED } from "./levels/navigation.js";
import { catchDroppedFocus, swallowStrayClicks } from "./ui/focus.js";
import { notify, withdraw } from "./ui/notices.js";
import { explainEmptyApp, keepStoreFlushed } from "./ui/page-store.js";

const NOT_INSTALLED =
  "This site could not be stored for offline use or updated, as one of its files is missing or has been changed. It tries again at your next visit.";

/** The loopback server's page never registers a service worker. */
async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  if (!serviceWorker || !IS_EXPORTED) return;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    withdraw(NOT_INSTALLED);
    if (isControlled && awaitsUpdate()) location.reload();
    else if (isControlled) notify("A new version is ready, and opens with your game when you next load the page.");
    isControlled = true;
  });
  const registration = await serviceWorker.register("offline.js");
  const reportFailure = (): void => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => worker.state === "redundant" && notify(NOT_INSTALLED), {
      once: true,
    });
  };
  reportFailure();
  registration.addEventListener("updatefound", reportFailure);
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
