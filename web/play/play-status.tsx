// The line that tells what just happened, and offers the obvious next step.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../src/common/wording.js";
import { SIDES } from "../../src/puzzle/board.js";
import type { Level } from "../levels/places.js";
import { isPractice, statusOfGame } from "../state/game.js";
import { describeBall, grouped, narrate, wordFor } from "../state/narration.js";
import { Button } from "../ui/button.js";
import { Announcement } from "../ui/focus.js";
import type { LiveSession } from "./use-session.js";

function describeEnd({ game, watched, adviser }: LiveSession): string {
  const moves = counted(game.moves.length, "move");
  if (statusOfGame(game) === "won" && watched) return `The end, after ${moves}.`;
  if (statusOfGame(game) === "won" && isPractice(game)) return `Solved in ${moves}, as practice.`;
  return narrate(game, adviser.shortest ?? undefined);
}

function messageFor(session: LiveSession): string {
  const { game, player, watched, outlook, help, playback, speed, solver, impossibility } = session;
  if (help === "look") return SIDES.map((side) => describeBall(game.board, side, game.state[side])).join(" ");
  if (help === "speed") return `The solution plays at speed ×${grouped(speed)}.`;
  if (statusOfGame(game) !== "playing") return describeEnd(session);
  const told = narrate(game, undefined);
  if (impossibility) return `${told} ${impossibility}.`;
  if (!outlook) {
    const isAwaited = help !== undefined || playback !== "paused";
    if (solver.errorText) return `${isAwaited ? "" : told} ${solver.errorText} Hints wait for it.`;
    return isAwaited ? "Searching…" : told;
  }
  if (outlook.toGo === null) return `${told} No win remains from here.`;
  // One steady message, as a screen reader cannot keep up with each move.
  if (playback === "playing") return "Playing the solution.";
  if (help === "hint") return `Hint: go ${wordFor(outlook.route(1))}.`;
  if (help === "count") return `${counted(outlook.toGo, "move")} to go, at best.`;
  if (watched) return game.lastAction === "open" ? "The solution is paused." : told;
  const restarted = game.moves === "" && player.lastRestarted;
  if (restarted) return `${told} Undo brings back your earlier game of ${counted(restarted.moves.length, "move")}.`;
  return isPractice(game) && game.lastAction === "open" ? `Practice from move ${grouped(game.moves.length)}.` : told;
}

export function PlayStatus({ session, level }: { readonly session: LiveSession; readonly level: Level }): JSX.Element {
  const { game, watched, outlook, solver, turn, dispatch } = session;
  const status = statusOfGame(game);
  const isOwn = !watched && !isPractice(game);
  const next = status === "won" ? level.next : undefined;
  const rewindTo = outlook?.toGo === null ? outlook.lastWinnable : -1;
  const nextLink = useRef<HTMLAnchorElement>(null);
  // After the player's own win, Enter goes on.
  useLayoutEffect(() => (isOwn ? nextLink.current?.focus() : undefined), [next, isOwn]);
  return (
    <div class={`status ${status} ${rewindTo >= 0 || solver.errorText ? "lost" : ""}`}>
      <p role="status">
        <Announcement
          text={messageFor(session) || (level.tip ?? "Arrow keys, WASD, swipes or the buttons.")}
          turn={turn}
        />
      </p>
      {solver.errorText && <Button onClick={solver.retry}>Try again</Button>}
      {rewindTo >= 0 && (
        <Button class="primary" onClick={() => dispatch({ type: "rewind", to: rewindTo })}>
          {rewindTo === 0 ? "Rewind to the start" : `Rewind to move ${grouped(rewindTo)}`}
        </Button>
      )}
      {!isOwn && (
        <Button class="primary" shortcut="Escape" onClick={(isRepeat) => isRepeat || dispatch({ type: "leave" })}>
          Back to my game
        </Button>
      )}
      {next && (
        <a ref={nextLink} class={`button ${isOwn ? "primary" : ""}`} href={`#${next.place}`}>
          {next.label}
        </a>
      )}
    </div>
  );
}
