import type { JSX } from "preact";
import { statusOfGame } from "../state/game.js";
import { capitalised, wordFor } from "../state/narration.js";
import { Button } from "../ui/button.js";
import { ARROW_LETTERS, useShortcuts } from "../ui/keys.js";
import type { Session } from "./session.js";

const MOVE_KEYS = { ...ARROW_LETTERS, s: "D", a: "L", d: "R", w: "U" };

export function Controls({
  session,
  hint,
}: {
  readonly session: Session;
  readonly hint: string | undefined;
}): JSX.Element {
  const { game, playback, play, ask, setPlayback, step } = session;
  const move = (letter: string) => (): void => play({ type: "move", letter });
  const undo = (): void => play({ type: "undo" });
  const redo = (): void => play({ type: "redo" });
  const restart = (): void => play({ type: "rewind", to: 0 });
  const watch = (): void => setPlayback(playback === "playing" ? "paused" : "playing");
  const isOver = statusOfGame(game) !== "playing";
  useShortcuts({
    ...Object.fromEntries(Object.entries(MOVE_KEYS).map(([key, letter]) => [key, move(letter)])),
    z: undo,
    y: redo,
    r: restart,
    h: () => ask("hint"),
    m: () => ask("count"),
    l: () => ask("look"),
    p: watch,
    n: step,
  });
  return (
    <div class="controls">
      <div class="tools">
        <Button icon="undo" shortcut="Z" disabled={game.moves === ""} onClick={undo}>
          Undo
        </Button>
        <Button icon="redo" shortcut="Y" disabled={game.undone === ""} onClick={redo}>
          Redo
        </Button>
        <Button icon="restart" shortcut="R" disabled={game.moves === ""} onClick={restart}>
          Restart
        </Button>
      </div>
      <div class="pad">
        {(["U", "L", "D", "R"] as const).map((letter) => (
          <Button
            key={letter}
            icon={letter}
            class={`bare key-${letter} ${hint === letter ? "primary" : ""}`}
            disabled={isOver}
            onClick={move(letter)}
          >
            {capitalised(wordFor(letter))}
          </Button>
        ))}
      </div>
      <div class="tools">
        {playback === "off" ? (
          <>
            <Button icon="hint" shortcut="H" disabled={isOver} onClick={() => ask("hint")}>
              Hint
            </Button>
            <Button icon="count" shortcut="M" disabled={isOver} onClick={() => ask("count")}>
              To go
            </Button>
          </>
        ) : (
          <>
            <Button icon="stop" onClick={() => setPlayback("off")}>
              Stop
            </Button>
            <Button icon="step" shortcut="N" onClick={step}>
              Step
            </Button>
          </>
        )}
        <Button icon={playback === "playing" ? "pause" : "play"} shortcut="P" onClick={watch}>
          {{ off: "Solution", playing: "Pause", paused: "Resume" }[playback]}
        </Button>
      </div>
    </div>
  );
}
