// What the pool and its workers say to each other.
import type { ErrorInfo } from "../../common/error.js";
import type { Task } from "./tasks.js";

export interface WorkerMessage {
  readonly task: Task;
  /** An index into the tickets that the pool and this worker share. */
  readonly ticket: number;
}

/** Null if the main thread had claimed the task first. */
export type Reply = { readonly output: unknown } | { readonly refusal: ErrorInfo } | null;

export const UNCLAIMED = 0;

/** True for exactly one of the threads that try. */
export function claim(tickets: Int32Array, ticket: number): boolean {
  return Atomics.exchange(tickets, ticket, 1) === UNCLAIMED;
}
