import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { EditScreen } from "./edit/edit-screen.js";
import { EndlessScreen } from "./levels/endless-screen.js";
import { LevelsScreen } from "./levels/levels-screen.js";
import { type Screen, screenAt } from "./levels/places.js";
import { PlayScreen } from "./play/play-screen.js";
import { notices } from "./state/notices.js";
import { store, useChangesOf } from "./storage/page-store.js";
import { BackupDialog } from "./ui/backup-dialog.js";
import { Button } from "./ui/button.js";
import { HelpDialog } from "./ui/help-dialog.js";
import { useShortcuts } from "./ui/shortcuts.js";

function Shown({ screen, onBackup }: { readonly screen: Screen; readonly onBackup: () => void }): JSX.Element {
  if (screen.name === "play") return <PlayScreen level={screen.level} />;
  if (screen.name === "edit") return <EditScreen draftId={screen.draftId} onBackup={onBackup} />;
  if (screen.name === "endless") return <EndlessScreen difficulty={screen.difficulty} />;
  return <LevelsScreen onBackup={onBackup} />;
}

/** They float over the page, so that none ever moves a board. */
function Notices(): JSX.Element {
  useChangesOf(notices);
  return (
    <div class="notices">
      {notices.all().map((message) => (
        <div key={message} class="notice" role="alert">
          <p>{message}</p>
          <Button icon="close" class="bare" onClick={() => notices.dismiss(message)}>
            Dismiss
          </Button>
        </div>
      ))}
    </div>
  );
}

const currentScreen = (): Screen => screenAt(location.hash.slice(1));

export function App(): JSX.Element {
  const [{ screen, visit }, setShown] = useState(() => ({ screen: currentScreen(), visit: 0 }));
  const [dialog, setDialog] = useState<"help" | "backup">();
  const close = (): void => setDialog(undefined);
  useChangesOf(store);
  useShortcuts({ "?": () => setDialog("help") });
  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      notices.clear();
      const next = currentScreen();
      setShown((shown) => ({ screen: next, visit: shown.visit + 1 }));
    });
  }, []);
  const testedDraft = screen.name === "play" ? screen.level.draftId : undefined;
  const links = [
    { name: "play", label: "Play", href: "#" },
    { name: "levels", label: "Levels", href: "#levels" },
    { name: "edit", label: "Editor", href: testedDraft ? `#edit=${encodeURIComponent(testedDraft)}` : "#edit" },
  ];
  return (
    <>
      <header>
        {store.hasUnsavedWork ? (
          <Button class="unsaved" onClick={() => setDialog("backup")}>
            Not saved
          </Button>
        ) : (
          <p class="brand">
            <i /> <span>Doublemaze</span>
          </p>
        )}
        <nav>
          {links.map(({ name, label, href }) => (
            <a key={name} href={href} aria-current={screen.name === name ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <Button icon="help" class="bare help" shortcut="?" onClick={() => setDialog("help")}>
          Help
        </Button>
        <Notices />
      </header>
      <Shown key={visit} screen={screen} onBackup={() => setDialog("backup")} />
      {dialog === "help" && <HelpDialog onClose={close} />}
      {dialog === "backup" && <BackupDialog onClose={close} />}
    </>
  );
}
