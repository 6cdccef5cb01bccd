import { isTerminal, showProgress } from "./output.js";

const QUIET_MS = 700;
const INTERVAL_MS = 120;

/** One line on standard error, only on a terminal and only once a run has proved long. */
export class Progress {
  private dueAt = Date.now() + QUIET_MS;

  update(describe: () => string): void {
    if (Date.now() < this.dueAt) return;
    const isWatched = isTerminal(2) && process.env.TERM !== "dumb";
    this.dueAt = isWatched ? Date.now() + INTERVAL_MS : Number.POSITIVE_INFINITY;
    if (isWatched) showProgress(describe());
  }

  end(): void {
    showProgress("");
  }
}
