import type { JSX } from "preact";
import { Thumbnail } from "../board/maze-picture.js";
import { sizeIn } from "../levels/catalog.js";
import { blankBoard } from "../state/draft-editor.js";
import { allDrafts, createDraft, DRAFTS, UNNAMED } from "../storage/drafts.js";
import { store, useChangesOf } from "../storage/page-store.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";

interface DraftsProps {
  readonly currentId: string;
  readonly onBackup: () => void;
  readonly onClose: () => void;
}

export function DraftsDialog({ currentId, onBackup, onClose }: DraftsProps): JSX.Element {
  useChangesOf(store);
  const create = (): void => {
    onClose();
    location.assign(`#edit=${createDraft(store, blankBoard())}`);
  };
  const discard = (id: string, name: string): void => {
    if (confirm(`Delete "${name || UNNAMED}" for good?`)) store.remove(DRAFTS, id);
  };
  return (
    <Dialog title="Drafts" onClose={onClose}>
      <div class="row">
        <Button class="primary" onClick={create}>
          New draft
        </Button>
        <Button
          onClick={() => {
            onClose();
            onBackup();
          }}
        >
          Backup
        </Button>
      </div>
      <ul class="drafts">
        {allDrafts(store).map(({ id, name, code, savedAt }) => (
          <li key={id} class="row">
            <a id={`draft-${id}`} href={`#edit=${id}`} onClick={onClose}>
              <Thumbnail code={code} />
              <span>
                <b>{name || UNNAMED}</b>
                <small>
                  Size {sizeIn(code)},{" "}
                  {new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
                </small>
              </span>
            </a>
            {id === currentId ? (
              <span class="quiet">open</span>
            ) : (
              <Button describedBy={`draft-${id}`} onClick={() => discard(id, name)}>
                Delete
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
