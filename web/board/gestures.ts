// Turns raw pointer events into the two things that a board understands: one drag, or a pinch.
// Only the main button of the primary pointer drags. A second finger cancels the drag, and from then on nothing
// drags until every finger is lifted.
import type { Point } from "../../src/draw/shapes.js";

export type PointerReport = Pick<
  PointerEvent,
  "pointerId" | "isPrimary" | "button" | "buttons" | "clientX" | "clientY"
>;

export interface Drag {
  move(to: Point): void;
  end?(): void;
  cancel?(): void;
}

export interface GestureHandlers {
  /** Undefined if a press there means nothing. */
  startDrag(at: Point): Drag | undefined;
  /** What lay under `from` should come to lie under `to`, larger by `scale`. `anchor` is where the gesture began. */
  pinch(anchor: Point, from: Point, to: Point, scale: number): void;
}

const MAIN_BUTTON = 1;
const MIDDLE_BUTTON = 4;

const pointOf = ({ clientX, clientY }: PointerReport): Point => [clientX, clientY];
const spreadOf = ([a, b = a]: Point[]): number => Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));
const middleOf = ([a, b = a]: Point[]): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export class Gestures {
  private readonly contacts = new Map<number, Point>();
  private drag: Drag | undefined;
  /** Set during a pinch, or a pan with the middle button. */
  private anchor: Point | undefined;

  constructor(public handlers: GestureHandlers) {}

  /** Returns whether the pointer takes part, and should be captured. */
  down(event: PointerReport): boolean {
    // A new primary pointer means that earlier ones are gone, even if their release was never reported.
    if (event.isPrimary) this.cancel();
    else if (this.contacts.size === 0) return false;
    if (event.buttons !== MAIN_BUTTON && event.buttons !== MIDDLE_BUTTON) return false;
    this.contacts.set(event.pointerId, pointOf(event));
    if (event.isPrimary && event.buttons === MAIN_BUTTON) this.drag = this.handlers.startDrag(pointOf(event));
    else {
      this.dropDrag();
      this.anchor ??= middleOf([...this.contacts.values()]);
    }
    return true;
  }

  move(event: PointerReport): void {
    if (!this.contacts.has(event.pointerId)) return;
    // A button went down or up unseen, as it does under a context menu.
    if (event.buttons === 0 || (this.drag && event.buttons !== MAIN_BUTTON)) {
      this.cancel();
      return;
    }
    const before = [...this.contacts.values()];
    const after = [...this.contacts.set(event.pointerId, pointOf(event)).values()];
    this.drag?.move(pointOf(event));
    if (this.anchor)
      this.handlers.pinch(this.anchor, middleOf(before), middleOf(after), spreadOf(after) / spreadOf(before));
  }

  up(event: PointerReport): void {
    if (!this.contacts.delete(event.pointerId)) return;
    const { drag } = this;
    this.drag = undefined;
    if (this.contacts.size === 0) this.anchor = undefined;
    drag?.move(pointOf(event));
    drag?.end?.();
  }

  cancel(): void {
    this.dropDrag();
    this.contacts.clear();
    this.anchor = undefined;
  }

  private dropDrag(): void {
    this.drag?.cancel?.();
    this.drag = undefined;
  }
}
