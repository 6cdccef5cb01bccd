import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shortenedRoute } from "../../src/common/wording.js";
import type { Board } from "../../src/puzzle/board.js";
import { checkSize } from "../../src/puzzle/checks.js";
import { MAX_SIZE, MAX_TITLE_LENGTH } from "../../src/puzzle/constants.js";
import { startOf } from "../../src/puzzle/rules.js";
import { describeSolution } from "../../src/search/solution.js";
import { ZoomButtons } from "../board/use-view.js";
import { type DraftRequest, placeOf } from "../levels/places.js";
import { ShareDialog } from "../levels/share-dialog.js";
import { useJob } from "../search/searcher.js";
import { capitalised } from "../state/narration.js";
import { UNNAMED } from "../storage/drafts.js";
import { Button } from "../ui/button.js";
import { DescriptionDialog } from "../ui/description-dialog.js";
import { openDialog, shownDialog } from "../ui/dialog.js";
import { Announcement, Heading } from "../ui/focus.js";
import { keyName } from "../ui/shortcuts.js";
import { describeCut } from "./changes.js";
import type { DraftEditor } from "./draft-editor.js";
import { DraftsDialog } from "./drafts-dialog.js";
import { EditBoards, useCursors } from "./edit-boards.js";
import type { Tool } from "./edits.js";
import { OpenDialog } from "./open-dialog.js";
import { useDraft, useRework } from "./use-draft.js";

const TOOLS: readonly Tool[] = ["wall", "hole", "ball", "flag"];
const MOST_LISTED_MOVES = 40;
const MOST_DRAWN_MOVES = 300;

interface SizeFieldProps {
  readonly field: RefObject<HTMLInputElement | null>;
  readonly editor: DraftEditor;
  readonly apply: () => void;
}

/** It shows the board's size except while another is being typed, and its undo is the editor's. */
function SizeField({ field, editor, apply }: SizeFieldProps): JSX.Element {
  const reset = (): void => {
    if (field.current) field.current.value = String(editor.board.size);
  };
  useLayoutEffect(reset, [editor.board.size]);
  const undoOrRedo = (event: KeyboardEvent): void => {
    const name = keyName(event);
    if (name !== "z" && name !== "y") return;
    event.preventDefault();
    if (field.current?.valueAsNumber !== editor.board.size) reset();
    else if (name === "z") editor.undo();
    else editor.redo();
  };
  return (
    <label class="size">
      Size
      <input ref={field} type="number" min={1} max={MAX_SIZE} onChange={apply} onBlur={apply} onKeyDown={undoOrRedo} />
    </label>
  );
}

