// A worker thread: answers each message in turn.
import { parentPort, workerData } from "node:worker_threads";
import { DoublemazeError } from "../../common/error.js";
import { claim, type Reply, type WorkerMessage } from "./protocol.js";
import { perform } from "./tasks.js";

async function replyTo({ task, ticket }: WorkerMessage): Promise<Reply> {
  if (!claim(workerData, ticket)) return null;
  try {
    return { output: await perform(task) };
  } catch (error) {
    if (!(error instanceof DoublemazeError)) throw error;
    return { refusal: { code: error.code, message: error.message, hint: error.hint } };
  }
}

let latest = Promise.resolve();
parentPort?.on("message", (message: WorkerMessage) => {
  latest = latest.then(async () => parentPort?.postMessage(await replyTo(message)));
});
