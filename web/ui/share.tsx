import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { drawBoardSvg } from "../../src/draw/svg.js";
import { printBoards } from "../../src/formats/printer.js";
import type { Board } from "../../src/puzzle/board.js";
import { shareLink } from "../levels/places.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";

interface Props {
  readonly board: Board;
  /** Moves that the link may carry, and what to call them. */
  readonly moves: string;
  readonly movesLabel: string;
  readonly onClose: () => void;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ShareDialog({ board, moves, movesLabel, onClose }: Props): JSX.Element {
  const [withMoves, setWithMoves] = useState(false);
  const [copied, setCopied] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const link = shareLink(board, withMoves ? moves : "");
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied("Copied.");
    } catch {
      setCopied("The link is selected: copy it from there.");
    }
  };
  return (
    <Dialog title="Share this level" onClose={onClose}>
      <label for="link">The link holds the whole level</label>
      <div class="row">
        <input id="link" ref={field} type="text" readOnly value={link} />
        <Button class="primary" onClick={copy}>
          Copy
        </Button>
      </div>
      {moves !== "" && (
        <label class="check">
          <input type="checkbox" checked={withMoves} onChange={() => setWithMoves(!withMoves)} /> {movesLabel}
        </label>
      )}
      <p class="quiet" aria-live="polite">
        {copied}
      </p>
      {/^(127\.0\.0\.1|localhost)$/.test(location.hostname) && (
        <p class="quiet">
          This address works on this computer only. Others can paste the link into Open, in their own editor.
        </p>
      )}
      <h3>Export</h3>
      <div class="row">
        <Button onClick={() => download("level.inp", printBoards([board], "judge"))}>Text</Button>
        <Button onClick={() => download("level.json", printBoards([board], "json"))}>JSON</Button>
        <Button onClick={() => download("level.svg", drawBoardSvg(board))}>SVG</Button>
      </div>
    </Dialog>
  );
}
