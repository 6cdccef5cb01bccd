import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SIDES } from "../../src/puzzle/board.js";
import { prepareEndless } from "../levels/endless.js";
import { type Level, showPlace } from "../levels/places.js";
import { saveDraft } from "../state/drafts.js";
import { stateOf, statusOfGame } from "../state/game.js";
import { describeBall } from "../state/narration.js";
import { saveLastPlace } from "../state/progress.js";
import { Button } from "../ui/button.js";
import { Heading } from "../ui/heading.js";
import { Maze } from "../ui/maze.js";
import { ShareDialog } from "../ui/share.js";
import { Controls } from "./controls.js";
import { useSession } from "./session.js";
import { Status } from "./status.js";
import { useSwipes } from "./swipes.js";

export function PlayScreen({ level }: { readonly level: Level }): JSX.Element {
  const session = useSession(level);
  const { game, solution, outlook, help } = session;
  const { board, moves, states } = game;
  const [isSharing, setSharing] = useState(false);
  const swipes = useSwipes((letter) => session.play({ type: "move", letter }));
  const now = stateOf(game);
  const before = game.lastAction === "move" ? states[states.length - 2] : undefined;
  const hint = help === "hint" ? outlook?.route?.[0] : undefined;

  useLayoutEffect(() => {
    if (location.hash === "") showPlace(level.place);
    if (level.endless) prepareEndless(level.endless);
    // A served file is gone on the next visit.
    if (!level.isTest && !level.place.startsWith("file")) saveLastPlace(level.place);
  }, [level]);

  return (
    <main class="screen play">
      <div class="masthead">
        <Heading text={level.title} />
        <p class="score">
          <b>{moves.length}</b> {moves.length === 1 ? "move" : "moves"}
          <span>best possible {solution ? (solution.solvable ? solution.length : "none") : "…"}</span>
        </p>
        <div class="row extras">
          <Button icon="look" class="bare" shortcut="L" onClick={() => session.ask("look")}>
            Describe what surrounds each ball
          </Button>
          {level.isTest ? (
            <a class="button" href={`#${level.next?.place}`}>
              Editor
            </a>
          ) : (
            <Button icon="edit" class="bare" onClick={() => location.assign(`#edit=${saveDraft(board)}`)}>
              Edit a copy
            </Button>
          )}
          <Button icon="share" class="bare" onClick={() => setSharing(true)}>
            Share
          </Button>
        </div>
        <p class="rules">
          <span>One key moves both balls. Get both on their flags at once.</span>{" "}
          <span>Walls stop a ball. Holes and dotted edges drop it.</span>
        </p>
      </div>
      <div class={`boards ${statusOfGame(game)}`} style={{ "--size": board.size }} {...swipes}>
        <div class="pair">
          {SIDES.map((side) => (
            <div key={side} class="tray" data-side={side}>
              <Maze
                grid={board[side]}
                side={side}
                ball={now[side]}
                label={describeBall(board, side, now[side])}
                hint={hint}
                bump={
                  before?.[side] === now[side] ? { letter: moves[moves.length - 1], count: moves.length } : undefined
                }
              />
            </div>
          ))}
        </div>
      </div>
      <div class="dock">
        <Status session={session} level={level} />
        <Controls session={session} hint={hint} />
      </div>
      {isSharing && (
        <ShareDialog board={board} moves={moves} movesLabel="Include my moves" onClose={() => setSharing(false)} />
      )}
    </main>
  );
}
