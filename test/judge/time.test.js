// How long programs are given, and what they are told of their speed. The programs are simulated, so no time passes.
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { gradeAll } from "../../src/grade/grading.ts";
import { minimumMoves, parse } from "../../src/index.ts";
import { examine } from "../../src/judge/find/examine.ts";
import { describeOutcome } from "../../src/judge/report/text.ts";
import { limitFor } from "../../src/judge/run/limits.ts";
import { runOnce } from "../../src/judge/run/runner.ts";
import { estimatedLimit, speedIn } from "../../src/judge/run/time-estimate.ts";
import { stateCountsIn, testOf } from "../../src/judge/run/trial.ts";
import { removeWorkspace } from "../../src/judge/run/workspace.ts";
import { toBoard } from "../../src/puzzle/puzzle.ts";
import { fromSuite } from "../support/judging.js";

vi.mock("../../src/judge/run/runner.ts", async (original) => ({ ...(await original()), runOnce: vi.fn() }));

const NATIVE = { launch: { command: ["program"] }, text: "", isNative: true };
const testsOf = (...numbers) => Object.entries(fromSuite(...numbers)).map(([name, boards]) => testOf(boards, name));
const TESTS = testsOf(1, 10, 16, 18, 21, 22, 26);
const SLOWEST = TESTS.at(-2);
let spent;
afterAll(removeWorkspace);

beforeEach(() => {
  // The estimate is measured with this, and so finds a machine that visits the 810,000 states in about 20 ms.
  vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 20_000, system: 0 });
});

/** A right program, which takes `cost` seconds for a puzzle. */
function simulate(cost) {
  const known = new Map();
  spent = 0;
  runOnce.mockImplementation(async (_, input, { seconds }) => {
    if (!known.has(input)) {
      const puzzles = parse(input).map((puzzle) => ({
        size: puzzle.size,
        answer: minimumMoves(puzzle) ?? "OOPS",
        states: stateCountsIn([toBoard(puzzle)]).statesToGoal,
      }));
      known.set(input, puzzles);
    }
    const puzzles = known.get(input);
    const needed = puzzles.reduce((sum, puzzle) => sum + cost(puzzle), 0);
    const cpuSeconds = Math.min(needed, seconds);
    spent += cpuSeconds;
    const run = { stderr: "", signal: null, cpuSeconds, seconds: cpuSeconds, peakMb: 0 };
    if (needed > seconds) return { ...run, stdout: "", status: null, stoppedFor: "time" };
    return { ...run, stdout: puzzles.map(({ answer }) => `${answer}\n`).join(""), status: 0 };
  });
}

async function report(cost, options, built = NATIVE) {
  simulate(cost);
  const result = await examine(built, { tests: TESTS, count: 0, seed: 1, onProgress: () => {}, ...options });
  return describeOutcome(result, {});
}

const byValue = ({ states, size }) => states * size * 3e-6;

test("a program that passes its maze by value is told within a minute how many times too slow it is", async () => {
  const text = await report(byValue);
  expect(text).toMatch(/\(too-slow\).*right as far as it got, but at least \d\d times too slow/);
  expect(text).not.toMatch(/loop|LEFT/);
  expect(spent).toBeLessThan(30);
});

test("grade says the same of it, and an earlier time limit changes no later one", async () => {
  simulate(byValue);
  const rows = [];
  const student = { name: "A", program: { path: process.execPath }, remarks: [] };
  const grade = (tests) =>
    gradeAll([student], tests, { seed: 1, jobs: 1, onProgress: () => {}, onRow: (row) => rows.push(row) });
  await grade(TESTS);
  expect(rows[0].diagnosis).toMatchObject([{ name: "too-slow" }]);
  for (const test of TESTS) await grade([test]);
  expect(rows.slice(1).flatMap(({ results }) => results)).toEqual(rows[0].results);
  expect(rows[0].results.slice(-2).map(({ cpuSeconds }) => cpuSeconds)).toEqual([25, 25]);
});

test("grade tells the teacher of a right program that is too slow for the judge", async () => {
  simulate(({ states }) => states * 5e-6);
  const rows = [];
  const student = { name: "A", program: { path: process.execPath }, remarks: [] };
  await gradeAll([student], TESTS, { seed: 1, jobs: 1, onProgress: () => {}, onRow: (row) => rows.push(row) });
  expect(rows[0].remarks).toEqual([expect.stringMatching(/\d+ times too slow for the judge/)]);
});

