// Which draft the editor shows, and the long jobs that rework it.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "../../src/puzzle/board.js";
import { JUDGE_MAX_SIZE } from "../../src/puzzle/constants.js";
import { marksOf } from "../../src/puzzle/marks.js";
import { showPlace } from "../levels/places.js";
import { answering, making } from "../search/searcher.js";
import { blankBoard, DraftEditor } from "../state/draft-editor.js";
import { notify } from "../state/notices.js";
import { allDrafts, createDraft, DRAFTS, type SavedDraft } from "../storage/drafts.js";
import { store, useChangesOf } from "../storage/page-store.js";

/** The latest first. Kept while the page is open, so that undo still works after a test play. */
let editors: DraftEditor[] = [];

function openEditor(asked: string): DraftEditor {
  const ids = [asked, ...editors.map(({ id }) => id), allDrafts(store)[0]?.id];
  const id = ids.find((each) => each && store.get(DRAFTS, each)) ?? createDraft(store, blankBoard());
  if (asked !== "" && id !== asked)
    notify("That draft has been deleted, or was made in another browser. This is a different one.");
  const saved = store.get(DRAFTS, id) as SavedDraft;
  const editor =
    editors.find((kept) => kept.id === id && kept.code === saved.code) ?? new DraftEditor(store, id, saved);
  editors = [editor, ...editors.filter((other) => other.id !== id)];
  return editor;
}

/** The draft with this id, else the one last open, else the newest, else a blank one. */
export function useDraft(id: string): DraftEditor {
  const [editor] = useState(() => openEditor(id));
  useChangesOf(store);
  useLayoutEffect(() => showPlace(`edit=${editor.id}`), [editor.id]);
  return editor;
}

export type Rework = "harder" | "tidy";

async function reworked(
  job: Rework,
  editor: DraftEditor,
  signal: AbortSignal,
): Promise<{ board?: Board; text: string }> {
  const { board, code } = editor;
  if (board.size > JUDGE_MAX_SIZE) return { text: `That works up to size ${JUDGE_MAX_SIZE}.` };
  if (job === "harder") {
    const harder = await making.run("harder", board, signal);
    return harder ? { board: harder, text: "Made harder." } : { text: "Nothing harder was found." };
  }
  if (!(await answering.run("answer", code, signal)).solvable)
    return { text: "Nothing was removed: only a solution tells what is clutter." };
  const tidy = await making.run("tidy", board, signal);
  const removed = marksOf(board).length - marksOf(tidy).length;
  return removed > 0
    ? { board: tidy, text: `Removed ${removed} that changed nothing.` }
    : { text: "Every wall and hole matters." };
}

/** A job is dropped by an edit, by leaving the screen, by another job, and by `setJob(undefined)`. */
export function useRework(
  editor: DraftEditor,
  say: (text: string) => void,
): [isWorking: boolean, setJob: (job?: Rework) => void] {
  const [order, setOrder] = useState<{ job: Rework; board: Board }>();
  const isCurrent = order?.board === editor.board;
  useLayoutEffect(() => {
    if (!order || !isCurrent) return setOrder(undefined);
    const owner = new AbortController();
    reworked(order.job, editor, owner.signal)
      .catch(({ message }: Error) => ({ board: undefined, text: `${message} Nothing was changed: try again.` }))
      .then(({ board, text }) => {
        if (owner.signal.aborted || editor.board !== order.board) return;
        setOrder(undefined);
        if (board) editor.change(board);
        say(text);
      });
    return () => owner.abort();
  }, [order, isCurrent]);
  return [isCurrent, (job) => setOrder(job && { job, board: editor.board })];
}
