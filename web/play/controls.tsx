import type { JSX } from "preact";
import type { KeyLetter } from "../../src/puzzle/rules.js";
import { type View, ZoomButtons } from "../board/use-view.js";
import { statusOfGame } from "../state/game.js";
import { capitalised, wordFor } from "../state/narration.js";
import { Button } from "../ui/button.js";
import { ARROW_LETTERS, useShortcuts } from "../ui/shortcuts.js";
import type { SessionAction } from "./session.js";
import type { LiveSession } from "./use-session.js";

const MOVE_KEYS = Object.entries({ ...ARROW_LETTERS, s: "D", a: "L", d: "R", w: "U" }) as [string, KeyLetter][];

interface ControlsProps {
  readonly session: LiveSession;
  readonly view: View;
  readonly hint: KeyLetter | undefined;
}

export function Controls({ session, view, hint }: ControlsProps): JSX.Element {
  const { game, player, watched, playback, speed, outlook, solver, dispatch } = session;
  const doing = (type: "undo" | "redo" | "restart" | "faster") => (isRepeat: boolean) => dispatch({ type, isRepeat });
  const moving = (letter: KeyLetter) => (isRepeat: boolean) => dispatch({ type: "move", letter, isRepeat });
  // An action that needs the solver also retries it, if it has failed.
  const asking = (action: SessionAction) => (): void => {
    if (solver.errorText) solver.retry();
    dispatch(action);
  };
  const helps = {
    h: asking({ type: "ask", help: "hint" }),
    m: asking({ type: "ask", help: "count" }),
    n: asking({ type: "step" }),
    f: doing("faster"),
  };
  useShortcuts({
    ...Object.fromEntries(MOVE_KEYS.map(([key, letter]) => [key, moving(letter)])),
    // These keys work while their buttons are not shown, too.
    ...(watched ? { h: helps.h, m: helps.m } : { n: helps.n, f: helps.f }),
    l: () => dispatch({ type: "ask", help: "look" }),
  });
  const canUndo = game.moves !== "" || (!watched && player.lastRestarted !== undefined);
  const isOver = statusOfGame(game) !== "playing";
  const hasPlaybackEnded = watched !== undefined && statusOfGame(watched) === "won";
  const pauseLabel = outlook ? "Pause" : "Waiting";
  const playLabel = watched ? "Resume" : "Solution";
  const arrow = (letter: KeyLetter): JSX.Element => (
    <Button icon={letter} class={hint === letter ? "bare primary" : "bare"} disabled={isOver} onClick={moving(letter)}>
      {capitalised(wordFor(letter))}
    </Button>
  );
  return (
    <div class="controls">
      <div class="tools">
        <Button icon="undo" shortcut="Z" repeats disabled={!canUndo} onClick={doing("undo")}>
          Undo
        </Button>
        <Button icon="redo" shortcut="Y" repeats disabled={game.undone === ""} onClick={doing("redo")}>
          Redo
        </Button>
        <Button icon="restart" shortcut="R" disabled={game.moves === ""} onClick={doing("restart")}>
          Restart
        </Button>
      </div>
      <div class="arrows">
        <ZoomButtons view={view}>{arrow("U")}</ZoomButtons>
        {(["L", "D", "R"] as const).map(arrow)}
      </div>
      <div class="tools">
        {!watched ? (
          <>
            <Button icon="hint" shortcut="H" disabled={isOver} onClick={helps.h}>
              Hint
            </Button>
            <Button icon="count" shortcut="M" disabled={isOver} onClick={helps.m}>
              To go
            </Button>
          </>
        ) : (
          <>
            <Button icon="step" shortcut="N" disabled={hasPlaybackEnded} onClick={helps.n}>
              Step
            </Button>
            <Button icon="faster" shortcut="F" onClick={helps.f}>
              {`×${speed < 1000 ? speed : `${speed / 1000}k`}`}
            </Button>
          </>
        )}
        <Button
          icon={playback === "playing" ? "pause" : "play"}
          shortcut="P"
          disabled={hasPlaybackEnded}
          onClick={asking({ type: "watch" })}
        >
          {playback === "playing" ? pauseLabel : playLabel}
        </Button>
      </div>
    </div>
  );
}
