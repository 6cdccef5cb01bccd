// Steps back from the flags, a state at a time.
import { DOWN, LEFT, RIGHT, UP } from "../../../puzzle/constants";
import { CELL_STEPS, cellBits, exitsOf, HELD, KEY_COUNT, oppositeOf, ROLLS } from "../cells";
import { LEFT_SIDE, RIGHT_SIDE } from "../maze";
import { allocate } from "../memory";
import { isSeen } from "./seen";

/** Each key leads to a state from at most three others: either ball rolled, or both did. */
export const MOST_MOVES_IN: u32 = 3 * KEY_COUNT;
/** A move is the state that it starts from, with its key in the top bits. */
export const KEY_SHIFT: u32 = 30;
export const STATE_MASK: u32 = (1 << KEY_SHIFT) - 1;
/** In most lost labyrinths, no more states than this lead to the flags. */
const FEW_STATES: u32 = 32;

/** `left` and `right` are the exits of the state's cells. */
function listByKey(state: u32, left: u32, right: u32, key: u32, tail: u32): u32 {
  const back = oppositeOf(key);
  const leftStep = load<u32>(16 * left + 4 * back, CELL_STEPS) << cellBits;
  const rightStep = load<u32>(16 * right + 4 * back, CELL_STEPS);
  const move = state | (key << KEY_SHIFT);
  store<u32>(tail, move + leftStep + rightStep);
  tail += 4 * (((left & right) >> (ROLLS + back)) & 1);
  store<u32>(tail, move + leftStep);
  tail += 4 * ((left >> (ROLLS + back)) & (right >> (HELD + key)) & 1);
  store<u32>(tail, move + rightStep);
  return tail + 4 * ((left >> (HELD + key)) & (right >> (ROLLS + back)) & 1);
}

/** Lists at `tail` the moves into this state from others. Returns the new tail. */
export function listMovesInto(state: u32, tail: u32): u32 {
  const left = <u32>load<u8>(exitsOf(LEFT_SIDE) + (state >> cellBits));
  const right = <u32>load<u8>(exitsOf(RIGHT_SIDE) + (state & ((1 << cellBits) - 1)));
  tail = inline.always(listByKey(state, left, right, DOWN, tail));
  tail = inline.always(listByKey(state, left, right, LEFT, tail));
  tail = inline.always(listByKey(state, left, right, RIGHT, tail));
  return inline.always(listByKey(state, left, right, UP, tail));
}

/** True if only a few states lead to the goal, and the search has seen none of them. */
export function isShutOut(goal: u32): bool {
  const first = allocate(4 * (FEW_STATES + MOST_MOVES_IN + 1));
  let end = first + 4;
  store<u32>(first, goal);
  for (let at = first; at < end; at += 4) {
    if (isSeen(load<u32>(at)) || end > first + 4 * FEW_STATES) return false;
    for (let move = end, listed = listMovesInto(load<u32>(at), end); move < listed; move += 4) {
      const state = load<u32>(move) & STATE_MASK;
      let same = first;
      store<u32>(end, state);
      while (load<u32>(same) !== state) same += 4;
      end += 4 * u32(same === end);
    }
  }
  return true;
}
