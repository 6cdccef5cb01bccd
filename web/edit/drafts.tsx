import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SIDES } from "../../src/puzzle/board.js";
import { allDrafts, deleteDraft, saveDraft } from "../state/drafts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Maze } from "../ui/maze.js";
import { blankBoard } from "./history.js";

export function DraftsDialog({
  currentId,
  onClose,
}: {
  readonly currentId: string;
  readonly onClose: () => void;
}): JSX.Element {
  const [drafts, setDrafts] = useState(allDrafts);
  const discard = (id: string): void => {
    if (confirm("Delete this draft for good?")) deleteDraft(id);
    setDrafts(allDrafts());
  };
  return (
    <Dialog title="Drafts" onClose={onClose}>
      <Button class="primary" onClick={() => location.assign(`#edit=${saveDraft(blankBoard())}`)}>
        New draft
      </Button>
      <ul class="drafts">
        {drafts.map(({ id, board, savedAt }) => (
          <li key={id} class="row">
            <a href={`#edit=${id}`} onClick={onClose}>
              {SIDES.map((side) => (
                <Maze key={side} grid={board[side]} side={side} ball={board[side].ball} label={`${side} maze`} />
              ))}
              <span>
                Size {board.size}, {new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
              </span>
            </a>
            {id === currentId ? <span class="quiet">open</span> : <Button onClick={() => discard(id)}>Delete</Button>}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
