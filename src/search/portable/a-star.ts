// A* in buckets, for the length alone. A little searching from the flags ends the puzzles where few states lead to them.
import { DOWN, UP } from "../../puzzle/constants.js";
import { NEVER_TOGETHER } from "../outcome.js";
import { type Estimate, estimateAt } from "./estimate.js";
import { add, emptySet, has, type Mazes, StateList } from "./states.js";

/** States are taken a block at a time, so that the work on one need not wait for the reads of another. */
const BLOCK_STATES = 32;
/** The search from the flags takes this many states, and then one for every so many of the main search. */
const FIRST_BACKWARD_STATES = 16;
const STATES_PER_BACKWARD_STATE = 64;

const isZero = (value: number): number => Math.clz32(value) >> 5;

export class AStar {
  /** The open states whose estimated length is the present one, one more, and two more. */
  private buckets = [new StateList(), new StateList(), new StateList()];
  private readonly block = new Int32Array(BLOCK_STATES);
  private readonly backward = new StateList();
  private leadToGoal = new Int32Array(0);

  constructor(
    private readonly mazes: Mazes,
    private readonly estimate: Estimate,
  ) {}

  /** Returns the length or NEVER_TOGETHER. `seen` must be empty. */
  search(seen: Int32Array): number {
    const { left, right, start, goal, stateLimit } = this.mazes;
    const { backward, buckets } = this;
    this.leadToGoal = emptySet(this.leadToGoal, stateLimit);
    for (const list of [backward, ...buckets]) list.size = 0;
    buckets[0].push(start);
    backward.push(goal);
    let expanded = 0;
    let backwardDone = 0;
    for (
      let length = estimateAt(this.estimate.left, this.estimate.right, left.ball, right.ball);
      buckets.some(({ size }) => size > 0);
      length++
    ) {
      while (buckets[0].size > 0) {
        expanded += this.expandBlock(seen);
        if (has(seen, goal)) return length;
        while (
          backwardDone < FIRST_BACKWARD_STATES + expanded / STATES_PER_BACKWARD_STATE &&
          !has(this.leadToGoal, start)
        ) {
          if (backwardDone === backward.size) return NEVER_TOGETHER;
          this.addPredecessors(backward.states[backwardDone++]);
        }
      }
      buckets.push(buckets.shift() as StateList);
    }
    return NEVER_TOGETHER;
  }

  /** Returns how many of the block's states were new. */
  private expandBlock(seen: Int32Array): number {
    const { block, estimate, mazes, buckets } = this;
    const { 0: now, 1: soon, 2: later } = buckets;
    let count = 0;
    for (let room = Math.min(now.size, BLOCK_STATES); room > 0; room--) {
      block[count] = now.states[--now.size];
      count += add(seen, block[count]);
    }
    for (const bucket of buckets) bucket.makeRoom(4 * count);
    const { shift } = mazes;
    const { left: leftCosts, right: rightCosts } = estimate;
    const leftNext = mazes.left.next;
    const rightNext = mazes.right.next;
    let { states: nowStates, size: nowSize } = now;
    let { states: soonStates, size: soonSize } = soon;
    let { states: laterStates, size: laterSize } = later;
    for (let index = 0; index < count; index++) {
      const from = block[index];
      const leftCell = from >> shift;
      const rightCell = from & ((1 << shift) - 1);
      const here = estimateAt(leftCosts, rightCosts, leftCell, rightCell);
      for (let key = DOWN; key <= UP; key++) {
        const leftTo = leftNext[4 * leftCell + key];
        const rightTo = rightNext[4 * rightCell + key];
        const rise = (estimateAt(leftCosts, rightCosts, leftTo, rightTo) - here) | 0;
        // The state is written to every bucket and kept in at most one, as a branch here would be a coin toss.
        const state = (leftTo << shift) | rightTo;
        nowStates[nowSize] = soonStates[soonSize] = laterStates[laterSize] = state;
        nowSize += rise >>> 31;
        soonSize += isZero(rise) & ~isZero(state ^ from);
        laterSize += isZero(rise ^ 1);
      }
    }
    now.size = nowSize;
    soon.size = soonSize;
    later.size = laterSize;
    return count;
  }

  /** A key can have rolled both balls, or either alone while a wall held the other. */
  private addPredecessors(state: number): void {
    const { left, right, shift } = this.mazes;
    const leftCell = state >> shift;
    const rightCell = state & ((1 << shift) - 1);
    for (let key = DOWN; key <= UP; key++) {
      const leftBack = left.next[4 * leftCell + UP - key];
      const rightBack = right.next[4 * rightCell + UP - key];
      if (leftBack !== leftCell && rightBack !== rightCell) this.addBackward((leftBack << shift) | rightBack);
      if (right.next[4 * rightCell + key] === rightCell) this.addBackward((leftBack << shift) | rightCell);
      if (left.next[4 * leftCell + key] === leftCell) this.addBackward((leftCell << shift) | rightBack);
    }
  }

  private addBackward(state: number): void {
    if (state >= 0 && add(this.leadToGoal, state)) this.backward.push(state);
  }
}
