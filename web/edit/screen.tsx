import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toCode } from "../../src/formats/code.js";
import { type Board, mapGrids, SIDES } from "../../src/puzzle/board.js";
import { checkSize } from "../../src/puzzle/checks.js";
import { JUDGE_MAX_SIZE, MAX_SIZE } from "../../src/puzzle/constants.js";
import { marksOf } from "../../src/puzzle/marks.js";
import { statesAlong } from "../../src/puzzle/play.js";
import { resized } from "../../src/puzzle/reshape.js";
import { describeSolution } from "../../src/search/solution.js";
import { background, useSearch } from "../search/searcher.js";
import { saveDraft } from "../state/drafts.js";
import type { Tool } from "../state/edits.js";
import { capitalised } from "../state/narration.js";
import { Button } from "../ui/button.js";
import { Heading } from "../ui/heading.js";
import { useShortcuts } from "../ui/keys.js";
import { ShareDialog } from "../ui/share.js";
import { Canvas } from "./canvas.js";
import { DraftsDialog } from "./drafts.js";
import { useHistory } from "./history.js";
import { OpenDialog } from "./open.js";

const TOOLS: readonly Tool[] = ["wall", "hole", "ball", "flag"];

export function EditScreen({ draftId }: { readonly draftId: string }): JSX.Element {
  const history = useHistory(draftId);
  const { board } = history;
  const solution = useSearch("solve", board);
  const [tool, setTool] = useState<Tool>("wall");
  const [dialog, setDialog] = useState<"open" | "share" | "drafts">();
  const [isRouteShown, setRouteShown] = useState(true);
  const [remark, setRemark] = useState<{ board: Board; text: string }>();
  const moves = solution?.solvable ? solution.moves : "";
  const states = isRouteShown ? statesAlong(board, moves) : undefined;
  const close = (): void => setDialog(undefined);
  const say = (text: string): void => setRemark({ board: history.board, text });
  useShortcuts({ z: () => history.undo(), y: () => history.redo() });

  const rework = async (job: "harder" | "tidy"): Promise<void> => {
    if (board.size > JUDGE_MAX_SIZE) return say(`That works up to size ${JUDGE_MAX_SIZE}.`);
    say("Working…");
    const result = await background.run(job, board, () => history.board === board);
    // An edit made meanwhile counts for more, and so does having left the editor.
    if (history.board !== board || !location.hash.startsWith("#edit")) return;
    const removed = result ? marksOf(board).length - marksOf(result).length : 0;
    if (job === "harder" ? result : removed > 0) history.change(result ?? board);
    if (job === "harder") say(result ? "Made harder." : "Nothing harder was found.");
    else say(removed > 0 ? `Removed ${removed} that changed nothing.` : "Every wall and hole matters.");
  };
  const resize = (field: HTMLInputElement): void => {
    const size = field.valueAsNumber;
    if (checkSize(size)) say(`A size is a whole number from 1 to ${MAX_SIZE}.`);
    else if (size !== board.size) history.change(mapGrids(board, (grid) => resized(grid, size, "floor")));
  };

  return (
    <main class="screen edit">
      <div class="masthead">
        <Heading text="Editor" />
        <div class="row extras">
          <Button onClick={() => setDialog("drafts")}>Drafts</Button>
          <Button onClick={() => setDialog("open")}>Open</Button>
          <Button onClick={() => setDialog("share")}>Share</Button>
        </div>
      </div>
      <div class="row toolbar">
        <div class="tools">
          {TOOLS.map((each) => (
            <Button key={each} icon={each} pressed={tool === each} onClick={() => setTool(each)}>
              {capitalised(each)}
            </Button>
          ))}
          <Button icon="undo" shortcut="Z" disabled={history.past.length === 0} onClick={() => history.undo()}>
            Undo
          </Button>
          <Button icon="redo" shortcut="Y" disabled={history.future.length === 0} onClick={() => history.redo()}>
            Redo
          </Button>
        </div>
        <label class="check">
          Size{" "}
          <input
            type="number"
            min={1}
            max={MAX_SIZE}
            value={board.size}
            onChange={(event) => resize(event.currentTarget)}
          />
        </label>
        <label class="check">
          <input type="checkbox" checked={isRouteShown} onChange={() => setRouteShown(!isRouteShown)} /> Show the route
        </label>
      </div>
      <div class="boards" style={{ "--size": board.size }}>
        <div class="pair">
          {SIDES.map((side) => (
            <Canvas key={side} history={history} side={side} tool={tool} route={states?.map((state) => state[side])} />
          ))}
        </div>
      </div>
      <div class="dock">
        <div class={`status ${solution?.solvable === false ? "lost" : ""}`}>
          <p role="status">
            {remark?.board === board && `${remark.text} `}
            {solution && `${describeSolution(solution)}.`} {moves.length <= 60 && <code>{moves}</code>}
          </p>
        </div>
        <div class="row actions">
          <Button onClick={() => rework("harder")}>Make it harder</Button>
          <Button onClick={() => rework("tidy")}>Remove clutter</Button>
          <a class="button primary" href={`#level=${toCode(board)}&draft=${history.id}`}>
            Test play
          </a>
        </div>
        <p id="editor-keys" class="quiet keys">
          Click or drag. Or Tab to a maze: arrows move, Shift+arrow sets a wall, H a hole, B the ball, F the flag.
        </p>
      </div>
      {dialog === "share" && (
        <ShareDialog board={board} moves={moves} movesLabel="Include the solution" onClose={close} />
      )}
      {dialog === "drafts" && <DraftsDialog currentId={history.id} onClose={close} />}
      {dialog === "open" && (
        <OpenDialog onClose={close} onOpen={(opened) => location.assign(`#edit=${saveDraft(opened)}`)} />
      )}
    </main>
  );
}
