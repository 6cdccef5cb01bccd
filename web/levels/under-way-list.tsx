import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Thumbnail } from "../board/maze-picture.js";
import { Button } from "../ui/button.js";
import type { GameUnderWay } from "./games-under-way.js";

export function UnderWayList({ games }: { readonly games: GameUnderWay[] }): JSX.Element | null {
  const [dismissed, setDismissed] = useState<{ title: string; bringBack: () => void }[]>([]);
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
      <ul class="entries">
        {games.map((game, index) => (
          <li key={`${game.code} ${game.standing} ${game.moves}`} class="tile">
            <a id={`game-${index}`} href={`#${game.place}`} aria-label={`Resume ${game.title}, ${game.standing}`}>
              <Thumbnail code={game.code} moves={game.moves} />
              <span>
                <b>{game.title}</b>
                <small>{game.standing}</small>
              </span>
            </a>
            <Button icon="close" class="bare" describedBy={`game-${index}`} onClick={() => dismiss(game)}>
              Dismiss this game
            </Button>
          </li>
        ))}
      </ul>
      <div class="row dismissed">
        <p role="status">{latest && `Dismissed: ${latest.title}.`}</p>
        {latest && <Button onClick={undo}>Bring it back</Button>}
      </div>
    </section>
  );
}
