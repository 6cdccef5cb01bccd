import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { EditScreen } from "./edit/edit-screen.js";
import { EndlessScreen } from "./levels/endless-screen.js";
import { LevelsScreen } from "./levels/levels-screen.js";
import { screenAt } from "./levels/navigation.js";
import { draftPlaceOf, type Screen } from "./levels/places.js";
import { PlayScreen } from "./play/play-screen.js";
import { notices } from "./state/notices.js";
import { store, useChangesOf } from "./storage/page-store.js";
import { BackupDialog } from "./ui/backup-dialog.js";
import { Button } from "./ui/button.js";
import { HelpDialog } from "./ui/help-dialog.js";
import { useShortcuts } from "./ui/shortcuts.js";
import { useHelp } from "./ui/use-help.js";

function Shown({ screen, onBackup }: { readonly screen: Screen; readonly onBackup: () => void }): JSX.Element {
  if (screen.name === "play") return <PlayScreen level={screen.level} />;
  if (screen.name === "edit") return <EditScreen draft={screen.draft} onBackup={onBackup} />;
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
  const [isBackupOpen, setBackupOpen] = useState(false);
  const help = useHelp();
  useChangesOf(store);
  useShortcuts({ "?": help.open });
  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      notices.clear();
      setBackupOpen(false);
      const next = currentScreen();
      setShown((shown) => ({ screen: next, visit: shown.visit + 1 }));
    });
  }, []);
  const isTestPlay = screen.name === "play" && screen.level.draftId !== undefined;
  const links = [
    { name: "play", label: "Play", href: "#" },
    { name: "levels", label: "Levels", href: "#levels" },
    { name: "edit", label: "Editor", href: isTestPlay ? `#${draftPlaceOf(screen.level)}` : "#edit" },
  ];
  return (
    <>
      <header>
        {store.hasUnsavedWork ? (
          <Button class="unsaved" onClick={() => setBackupOpen(true)}>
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
        <Button icon="help" class="bare help" shortcut="?" onClick={help.open}>
          Help
        </Button>
        <Notices />
      </header>
      <Shown key={visit} screen={screen} onBackup={() => setBackupOpen(true)} />
      {help.isOpen && <HelpDialog onClose={help.close} />}
      {isBackupOpen && <BackupDialog onClose={() => setBackupOpen(false)} />}
    </>
  );
}
