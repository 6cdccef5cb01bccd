import { expect, test, vi } from "vitest";
import { solvingWorker as searcher } from "../../../web/search/searcher.ts";

test("an unwanted job is ended or never begun, and a failed worker is replaced", async () => {
  const workers = [];
  vi.stubGlobal(
    "Worker",
    class {
      terminate = vi.fn();
      constructor() {
        workers.push(this);
      }
      postMessage({ input }) {
        if (input === "broken") this.onerror();
        else if (input !== "endless") this.onmessage({ data: { output: input } });
      }
    },
  );
  const owner = new AbortController();
  const results = Promise.allSettled([
    searcher.run("answer", "endless", owner.signal),
    searcher.run("answer", "queued", owner.signal),
    searcher.run("answer", "broken"),
    searcher.run("answer", "wanted"),
  ]);
  setTimeout(() => owner.abort());
  const [, queued, broken, wanted] = await results;
  expect([queued.status, broken.reason.message, wanted.value]).toEqual([
    "rejected",
    "The solver could not be loaded.",
    "wanted",
  ]);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 0]);
});
