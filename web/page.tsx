// The page's entry point.
import { render } from "preact";
import { App } from "./app.js";
import { awaitsUpdate, numberAsked, SITE } from "./levels/navigation.js";
import { noteFirstVisit } from "./levels/new-puzzles.js";
import { Button } from "./ui/button.js";
import { catchDroppedFocus, swallowStrayClicks } from "./ui/focus.js";
import { notify, withdraw } from "./ui/notices.js";
import { explainEmptyApp, keepStoreFlushed } from "./ui/page-store.js";

/** The loopback server's page never registers a service worker. */
async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  if (!serviceWorker || !SITE) return;
  const reload = (): void => location.reload();
  let isControlled = serviceWorker.controller !== null;
  let isOutdated = false;
  let failure = "";
  new BroadcastChannel(`doublemaze ${SITE}`).onmessage = ({ data: reason }) => {
    withdraw(failure);
    failure = `This site could not be stored for offline use or updated, as ${reason}. It tries again at your next visit.`;
    notify(failure);
  };
  serviceWorker.addEventListener("controllerchange", () => {
    withdraw(failure);
    if (isControlled && awaitsUpdate()) reload();
    else if (isControlled) {
      notify("A new version is ready. Your games carry over.", <Button onClick={reload}>Reload</Button>);
      isOutdated = true;
    }
    isControlled = true;
  });
  const update = (): unknown =>
    serviceWorker
      .getRegistration()
      .then((found) => found?.update())
      .catch(() => {});
  // From a home screen, a page can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || update());
  // This comes before the screen's own listener, which would open the old puzzle of that number.
  addEventListener("hashchange", (event) => {
    if (numberAsked() && isOutdated) {
      event.stopImmediatePropagation();
      reload();
    } else if (numberAsked()) update();
  });
  await serviceWorker.register("offline.js");
}

const root = document.getElementById("app") as HTMLElement;
document.getElementById("not-loaded")?.remove();
keepStoreFlushed();
explainEmptyApp();
catchDroppedFocus(root);
swallowStrayClicks();
// Where that is refused, as in some private windows, the game still works online.
workOffline().catch(() => {});
noteFirstVisit();
render(<App />, root);
