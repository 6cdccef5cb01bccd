// What the command refuses, the limits on its memory, and how it behaves on a terminal.
import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { solveLenientSlice } from "../../src/cli/batch/lenient-slice.ts";
import { wholePuzzles } from "../../src/cli/batch/slices.ts";
import { saveFiles } from "../../src/cli/io/save.ts";
import { stringify } from "../../src/index.ts";
import { CLI, doublemaze, node, startDoublemaze, workload } from "../support/command.js";
import { ROOT, SAMPLE, scratchFolder } from "../support/files.js";

const scratch = scratchFolder();
const isLinux = process.platform === "linux";
const refusal = (words) => ({ status: 2, stdout: "", stderr: expect.stringContaining(words) });

function inShell(line, input = "") {
  const env = { ...process.env, NODE: process.execPath, CLI, SCRATCH: scratch, TERM: "xterm" };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", line], { cwd: ROOT, env, input, encoding: "utf8" });
  return { status, stdout, stderr };
}

test.each([
  ["generate --force", "--force goes with --suite"],
  ["generate --to icpc --count 2", "a chain of size-6 mazes"],
  ["generate --hardest --time 0", "seconds above 0"],
  ["generate --walls 1.5", "a share from 0 to 1"],
  ["submission --force", "--force goes with --output"],
  ["submission --output examples --force", "cannot write examples"],
  ["replay examples/sample.inp RRD", "examples/sample.inp is a file"],
  ["show test/forms/refuse/two-balls.inp", "a maze has one ball"],
])("%s is refused", (line, words) => {
  expect(doublemaze(line.split(" "))).toEqual(refusal(words));
});

test("moves past the limit are refused", () => {
  expect(doublemaze(["replay", "-", "examples/sample.inp"], Buffer.alloc(101e6, "R"))).toEqual(
    refusal("longer than 100 MB"),
  );
});

test("check stops at binary input, without waiting for its end", async () => {
  const { child, ended } = startDoublemaze(["check"]);
  child.stdin.write("text\0\n");
  expect(await ended).toMatchObject({ status: 1, stdout: expect.stringContaining("not text") });
});

test("a slice that holds more tiles than a thread should is left to the main reader", () => {
  const maze = { ball: [1, 1], flag: [2, 1] };
  const line = stringify({ size: 128, left: maze, right: maze }, "json");
  const attempt = (count) =>
    solveLenientSlice({ bytes: Buffer.from(line.repeat(count)), format: "json", style: "length", engine: "auto" });
  expect([attempt(2).texts, attempt(300)]).toEqual([["1\n1\n"], undefined]);
});

test("input in which no puzzle starts is passed on before it fills the memory", async () => {
  async function* chunks() {
    for (let count = 0; count < 40; count++) yield Buffer.alloc(1 << 17, "x");
  }
  const lengths = [];
  for await (const { length } of wholePuzzles(chunks())) lengths.push(length);
  expect(Math.max(...lengths)).toBe(1 << 20);
});

test("where the kernel's memory cannot grow, the portable engine takes over, and the kernel is sound afterwards", () => {
  const input = workload("labyrinth", 1, 1, 60) + workload("dense", 1, 5);
  const tight = ["--wasm-max-mem-pages=100", CLI, "--moves"];
  expect(node(tight, input)).toEqual(doublemaze(["--moves"], input));
  expect(node([...tight, "--engine", "simd"], input)).toEqual(refusal("its memory cannot be had"));
  expect(node([...tight, "--engine", "simd"], SAMPLE).status).toBe(0);
});

describe.runIf(isLinux)("saving", () => {
  test("changes no file unless all can be written", () => {
    const folder = join(scratch, "whole");
    mkdirSync(join(folder, "second"), { recursive: true });
    writeFileSync(join(folder, "first"), "old");
    expect(() => saveFiles(folder, { first: "new", second: "new" }, true)).toThrow("cannot write in");
    expect([readdirSync(folder), readFileSync(join(folder, "first"), "utf8")]).toEqual([["first", "second"], "old"]);
  });

  test("keeps a file's mode, and a link to it", () => {
    writeFileSync(join(scratch, "target"), "old");
    chmodSync(join(scratch, "target"), 0o640);
    symlinkSync("target", join(scratch, "link"));
    saveFiles(scratch, { link: "new" }, true);
    expect(readlinkSync(join(scratch, "link"))).toBe("target");
    expect([readFileSync(join(scratch, "target"), "utf8"), statSync(join(scratch, "target")).mode & 0o777]).toEqual([
      "new",
      0o640,
    ]);
  });

  test("writes into a named pipe, and does not replace it", () => {
    execFileSync("mkfifo", [join(scratch, "pipe")]);
    const { stdout } = inShell(
      'timeout 60 cat "$SCRATCH/pipe" & "$NODE" "$CLI" submission --force --output "$SCRATCH/pipe"; wait',
    );
    expect([stdout.slice(0, 13), statSync(join(scratch, "pipe")).isFIFO()]).toEqual(["// Doublemaze", true]);
  });

  test("says so if the working folder is gone", () => {
    const line = 'mkdir "$SCRATCH/gone"; cd "$SCRATCH/gone"; rmdir "$PWD"; "$NODE" "$CLI" submission --output a/b.js';
    expect(inShell(line)).toEqual(refusal("the working folder has been deleted"));
  });
});

describe.runIf(isLinux)("pipes, disks and terminals", () => {
  /** What a terminal shows of a command that runs on it, with these keys typed. */
  const onTerminal = (line, keys) => inShell(`script -qec '${line}' /dev/null`, keys).stdout;

  test("a pipe is read by its name", () => {
    expect(inShell('"$NODE" "$CLI" <(cat examples/sample.inp)').stdout).toBe("12\n4\n");
  });

  test("a full disk is an error with no stack trace", () => {
    const stderr = "doublemaze: no space left on device\n";
    expect(inShell('"$NODE" "$CLI" examples/sample.inp > /dev/full')).toEqual({ status: 2, stdout: "", stderr });
  });

  test("output that another part of the process made non-blocking arrives whole", () => {
    writeFileSync(join(scratch, "stdout.cjs"), "process.stdout;");
    const line = '"$NODE" -r "$SCRATCH/stdout.cjs" "$CLI" convert --to judge | (sleep 1; cat)';
    const input = `${SAMPLE}\n`.repeat(500);
    expect(inShell(line, input)).toEqual({ status: 0, stdout: input.slice(0, -1), stderr: "" });
  });

  test("a terminal is told that puzzles are awaited, and is not waited on for moves", () => {
    expect(onTerminal('"$NODE" "$CLI"', "\x04")).toContain("Waiting for puzzles");
    expect(onTerminal('"$NODE" "$CLI" replay - examples/sample.inp')).toContain("reads them from a pipe or a file");
  });

  test("progress shows on a terminal, and only there", () => {
    // Each look at the clock then finds that a second has passed.
    writeFileSync(join(scratch, "clock.cjs"), "let time = 0; Date.now = () => (time += 1000);");
    const line = '"$NODE" -r "$SCRATCH/clock.cjs" "$CLI" examples/sample.inp';
    expect(onTerminal(line)).toMatch(/\r2 puzzles solved/);
    expect(inShell(line)).toEqual({ status: 0, stdout: "12\n4\n", stderr: "" });
  });
});
