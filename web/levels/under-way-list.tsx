import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Thumbnail } from "../board/maze-picture.js";
import { store } from "../storage/page-store.js";
import { Button } from "../ui/button.js";
import { type GameUnderWay, gamesUnderWay } from "./games-under-way.js";
import { LISTS } from "./navigation.js";

function GameRow({ game, onDismiss }: { readonly game: GameUnderWay; readonly onDismiss: () => void }): JSX.Element {
  const id = useId();
  return (
    <li class="tile">
      <a id={id} href={`#${game.place}`} aria-label={`Resume ${game.title}, ${game.standing}`}>
        <Thumbnail code={game.code} />
        <span>
          <b>{game.title}</b>
          <small>{game.standing}</small>
        </span>
      </a>
      <Button icon="close" class="bare" describedBy={id} onClick={onDismiss}>
        Dismiss this game
      </Button>
    </li>
  );
}

export function UnderWayList(): JSX.Element | null {
  const [dismissed, setDismissed] = useState<{ title: string; bringBack: () => void }[]>([]);
  const games = gamesUnderWay(store, LISTS);
  const latest = dismissed.at(-1);
  if (games.length === 0 && !latest) return null;
  const dismiss = ({ title, dismiss }: GameUnderWay): void =>
    setDismissed([...dismissed, { title, bringBack: dismiss() }]);
  const undo = (): void => {
    latest?.bringBack();
    setDismissed(dismissed.slice(0, -1));
  };
  return (
    <section>
      <h2>Under way</h2>
      <ul class="games">
        {games.map((game) => (
          <GameRow key={game.place} game={game} onDismiss={() => dismiss(game)} />
        ))}
      </ul>
      <div class="row dismissed">
        <p role="status">{latest && `Dismissed: ${latest.title}.`}</p>
        {latest && <Button onClick={undo}>Bring it back</Button>}
      </div>
    </section>
  );
}
