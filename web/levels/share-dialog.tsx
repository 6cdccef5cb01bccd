import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted } from "../../src/common/wording.js";
import { drawBoardSvg } from "../../src/draw/svg.js";
import { toCode } from "../../src/formats/code.js";
import { printBoards } from "../../src/formats/printer.js";
import type { Board } from "../../src/puzzle/board.js";
import { Button } from "../ui/button.js";
import { Dialog, download } from "../ui/dialog.js";
import { placeOf } from "./places.js";

/** Chat programs and some browsers cut or refuse much longer addresses. */
const MOST_LINKED_MOVES = 10_000;

interface ShareProps {
  readonly board: Board;
  readonly title: string | undefined;
  /** Moves that the link may carry, and what to call them. */
  readonly moves: string;
  readonly movesLabel: string;
}

export const withoutEnding = (fileName: string): string => fileName.replace(/\.(inp|in|txt|jsonl?|svg)$/i, "");

/** Without what a file system forbids, and short enough for any. */
function fileNameFor(title = ""): string {
  const words = withoutEnding(title)
    .replace(/[\p{C}<>:"/\\|?*\s]+/gu, " ")
    .replace(/^[ .]+/, "");
  return [...words].slice(0, 60).join("").trim() || "level";
}

export function ShareDialog({ board, title, moves, movesLabel }: ShareProps): JSX.Element {
  const [withMoves, setWithMoves] = useState(false);
  const [copied, setCopied] = useState<{ link: string; text: string }>();
  const field = useRef<HTMLInputElement>(null);
  const place = placeOf({ level: toCode(board), title, moves: withMoves ? moves.slice(0, MOST_LINKED_MOVES) : "" });
  const link = `${location.origin}${location.pathname}#${place}`;
  const titled = title ? { ...board, title } : board;
  const save = (ending: string, text: string): void => download(fileNameFor(title) + ending, text);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, text: "Copied." });
    } catch {
      setCopied({ link, text: "The link is selected: copy it from there." });
    }
  };
  return (
    <Dialog title="Share this level">
      <label for="link">The link holds the whole level</label>
      <div class="row">
        <input id="link" ref={field} type="text" readOnly value={link} />
        <Button class="primary" onClick={copy}>
          Copy
        </Button>
      </div>
      {moves !== "" && (
        <label class="row">
          <input type="checkbox" checked={withMoves} onChange={() => setWithMoves(!withMoves)} /> {movesLabel}
        </label>
      )}
      {withMoves && moves.length > MOST_LINKED_MOVES && (
        <p class="quiet">
          The link is shortened to the first {counted(MOST_LINKED_MOVES, "move")}. Export Moves for all{" "}
          {counted(moves.length, "move")}.
        </p>
      )}
      <p class="quiet" aria-live="polite">
        {copied?.link === link && copied.text}
      </p>
      {/^(127\.0\.0\.1|localhost)$/.test(location.hostname) && (
        <p class="quiet">
          This address works on this computer only. Others can paste the link into Open, in their own editor.
        </p>
      )}
      <h3>Export</h3>
      <div class="row">
        <Button onClick={() => save(".inp", printBoards([board], "judge"))}>Text</Button>
        <Button onClick={() => save(".json", printBoards([titled], "json"))}>JSON</Button>
        <Button onClick={() => save(".txt", printBoards([titled], "code"))}>Code</Button>
        <Button onClick={() => save(".svg", drawBoardSvg(titled))}>SVG</Button>
        {moves !== "" && <Button onClick={() => save(" moves.txt", `${moves}\n`)}>Moves</Button>}
      </div>
    </Dialog>
  );
}
