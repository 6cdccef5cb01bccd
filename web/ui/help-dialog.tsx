import type { JSX } from "preact";
import { Dialog } from "./dialog.js";

const CONTROLS: Record<string, [input: string, effect: string][]> = {
  Playing: [
    ["Arrows, WASD, a swipe", "move both balls"],
    ["Z, Y, R", "undo, redo, restart"],
    ["H, M", "the next best move; the moves to go"],
    ["P, N, F", "play or pause the solution; step through it; change its speed"],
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
    ["Z, Y", "undo, redo"],
  ],
};

export function HelpDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>
        One key moves both balls. Get both on their flags at once. A wall stops one ball while the other rolls on. Holes
        and dotted edges drop a ball. A cell is named by its column, then its row.
      </p>
      <p>A win counts with hints, but not with moves that were played back or came in a link.</p>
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
