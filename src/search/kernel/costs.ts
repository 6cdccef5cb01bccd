// Each ball alone: how far it is from each cell, counting every press or only those that it pays for.
import { DOWN, LEFT, RIGHT, UP } from "../../puzzle/constants";
import { ballOf, CELL_STEPS, cellCount, exitsOf } from "./cells";
import { fillWithFar } from "./distances";
import { CELL_QUEUE, CELL_QUEUE_BYTES, COSTS, clear, ENTRIES, IS_QUEUED } from "./memory";

/** A vector for each cell, with an i16 for each of eight sets of paid keys. */
export function costsOf(side: u32): u32 {
  return COSTS + side * 16 * ENTRIES;
}

/** A neighbour is always written to the queue and then kept or not, as in distances.ts. */
function offerCosts(costs: u32, cell: u32, offer: v128, tail: u32): u32 {
  const before = v128.load(costs + 16 * cell);
  const after = i16x8.min_s(before, offer);
  v128.store(costs + 16 * cell, after);
  const improves = u32(v128.any_true(v128.xor(before, after)));
  const isQueued = <u32>load<u8>(cell, IS_QUEUED);
  store<u8>(cell, isQueued | improves, IS_QUEUED);
  store<u16>(<u16>tail, cell, CELL_QUEUE);
  return tail + 2 * (improves & ~isQueued);
}

// The queue of `findCosts` is a ring, whose offsets wrap as a u16 does.
if (CELL_QUEUE_BYTES !== 1 << 16) ERROR("CELL_QUEUE must be 64 KiB");

function priceOf(paidKeys: v128, key: i32): v128 {
  return v128.and(i16x8.shr_u(paidKeys, key), i16x8.splat(1));
}

/** Bellman-Ford with a queue: the fewest paid presses from the start to each cell, for the set of keys in each lane. */
export function findCosts(side: u32, paidKeys: v128): void {
  const source = ballOf(side);
  const costs = costsOf(side);
  const exits = exitsOf(side);
  const down = priceOf(paidKeys, DOWN);
  const left = priceOf(paidKeys, LEFT);
  const right = priceOf(paidKeys, RIGHT);
  const up = priceOf(paidKeys, UP);
  fillWithFar(costs, 16 * cellCount);
  clear(IS_QUEUED, cellCount);
  v128.store(costs + 16 * source, i16x8.splat(0));
  store<u16>(0, source, CELL_QUEUE);
  for (let head: u32 = 0, tail: u32 = 2; head !== tail; head += 2) {
    const cell = <u32>load<u16>(<u16>head, CELL_QUEUE);
    const steps = <u32>load<u8>(exits + cell) * 16;
    const here = v128.load(costs + 16 * cell);
    store<u8>(cell, 0, IS_QUEUED);
    tail = inline.always(
      offerCosts(costs, cell + load<u32>(steps, CELL_STEPS + 4 * DOWN), i16x8.add(here, down), tail),
    );
    tail = inline.always(
      offerCosts(costs, cell + load<u32>(steps, CELL_STEPS + 4 * LEFT), i16x8.add(here, left), tail),
    );
    tail = inline.always(
      offerCosts(costs, cell + load<u32>(steps, CELL_STEPS + 4 * RIGHT), i16x8.add(here, right), tail),
    );
    tail = inline.always(offerCosts(costs, cell + load<u32>(steps, CELL_STEPS + 4 * UP), i16x8.add(here, up), tail));
  }
}
