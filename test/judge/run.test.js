// Starting a program, holding it to its limits, and leaving nothing of it behind.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { randomTests } from "../../src/judge/inputs/batches.ts";
import { statesOfShortestRoute, withRouteOf } from "../../src/judge/inputs/simpler.ts";
import { runOnce } from "../../src/judge/run/runner.ts";
import { verdictOn } from "../../src/judge/run/trial.ts";
import { removeWorkspace } from "../../src/judge/run/workspace.ts";
import { lengthUnder } from "../../src/variants/misreadings.ts";
import { CLI, doublemaze } from "../support/command.js";
import { scratchFolder } from "../support/files.js";
import { env, fromSuite, isRunning, judged, writeTests, written } from "../support/judging.js";
import { plainRoute } from "../support/puzzles.js";

const scratch = scratchFolder();
afterAll(removeWorkspace);
const ONE_TEST = ["--tests", writeTests(join(scratch, "one"), fromSuite(10))];
const stress = (...args) => JSON.parse(judged(["stress", "--json", "--seed", "1", ...ONE_TEST, ...args]).stdout);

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
  ["4\t\nOOPS\n", "presentation-error"],
  ["\ufeff4\nOOPS\n", "invalid-character"],
  ["04\nOOPS\n", "wrong-answer"],
])("the output %j is %s", (stdout, verdict) => {
  expect(verdictOn({ stdout, status: 0 }, "4\nOOPS\n")).toBe(verdict);
});

describe.runIf(process.platform === "linux")("a run", () => {
  const shell = (script, launch = {}, options = {}) =>
    runOnce({ command: ["sh", "-c", script], ...launch }, "", { seconds: 20, ...options });

  test("is stopped when its resident memory passes the limit", async () => {
    const command = [process.execPath, "-e", "const held = Buffer.alloc(200e6, 1); setTimeout(() => held, 5000)"];
    const run = await runOnce({ command, isIsolated: true, residentMb: 100 }, "", { seconds: 20 });
    expect([run.stoppedFor, verdictOn(run, "")]).toEqual(["memory", "runtime-error"]);
    expect(run.peakMb).toBeGreaterThan(100);
  });

  test.each([
    ["spins", "while :; do :; done"],
    ["sleeps", "sleep 9"],
  ])("that %s is stopped at its time limit", async (_, script) => {
    const run = await shell(script, {}, { seconds: 0.2 });
    expect(run.stoppedFor).toBe("time");
    expect(run.seconds).toBeGreaterThan(0.15);
    expect(run.seconds).toBeLessThan(2);
  });

  test("that ends between two looks is still held to its limits", async () => {
    expect(await shell("echo 123456789", {}, { outputBytes: 4 })).toMatchObject({
      stoppedFor: "output",
      stdout: "1234",
    });
  });

  test("ends although a process that escaped holds its standard error open", async () => {
    const script = `setsid sh -c 'ulimit -m 999; echo $$; exec sleep 300' & until [ -s /dev/stdout ]; do :; done`;
    const pid = Number((await shell(script)).stdout);
    expect(isRunning(pid)).toBe(true);
    process.kill(pid);
  });

  test("keeps a trace of a byte that is not UTF-8, which is an invalid character", async () => {
    expect((await shell("printf '\\240'")).stdout).toBe("\ufffd");
  });

  test("keeps only the end of a long standard error", async () => {
    const { stderr } = await shell("seq 50000 >&2");
    expect([stderr.length, stderr.slice(-6)]).toEqual([65_536, "50000\n"]);
  });

  test("has its limits on addresses, stack, files, cores and CPU time", async () => {
    const launch = { addressMb: 128, stackMb: 4, isIsolated: true };
    const { stdout } = await shell("for each in v s f c t; do ulimit -$each; done", launch);
    expect(stdout.split("\n")).toEqual(["131072", "4096", "1048576", "0", "41", ""]);
  });

  test("that is isolated has an empty folder, which goes with it", async () => {
    const { stdout } = await shell("ls -A; touch left-over; pwd", { isIsolated: true });
    expect(stdout).toMatch(/^\/.*doublemaze-stress-.*\n$/);
    expect(existsSync(stdout.trim())).toBe(false);
  });

  test("gets its arguments as they are", async () => {
    expect((await runOnce({ command: ["echo", "$HOME; *"] }, "", { seconds: 20 })).stdout).toBe("$HOME; *\n");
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
    ["./locked", "#!/bin/sh\n", "chmod +x", 0o644],
    ["./sol.rb", "puts 1\n", "name its interpreter", 0o644],
    ["./one", null, "it is not a file"],
    ["./foreign", "\x7fELF\0\0\0\0", "refuses to run it"],
  ])("%s cannot start, and the cause is named", (name, text, cause, mode = 0o755) => {
    if (text) written(scratch, name, text, mode);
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

  test("endless output is stopped, and control characters are spelt out", () => {
    const { status, stdout } = doublemaze(["stress", ...ONE_TEST, "--", "yes", "\x1b[2J"]);
    expect(status).toBe(1);
    expect(stdout).not.toContain("\x1b");
    expect(stdout).toContain("\\x1b[2J");
    expect(stdout.length).toBeLessThan(3000);
  });

  test("a child that leaves its session and its environment dies with the run that started it", () => {
    const pids = join(scratch, "strays");
    const script = `for pid in $(cat "$0"); do grep -qs ') S' /proc/$pid/stat && exit 9; done
      setsid env -i sleep 60 & echo $! >> "$0"; until grep -qs sleep /proc/$!/comm; do :; done`;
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
    await expect.poll(() => existsSync(pids) && readFileSync(pids, "utf8"), { timeout: 100_000 }).toMatch(/\n/);
    child.kill(signal);
    expect((await once(child, "exit"))[0]).toBe(status);
    await expect
      .poll(() => readFileSync(pids, "utf8").trim().split(" ").filter(isRunning), { timeout: 10_000 })
      .toEqual([]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  const inShell = (script) =>
    spawnSync("sh", ["-c", `dm() { "$0" "${CLI}" "$@"; }; ${script}`, process.execPath], {
      cwd: scratch,
      encoding: "utf8",
      timeout: 110_000,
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
