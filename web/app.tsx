import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { EditScreen } from "./edit/screen.js";
import { type Screen, screenAt } from "./levels/places.js";
import { EndlessScreen, LevelsScreen } from "./levels/screen.js";
import { PlayScreen } from "./play/screen.js";
import { listenForNotices } from "./state/notices.js";
import { Button } from "./ui/button.js";

const LINKS = [
  { name: "play", label: "Play", href: "#" },
  { name: "levels", label: "Levels", href: "#levels" },
  { name: "edit", label: "Editor", href: "#edit" },
];

function View({ screen }: { readonly screen: Screen }): JSX.Element {
  if (screen.name === "play") return <PlayScreen level={screen.level} />;
  if (screen.name === "edit") return <EditScreen draftId={screen.draftId} />;
  return screen.name === "endless" ? <EndlessScreen difficulty={screen.difficulty} /> : <LevelsScreen />;
}

const currentScreen = (): Screen => screenAt(location.hash.slice(1));

export function App(): JSX.Element {
  const [{ screen, visit }, setShown] = useState(() => ({ screen: currentScreen(), visit: 0 }));
  const [notices, setNotices] = useState<string[]>([]);
  useLayoutEffect(() => {
    listenForNotices((message) => setNotices((shown) => [...shown, message]));
    addEventListener("hashchange", () => setShown((shown) => ({ screen: currentScreen(), visit: shown.visit + 1 })));
  }, []);
  return (
    <>
      <header>
        <p class="brand">
          <i /> Doublemaze
        </p>
        <nav>
          {LINKS.map(({ name, label, href }) => (
            <a key={name} href={href} aria-current={screen.name === name ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        {notices.map((message) => (
          <div key={message} class="notice" role="alert">
            <p>{message}</p>
            <Button icon="close" class="bare" onClick={() => setNotices(notices.filter((other) => other !== message))}>
              Dismiss
            </Button>
          </div>
        ))}
      </header>
      <View key={visit} screen={screen} />
    </>
  );
}
