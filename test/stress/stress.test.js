import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, parse } from "../../src/index.ts";
import { plainRoute } from "../../src/search/plain.ts";
import { lengthUnder } from "../../src/stress/explain/misreadings.ts";
import { randomTests } from "../../src/stress/find/batches.ts";
import { statesOfShortestRoute, withRouteOf } from "../../src/stress/find/simpler.ts";
import { verdictOn } from "../../src/stress/run/trial.ts";
import { CLI, doublemaze, node } from "../support/command.js";
import { read, scratchFolder } from "../support/files.js";
import { cppWith, env, isRunning, judged, STUDENT, written } from "../support/judging.js";

const scratch = scratchFolder();
const student = (fault) => ["--", process.execPath, STUDENT, fault];
const cpp = (...macros) => written(scratch, `${macros.join("-").replace(/\W/g, "-")}.cpp`, cppWith(...macros));

function stress(...args) {
  const { status, stdout } = judged(["stress", "--json", "--seed", "1", ...args]);
  return { status, ...JSON.parse(stdout) };
}

test("the search over tables, and routes cut short, agree with the plain search", () => {
  for (const board of [...randomTests("small", 1, 400)].flatMap(({ boards }) => boards)) {
    expect(lengthUnder(board, [])).toBe(plainRoute(board)?.length);
    for (const cut of withRouteOf(2, board, statesOfShortestRoute(board))) expect(plainRoute(cut).length).toBe(2);
  }
});

test.each([
  ["4\r\nOOPS\r\n", "accepted"],
  ["4\rOOPS\r", "accepted"],
  ["4\nOOPS", "presentation-error"],
  ["4 \nOops\n", "presentation-error"],
  ["4\t\nOOPS\n", "invalid-character"],
  ["\ufeff4\nOOPS\n", "invalid-character"],
  ["04\nOOPS\n", "wrong-answer"],
])("the output %j is %s", (stdout, verdict) => {
  expect(verdictOn({ stdout, status: 0 }, "4\nOOPS\n")).toBe(verdict);
});

test("a right but slow program passes, and is told so", () => {
  const { status, stdout } = judged(["stress", "--count", "20", ...student("crlf+slow")]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^Accepted: right on all \d+ puzzles.\n.*too slow.*test, \d\d-.* CPU time.\nBy estimate/),
  ]);
});

describe("diagnoses", () => {
  test.each([
    ["holes-block", {}],
    ["hole-before-wall", {}],
    ["swapped-walls", { diagnosis: "swapped-axes", alternative: "swapped-walls" }],
    ["holes-block+edge-blocks", {}],
    ["one-too-many", { counterexample: { expected: "1\n", output: "2\n" } }],
  ])("%s is shown on one tiny puzzle", (fault, more) => {
    const result = stress(...student(fault));
    const { counterexample } = result;
    expect(result).toMatchObject({
      status: 1,
      verdict: "wrong-answer",
      diagnosis: fault,
      deterministic: true,
      ...more,
    });
    expect(check(counterexample.input, { strict: true })).toEqual([]);
    expect(counterexample.input).toMatch(/\d\n\n$/);
    expect(parse(counterexample.input).map(({ size }) => size <= 3)).toEqual([true]);
    expect(node([STUDENT, fault], counterexample.input).stdout).toBe(counterexample.output);
    expect(node([STUDENT], counterexample.input).stdout).toBe(counterexample.expected);
  });

  test.each([
    ["no-far-walls", "wrong-answer", 1],
    ["short-rows", "wrong-answer", 1],
    ["stale-seen", "wrong-answer", 2],
    ["empty-list-crash", "runtime-error", 1],
    ["lower-case", "presentation-error", 1],
  ])("%s is caught, and gets none", (fault, verdict, puzzles) => {
    const { counterexample, ...result } = stress("--count", "0", ...student(fault));
    expect(result).toMatchObject({ status: 1, verdict, diagnosis: null });
    expect(parse(counterexample.input).length).toBe(puzzles);
    if (fault === "empty-list-crash") expect(counterexample.stderr).toContain("cannot read an empty list");
  });

  test("a hang is shrunk too", () => {
    const { verdict, counterexample } = stress("--timeout", "1", ...student("hang"));
    expect([verdict, counterexample.expected]).toEqual(["time-limit", "OOPS\n"]);
  });

  test("a program that varies is called out", () => {
    expect(stress(...student("random"))).toMatchObject({ deterministic: false, diagnosis: null });
  });
});

describe("the report", () => {
  test("explains, and saves without overwriting", () => {
    const args = ["stress", "--save", join(scratch, "bug"), ...student("edge-blocks")];
    expect(judged(args).stdout).toMatch(
      /^Wrong answer.\nRight on 24 puzzles.*04-open-edges[\s\S]*LEFT[\s\S]*SIZE: [\s\S]*Your output[\s\S]*treats the edge/,
    );
    expect(doublemaze([join(scratch, "bug/counterexample.inp")]).stdout).toBe(
      readFileSync(join(scratch, "bug/counterexample.cor"), "utf8"),
    );
    expect(doublemaze(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("exists already") });
  });

  test("makes an invisible character visible", () => {
    expect(judged(["stress", ...student("no-break-space")]).stdout).toMatch(/^Invalid character: .* \\xa0\./);
  });

  test("fits a screen when the route is very long", () => {
    const { stdout } = judged(["stress", "--count", "0", cpp("DISTANCE short")]);
    expect(stdout).toMatch(/cut short[\s\S]*moves left out[\s\S]*\(overflow\).*16 bits/);
    expect([stdout.split("\n").length < 40, stdout.length < 3000]).toEqual([true, true]);
  });
});

