// The states that the forward search has found, a bit each. Between searches every bit is clear.
import { cellBits, cellCount } from "../cells";
import { clear, SEEN } from "../memory";
import { Queue } from "./queue";

/** Clearing this many bytes in a row takes as long as clearing one state's. */
const BYTES_CLEARED_PER_STATE: u32 = 32;

export function isSeen(state: u32): bool {
  return ((<u32>load<u8>(state >> 3, SEEN) >> (state & 7)) & 1) !== 0;
}

export function see(state: u32): void {
  store<u8>(state >> 3, load<u8>(state >> 3, SEEN) | ((<u8>1) << (<u8>(state & 7))), SEEN);
}

export function unsee(state: u32): void {
  store<u8>(state >> 3, load<u8>(state >> 3, SEEN) & ~((<u8>1) << (<u8>(state & 7))), SEEN);
}

export function seenBytes(): u32 {
  return (cellCount << cellBits) / 8;
}

/** The most states that are quicker to forget one by one. */
export function fewStates(): u32 {
  return seenBytes() / BYTES_CLEARED_PER_STATE;
}

export function forgetAll(): void {
  clear(SEEN, seenBytes());
}

/** Forgets every state that the queue has held, and any that shares a byte with one. */
export function forgetQueued(queue: Queue, entryBytes: u32): void {
  for (let at = queue.base, end = queue.tail; at < end; at += entryBytes) store<u8>(load<u32>(at) >> 3, 0, SEEN);
}