export function EditScreen({ draft }: { readonly draft: DraftRequest }): JSX.Element {
  const editor = useDraft(draft);
  const { board } = editor;
  const cursors = useCursors(board.size);
  const { output: solution, errorText, retry } = useJob("solve", board);
  const [tool, setTool] = useState<Tool>("wall");
  const dialog = shownDialog();
  const [isRouteShown, setRouteShown] = useState(true);
  const [remark, setRemark] = useState<{ board?: Board; text: string; turn: number }>({ text: "", turn: 0 });
  const sizeField = useRef<HTMLInputElement>(null);
  const say = (text: string): void => setRemark(({ turn }) => ({ board: editor.board, text, turn: turn + 1 }));
  const [isWorking, setJob] = useRework(editor, say);

  const applyTypedSize = (): boolean => {
    const field = sizeField.current;
    const before = editor.board;
    if (!field || field.valueAsNumber === before.size) return false;
    const isSize = !checkSize(field.valueAsNumber);
    if (isSize) editor.resize(field.valueAsNumber);
    say(isSize ? describeCut(before, editor.board) : `A size is a whole number from 1 to ${MAX_SIZE}.`);
    field.value = String(editor.board.size);
    return true;
  };

  const moves = solution?.solvable ? solution.moves : "";
  const remarked = [editor.news, remark.board === board && remark.text].filter(Boolean).join(" ");
  const sentences = [
    remarked,
    errorText !== undefined && !remarked.includes(errorText) && errorText,
    solution && `${describeSolution(solution)}.`,
    isRouteShown && moves.length > MOST_DRAWN_MOVES && `The first ${MOST_DRAWN_MOVES} are drawn.`,
  ];
  return (
    <main class="screen edit">
      <div class="masthead">
        <Heading text="Editor" />
        <input
          type="text"
          aria-label="Name of the draft"
          placeholder={UNNAMED}
          maxLength={MAX_TITLE_LENGTH}
          value={editor.name}
          onInput={(event) => editor.rename(event.currentTarget.value)}
        />
        <div class="tools extras">
          <Button icon="look" shortcut="I" onClick={() => openDialog("describe")}>
            Describe
          </Button>
          <Button icon="drafts" onClick={() => openDialog("drafts")}>
            Drafts
          </Button>
          <Button icon="open" onClick={() => openDialog("open")}>
            Open
          </Button>
          <Button icon="share" onClick={() => openDialog("share")}>
            Share
          </Button>
        </div>
      </div>
      <EditBoards
        editor={editor}
        cursors={cursors}
        tool={tool}
        route={isRouteShown ? moves.slice(0, MOST_DRAWN_MOVES) : ""}
        applyTypedSize={applyTypedSize}
      />
      <div class={`status ${errorText || solution?.solvable === false ? "lost" : ""} ${editor.news && "news"}`}>
        <p role="status">
          <Announcement text={isWorking ? "Working…" : sentences.filter(Boolean).join(" ")} turn={remark.turn} />{" "}
          {!isWorking && !remarked && <code>{shortenedRoute(moves, MOST_LISTED_MOVES)}</code>}
          {!solution && !errorText && !isWorking && (
            <span class="solving" aria-hidden="true">
              Solving…
            </span>
          )}
        </p>
        {isWorking && <Button onClick={() => setJob(undefined)}>Cancel</Button>}
        {errorText && !isWorking && <Button onClick={retry}>Try again</Button>}
      </div>
      <div class="toolbar">
        <div class="tools">
          {TOOLS.map((each) => (
            <Button key={each} icon={each} pressed={tool === each} onClick={() => setTool(each)}>
              {capitalised(each)}
            </Button>
          ))}
          <Button icon="undo" shortcut="Z" repeats disabled={!editor.canUndo} onClick={() => editor.undo()}>
            Undo
          </Button>
          <Button icon="redo" shortcut="Y" repeats disabled={!editor.canRedo} onClick={() => editor.redo()}>
            Redo
          </Button>
          <ZoomButtons view={cursors.view} />
        </div>
        <div class="tools actions">
          <SizeField field={sizeField} editor={editor} apply={applyTypedSize} />
          <Button icon="route" pressed={isRouteShown} onClick={() => setRouteShown(!isRouteShown)}>
            Route
          </Button>
          <Button onClick={() => setJob("harder")}>Make it harder</Button>
          <Button onClick={() => setJob("removeClutter")}>Remove clutter</Button>
          <a class="button primary" href={`#${placeOf({ level: editor.code, title: editor.name, draft: editor.id })}`}>
            Test play
          </a>
        </div>
        <p id="editor-keys" class="quiet keys">
          Click or drag. Or Tab to a maze: arrows move, Shift+arrow sets a wall, H a hole, B the ball, F the flag.
        </p>
      </div>
      {dialog === "share" && (
        <ShareDialog board={board} title={editor.name.trim()} moves={moves} movesLabel="Include the solution" />
      )}
      {dialog === "describe" && <DescriptionDialog board={board} balls={startOf(board)} />}
      {dialog === "drafts" && <DraftsDialog currentId={editor.id} />}
      {dialog === "open" && <OpenDialog />}
    </main>
  );
}
