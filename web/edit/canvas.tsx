// One maze under the pointer and the keyboard.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Point } from "../../src/draw/shapes.js";
import { layOutTrail } from "../../src/draw/trail.js";
import { type Cell, cellOf, type Grid, isOnBoard, type Side, tileAt } from "../../src/puzzle/board.js";
import { HOLE } from "../../src/puzzle/constants.js";
import { hasFallen, keyOf, neighbourOf, wallMarkOf, wallTileOf } from "../../src/puzzle/rules.js";
import { applyEdit, continueEdit, type Edit, editAt, type Tool, toggle } from "../state/edits.js";
import { capitalised, describeBall, describeSides } from "../state/narration.js";
import { ARROW_LETTERS } from "../ui/keys.js";
import { Maze, placedAt, pointIn, preventFling } from "../ui/maze.js";
import type { History } from "./history.js";

interface Props {
  readonly history: History;
  readonly side: Side;
  readonly tool: Tool;
  /** The ball's tiles along the solution, to draw. */
  readonly route: number[] | undefined;
}

/** Pointer events come far apart in a quick drag; the gaps are filled at this spacing, in cells. */
const DRAG_STEP = 0.15;

function describeCell(grid: Grid, tile: number): string {
  const contents = [tile === grid.ball && "ball", tile === grid.flag && "flag", hasFallen(grid, tile) && "hole"].filter(
    Boolean,
  );
  return `${cellOf(grid.size, tile)}: ${contents.join(" and ") || "floor"}; ${describeSides(grid, tile)}.`;
}

function editForKey(grid: Grid, tile: number, { key, shiftKey }: KeyboardEvent): Edit | undefined {
  const name = key.toLowerCase();
  const arrow = keyOf(ARROW_LETTERS[name]);
  if (arrow !== undefined)
    return shiftKey ? toggle(grid, wallTileOf(grid.size, tile, arrow), wallMarkOf(arrow)) : undefined;
  if (name === "b" || name === "f") return { tile, piece: name === "b" ? "ball" : "flag" };
  return name === "h" ? toggle(grid, tile, HOLE) : undefined;
}

export function Canvas({ history, side, tool, route }: Props): JSX.Element {
  const grid = history.board[side];
  const { size } = grid;
  const [[column, row], setCursor] = useState<Cell>([1, 1]);
  const [isTyping, setTyping] = useState(false);
  const cursor = tileAt(size, Math.min(size, column), Math.min(size, row));
  const stroke = useRef<{ first: Edit; at: Point; hasChanged: boolean } | null>(null);

  const paint = (edit: Edit | undefined): void => {
    if (!edit || !stroke.current) return;
    // A piece carried across a hole passes over it.
    if ("piece" in edit && edit !== stroke.current.first && hasFallen(history.board[side], edit.tile)) return;
    const board = applyEdit(history.board, side, edit);
    if (board === history.board) return;
    history.change(board, stroke.current.hasChanged);
    stroke.current.hasChanged = true;
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    const element = event.currentTarget as Element;
    const at = pointIn(element, size, event);
    element.setPointerCapture(event.pointerId);
    setTyping(false);
    stroke.current = { first: editAt(grid, tool, at), at, hasChanged: false };
    paint(stroke.current.first);
  };
  const drag = (event: PointerEvent): void => {
    if (!stroke.current) return;
    const { first, at: from } = stroke.current;
    const to = pointIn(event.currentTarget as Element, size, event);
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / DRAG_STEP);
    for (let step = 1; step <= steps; step++) {
      const along = (axis: number): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      paint(continueEdit(first, size, [along(0), along(1)]));
    }
    stroke.current.at = to;
  };
  const type = (event: KeyboardEvent): void => {
    const edit = editForKey(grid, cursor, event);
    const arrow = keyOf(ARROW_LETTERS[event.key.toLowerCase()]);
    if (event.ctrlKey || event.metaKey || event.altKey || (!edit && arrow === undefined)) return;
    event.preventDefault();
    setTyping(true);
    const next = cellOf(size, neighbourOf(size, cursor, arrow));
    if (edit) history.change(applyEdit(history.board, side, edit));
    else if (isOnBoard(size, next)) setCursor(next);
  };

  return (
    <div
      class={`tray canvas ${isTyping ? "typing" : ""}`}
      data-side={side}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application region takes the keyboard
      tabIndex={0}
      aria-label={`${capitalised(side)} maze`}
      aria-describedby="editor-keys"
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
      onTouchMove={preventFling}
      onKeyDown={type}
    >
      <Maze grid={grid} side={side} ball={grid.ball} label={describeBall(history.board, side, grid.ball)}>
        {route && <polyline class="trail" points={layOutTrail(size, route).points.join(" ")} />}
        <rect class="cursor" x="-0.42" y="-0.42" width="0.84" height="0.84" rx="0.14" style={placedAt(size, cursor)} />
      </Maze>
      <span class="unseen" aria-live="polite">
        {isTyping && describeCell(grid, cursor)}
      </span>
    </div>
  );
}
