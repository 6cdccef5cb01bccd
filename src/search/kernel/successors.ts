// The inner loops of the forward walk, which takes its states a block at a time.
//
// First all their successors are worked out, a lane a key, into three arrays; then those that are new are marked.
// Apart, neither loop waits for the other's stores, which nearly halves the time.
//
//    NEXT_STATES   | D L R U | D L R U | ...     the successor; a fall leads to rank 0, which is all marked
//    NEXT_BYTES    | D L R U | D L R U | ...     the address of its mark
//    NEXT_MASKS    | D L R U | D L R U | ...     its bit there, in the low byte
import { rankIn, stateOf, tileIn } from "./guide";
import { FALLS } from "./maze";
import { BLOCK_STATES, GUIDE_STEPS, SUCCESSORS, TILE_STEPS } from "./memory";
import { Stack } from "./planes";

const ARRAY_BYTES: u32 = 16 * BLOCK_STATES;
const NEXT_STATES: u32 = SUCCESSORS;
const NEXT_BYTES: u32 = NEXT_STATES + ARRAY_BYTES;
const NEXT_MASKS: u32 = NEXT_BYTES + ARRAY_BYTES;
/** Offsets into those arrays. */
const UNMARKED: u32 = NEXT_MASKS + ARRAY_BYTES;
// Constants are loaded, since V8 would otherwise build them again for each state.
const BIT_WEIGHTS: u32 = UNMARKED + ARRAY_BYTES;
const SEEN_START: u32 = BIT_WEIGHTS + 16;
const BIT_MASKS: u32 = SEEN_START + 16;
const SEVENS: u32 = BIT_MASKS + 16;

/** A puzzle has just one forward walk. Its stack must be cleared past rank 0. */
export function prepareSuccessors(seen: Stack): void {
  memory.fill(seen.start, 0xff, seen.rankBytes);
  v128.store(BIT_WEIGHTS, i32x4.splat(stateOf(seen.rankBytes * 8, 1)));
  v128.store(SEEN_START, i32x4.splat(seen.start));
  v128.store(BIT_MASKS, i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0));
  v128.store(SEVENS, i32x4.splat(7));
}

export function guideStepsOf(state: u32): v128 {
  return v128.load(rankIn(state) * 16, GUIDE_STEPS);
}

/** The guide's steps that add at most `room`, 0 or 1, to the slack. The others become falls. */
export function stepsWithin(guideSteps: v128, room: i32): v128 {
  return v128.bitselect(guideSteps, i32x4.splat(FALLS), i32x4.lt_s(guideSteps, i32x4.splat(room)));
}

/** Writes the successors of the state at the address `head`, at `offset` in the arrays. */
export function writeSuccessors(head: u32, state: u32, guideSteps: v128, exits: u32, offset: u32): void {
  const steps = i32x4.add(guideSteps, v128.load(<u32>load<u8>(exits + tileIn(state)) * 16, TILE_STEPS));
  const next = i32x4.max_s(i32x4.add(v128.load32_splat(head), steps), i32x4.splat(0));
  const bits = i32x4.dot_i16x8_s(next, v128.load(BIT_WEIGHTS));
  const bytes = i32x4.add(i32x4.shr_u(bits, 3), v128.load(SEEN_START));
  const masks = i8x16.swizzle(v128.load(BIT_MASKS), v128.and(next, v128.load(SEVENS)));
  v128.store(offset, next, NEXT_STATES);
  v128.store(offset, bytes, NEXT_BYTES);
  v128.store(offset, masks, NEXT_MASKS);
}

/** Marks a successor and queues it at `tail`, if it is new. Returns the new tail. */
function queueLane(offset: u32, at: u32, mask: u32, tail: u32): u32 {
  const marks = <u32>load<u8>(at);
  if (marks & mask) return tail;
  store<u8>(at, marks | mask);
  store<u32>(tail, load<u32>(offset, NEXT_STATES));
  return tail + 4;
}

/** Queues the new successors before `end` in the arrays. This is quickest where the mazes are regular. */
export function queueByBranching(end: u32, tail: u32): u32 {
  let offset: u32 = 0;
  do {
    tail = inline.always(queueLane(offset, load<u32>(offset, NEXT_BYTES), load<u8>(offset, NEXT_MASKS), tail));
    tail = inline.always(
      queueLane(offset + 4, load<u32>(offset, NEXT_BYTES + 4), load<u8>(offset, NEXT_MASKS + 4), tail),
    );
    tail = inline.always(
      queueLane(offset + 8, load<u32>(offset, NEXT_BYTES + 8), load<u8>(offset, NEXT_MASKS + 8), tail),
    );
    tail = inline.always(
      queueLane(offset + 12, load<u32>(offset, NEXT_BYTES + 12), load<u8>(offset, NEXT_MASKS + 12), tail),
    );
    offset += 16;
  } while (offset < end);
  return tail;
}

function siftLane(offset: u32, at: u32, mask: u32, kept: u32): u32 {
  const marks = <u32>load<u8>(at) & mask;
  store<u32>(kept, offset, UNMARKED);
  return kept + u32(marks === 0) * 4;
}

/** The same, but most lanes are dropped without a branch, which in a labyrinth is a coin toss. */
export function queueBySifting(end: u32, tail: u32): u32 {
  let kept: u32 = 0;
  for (let offset: u32 = 0; offset < end; offset += 16) {
    kept = inline.always(siftLane(offset, load<u32>(offset, NEXT_BYTES), load<u8>(offset, NEXT_MASKS), kept));
    kept = inline.always(
      siftLane(offset + 4, load<u32>(offset, NEXT_BYTES + 4), load<u8>(offset, NEXT_MASKS + 4), kept),
    );
    kept = inline.always(
      siftLane(offset + 8, load<u32>(offset, NEXT_BYTES + 8), load<u8>(offset, NEXT_MASKS + 8), kept),
    );
    kept = inline.always(
      siftLane(offset + 12, load<u32>(offset, NEXT_BYTES + 12), load<u8>(offset, NEXT_MASKS + 12), kept),
    );
  }
  for (let at: u32 = 0; at < kept; at += 4) {
    const offset = load<u32>(at, UNMARKED);
    tail = inline.always(queueLane(offset, load<u32>(offset, NEXT_BYTES), load<u8>(offset, NEXT_MASKS), tail));
  }
  return tail;
}
