// Whole planes and an exact table both tell whether a state can win in time, which is all that a route needs.
import { letterOf, startState, stateAfter } from "./cells";
import { estimateAt } from "./forward/estimate";
import { allocate } from "./memory";
import { winsWithin } from "./whole/search";

function isInTime(state: u32, moves: i32, isByTable: bool): bool {
  return <i32>state >= 0 && (isByTable ? estimateAt(state) <= moves : winsWithin(state, moves));
}

/** Takes each time the first key that keeps the game in time. Returns the address of the letters. */
export function spellRoute(length: i32, isByTable: bool): u32 {
  const letters = allocate(length);
  for (let index = 0, state = startState(); index < length; index++) {
    let key: u32 = 0;
    while (!isInTime(stateAfter(state, key), length - index - 1, isByTable)) key++;
    store<u8>(letters + index, letterOf(key));
    state = stateAfter(state, key);
  }
  return letters;
}
