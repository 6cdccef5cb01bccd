import { expect, test, vi } from "vitest";
import { threadCount } from "../../src/cli/threads/budget.ts";

const machine = vi.hoisted(() => ({}));
const GIGABYTE = 2 ** 30;
vi.mock("node:os", () => ({ availableParallelism: () => 64, totalmem: () => machine.memory * GIGABYTE }));
vi.mock("../../src/cli/runtime.ts", () => ({ addressLimit: () => machine.addresses * GIGABYTE }));
vi.spyOn(process, "constrainedMemory").mockImplementation(() => machine.container * GIGABYTE);

test.each([
  ["the jobs asked for", {}, 3, 3],
  ["the budget for all threads", {}, undefined, 8],
  ["that budget, whatever is asked", {}, 50, 8],
  ["half the machine's memory", { memory: 2 }, undefined, 3],
  ["half a container's", { container: 1.5 }, undefined, 2],
  ["the cap on addresses", { addresses: 50 }, undefined, 4],
  ["one, at the least", { memory: 0.1 }, undefined, 1],
])("threads are held to %s", (_, limits, wanted, count) => {
  Object.assign(machine, { memory: 256, container: 0, addresses: Number.POSITIVE_INFINITY }, limits);
  expect(threadCount(wanted)).toBe(count);
});
