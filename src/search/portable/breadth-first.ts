// Breadth first and in key order. It keeps the same log of keys as the kernel, which kernel/forward/key-log.ts draws.
import { DOWN, UP } from "../../puzzle/constants.js";
import { KEY_LETTERS } from "../../puzzle/rules.js";
import { NEVER_TOGETHER, UNFINISHED } from "../outcome.js";
import { type Estimate, estimateAt } from "./estimate.js";
import { add, has, type Mazes, StateList } from "./states.js";

const LETTER_CODES = KEY_LETTERS.map((letter) => letter.charCodeAt(0));

export interface Limits {
  /** It gives up at a wider layer. */
  readonly widest: number;
  /** With the length known, it passes over the states that the estimate rules out. */
  readonly known?: { readonly length: number; readonly estimate: Estimate };
}

export class BreadthFirst {
  private layer = new StateList();
  private following = new StateList();
  /** A set of `4 * number + key`, for each key that found a new state from the state of that number. */
  private log = new Int32Array(0);
  private expanded = 0;

  constructor(private readonly mazes: Mazes) {}

  /** Returns the length, NEVER_TOGETHER or UNFINISHED. `seen` must be empty. */
  search(seen: Int32Array, isLogged: boolean, { widest, known }: Limits): number {
    const { start, goal, stateLimit } = this.mazes;
    this.log.fill(0, 0, (this.expanded >> 3) + 1);
    if (isLogged && this.log.length <= stateLimit >> 3) this.log = new Int32Array((stateLimit >> 3) + 1);
    this.expanded = this.layer.size = 0;
    this.layer.push(start);
    add(seen, start);
    for (let depth = 0; this.layer.size > 0; depth++) {
      if (has(seen, goal)) return depth;
      if (this.layer.size > widest) return UNFINISHED;
      this.expandLayer(seen, isLogged, known?.estimate, known ? known.length - depth : 0);
    }
    return NEVER_TOGETHER;
  }

  /** After a logged search that found `length`. */
  route(length: number): string {
    const letters = new Uint8Array(length);
    let wanted = this.expanded + this.layer.states.indexOf(this.mazes.goal);
    let found = this.expanded + this.layer.size - 1;
    for (let place = 4 * this.expanded - 1, index = length; index > 0; place--) {
      if (!has(this.log, place) || found-- > wanted) continue;
      letters[--index] = LETTER_CODES[place & 3];
      wanted = place >> 2;
    }
    return new TextDecoder().decode(letters);
  }

  private expandLayer(seen: Int32Array, isLogged: boolean, estimate: Estimate | undefined, movesLeft: number): void {
    const { layer, following, log, mazes } = this;
    const { shift } = mazes;
    const leftNext = mazes.left.next;
    const rightNext = mazes.right.next;
    following.size = 0;
    following.makeRoom(4 * layer.size);
    const { states } = following;
    let size = 0;
    for (let index = 0; index < layer.size; index++) {
      const leftCell = layer.states[index] >> shift;
      const rightCell = layer.states[index] & ((1 << shift) - 1);
      if (estimate && estimateAt(estimate.left, estimate.right, leftCell, rightCell) > movesLeft) continue;
      for (let key = DOWN; key <= UP; key++) {
        const state = (leftNext[4 * leftCell + key] << shift) | rightNext[4 * rightCell + key];
        if (state < 0 || has(seen, state)) continue;
        add(seen, state);
        states[size++] = state;
        if (isLogged) add(log, 4 * (this.expanded + index) + key);
      }
    }
    if (isLogged) this.expanded += layer.size;
    following.size = size;
    this.layer = following;
    this.following = layer;
  }
}
