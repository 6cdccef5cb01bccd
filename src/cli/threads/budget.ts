// How many threads to run.
import { availableParallelism, totalmem } from "node:os";
import { addressLimit } from "../runtime.js";

const MEGABYTE = 2 ** 20;
/** All threads together stay inside this, or inside half the machine's memory if that is less. */
const MEMORY_BUDGET = 2560 * MEGABYTE;
/** What one thread can need: the planes of a size-128 puzzle, its route of 41 million letters, and a heap. */
const THREAD_MEMORY = 320 * MEGABYTE;
/** A thread reserves far more addresses than it uses, and Node aborts if it cannot have them. */
const THREAD_ADDRESSES = 12_288 * MEGABYTE;

export function threadCount(wanted: number | undefined): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const affordable = Math.min(Math.min(MEMORY_BUDGET, memory / 2) / THREAD_MEMORY, addressLimit() / THREAD_ADDRESSES);
  return Math.max(1, Math.min(wanted ?? availableParallelism(), Math.floor(affordable)));
}
