// Runs tasks on the main thread, and on workers as well once the work has proved long enough.
// The pool libraries leave the main thread idle and start a worker for the first task; both show in the benchmark.
import type { Worker } from "node:worker_threads";
import { DoublemazeError } from "../../puzzle/error.js";
import { causeOf, Failure } from "../io/failure.js";
import { shippedPath } from "../shipped.js";
import { now } from "./clock.js";
import { perform, type Task, type TaskInput, type TaskName, type TaskOutput } from "./tasks.js";
import type { Reply } from "./worker.js";

interface Job {
  readonly task: Task;
  readonly resolve: (output: never) => void;
  readonly reject: (error: unknown) => void;
}

interface Helper {
  readonly worker: Worker;
  readonly jobs: Job[];
}

/** Enough that a worker has something to do while the main thread is busy with a task of its own. */
const JOBS_AHEAD = 3;
/** A worker takes about half this long to start. */
const WORTH_A_WORKER_MS = 70;

/** A view is cloned with the whole buffer behind it, so it is copied out first. */
function detached({ name, input }: Task): [Task, ArrayBuffer[]] {
  const view = (input as { bytes?: Uint8Array }).bytes;
  if (!view) return [{ name, input }, []];
  const bytes = new Uint8Array(view);
  return [{ name, input: { ...(input as object), bytes } }, [bytes.buffer]];
}

export class Pool {
  threads = 1;
  private readonly waiting: Job[] = [];
  private readonly helpers: Helper[] = [];
  private isMainBusy = false;
  private busyMs = 0;
  private isLongWork = false;
  private hasWidened = false;
  private failure?: Failure;

  /** `shareDone` tells how much of all the work is finished, if that is known. */
  constructor(
    private readonly wantedThreads: number | undefined,
    private readonly shareDone: () => number | undefined,
  ) {}

  run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ task: { name, input }, resolve, reject });
      this.dispatch();
    });
  }

  /** Starts the workers with the first tasks, for work that is known to be long. */
  expectLongWork(): void {
    this.isLongWork = true;
  }

  private dispatch(): void {
    if (this.failure) for (const job of this.waiting.splice(0)) job.reject(this.failure);
    for (let ahead = 1; ahead <= JOBS_AHEAD; ahead++) {
      for (const { worker, jobs } of this.helpers) {
        // The last job is left for the main thread, rather than queued behind others.
        const job = jobs.length < ahead && this.waiting.length > (ahead === 1 ? 0 : 1) && this.waiting.shift();
        if (!job) continue;
        jobs.push(job);
        worker.postMessage(...detached(job.task));
      }
    }
    if (this.isMainBusy || this.waiting.length === 0) return;
    this.isMainBusy = true;
    // A turn of the event loop between tasks lets replies, input and signals through.
    setImmediate(() => this.workOnMain());
  }

  private async workOnMain(): Promise<void> {
    if (this.waiting.length > 1 && this.isWorthWidening()) await this.widen();
    const job = this.waiting.shift();
    const start = now();
    if (job) await perform(job.task).then((output) => job.resolve(output as never), job.reject);
    this.busyMs += now() - start;
    this.isMainBusy = false;
    this.dispatch();
  }

  private isWorthWidening(): boolean {
    if (this.hasWidened || this.wantedThreads === 1) return false;
    if (this.isLongWork) return true;
    if (this.busyMs < WORTH_A_WORKER_MS / 10) return false;
    const share = this.shareDone();
    return (share ? (this.busyMs * (1 - share)) / share : 2 * this.busyMs) > WORTH_A_WORKER_MS;
  }

  private async widen(): Promise<void> {
    this.hasWidened = true;
    const { Worker } = await import("node:worker_threads");
    this.threads = (await import("./budget.js")).threadCount(this.wantedThreads);
    for (let count = 1; count < this.threads; count++) {
      try {
        this.adopt(new Worker(shippedPath("worker.cjs")));
      } catch {
        // With no more threads to be had, those there are do the work.
        return;
      }
    }
  }

  private adopt(worker: Worker): void {
    const helper: Helper = { worker, jobs: [] };
    const die = (cause: string): void => {
      this.failure ??= new Failure(`doublemaze: a worker thread died: ${cause}\n  Try again with --jobs 1.`);
      for (const job of helper.jobs.splice(0)) job.reject(this.failure);
      this.dispatch();
    };
    worker.on("message", (reply: Reply) => {
      if (reply === "ready") this.helpers.push(helper);
      else if ("fault" in reply) helper.jobs.shift()?.reject(new DoublemazeError(reply.fault));
      else helper.jobs.shift()?.resolve(reply.output as never);
      this.dispatch();
    });
    worker.on("error", (error) => die(causeOf(error)));
    worker.on("exit", (status) => die(`it ended with status ${status}`));
  }
}