test("the hint of a loop is for a program that hangs on a tiny puzzle", async () => {
  const hangsOnOops = (puzzle) => (puzzle.answer === "OOPS" ? Number.POSITIVE_INFINITY : byValue(puzzle));
  expect(await report(hangsOnOops)).toMatch(/SIZE: 2[\s\S]*a loop that never ends/);
  // It is slow too, but fails the tiny puzzles that are tried before it is called so.
  expect(await report(hangsOnOops, { tests: [TESTS[2], TESTS[3], SLOWEST] })).toContain("a loop that never ends");
});

test("a quick program that hangs only on a large puzzle is not called slow, and shrinking that has an end", async () => {
  const text = await report(({ states }) => (states > 100_000 ? Number.POSITIVE_INFINITY : 0.001));
  expect(text).toMatch(/SIZE: 30[\s\S]*does not finish this input/);
  expect(spent).toBeLessThan(45);
});

test("a slow program that finishes is right, and is spared the last tests unless --timeout is given", async () => {
  const cost = ({ states }) => states * 25e-6;
  const python = { ...NATIVE, isNative: false };
  const tests = [...TESTS, SLOWEST, SLOWEST];
  expect(await report(cost, { tests }, python)).toMatch(
    /^Accepted: right as far as it got.*\n.*2 tests did not run[\s\S]*about 1\d\d times too slow/,
  );
  expect(await report(cost, { tests, timeout: 60 }, python)).toMatch(/^Accepted: right on all[\s\S]*times too slow/);
});

test("random puzzles are cut short for a slow program, unless they were asked for", async () => {
  const options = { tests: [TESTS[0]] };
  expect(await report(() => 0.1, { ...options, count: undefined })).toContain("cut short");
  expect(spent).toBeLessThan(30);
  expect(await report(() => 0.1, { ...options, count: 70 })).toMatch(/^Accepted: right on all 78 puzzles/);
});

test("a textbook search is not called too slow, even a little past the estimate", async () => {
  expect(estimatedLimit(SLOWEST)).toBeCloseTo(0.19, 1);
  const text = await report(({ states }) => states * 4e-7, { tests: [SLOWEST] });
  expect(text).not.toContain("too slow");
  expect(text).toContain("may well be enough");
});

test("the estimate follows the machine, and each language's rule", async () => {
  expect(["java", "javascript"].map((rule) => estimatedLimit(SLOWEST, rule))).toEqual([0.5, 1]);
  const trial = { ...SLOWEST, run: { cpuSeconds: 1.2 } };
  expect(speedIn(trial, undefined)).toMatchObject({ slow: true });
  expect(speedIn(trial, "java")).toMatchObject({ slow: false });
  vi.resetModules();
  process.cpuUsage.mockReturnValue({ user: 200_000, system: 0 });
  const onSlowMachine = await import("../../src/judge/run/time-estimate.ts");
  expect(onSlowMachine.estimatedLimit(SLOWEST)).toBeGreaterThan(0.8);
});

test("a program that is slow for every puzzle, or where few states can be reached, is not taken for one that hangs", async () => {
  const maze = {
    ball: [1, 1],
    flag: [9, 9],
    holes: [
      [1, 2],
      [2, 1],
    ],
  };
  const shutIn = testOf([toBoard({ size: 30, left: maze, right: maze })]);
  expect(await report(({ size }) => (size === 30 ? 2.5 : 0), { tests: [shutIn] })).toMatch(/^Accepted/);
  expect(await report(() => 0.025, { tests: testsOf(1, 14) })).toMatch(/^Accepted/);
});

test("the build with sanitizers is spared the tests that would take it too long", async () => {
  const built = { ...NATIVE, sanitized: async () => NATIVE.launch };
  const text = await report(({ states }) => states * 4e-6, { tests: [TESTS[0], SLOWEST] }, built);
  expect(text).toContain("not checked with sanitizers");
  expect(spent).toBeLessThan(4);
});

test("no run is given more than two minutes", () => {
  expect(limitFor({ built: NATIVE, earlier: [] }, { ...SLOWEST, reachableStates: 1e9 })).toBe(120);
});

test("by the clock, speed is judged only on a test whose work outweighs the start", async () => {
  vi.resetModules();
  vi.doMock("../../src/judge/run/runner.ts", () => ({ IS_CLOCK_TIME: true }));
  const byClock = await import("../../src/judge/run/time-estimate.ts");
  const isSlow = (test, cpuSeconds, start) =>
    byClock.speedIn({ ...test, run: { cpuSeconds } }, undefined, { run: { cpuSeconds: start } }).slow;
  expect([isSlow(SLOWEST, 3, 0.5), isSlow(SLOWEST, 3, 2), isSlow(TESTS[0], 3, 0.5)]).toEqual([true, false, false]);
});
