import type { JSX } from "preact";
import { type Board, SIDES } from "../../src/puzzle/board.js";
import type { State } from "../../src/puzzle/rules.js";
import { capitalised, describeBall, describeRows } from "../state/narration.js";
import { Dialog } from "./dialog.js";

export function DescriptionDialog({ board, balls }: { readonly board: Board; readonly balls: State }): JSX.Element {
  return (
    <Dialog title="The level in words">
      <p>
        Two mazes of {board.size} by {board.size} cells. A cell is named by its column, then its row, from the top left.
        An edge with no wall is open.
      </p>
      {SIDES.map((side) => (
        <section key={side}>
          <h3>{capitalised(side)} maze</h3>
          <p>{describeBall(board, side, balls[side])}</p>
          <ul class="rows">
            {describeRows(board[side]).map((row) => (
              <li key={row}>{row}</li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
