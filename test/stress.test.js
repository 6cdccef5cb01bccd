import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, parse } from "../src/index.ts";
import { doublemaze, node, startDoublemaze } from "./support/command.js";
import { scratchFolder } from "./support/files.js";

const scratch = scratchFolder();
const STUDENT = "test/programs/student.cjs";
const student = (fault) => ["--", process.execPath, STUDENT, fault];
// These settings slow the start of each of the hundreds of Node processes here.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

function stress(...args) {
  const { status, stdout } = doublemaze(["stress", "--json", "--seed", "1", ...args], "", { env });
  return { status, ...JSON.parse(stdout) };
}

function isRunning(pid) {
  return /^\d+ \(.*\) [^Z]/.test(existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/stat`, "utf8") : "");
}

test("a right program passes, with CRLF too", () => {
  const { status, stdout } = doublemaze(["stress", "--count", "200", ...student("crlf")], "", { env });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Accepted: right on all \d+ puzzles/)]);
});

test.each([
  "holes-block",
  "holes-ignored",
  "edge-blocks",
  "sticky-flags",
  "swapped-axes",
  "walls-far-side",
  "both-stop",
])("%s is diagnosed on one tiny puzzle", (fault) => {
  const { counterexample, ...result } = stress(...student(fault));
  expect(result).toMatchObject({ status: 1, verdict: "wrong-answer", diagnosis: fault, deterministic: true });
  expect(check(counterexample.input, { strict: true })).toEqual([]);
  expect(parse(counterexample.input).map(({ size }) => size <= 3)).toEqual([true]);
  expect(node([STUDENT, fault], counterexample.input).stdout).toBe(counterexample.output);
  expect(node([STUDENT, "none"], counterexample.input).stdout).toBe(counterexample.expected);
});

test.each([
  ["holes-block+edge-blocks", "wrong-answer", 1],
  ["hole-before-wall", "wrong-answer", 1],
  ["no-far-walls", "wrong-answer", 1],
  ["short-rows", "wrong-answer", 1],
  ["narrow-integer", "wrong-answer", 1],
  ["cut-off", "wrong-answer", 1],
  ["one-digit", "wrong-answer", 1],
  ["short-buffer", "wrong-answer", 1],
  ["stale-walls", "wrong-answer", undefined],
  ["stale-seen", "wrong-answer", 2],
  ["first-only", "wrong-answer", 2],
  ["fixed-queue", "runtime-error", 1],
  ["empty-list-crash", "runtime-error", 1],
  ["lower-case", "presentation-error", 1],
])("%s is caught, and not taken for a misreading", (fault, verdict, puzzles) => {
  const { counterexample, ...result } = stress(...student(fault));
  expect(result).toMatchObject({ status: 1, verdict, diagnosis: null });
  expect(parse(counterexample.input).length).toBeLessThanOrEqual(puzzles ?? 2);
  if (fault === "fixed-queue") expect(counterexample.signal).toBe("SIGSEGV");
  if (fault === "empty-list-crash") expect(counterexample.stderr).toContain("cannot read an empty list");
});

test("a hang is shrunk too", () => {
  const { verdict, counterexample } = stress("--timeout", "1.5", ...student("hang"));
  expect([verdict, counterexample.expected]).toEqual(["time-limit", "OOPS\n"]);
});

test("a program that varies is called out", () => {
  expect(stress(...student("random"))).toMatchObject({ deterministic: false, diagnosis: null });
});

test("the report explains, and saves without overwriting", () => {
  const args = ["stress", "--save", join(scratch, "bug"), ...student("edge-blocks")];
  expect(doublemaze(args, "", { env }).stdout).toMatch(
    /^Wrong answer[\s\S]*LEFT[\s\S]*SIZE: [\s\S]*Your output[\s\S]*treats the edge/,
  );
  expect(doublemaze([join(scratch, "bug/counterexample.inp")]).stdout).toBe(
    readFileSync(join(scratch, "bug/counterexample.cor"), "utf8"),
  );
  expect(doublemaze(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("exists already") });
});

test("a program that cannot start is not a verdict", () => {
  expect(doublemaze(["stress", "--", "./no such; program"])).toMatchObject({ status: 2, stdout: "" });
});

describe.runIf(process.platform === "linux")("unruly programs", () => {
  test("a flood is stopped, and control characters are spelt out", () => {
    const { status, stdout } = doublemaze(["stress", "--", "yes", "\x1b[2J"]);
    expect([status, stdout.includes("\x1b"), stdout.includes("\\x1b[2J")]).toEqual([1, false, true]);
    expect(stdout.length).toBeLessThan(3000);
  });

  test("a program may open /dev/stdin by name", () => {
    expect(stress("--", "cat", "/dev/stdin").counterexample.output).toMatch(/^SIZE: /);
  });

  test("children are cleaned up on Ctrl-C, even those that leave the group", async () => {
    const pids = join(scratch, "pids");
    const { child, ended } = startDoublemaze([
      "stress",
      "--",
      "sh",
      "-c",
      'sleep 60 & a=$!; setsid sleep 60 & echo $$ $a $! > "$0"; wait',
      pids,
    ]);
    await expect.poll(() => existsSync(pids) && readFileSync(pids, "utf8"), { timeout: 20_000 }).toMatch(/\n/);
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
    await expect.poll(() => readFileSync(pids, "utf8").trim().split(" ").filter(isRunning)).toEqual([]);
  });
});
