// Edits the draft's two mazes by pointer and by keyboard.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { layOutTrail } from "../../src/draw/trail.js";
import { type Cell, cellOf, type Grid, isOnBoard, SIDES, type Side, tileAt } from "../../src/puzzle/board.js";
import { HOLE } from "../../src/puzzle/constants.js";
import { statesAlong } from "../../src/puzzle/playthrough.js";
import { hasFallen, keyOf, neighbourOf, type State, wallKindOf, wallTileOf } from "../../src/puzzle/rules.js";
import type { Drag } from "../board/gestures.js";
import { Maze, placedAt } from "../board/maze-picture.js";
import { type Press, Trays } from "../board/trays.js";
import { useView, type View } from "../board/use-view.js";
import { capitalised, describeSides } from "../state/narration.js";
import { Announcement } from "../ui/focus.js";
import { ARROW_LETTERS, keyName } from "../ui/shortcuts.js";
import type { DraftEditor } from "./draft-editor.js";
import { applyEdit, type Edit, Stroke, type Tool, toggle } from "./edits.js";

/** The keyboard's cursor in each maze, and the view that follows it. */
export interface Cursors {
  readonly tiles: State;
  readonly view: View;
  moveTo(side: Side, cell: Cell): void;
}

interface EditBoardsProps {
  readonly editor: DraftEditor;
  readonly cursors: Cursors;
  readonly tool: Tool;
  /** The moves whose route to draw. */
  readonly route: string;
  /** Applies a size that is still being typed, and returns whether there was one. */
  readonly applyTypedSize: () => boolean;
}

export function useCursors(size: number): Cursors {
  const [cells, setCells] = useState<Record<Side, Cell>>({ left: [1, 1], right: [1, 1] });
  const [left, right] = SIDES.map((side) =>
    tileAt(size, Math.min(size, cells[side][0]), Math.min(size, cells[side][1])),
  );
  const tiles = { left, right };
  return { tiles, view: useView(size, tiles), moveTo: (side, cell) => setCells((now) => ({ ...now, [side]: cell })) };
}

function describeCell(grid: Grid, tile: number): string {
  const contents = [tile === grid.ball && "ball", tile === grid.flag && "flag", hasFallen(grid, tile) && "hole"];
  return `Cursor at ${cellOf(grid.size, tile)}: ${contents.filter(Boolean).join(" and ") || "floor"}; ${describeSides(grid, tile)}.`;
}

function editForKey(grid: Grid, tile: number, name: string, isShifted: boolean): Edit | undefined {
  const arrow = ARROW_LETTERS[name];
  if (arrow && isShifted) return toggle(grid, wallTileOf(grid.size, tile, keyOf(arrow)), wallKindOf(keyOf(arrow)));
  if (name === "b" || name === "f") return { tile, piece: name === "b" ? "ball" : "flag" };
  return name === "h" ? toggle(grid, tile, HOLE) : undefined;
}

export function EditBoards({ editor, cursors, tool, route, applyTypedSize }: EditBoardsProps): JSX.Element {
  const [drawing, setDrawing] = useState<Pick<Stroke, "base" | "board">>();
  const [typing, setTyping] = useState<{ side: Side; turn: number }>();
  const board = drawing?.base === editor.board ? drawing.board : editor.board;
  const { size } = board;
  const trails = useMemo(() => {
    const states = statesAlong(editor.board, route);
    const [left, right] = SIDES.map((side) => states.map((state) => state[side]));
    return { left: layOutTrail(size, left).points.join(" "), right: layOutTrail(size, right).points.join(" ") };
  }, [editor.board, route]);

  const press = ({ side, at, isOnMaze, inView, toCells }: Press): Drag | undefined => {
    // A tap that confirms a typed size draws nothing, as the board under it changes.
    if (applyTypedSize() || !isOnMaze) return undefined;
    const stroke = new Stroke(editor.board, side, tool, toCells(at), inView);
    const show = (): void => setDrawing({ base: stroke.base, board: stroke.board });
    setTyping(undefined);
    show();
    return {
      move(to) {
        stroke.moveTo(toCells(to));
        show();
      },
      end() {
        setDrawing(undefined);
        if (editor.board === stroke.base) editor.change(stroke.finish());
      },
      cancel: () => setDrawing(undefined),
    };
  };
  const announce = (side: Side): void => setTyping((before) => ({ side, turn: (before?.turn ?? 0) + 1 }));
  const type = (side: Side, event: KeyboardEvent): void => {
    const name = keyName(event);
    const cursor = cursors.tiles[side];
    const edit = editForKey(editor.board[side], cursor, name, event.shiftKey);
    const arrow = ARROW_LETTERS[name];
    if (edit) editor.change(applyEdit(editor.board, side, edit));
    else if (arrow) {
      const next = cellOf(size, neighbourOf(size, cursor, keyOf(arrow)));
      if (isOnBoard(size, next)) cursors.moveTo(side, next);
    } else if (name !== "l") return;
    event.preventDefault();
    announce(side);
  };

  return (
    <>
      <Trays
        view={cursors.view}
        board={board}
        class={typing ? "typing" : ""}
        onPress={press}
        trayProps={(side) => ({
          role: "application",
          tabIndex: 0,
          "aria-label": `${capitalised(side)} maze`,
          "aria-describedby": "editor-keys",
          onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && announce(side),
          onKeyDown: (event) => type(side, event),
        })}
      >
        {(side) => (
          <Maze grid={board[side]} side={side} ball={board[side].ball}>
            {board === editor.board && <polyline class="trail" points={trails[side]} />}
            <path class="cursor" d="M-.42-.42h.84v.84h-.84z" style={placedAt(size, cursors.tiles[side])} />
          </Maze>
        )}
      </Trays>
      <span class="unseen" aria-live="polite">
        {typing && (
          <Announcement text={describeCell(board[typing.side], cursors.tiles[typing.side])} turn={typing.turn} />
        )}
      </span>
    </>
  );
}
