// The page's side of the workers.
import { useLayoutEffect, useState } from "preact/hooks";
import { notify } from "../state/notices.js";
import type { JobInput, JobName, JobOutput } from "./jobs.js";

/** One worker, given one job at a time. */
class Searcher {
  private worker?: Worker;
  private latest: Promise<unknown> = Promise.resolve();

  /** Undefined if the job failed, or was no longer wanted when its turn came. */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    isWanted = (): boolean => true,
  ): Promise<JobOutput<Name> | undefined> {
    const result = this.latest
      .then(() => (isWanted() ? this.send(name, input) : undefined))
      .catch(() => {
        notify("The solver could not run, so hints and new levels may be missing. You can still play.");
        this.worker?.terminate();
        this.worker = undefined;
      });
    this.latest = result;
    return result as Promise<JobOutput<Name> | undefined>;
  }

  private send(name: JobName, input: unknown): Promise<unknown> {
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { worker } = this;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      worker.postMessage({ name, input });
    });
  }
}

// Two, so that a hint never waits for a level to be made.
const quick = new Searcher();
export const background = new Searcher();

/** The result for this very input, or undefined while it is being searched for. */
export function useSearch<Name extends JobName>(name: Name, input: JobInput<Name>): JobOutput<Name> | undefined {
  const [found, setFound] = useState<{ input: unknown; output: JobOutput<Name> | undefined }>();
  useLayoutEffect(() => {
    let isWanted = true;
    quick.run(name, input, () => isWanted).then((output) => isWanted && setFound({ input, output }));
    return () => {
      isWanted = false;
    };
  }, [name, input]);
  return found?.input === input ? found.output : undefined;
}
