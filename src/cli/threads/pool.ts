// Runs tasks on the main thread, and on workers as well once the work has proved long enough.
// A pool of workers alone would make every small input wait for one to start.
import type { Worker } from "node:worker_threads";
import { DoublemazeError } from "../../common/error.js";
import { CommandError, causeOf } from "../io/errors.js";
import { now, shippedPath } from "../runtime.js";
import { claim, type Reply, UNCLAIMED, type WorkerMessage } from "./protocol.js";
import { perform, type Task, type TaskInput, type TaskName, type TaskOutput } from "./tasks.js";

interface Job {
  readonly task: Task;
  readonly resolve: (output: never) => void;
  readonly reject: (error: unknown) => void;
}

interface Helper {
  readonly worker: Worker;
  /** Sent and not yet answered, oldest first. Each has a ticket, which the thread that does the job claims. */
  readonly sent: { readonly job: Job; readonly ticket: number }[];
  readonly tickets: Int32Array;
  sentCount: number;
}

/** Enough that a worker has something to do while the main thread is busy with a task of its own. */
const JOBS_AHEAD = 4;
/** A worker takes about half this long to start. */
const WORTH_A_WORKER_MS = 70;
/** The first work runs before V8 has optimised it, and so makes the rest look this many times longer than it is. */
const COLD_MS = 25;
const COLD_SLOWDOWN = 4;

/** A view is cloned with the whole buffer behind it, so it is copied out first. */
function detached({ name, input }: Task): [Task, ArrayBuffer[]] {
  const view = (input as { bytes?: Uint8Array }).bytes;
  if (!view) return [{ name, input }, []];
  const bytes = new Uint8Array(view);
  return [{ name, input: { ...(input as object), bytes } }, [bytes.buffer]];
}

function hasUnclaimed({ sent, tickets }: Helper): boolean {
  return sent.some(({ ticket }) => Atomics.load(tickets, ticket) === UNCLAIMED);
}

export class Pool {
  threads = 1;
  private readonly waiting: Job[] = [];
  private readonly helpers: Helper[] = [];
  private isMainBusy = false;
  private busyMs = 0;
  private isLongWork = false;
  private hasWidened = false;
  private workerError?: CommandError;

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
    if (this.workerError) for (const job of this.waiting.splice(0)) job.reject(this.workerError);
    for (let ahead = 1; ahead <= JOBS_AHEAD; ahead++) {
      for (const helper of this.helpers) if (helper.sent.length < ahead && this.waiting.length > 1) this.send(helper);
    }
    if (this.isMainBusy || (this.waiting.length === 0 && !this.helpers.some(hasUnclaimed))) return;
    this.isMainBusy = true;
    // A turn of the event loop between tasks lets replies, input and signals through.
    setImmediate(() => this.workOnMain());
  }

  /** The oldest job is left for the main thread, which is the surest to start it soon. */
  private send(helper: Helper): void {
    const [job] = this.waiting.splice(1, 1);
    const ticket = helper.sentCount++ % JOBS_AHEAD;
    Atomics.store(helper.tickets, ticket, UNCLAIMED);
    helper.sent.push({ job, ticket });
    const [task, transfers] = detached(job.task);
    helper.worker.postMessage({ task, ticket } satisfies WorkerMessage, transfers);
  }

  /** A job that was sent to a worker which is still starting, or still busy with another. */
  private takeBack(): Job | undefined {
    for (const { sent, tickets } of this.helpers) {
      const taken = sent.find(({ ticket }) => claim(tickets, ticket));
      if (taken) return taken.job;
    }
    return undefined;
  }

  private async workOnMain(): Promise<void> {
    if (this.waiting.length > 1 && this.isWorthWidening()) await this.widen();
    const job = this.waiting.shift() ?? this.takeBack();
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
    const msAhead = share ? (this.busyMs * (1 - share)) / share : 2 * this.busyMs;
    return msAhead > WORTH_A_WORKER_MS * (this.busyMs < COLD_MS ? COLD_SLOWDOWN : 1);
  }

  private async widen(): Promise<void> {
    this.hasWidened = true;
    const { Worker } = await import("node:worker_threads");
    this.threads = (await import("./budget.js")).threadCount(this.wantedThreads);
    for (let count = 1; count < this.threads; count++) {
      try {
        const tickets = new Int32Array(new SharedArrayBuffer(4 * JOBS_AHEAD));
        this.adopt({
          worker: new Worker(shippedPath("worker.cjs"), { workerData: tickets }),
          tickets,
          sent: [],
          sentCount: 0,
        });
      } catch {
        // With no more threads to be had, those there are do the work.
        break;
      }
    }
    this.dispatch();
  }

  private adopt(helper: Helper): void {
    const { worker, sent } = helper;
    this.helpers.push(helper);
    const die = (cause: string): void => {
      this.workerError ??= new CommandError(`doublemaze: a worker thread died: ${cause}\n  Try again with --jobs 1.`);
      for (const { job } of sent.splice(0)) job.reject(this.workerError);
      this.dispatch();
    };
    worker.on("message", (reply: Reply) => {
      const job = sent.shift()?.job;
      if (reply && "refusal" in reply) job?.reject(new DoublemazeError(reply.refusal));
      else if (reply) job?.resolve(reply.output as never);
      this.dispatch();
    });
    worker.on("error", (error) => die(causeOf(error)));
    worker.on("exit", (status) => die(`it ended with status ${status}`));
  }
}
