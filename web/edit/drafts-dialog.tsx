import type { JSX } from "preact";
import { fromCode } from "../../src/formats/code.js";
import { printBoards } from "../../src/formats/printer.js";
import { Thumbnail } from "../board/maze-picture.js";
import { sizeIn } from "../levels/catalog.js";
import { allDrafts, createDraft, DRAFTS, UNNAMED } from "../storage/drafts.js";
import { Button } from "../ui/button.js";
import { Dialog, download, leaveDialogFor, openDialog } from "../ui/dialog.js";
import { store } from "../ui/page-store.js";
import { blankBoard } from "./draft-editor.js";

/** A pack with one titled code per line. It is in the order of the names, which the designer can choose. */
function exportAll(): void {
  const boards = allDrafts(store)
    .map(({ code, name }) => ({ ...fromCode(code), title: name.trim() || UNNAMED }))
    .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
  download("drafts.txt", printBoards(boards, "code"));
}

export function DraftsDialog({ currentId }: { readonly currentId: string }): JSX.Element {
  const create = (): void => leaveDialogFor(`edit=${createDraft(store, blankBoard())}`);
  const choose = (event: MouseEvent, id: string): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    leaveDialogFor(`edit=${id}`);
  };
  const discard = (id: string, name: string): void => {
    if (confirm(`Delete "${name || UNNAMED}" for good?`)) store.remove(DRAFTS, id);
  };
  return (
    <Dialog title="Drafts">
      <div class="row">
        <Button class="primary" onClick={create}>
          New draft
        </Button>
        <Button onClick={exportAll}>Export all</Button>
        <Button onClick={() => openDialog("backup")}>Backup</Button>
      </div>
      <ul class="entries">
        {allDrafts(store).map(({ id, name, code, savedAt }) => (
          <li key={id} class="tile">
            <a id={`draft-${id}`} href={`#edit=${id}`} onClick={(event) => choose(event, id)}>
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
