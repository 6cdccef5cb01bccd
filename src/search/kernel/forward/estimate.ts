// What the bands go by: the farther ball's own distance, or the table's estimate where there is one and it is higher.
import { UNFINISHED } from "../../outcome";
import { ballOf, cellBits, flagOf, startState } from "../cells";
import { distanceAt, FAR, findDistances, toFlagOf } from "../distances";
import { LEFT_SIDE, RIGHT_SIDE } from "../maze";
import { isExact, limit, lookUp, widenTable } from "../table/table";
import { Queue } from "./queue";

/** What the table's values are masked with, or 0 if there is no table. */
export let valueMask: i32 = 0;
/** No state's estimate is higher. */
export let highestEstimate: i32 = 0;

/** `bits` is `cellBits` and `mask` is `valueMask`, which a loop reads only once. */
export function estimateOf(state: u32, bits: u32, mask: i32): i32 {
  const left = state >> bits;
  const right = state & ((1 << bits) - 1);
  const own = max(distanceAt(toFlagOf(LEFT_SIDE), left), distanceAt(toFlagOf(RIGHT_SIDE), right));
  return mask ? max(own, inline.always(lookUp(left, right, mask))) : own;
}

export function estimateAt(state: u32): i32 {
  return estimateOf(state, cellBits, valueMask);
}

/** The estimate holds for routes up to this length. */
export function highestBound(): i32 {
  return valueMask ? limit : i32.MAX_VALUE;
}

/** Finds the ball's own distances, which the estimate then covers. */
export function measureAndTellIfStuck(side: u32): bool {
  highestEstimate = max(highestEstimate, findDistances(side, flagOf(side), toFlagOf(side)));
  return distanceAt(toFlagOf(side), ballOf(side)) === FAR;
}

/** False if a ball is stuck even alone. */
export function aimByOwnDistances(): bool {
  valueMask = highestEstimate = 0;
  return !(measureAndTellIfStuck(LEFT_SIDE) | measureAndTellIfStuck(RIGHT_SIDE));
}

/** By a table whose limit is above `bound`, if one can be had. */
export function aimByTable(bound: i32): void {
  do valueMask = widenTable();
  while (highestBound() <= bound);
  if (valueMask) highestEstimate = 2 * limit + FAR;
  else aimByOwnDistances();
}

/** Replaces each state that cannot win in `movesLeft` with the start, whose successors are all seen. The log needs the others in place. */
export function dropHopelessStates(layer: Queue, movesLeft: i32): void {
  if (highestEstimate <= movesLeft) return;
  for (let at = layer.head, bits = cellBits, start = startState(); at < layer.tail; at += 4) {
    const state = load<u32>(at);
    store<u32>(at, select(start, state, inline.always(estimateOf(state, bits, 0)) > movesLeft));
  }
}

/** The answer if the table alone tells it, or else UNFINISHED. */
export function exactLength(): i32 {
  return valueMask && isExact && estimateAt(startState()) <= limit ? estimateAt(startState()) : UNFINISHED;
}
