import type { JSX } from "preact";
import { Dialog } from "./dialog.js";

const CONTROLS: Record<string, [input: string, effect: string][]> = {
  Playing: [
    ["Arrows, WASD, a swipe", "move both balls"],
    ["Z, Y, R", "undo, redo, restart; Undo takes a restart back"],
    ["H, M", "the next best move; the moves to go"],
    ["P, N, F", "play or pause the solution; step through it; change its speed"],
    ["Escape", "go back from the solution or from practice to your game"],
    ["L, I", "say what surrounds each ball; describe the whole level"],
  ],
  "Large boards": [
    ["+, -, 0", "zoom in, zoom out, see it all"],
    ["Two fingers", "zoom and pan"],
    ["Wheel, Ctrl+wheel", "pan, zoom"],
  ],
  Editing: [
    ["Click or drag", "add or remove walls and holes; carry a ball or a flag"],
    ["Tab to a maze, arrows", "move the cursor"],
    ["Shift+arrow", "add or remove the wall on that side"],
    ["H, B, F", "put a hole, the ball or the flag there"],
    ["L, I", "say what is at the cursor; describe the whole level"],
    ["Z, Y", "undo, redo"],
  ],
};

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title="How to play">
      <p>
        One key moves both balls. Get both on their flags at once. A wall stops one ball while the other rolls on. Holes
        and dotted edges drop a ball. A cell is named by its column, then its row.
      </p>
      <p>
        A win counts with hints. Watching the solution never changes your game. A game with moves from the solution or
        from a link is practice, and its win does not count. Levels lists every game that you have under way.
      </p>
      {Object.entries(CONTROLS).map(([title, rows]) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl>
            {rows.map(([input, effect]) => (
              <div key={input}>
                <dt>{input}</dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
