// Takes the place of the pool's tasks, on the main thread and in workers.
import { isMainThread } from "node:worker_threads";
import { refuse } from "../../src/common/error.ts";

export async function perform({ input: { runs, index, workerHasRun, inWorker } }) {
  Atomics.add(runs, index, 1);
  if (isMainThread) {
    // Or the main thread would finish everything before a worker had started.
    while (workerHasRun && Atomics.load(workerHasRun, 0) === 0) await new Promise((resolve) => setTimeout(resolve, 5));
  } else {
    if (workerHasRun) Atomics.store(workerHasRun, 0, 1);
    if (inWorker === "refuse") refuse("bad-option", "no", "Ask again.");
    if (inWorker === "crash") throw new Error("broken");
  }
  return { index, isMainThread };
}
