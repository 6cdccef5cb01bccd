// A worker thread: says that it is ready, then answers each task in turn.
import { parentPort } from "node:worker_threads";
import { DoublemazeError, type Fault } from "../../puzzle/error.js";
import { perform, type Task } from "./tasks.js";

export type Reply = "ready" | { readonly output: unknown } | { readonly fault: Fault };

const send = (reply: Reply): void => parentPort?.postMessage(reply);

async function answer(task: Task): Promise<void> {
  try {
    send({ output: await perform(task) });
  } catch (error) {
    if (!(error instanceof DoublemazeError)) throw error;
    send({ fault: { code: error.code, message: error.message, hint: error.hint } });
  }
}

let latest = Promise.resolve();
parentPort?.on("message", (task: Task) => {
  latest = latest.then(() => answer(task));
});
send("ready");
