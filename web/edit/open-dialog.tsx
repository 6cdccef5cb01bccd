// Takes a level from pasted text or a file, in any format that the command reads.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../src/common/wording.js";
import type { Board } from "../../src/puzzle/board.js";
import { LISTS } from "../levels/navigation.js";
import { withoutEnding } from "../levels/share-dialog.js";
import { createDraft } from "../storage/drafts.js";
import { Button } from "../ui/button.js";
import { Dialog, FileButton, leaveDialogFor } from "../ui/dialog.js";
import { store } from "../ui/page-store.js";
import { type LevelsRead, readLevels } from "./read-levels.js";

const NOTHING: LevelsRead & { readonly fileName?: string | undefined } = { boards: [], messages: [] };

/** It outlasts the dialog, so that closing that by mistake loses nothing. */
let unopenedText = "";

function openAsDraft(board: Board, name: string | undefined): void {
  unopenedText = "";
  leaveDialogFor(`edit=${createDraft(store, board, board.title ?? name)}`);
}

export function OpenDialog(): JSX.Element {
  const [{ boards, messages, fileName }, setFound] = useState(NOTHING);
  const [number, setNumber] = useState(1);
  // A newer source, or closing the dialog, discards a reading that has not finished.
  const reading = useRef<Blob | undefined>(undefined);
  const forget = (): void => {
    reading.current = undefined;
    setFound(NOTHING);
    setNumber(1);
  };
  useLayoutEffect(() => forget, []);
  const read = async (source: Blob | File): Promise<void> => {
    const name = source instanceof File ? withoutEnding(source.name) : undefined;
    forget();
    reading.current = source;
    const found = await readLevels(source instanceof File ? source.name : "pasted", source, LISTS);
    if (reading.current !== source) return;
    if (found.boards.length === 1 && found.messages.length === 0) openAsDraft(found.boards[0], name);
    else setFound({ ...found, fileName: name });
  };
  const chosen = boards[number - 1];
  return (
    <Dialog title="Open a level">
      <label for="pasted">Paste the judge's text, JSON, ICPC matrices, a code or a link</label>
      <textarea
        id="pasted"
        rows={5}
        spellcheck={false}
        defaultValue={unopenedText}
        onInput={(event) => {
          unopenedText = event.currentTarget.value;
          forget();
        }}
      />
      <div class="row">
        <Button class="primary" onClick={() => read(new Blob([unopenedText]))}>
          Read the text
        </Button>
        <FileButton label="Or open a file" onChoose={read} />
      </div>
      <pre role="alert">{messages.join("\n")}</pre>
      {boards.length > 0 && (
        <div class="row">
          <label for="which">{counted(boards.length, "puzzle")} read. Take number</label>
          <input
            id="which"
            type="number"
            min={1}
            max={boards.length}
            value={number}
            onInput={(event) => setNumber(event.currentTarget.valueAsNumber)}
          />
          <Button
            class="primary"
            disabled={!chosen}
            onClick={() => openAsDraft(chosen, fileName && `${fileName}, puzzle ${number}`)}
          >
            Open it
          </Button>
          {chosen?.title && <p class="quiet chosen-title">{chosen.title}</p>}
        </div>
      )}
    </Dialog>
  );
}
