// The thread pool, with tasks that say where they ran.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { afterEach, expect, test, vi } from "vitest";
import { Pool } from "../../src/cli/threads/pool.ts";
import { Sequence } from "../../src/cli/threads/sequence.ts";
import { DoublemazeError } from "../../src/common/error.ts";
import { ROOT, scratchFolder } from "../support/files.js";

const scratch = scratchFolder();
const workerPath = join(scratch, "worker.cjs");
vi.mock("../../src/cli/runtime.ts", async (original) => ({ ...(await original()), shippedPath: () => workerPath }));
vi.mock("../../src/cli/threads/tasks.ts", () => import("../support/stand-in-tasks.js"));

/** The real worker with the stand-in tasks. `first` runs before it listens. */
async function buildWorker(first = "") {
  const source = readFileSync(join(ROOT, "src/cli/threads/worker.ts"), "utf8").replace(
    "./tasks.js",
    "../../../test/support/stand-in-tasks.js",
  );
  const stdin = { contents: source, loader: "ts", resolveDir: join(ROOT, "src/cli/threads") };
  const { outputFiles } = await build({ stdin, bundle: true, platform: "node", write: false });
  writeFileSync(workerPath, `${first}\n${outputFiles[0].text}`);
}

const workers = [];
process.on("worker", (worker) => workers.push(worker));
afterEach(() => Promise.all(workers.splice(0).map((worker) => worker.terminate())));

function widePool() {
  const pool = new Pool(2, () => undefined);
  pool.expectLongWork();
  return pool;
}

/** A count for each task, which every thread sees. */
const counters = (count) => new Int32Array(new SharedArrayBuffer(4 * count));
const runAll = (pool, runs, input) => Array.from(runs, (_, index) => pool.run("any", { runs, index, ...input }));

test("quick work starts no worker, and neither does one thread", async () => {
  await Promise.all(runAll(new Pool(2, () => 0.99), counters(5)));
  const alone = new Pool(1, () => undefined);
  alone.expectLongWork();
  await Promise.all(runAll(alone, counters(5)));
  expect(workers).toEqual([]);
});

test("both threads work, each task runs once, and each result goes to its own caller", async () => {
  await buildWorker();
  const runs = counters(300);
  const results = await Promise.all(runAll(widePool(), runs, { workerHasRun: counters(1) }));
  expect(results.map(({ index }) => index)).toEqual([...runs.keys()]);
  expect(new Set(results.map(({ isMainThread }) => isMainThread))).toEqual(new Set([true, false]));
  expect(new Set(runs)).toEqual(new Set([1]));
});

test("the main thread takes back what a worker never begins", async () => {
  await buildWorker("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
  const results = await Promise.all(runAll(widePool(), counters(20)));
  expect([workers.length, results.every(({ isMainThread }) => isMainThread)]).toEqual([1, true]);
});

test("a refusal in a worker reaches the caller as it was thrown, and the pool goes on", async () => {
  await buildWorker();
  const results = await Promise.allSettled(
    runAll(widePool(), counters(20), { workerHasRun: counters(1), inWorker: "refuse" }),
  );
  const { reason } = results.find(({ status }) => status === "rejected");
  expect(reason).toBeInstanceOf(DoublemazeError);
  expect(reason).toMatchObject({ code: "bad-option", message: "no", hint: "Ask again." });
  expect(results.map(({ status }) => status)).toContain("fulfilled");
});

test("a worker's death fails its tasks and every later one", async () => {
  await buildWorker();
  const pool = widePool();
  const tasks = runAll(pool, counters(20), { workerHasRun: counters(1), inWorker: "crash" });
  await expect(Promise.all(tasks)).rejects.toThrow(/a worker thread died: broken/);
  await expect(runAll(pool, counters(1))[0]).rejects.toThrow(/a worker thread died/);
});

test("a sequence uses results in order, and holds its caller back while it is full", async () => {
  const used = [];
  const sequence = new Sequence(() => 2, expect.unreachable);
  let finishFirst;
  const first = new Promise((resolve) => {
    finishFirst = resolve;
  });
  await sequence.add(first, (value) => void used.push(value));
  await sequence.add("second", (value) => void used.push(value));
  const third = sequence.add("third", (value) => void used.push(value));
  expect(await Promise.race([third, new Promise((resolve) => setImmediate(resolve, "held"))])).toBe("held");
  finishFirst("first");
  await sequence.finished();
  expect(used).toEqual(["first", "second", "third"]);
});
