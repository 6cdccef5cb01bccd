// The page's side of the workers. A job ends when its result is no longer wanted.
import { useLayoutEffect, useState } from "preact/hooks";
import type { JobInput, JobName, JobOutput, JobReply } from "./jobs.js";

/** An unwanted job gets this long to finish before its worker is ended, as a new worker has to be loaded. */
const GRACE_MILLISECONDS = 250;
const RETRY_MILLISECONDS = 4000;
const NOT_LOADED = "The solver could not be loaded.";

/** One worker, given one job at a time. */
class Searcher {
  private worker: Worker | undefined;
  private latest: Promise<unknown> = Promise.resolve();

  /** Rejects with a sentence for the player. Once `signal` has aborted, the result means nothing. */
  run<Name extends JobName>(name: Name, input: JobInput<Name>, signal?: AbortSignal): Promise<JobOutput<Name>> {
    const result = this.latest.then(() => this.send(name, input, signal));
    this.latest = result.catch(() => {});
    return result as Promise<JobOutput<Name>>;
  }

  private async send(name: JobName, input: unknown, signal: AbortSignal | undefined): Promise<unknown> {
    signal?.throwIfAborted();
    let grace: ReturnType<typeof setTimeout> | undefined;
    let abandon = (): void => {};
    const reply = await new Promise<JobReply | undefined>((resolve) => {
      abandon = () => {
        grace = setTimeout(() => resolve(undefined), GRACE_MILLISECONDS);
      };
      signal?.addEventListener("abort", abandon);
      this.worker ??= new Worker(new URL("./jobs.ts", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }) => resolve(data);
      this.worker.onerror = () => resolve(undefined);
      this.worker.postMessage({ name, input });
    }).catch(() => undefined);
    signal?.removeEventListener("abort", abandon);
    clearTimeout(grace);
    if (reply && "output" in reply) return reply.output;
    this.worker?.terminate();
    this.worker = undefined;
    throw new Error(reply ? `The solver failed: ${reply.errorText}.` : NOT_LOADED);
  }
}

// Two, so that an answer never waits for a level to be made.
export const solvingWorker = new Searcher();
export const generatingWorker = new Searcher();

export interface JobState<Output> {
  /** Undefined until there is one for this very input. */
  readonly output?: Output | undefined;
  /** What went wrong. If the solver did not load, it is tried again every few seconds. */
  readonly errorText?: string | undefined;
  retry(): void;
}

/** Runs a task for as long as the component is shown and `key` stays the same. An undefined key runs nothing. */
export function useTask<Output>(key: unknown, task: (signal: AbortSignal) => Promise<Output>): JobState<Output> {
  const [ended, setEnded] = useState<{ key: unknown; output?: Output; errorText?: string }>();
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt((count) => count + 1);
  useLayoutEffect(() => {
    if (key === undefined) return undefined;
    const controller = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    task(controller.signal).then(
      (output) => controller.signal.aborted || setEnded({ key, output }),
      ({ message }: Error) => {
        if (controller.signal.aborted) return;
        setEnded({ key, errorText: message });
        if (message === NOT_LOADED) timer = setTimeout(retry, RETRY_MILLISECONDS);
      },
    );
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [key, attempt]);
  return key !== undefined && ended?.key === key ? { ...ended, retry } : { retry };
}

export function useJob<Name extends JobName>(name: Name, input: JobInput<Name> | undefined): JobState<JobOutput<Name>> {
  return useTask(input, (signal) => solvingWorker.run(name, input as JobInput<Name>, signal));
}
