// The inner loop of a thin forward search. Its branches are predictable there, and it waits the least for each state.
// `place` is where the state stands in the log of keys, and `isLogged` is a constant wherever this is inlined.
import { DOWN, LEFT, RIGHT, UP } from "../../../puzzle/constants";
import { LEFT_STEPS, RIGHT_STEPS, stepsAt } from "../cells";
import { LEFT_SIDE, RIGHT_SIDE } from "../maze";
import { SEEN } from "../memory";
import { logFind } from "./key-log";

/** Returns the new tail. */
function queueIfNew(state: i32, tail: u32, place: u32, isLogged: bool): u32 {
  const at = SEEN + (state >> 3);
  const seen = <u32>load<u8>(at);
  const bit = (<u32>1) << (state & 7);
  if (seen & bit) return tail;
  store<u8>(at, seen | bit);
  store<u32>(tail, state);
  if (isLogged) inline.always(logFind(place, 1));
  return tail + 4;
}

function tryKey(state: u32, left: u32, right: u32, key: u32, tail: u32, place: u32, isLogged: bool): u32 {
  const next = state + load<u32>(left + 4 * key, LEFT_STEPS) + load<u32>(right + 4 * key, RIGHT_STEPS);
  return <i32>next < 0 ? tail : inline.always(queueIfNew(next, tail, place + key, isLogged));
}

/** Queues the state's new successors at `tail`. Returns the new tail. */
export function expandOne(state: u32, bits: u32, tail: u32, place: u32, isLogged: bool): u32 {
  const left = stepsAt(LEFT_SIDE, state >> bits);
  const right = stepsAt(RIGHT_SIDE, state & ((1 << bits) - 1));
  tail = inline.always(tryKey(state, left, right, DOWN, tail, place, isLogged));
  tail = inline.always(tryKey(state, left, right, LEFT, tail, place, isLogged));
  tail = inline.always(tryKey(state, left, right, RIGHT, tail, place, isLogged));
  return inline.always(tryKey(state, left, right, UP, tail, place, isLogged));
}
