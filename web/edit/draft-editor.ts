// A draft with its undo history. Every change goes to the store at once.
import { fromCode, toCode } from "../../src/formats/code.js";
import { type Board, boardOf, emptyGrid, tileAt } from "../../src/puzzle/board.js";
import { DRAFTS, type SavedDraft } from "../storage/drafts.js";
import type { Store } from "../storage/store.js";
import { type Cropped, withSize } from "./resizing.js";

const BLANK_SIZE = 6;
const CHANGED = "Another tab changed this draft. Undo brings back the version before.";
const DELETED = "Another tab deleted this draft. Any change here saves it again.";
const COPIED = "Another tab changed this draft, so your changes went into a new one.";

export function blankBoard(): Board {
  const grid = emptyGrid(BLANK_SIZE);
  grid.ball = tileAt(BLANK_SIZE, 2, 2);
  grid.flag = tileAt(BLANK_SIZE, BLANK_SIZE - 1, BLANK_SIZE - 1);
  return boardOf(grid, grid);
}

export class DraftEditor {
  /** A message about this draft, such as that another tab changed it. The next change clears it. */
  news = "";
  private readonly past: Cropped[] = [];
  private readonly future: Cropped[] = [];
  private present: Cropped;

  constructor(
    private readonly store: Store,
    /** It changes if another tab changes the draft too, so that both versions are kept. */
    public id: string,
    /** The record as this editor last read or wrote it. */
    private saved: SavedDraft,
  ) {
    const board = fromCode(saved.code);
    this.present = { board, uncut: board };
  }

  get board(): Board {
    return this.present.board;
  }

  get code(): string {
    return this.saved.code;
  }

  get name(): string {
    return (this.store.get(DRAFTS, this.id) ?? this.saved).name;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  change(board: Board): void {
    if (board !== this.board) this.record({ ...this.present, board });
  }

  resize(size: number): void {
    if (size !== this.board.size) this.record(withSize(this.present, size));
  }

  rename(name: string): void {
    this.save(name);
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  /** Takes over what another tab has done to the draft, as a step that can be undone. */
  followOtherTabs(): void {
    const stored = this.store.get(DRAFTS, this.id);
    if (!stored) this.news = DELETED;
    else if (this.news === DELETED) this.news = "";
    const isChanged = stored && stored.code !== this.saved.code;
    this.saved = stored ?? this.saved;
    if (!isChanged) return;
    const board = fromCode(stored.code);
    this.past.push(this.present);
    this.future.length = 0;
    this.present = { board, uncut: board };
    this.news = CHANGED;
  }

  private record(next: Cropped): void {
    this.future.splice(0, Infinity, next);
    this.redo();
  }

  private step(from: Cropped[], to: Cropped[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.present);
    this.present = next;
    this.save(this.name);
  }

  private save(name: string): void {
    const base = { ...this.saved, name: this.name };
    this.saved = { name, code: toCode(this.board), savedAt: Date.now() };
    this.news = "";
    const onMoved = (id: string): void => {
      this.id = id;
      this.news = COPIED;
    };
    this.store.put(DRAFTS, this.id, this.saved, { base, onMoved });
  }
}
