// A draft with its undo history. Every change is saved at once.
import { useReducer, useState } from "preact/hooks";
import { toCode } from "../../src/formats/code.js";
import { type Board, boardOf, emptyGrid, tileAt } from "../../src/puzzle/board.js";
import { showPlace } from "../levels/places.js";
import { allDrafts, loadDraft, saveDraft } from "../state/drafts.js";
import { notify } from "../state/notices.js";

const BLANK_SIZE = 6;

/** Kept while the page is open, so that undo still works after a test play. */
const histories = new Map<string, History>();

export function blankBoard(): Board {
  const grid = emptyGrid(BLANK_SIZE);
  grid.ball = tileAt(BLANK_SIZE, 2, 2);
  grid.flag = tileAt(BLANK_SIZE, BLANK_SIZE - 1, BLANK_SIZE - 1);
  return boardOf(grid, grid);
}

export class History {
  readonly past: Board[] = [];
  readonly future: Board[] = [];
  onChange?: () => void;

  constructor(
    public id: string,
    public board: Board,
  ) {
    histories.set(id, this);
  }

  /** With `isSameStep`, one undo takes back this change and the one before. */
  change(board: Board, isSameStep = false): void {
    if (board === this.board) return;
    if (!isSameStep) this.past.push(this.board);
    this.future.length = 0;
    this.show(board);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Board[], to: Board[]): void {
    const board = from.pop();
    if (!board) return;
    to.push(this.board);
    this.show(board);
  }

  private show(board: Board): void {
    const id = saveDraft(board, this);
    if (id !== this.id)
      notify("Another tab changed this draft, so your changes here went into a new one. Both are under Drafts.");
    if (id !== this.id || !location.hash.endsWith(id)) showPlace(`edit=${id}`);
    histories.delete(this.id);
    histories.set(id, this);
    this.id = id;
    this.board = board;
    this.onChange?.();
  }
}

function openHistory(id: string): History {
  const draft = loadDraft(id) ?? allDrafts()[0];
  if (!draft) {
    const board = blankBoard();
    return new History(saveDraft(board), board);
  }
  const kept = histories.get(draft.id);
  return kept && toCode(kept.board) === toCode(draft.board) ? kept : new History(draft.id, draft.board);
}

/** The draft with this id, else the newest, else a blank one. */
export function useHistory(id: string): History {
  const [history] = useState(() => openHistory(id));
  const [, refresh] = useReducer((count: number, _: null) => count + 1, 0);
  history.onChange = () => refresh(null);
  return history;
}
