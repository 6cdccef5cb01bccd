// The line that tells what just happened, and offers the obvious next step.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../src/common/wording.js";
import { SIDES } from "../../src/puzzle/board.js";
import type { Level } from "../levels/places.js";
import { counts, statusOfGame } from "../state/game.js";
import { describeBall, grouped, narrate, wordFor } from "../state/narration.js";
import { Button } from "../ui/button.js";
import { Announcement } from "../ui/focus.js";
import type { LiveSession } from "./use-session.js";

function messageFor({ game, adviser, outlook, help, playback, solver, impossibility }: LiveSession): string {
  if (help === "look") return SIDES.map((side) => describeBall(game.board, side, game.state[side])).join(" ");
  const told = narrate(game, adviser.shortest ?? undefined);
  if (statusOfGame(game) !== "playing") return told;
  if (impossibility) return `${told} ${impossibility}.`;
  if (!outlook) {
    const isAwaited = help !== undefined || playback === "playing" || playback === "stepping";
    if (solver.failure) return `${isAwaited ? "" : told} ${solver.failure} Hints wait for it.`;
    return isAwaited ? "Searching…" : told;
  }
  if (outlook.toGo === null) return `${told} No win remains from here.`;
  // One steady message, as a screen reader cannot keep up with each move.
  if (playback === "playing") return "Playing the solution.";
  if (help === "hint") return `Hint: go ${wordFor(outlook.route(1))}.`;
  if (help === "count") return `${counted(outlook.toGo, "move")} to go, at best.`;
  if (counts(game)) return told;
  const way = game.ownMoves === 0 ? "Restart" : `Undo to move ${grouped(game.ownMoves)}`;
  return `${told} ${way} for a win to count.`;
}

export function PlayStatus({ session, level }: { readonly session: LiveSession; readonly level: Level }): JSX.Element {
  const { game, outlook, solver, turn, dispatch } = session;
  const status = statusOfGame(game);
  const next = status === "won" ? level.next : undefined;
  const rewindTo = outlook?.toGo === null ? outlook.lastWinnable : -1;
  const nextLink = useRef<HTMLAnchorElement>(null);
  // After a win, Enter goes on.
  useLayoutEffect(() => nextLink.current?.focus({ preventScroll: true }), [next]);
  return (
    <div class={`status ${status} ${rewindTo >= 0 || solver.failure ? "lost" : ""}`}>
      <p role="status">
        <Announcement
          text={messageFor(session) || (level.tip ?? "Arrow keys, WASD, swipes or the buttons.")}
          turn={turn}
        />
      </p>
      {solver.failure && <Button onClick={solver.retry}>Try again</Button>}
      {rewindTo >= 0 && (
        <Button class="primary" onClick={() => dispatch({ type: "rewind", to: rewindTo })}>
          {rewindTo === 0 ? "Rewind to the start" : `Rewind to move ${grouped(rewindTo)}`}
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
