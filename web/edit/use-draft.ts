// Which draft the editor shows, and the long jobs that rework it.
import { useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../src/common/wording.js";
import { toCode } from "../../src/formats/code.js";
import type { Board } from "../../src/puzzle/board.js";
import { JUDGE_MAX_SIZE } from "../../src/puzzle/constants.js";
import { showPlace } from "../levels/navigation.js";
import type { DraftRequest } from "../levels/places.js";
import { generatingWorker, solvingWorker } from "../search/searcher.js";
import { capitalised } from "../state/narration.js";
import { allDrafts, createDraft, DRAFTS, type SavedDraft } from "../storage/drafts.js";
import { store } from "../ui/page-store.js";
import { describeChanges } from "./changes.js";
import { blankBoard, DraftEditor } from "./draft-editor.js";

/** The latest first. Kept while the page is open, so that undo still works after a test play. */
let editors: DraftEditor[] = [];

/** The draft that holds the requested level, or else a new copy of it. */
function draftWith(wanted: string, { board, name }: NonNullable<DraftRequest["fallback"]>): [id: string, news: string] {
  const code = toCode(board);
  const holders = allDrafts(store).filter((draft) => draft.code === code);
  const stored = store.get(DRAFTS, wanted);
  if (stored?.code === code) return [wanted, ""];
  if (stored && holders.length > 0) return [holders[0].id, ""];
  const cause = stored ? "The draft in this browser holds another version" : "That draft is not in this browser";
  return [createDraft(store, board, name, wanted), `${cause}, so this is a new copy of the level.`];
}

function openEditor({ id: wanted, fallback }: DraftRequest): DraftEditor {
  const [asked, news] = fallback ? draftWith(wanted, fallback) : [wanted, ""];
  const ids = [asked, ...editors.map(({ id }) => id), allDrafts(store)[0]?.id];
  const id = ids.find((each) => each && store.get(DRAFTS, each)) ?? createDraft(store, blankBoard());
  const saved = store.get(DRAFTS, id) as SavedDraft;
  const editor =
    editors.find((kept) => kept.id === id && kept.code === saved.code) ?? new DraftEditor(store, id, saved);
  editor.news = asked === "" || id === asked ? news : "That draft is not in this browser. This is a different one.";
  editors = [editor, ...editors.filter((other) => other.id !== id)];
  return editor;
}

/** The draft that is asked for, else a copy of its level, else the one last open, else the newest, else a blank one. */
export function useDraft(request: DraftRequest): DraftEditor {
  const [editor] = useState(() => openEditor(request));
  useLayoutEffect(() => store.subscribe(() => editor.followOtherTabs()), []);
  useLayoutEffect(() => showPlace(`edit=${editor.id}`), [editor.id]);
  return editor;
}

export type Rework = "harder" | "removeClutter";

async function reworked(
  job: Rework,
  editor: DraftEditor,
  signal: AbortSignal,
): Promise<{ board?: Board; text: string }> {
  const { board, code } = editor;
  if (board.size > JUDGE_MAX_SIZE) return { text: `That works up to size ${JUDGE_MAX_SIZE}.` };
  const answer = await solvingWorker.run("answer", code, signal);
  if (job === "harder") {
    const harder = await generatingWorker.run("harder", board, signal);
    if (!harder) return { text: "Nothing harder was found." };
    const result = answer.solvable ? `Made harder than ${counted(answer.length, "move")}` : "Made solvable";
    return { board: harder, text: `${result}: ${describeChanges(board, harder)}.` };
  }
  if (!answer.solvable) return { text: "Nothing was removed, as the draft must have a solution first." };
  const simpler = await generatingWorker.run("removeClutter", board, signal);
  const changes = describeChanges(board, simpler);
  return changes ? { board: simpler, text: `${capitalised(changes)}.` } : { text: "Every wall and hole matters." };
}

/** A job is dropped by an edit, by leaving the screen, by another job, and by `setJob(undefined)`. */
export function useRework(
  editor: DraftEditor,
  say: (text: string) => void,
): [isWorking: boolean, setJob: (job?: Rework) => void] {
  const [request, setRequest] = useState<{ job: Rework; board: Board }>();
  const isCurrent = request?.board === editor.board;
  useLayoutEffect(() => {
    if (!request || !isCurrent) return setRequest(undefined);
    const controller = new AbortController();
    reworked(request.job, editor, controller.signal)
      .catch(({ message }: Error) => ({ board: undefined, text: `${message} Nothing was changed: try again.` }))
      .then(({ board, text }) => {
        if (controller.signal.aborted || editor.board !== request.board) return;
        setRequest(undefined);
        if (board) editor.change(board);
        say(text);
      });
    return () => controller.abort();
  }, [request, isCurrent]);
  return [isCurrent, (job) => setRequest(job && { job, board: editor.board })];
}
