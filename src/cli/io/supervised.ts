// For commands that run other programs: however this process ends, they and their files go with it.
import { constants } from "node:os";
import { CannotTestError } from "../../judge/run/errors.js";
import { killRunning } from "../../judge/run/runner.js";
import { removeWorkspace } from "../../judge/run/workspace.js";
import { fail } from "./errors.js";
import { Progress } from "./progress.js";

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export async function supervised<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  const progress = new Progress();
  process.on("exit", () => {
    killRunning();
    removeWorkspace();
    progress.end();
  });
  for (const signal of FATAL_SIGNALS) process.on(signal, () => process.exit(128 + (constants.signals[signal] ?? 0)));
  try {
    return await work(progress);
  } catch (error) {
    if (error instanceof CannotTestError) fail(error.message, error.hint);
    throw error;
  }
}