describe("source", () => {
  test("C++ that clears 31⁴ cells a puzzle, and has a 12 MB local array, is right", () => {
    const result = stress("--count", "100", cpp("LOCAL_ARRAY"));
    expect(result).toMatchObject({ status: 0, verdict: "accepted" });
    // A slow machine leaves some checks out, and says so.
    expect(result.remarks.filter((remark) => !remark.startsWith("To save time"))).toEqual([]);
  });

  test("an index out of bounds fails a program whose answers are right, and its line is named", () => {
    const harmless = read("test/programs/student.c").replace("return 0;", "if (n == 3) marks[0][0][0][n + 29] = 0;");
    const path = written(scratch, "bounds.c", harmless);
    const line = harmless.split("\n").findIndex((text) => text.includes("n == 3")) + 1;
    expect(stress("--count", "0", path)).toMatchObject({
      verdict: "runtime-error",
      diagnosis: "out-of-bounds",
      explanation: expect.stringContaining(`bounds.c:${line}: index 32`),
    });
  });

  test("a compile error is a verdict, and a missing compiler is none", () => {
    const path = written(scratch, "broken.c", "int main() { return x; }");
    expect(judged(["stress", path])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Compile error[\s\S]*broken\.c:1:/),
    });
    expect(judged(["stress", path], { env: { PATH: scratch } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("gcc is not installed"),
    });
  });
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  test.each([
    ["./a.out", null, "no such file"],
    ["./no such; program", null, "leave out the quotes"],
    ["here", "#!/bin/sh\n", "needs ./"],
    ["./crlf.py", "#!/usr/bin/env python3\r\n", "CRLF"],
    ["./lost", "#!/no/such/shell\n", "interpreter, /no/such/shell, is missing"],
    ["./lost-too", "#!/usr/bin/env no-such-shell\n", "interpreter, no-such-shell, is missing"],
    ["./foreign", "\x7fELF\0\0\0\0", "refuses to run it"],
  ])("%s cannot start, and the cause is named", (name, text, cause) => {
    if (text) written(scratch, name, text, 0o755);
    expect(judged(["stress", "--", name], { cwd: scratch })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  test("a missing TMPDIR is named", () => {
    const { status, stderr } = judged(["stress", "--", "true"], { env: { ...env, TMPDIR: "/no/such/folder" } });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/\/no\/such\/folder.*\n.*TMPDIR/)]);
  });

  test.each([
    ["exit 139", { status: 139, signal: null }],
    ["kill -SEGV $$", { status: null, signal: "SIGSEGV", stderr: "" }],
    ["cat /dev/stdin > /dev/stdout", { output: expect.stringMatching(/^SIZE: /) }],
  ])("the end of %s is told exactly", (script, counterexample) => {
    expect(stress("--", "sh", "-c", script).counterexample).toMatchObject(counterexample);
  });

  test("a flood is stopped, and control characters are spelt out", () => {
    const { status, stdout } = doublemaze(["stress", "--", "yes", "\x1b[2J"]);
    expect([status, stdout.includes("\x1b"), stdout.includes("\\x1b[2J")]).toEqual([1, false, true]);
    expect(stdout.length).toBeLessThan(3000);
  });

  test("a child that leaves its session and its environment dies with the run that started it", () => {
    const pids = join(scratch, "strays");
    const script = `for pid in $(cat "$0"); do grep -qs ') S' /proc/$pid/stat && exit 9; done
      setsid env -i sleep 60 & echo $! >> "$0"; sleep 0.05`;
    expect(stress("--", "sh", "-c", script, pids).counterexample.status).toBe(0);
    expect(readFileSync(pids, "utf8").trim().split("\n").filter(isRunning)).toEqual([]);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGQUIT", 131],
  ])("%s leaves no process and no folder", async (signal, status) => {
    const [pids, TMPDIR] = [join(scratch, `${signal}.pids`), join(scratch, signal)];
    mkdirSync(TMPDIR);
    const script = 'sleep 60 & a=$!; setsid env -i sleep 60 & echo $$ $a $! > "$0"; wait';
    const child = spawn(process.execPath, [CLI, "stress", "--", "sh", "-c", script, pids], { env: { ...env, TMPDIR } });
    await expect.poll(() => existsSync(pids) && readFileSync(pids, "utf8"), { timeout: 20_000 }).toMatch(/\n/);
    child.kill(signal);
    expect((await once(child, "exit"))[0]).toBe(status);
    await expect.poll(() => readFileSync(pids, "utf8").trim().split(" ").filter(isRunning)).toEqual([]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  const inShell = (script) =>
    spawnSync("sh", ["-c", `dm() { "$0" "${CLI}" "$@"; }; ${script}`, process.execPath], {
      cwd: scratch,
      encoding: "utf8",
      timeout: 60_000,
    });

  test.each(["stress --save out/x -- true", "generate --suite out/x"])("%s refuses a deleted folder", (command) => {
    expect(inShell(`mkdir gone; cd gone; rmdir ../gone; dm ${command}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("working folder has been deleted"),
    });
  });

  test("--force leaves the old files whole when the new ones do not fit", () => {
    const sums = "ls -A suite; cksum suite/*";
    const before = inShell(`dm generate --suite suite --seed 1; ${sums}`).stdout;
    expect(inShell(`(ulimit -f 8; dm generate --suite suite --seed 2 --force); ${sums}`)).toMatchObject({
      stdout: before,
      stderr: expect.stringContaining("file too large"),
    });
  });
});
