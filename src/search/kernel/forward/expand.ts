// The inner loops of the forward search. Each takes states from the head of the queue, and adds their new successors.
// `place` is where the first of them stands in the log of keys, and `isLogged` is a constant wherever they are inlined.
import { DOWN, LEFT, RIGHT, UP } from "../../../puzzle/constants";
import { cellBits, KEY_COUNT, LEFT_STEPS, RIGHT_STEPS, stepsAt } from "../cells";
import { LEFT_SIDE, RIGHT_SIDE } from "../maze";
import { SEEN, SUCCESSORS } from "../memory";
import { logFind } from "./key-log";
import { Queue } from "./queue";

export const BLOCK_STATES: u32 = 64;
const SIFTED: u32 = SUCCESSORS + 16 * BLOCK_STATES;

/** Returns the new tail. */
function queueIfNew(state: i32, tail: u32, place: u32, isLogged: bool): u32 {
  const at = SEEN + (state >> 3);
  const seen = <u32>load<u8>(at);
  const bit = (<u32>1) << (state & 7);
  if (seen & bit) return tail;
  store<u8>(at, seen | bit);
  store<u32>(tail, state);
  if (isLogged) inline.always(logFind(place));
  return tail + 4;
}

function tryKey(state: u32, left: u32, right: u32, key: u32, tail: u32, place: u32, isLogged: bool): u32 {
  const next = state + load<u32>(left + 4 * key, LEFT_STEPS) + load<u32>(right + 4 * key, RIGHT_STEPS);
  return <i32>next < 0 ? tail : inline.always(queueIfNew(next, tail, place + key, isLogged));
}

/** One state, key by key. In a thin search the branches are predictable, and this waits the least for each state. */
export function expandOne(state: u32, bits: u32, tail: u32, place: u32, isLogged: bool): u32 {
  const left = stepsAt(LEFT_SIDE, state >> bits);
  const right = stepsAt(RIGHT_SIDE, state & ((1 << bits) - 1));
  tail = inline.always(tryKey(state, left, right, DOWN, tail, place, isLogged));
  tail = inline.always(tryKey(state, left, right, LEFT, tail, place, isLogged));
  tail = inline.always(tryKey(state, left, right, RIGHT, tail, place, isLogged));
  return inline.always(tryKey(state, left, right, UP, tail, place, isLogged));
}

function sift(index: u32, kept: u32): u32 {
  const state = load<i32>(4 * index, SUCCESSORS);
  store<u8>(kept, index, SIFTED);
  return kept + ((~(<u32>load<u8>(SEEN + (state >> 3))) >> (state & 7)) & 1);
}

/** Up to BLOCK_STATES states. Most successors are old, and are sifted out with no branch, which would be a coin toss. */
export function expandBlock(queue: Queue, count: u32, place: u32, isLogged: bool): void {
  const bits = cellBits;
  const head = queue.head;
  const fall = i32x4.splat(-1);
  for (let index: u32 = 0; index < count; index++) {
    const state = load<u32>(head + 4 * index);
    const left = v128.load(stepsAt(LEFT_SIDE, state >> bits), LEFT_STEPS);
    const right = v128.load(stepsAt(RIGHT_SIDE, state & ((1 << bits) - 1)), RIGHT_STEPS);
    v128.store(16 * index, i32x4.max_s(i32x4.add(i32x4.splat(state), i32x4.add(left, right)), fall), SUCCESSORS);
  }
  let kept: u32 = 0;
  for (let index: u32 = 0; index < KEY_COUNT * count; index += KEY_COUNT) {
    kept = inline.always(sift(index + DOWN, kept));
    kept = inline.always(sift(index + LEFT, kept));
    kept = inline.always(sift(index + RIGHT, kept));
    kept = inline.always(sift(index + UP, kept));
  }
  let tail = queue.tail;
  for (let at: u32 = 0; at < kept; at++) {
    const index = <u32>load<u8>(at, SIFTED);
    tail = inline.always(queueIfNew(load<i32>(4 * index, SUCCESSORS), tail, place + index, isLogged));
  }
  queue.head = head + 4 * count;
  queue.tail = tail;
}
