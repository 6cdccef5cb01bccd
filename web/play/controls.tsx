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
  const doing = (action: SessionAction) => (): void => dispatch(action);
  // An action that needs the solver also retries it, if it has failed.
  const asking = (action: SessionAction) => (): void => {
    if (solver.errorText) solver.retry();
    dispatch(action);
  };
  const move = (letter: KeyLetter, isHeld: boolean): void => dispatch({ type: "move", letter, isHeld });
  const undo = (isHeld: boolean): void => dispatch({ type: "undo", isHeld });
  const redo = (isHeld: boolean): void => dispatch({ type: "redo", isHeld });
  const keys = {
    z: ({ repeat }: KeyboardEvent) => undo(repeat),
    y: ({ repeat }: KeyboardEvent) => redo(repeat),
    r: doing({ type: "restart" }),
    l: doing({ type: "ask", help: "look" }),
    f: doing({ type: "faster" }),
    h: asking({ type: "ask", help: "hint" }),
    m: asking({ type: "ask", help: "count" }),
    p: asking({ type: "watch" }),
    n: asking({ type: "step" }),
  };
  const moveKeys = MOVE_KEYS.map(([key, letter]) => [key, ({ repeat }: KeyboardEvent) => move(letter, repeat)]);
  useShortcuts({ ...Object.fromEntries(moveKeys), ...keys, escape: watched && doing({ type: "leave" }) });
  const canUndo = game.moves !== "" || (!watched && player.lastRestarted !== undefined);
  const isOver = statusOfGame(game) !== "playing";
  const hasPlaybackEnded = watched !== undefined && statusOfGame(watched) === "won";
  const pauseLabel = outlook ? "Pause" : "Waiting";
  const playLabel = watched ? "Resume" : "Solution";
  return (
    <div class="controls">
      <div class="tools">
        <Button icon="undo" shortcut="Z" repeats disabled={!canUndo} onClick={undo}>
          Undo
        </Button>
        <Button icon="redo" shortcut="Y" repeats disabled={game.undone === ""} onClick={redo}>
          Redo
        </Button>
        <Button icon="restart" shortcut="R" disabled={game.moves === ""} onClick={keys.r}>
          Restart
        </Button>
      </div>
      <div class="arrows">
        {(["U", "L", "D", "R"] as const).map((letter) => (
          <Button
            key={letter}
            icon={letter}
            class={`bare key-${letter} ${hint === letter ? "primary" : ""}`}
            disabled={isOver}
            onClick={() => move(letter, false)}
          >
            {capitalised(wordFor(letter))}
          </Button>
        ))}
        <ZoomButtons view={view} />
      </div>
      <div class="tools">
        {!watched ? (
          <>
            <Button icon="hint" shortcut="H" disabled={isOver} onClick={keys.h}>
              Hint
            </Button>
            <Button icon="count" shortcut="M" disabled={isOver} onClick={keys.m}>
              To go
            </Button>
          </>
        ) : (
          <>
            <Button icon="step" shortcut="N" disabled={hasPlaybackEnded} onClick={keys.n}>
              Step
            </Button>
            <Button icon="faster" shortcut="F" onClick={keys.f}>
              {`×${speed < 1000 ? speed : `${speed / 1000}k`}`}
            </Button>
          </>
        )}
        <Button
          icon={playback === "playing" ? "pause" : "play"}
          shortcut="P"
          disabled={hasPlaybackEnded}
          onClick={keys.p}
        >
          {playback === "playing" ? pauseLabel : playLabel}
        </Button>
      </div>
    </div>
  );
}
