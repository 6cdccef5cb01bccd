// Bands spoil the order of the keys, so from their first layer on a route is read from marks. Each state that they
// expand bears its depth mod 4. A search goes back from the flags and takes the states whose mark fits: a taken state is
// unseen, and its mark becomes its first key. Any other mark fits only by chance, which docs/search.md shows is harmless.
import { letterOf, stateAfter } from "../cells";
import { allocate } from "../memory";
import { KEY_SHIFT, listMovesInto, MOST_MOVES_IN, STATE_MASK } from "./look-back";
import { Queue } from "./queue";
import { isSeen, seenBytes, unsee } from "./seen";

const MARK_BITS: u32 = 2;
const MARK_MASK: u32 = (1 << MARK_BITS) - 1;
const MARKS_PER_BYTE: u32 = 8 / MARK_BITS;

let marks: u32 = 0;

export function reserveMarks(): void {
  marks = allocate(MARK_BITS * seenBytes());
}

export function marksEnd(): u32 {
  return marks + MARK_BITS * seenBytes();
}

function markOf(state: u32): u32 {
  return (<u32>load<u8>(marks + state / MARKS_PER_BYTE) >> (MARK_BITS * (state % MARKS_PER_BYTE))) & MARK_MASK;
}

function setMark(state: u32, mark: u32): void {
  const at = marks + state / MARKS_PER_BYTE;
  const shift = MARK_BITS * (state % MARKS_PER_BYTE);
  store<u8>(at, (<u32>load<u8>(at) & ~(MARK_MASK << shift)) | (mark << shift));
}

export function markLayer(layer: Queue, depth: u32): void {
  for (let at = layer.head; at < layer.tail; at += 4) inline.always(setMark(load<u32>(at), depth & MARK_MASK));
}

/** Turns a layer into the states of this depth that lead to it. Each test is a coin toss, so none is a branch. */
function stepBack(layer: Queue, depth: u32): void {
  layer.makeRoom(MOST_MOVES_IN * layer.bytes + 4);
  const first = layer.tail;
  let listed = first;
  for (let at = layer.head; at < first; at += 4) listed = listMovesInto(load<u32>(at), listed);
  let fitting = first;
  for (let at = first; at < listed; at += 4) {
    const state = load<u32>(at) & STATE_MASK;
    store<u32>(fitting, load<u32>(at));
    fitting += 4 * u32(isSeen(state) & (inline.always(markOf(state)) === (depth & MARK_MASK)));
  }
  layer.head = first;
  for (let at = first; at < fitting; at += 4) {
    const key = load<u32>(at) >> KEY_SHIFT;
    const state = load<u32>(at) & STATE_MASK;
    const isNew = isSeen(state);
    unsee(state);
    inline.always(setMark(state, select(key, min(key, inline.always(markOf(state))), isNew)));
    store<u32>(layer.tail, state);
    layer.tail += 4 * u32(isNew);
  }
}

/** Takes every state on a shortest route, from the goal at `length` back to `firstDepth`. */
export function takeShortestRoutes(goal: u32, length: u32, firstDepth: u32): void {
  const layer = Queue.withRoom(1 << 14);
  layer.push(goal);
  for (let depth = length; depth > firstDepth; depth--) stepBack(layer, depth - 1);
}

/** Follows the keys from a state that was taken. */
export function spellMarks(state: u32, letters: u32, count: u32): void {
  for (let at = letters; at < letters + count; at++) {
    store<u8>(at, letterOf(markOf(state)));
    state = stateAfter(state, markOf(state));
  }
}
