// The line that tells what just happened, and offers the obvious next step.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SIDES } from "../../src/puzzle/board.js";
import { counted } from "../../src/puzzle/words.js";
import { describeSolution } from "../../src/search/solution.js";
import type { Level } from "../levels/places.js";
import { stateOf, statusOfGame } from "../state/game.js";
import { describeBall, narrate, wordFor } from "../state/narration.js";
import { Button } from "../ui/button.js";
import type { Session } from "./session.js";

function messageFor({ game, solution, outlook, help }: Session): string {
  if (help === "look") return SIDES.map((side) => describeBall(game.board, side, stateOf(game)[side])).join(" ");
  const told = narrate(game, solution?.solvable ? solution.length : undefined);
  if (statusOfGame(game) !== "playing" || !outlook) return told;
  if (solution && !solution.solvable) return `${told} ${describeSolution(solution)}.`;
  if (outlook.route === null) return `${told} No win remains from here.`;
  if (help === "hint") return `Hint: go ${wordFor(outlook.route[0])}.`;
  return help === "count" ? `${counted(outlook.route.length, "move")} to go, at best.` : told;
}

export function Status({ session, level }: { readonly session: Session; readonly level: Level }): JSX.Element {
  const { game, outlook, play } = session;
  const status = statusOfGame(game);
  const next = status === "won" ? level.next : undefined;
  const rewindTo = outlook?.route === null ? outlook.lastWinnable : -1;
  const nextLink = useRef<HTMLAnchorElement>(null);
  // After a win, Enter goes on.
  useLayoutEffect(() => nextLink.current?.focus({ preventScroll: true }), [next]);
  return (
    <div class={`status ${status} ${rewindTo >= 0 ? "lost" : ""}`}>
      <p role="status">{messageFor(session) || (level.tip ?? "Arrow keys, WASD, swipes or the buttons.")}</p>
      {rewindTo >= 0 && (
        <Button class="primary" onClick={() => play({ type: "rewind", to: rewindTo })}>
          {rewindTo === 0 ? "Rewind to the start" : `Rewind to move ${rewindTo}`}
        </Button>
      )}
      {next && (
        <a ref={nextLink} class="button primary" href={`#${next.place}`}>
          {next.label}
        </a>
      )}
    </div>
  );
}
