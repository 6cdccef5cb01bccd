// The log from which the forward search reads its route: for each state that it expands, four bits say which keys
// found a new state. States are numbered as they are found, from 0 for the start. So state n is the nth set bit, and
// that bit's place names the state and the key that found it.
//
//    state     0       1       2       3
//    keys    D L R U D L R U D L R U D L R U
//    log     1 0 1 0 0 0 1 0 1 0 0 0 0 0 0 0       State 4 was found from state 2 by D, and 2 from 0 by R: "RD".
//    finds   1   2       3   4
import { KEY_COUNT, letterOf } from "../cells";
import { allocate, clear } from "../memory";

/** The loops that write the log round its end up to this. */
const SPARE_BYTES: u32 = 64;

let start: u32 = 0;
let capacity: u32 = 0;
let clearedBytes: u32 = 0;
export let isLogging: bool = false;

/** With room for no states, there is no log. */
export function startLog(states: u32): void {
  capacity = states;
  start = allocate(states / 2 + SPARE_BYTES);
  clearedBytes = 0;
  isLogging = states > 0;
}

export function stopLog(): void {
  isLogging = false;
}

export function logEnd(): u32 {
  return start + clearedBytes;
}

/** Gets ready to log up to this many states in all, or stops if they do not fit. */
export function extendLog(states: u32): void {
  if (states > capacity) stopLog();
  const bytes = (states / 2 + 32) & ~31;
  if (!isLogging || bytes <= clearedBytes) return;
  clear(start + clearedBytes, bytes - clearedBytes);
  clearedBytes = bytes;
}

/** `place` is the state's number times four, plus the key. `isNew` is 1 or 0. */
export function logFind(place: u32, isNew: u32): void {
  const at = start + (place >> 3);
  store<u8>(at, <u32>load<u8>(at) | (isNew << (place & 7)));
}

/** Spells the route to state `goal`, after `expanded` states have found `found` more. */
export function spellLog(goal: u32, letters: u32, length: u32, expanded: u32, found: u32): void {
  let word = (expanded - 1) / 16;
  // The log is used up from its end: `bits` is what is left of this word, and its highest bit is state `found`.
  let bits = load<u64>(start + 8 * word);
  for (let state = goal, index = length; index > 0; ) {
    while (found - <u32>popcnt(bits) >= state) {
      found -= <u32>popcnt(bits);
      bits = load<u64>(start + 8 * --word);
    }
    for (; found > state; found--) bits ^= (<u64>1) << (63 - clz(bits));
    const place = 64 * word + 63 - <u32>clz(bits);
    store<u8>(letters + --index, letterOf(place % KEY_COUNT));
    state = place / KEY_COUNT;
  }
}
