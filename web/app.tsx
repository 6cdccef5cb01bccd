import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { EditScreen } from "./edit/edit-screen.js";
import { EndlessScreen } from "./levels/endless-screen.js";
import { LevelsScreen } from "./levels/levels-screen.js";
import { currentScreen } from "./levels/navigation.js";
import { NewPuzzles } from "./levels/new-puzzles.js";
import { draftPlaceOf, type Screen } from "./levels/places.js";
import { PlayScreen } from "./play/play-screen.js";
import { BackupDialog } from "./ui/backup-dialog.js";
import { Button } from "./ui/button.js";
import { openDialog, shownDialog } from "./ui/dialog.js";
import { HelpDialog } from "./ui/help-dialog.js";
import { Notice, Notices } from "./ui/notices.js";
import { store } from "./ui/page-store.js";
import { useRedraws } from "./ui/redraw.js";

function Shown({ screen }: { readonly screen: Screen }): JSX.Element {
  if (screen.name === "play") return <PlayScreen level={screen.level} />;
  if (screen.name === "edit") return <EditScreen draft={screen.draft} />;
  if (screen.name === "endless") return <EndlessScreen difficulty={screen.difficulty} />;
  return <LevelsScreen />;
}

export function App(): JSX.Element {
  const [shown, setShown] = useState(() => ({ ...currentScreen(), visit: 0 }));
  const { screen, complaint, visit } = shown;
  useRedraws();
  useLayoutEffect(() => {
    addEventListener("hashchange", () => setShown(({ visit }) => ({ ...currentScreen(), visit: visit + 1 })));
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
          <Button class="unsaved" onClick={() => openDialog("backup")}>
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
        <Button icon="help" class="bare help" shortcut="?" onClick={() => openDialog("help")}>
          Help
        </Button>
      </header>
      <div class="notices">
        {complaint && <Notice message={complaint} onDismiss={() => setShown({ ...shown, complaint: "" })} />}
        <Notices />
        <NewPuzzles />
      </div>
      <Shown key={visit} screen={screen} />
      {shownDialog() === "help" && <HelpDialog />}
      {shownDialog() === "backup" && <BackupDialog />}
    </>
  );
}
