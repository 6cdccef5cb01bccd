// Steps back from the flags, a state at a time.
import { DOWN, LEFT, RIGHT, UP } from "../../../puzzle/constants";
import { CELL_STEPS, cellBits, exitsOf, HELD, KEY_COUNT, oppositeOf, ROLLS } from "../cells";
import { LEFT_SIDE, RIGHT_SIDE } from "../maze";
import { allocate, freeFrom } from "../memory";
import { isSeen, see, unsee } from "./seen";

/** Each key leads to a state from at most three others: either ball rolled, or both did. */
export const MOST_MOVES_IN: u32 = 3 * KEY_COUNT;
/** A move is the state that it starts from, with its key in the top bits. */
export const KEY_SHIFT: u32 = 30;
export const STATE_MASK: u32 = (1 << KEY_SHIFT) - 1;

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

/** Looks at up to `most` states. True if no more lead to the goal, and the forward search has seen none of them. */
export function isShutOut(goal: u32, most: u32): bool {
  if (isSeen(goal)) return false;
  const first = allocate(4 * (most + MOST_MOVES_IN + 1));
  let at = first;
  let end = first + 4;
  store<u32>(first, goal);
  // SEEN is borrowed to tell the states that are listed already.
  for (see(goal); at < end && end <= first + 4 * most; at += 4) {
    for (let move = end, listed = listMovesInto(load<u32>(at), end); move < listed; move += 4) {
      const state = load<u32>(move) & STATE_MASK;
      store<u32>(end, state);
      end += 4 * u32(!isSeen(state));
      see(state);
    }
  }
  let isShut = at === end;
  for (at = first; at < end; at += 4) unsee(load<u32>(at));
  // Any state that was passed over and is still seen is the forward search's.
  for (at = first; isShut && at < end; at += 4)
    for (let move = end, listed = listMovesInto(load<u32>(at), end); move < listed; move += 4)
      isShut &= !isSeen(load<u32>(move) & STATE_MASK);
  freeFrom(first);
  return isShut;
}
