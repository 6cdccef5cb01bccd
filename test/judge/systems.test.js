// The tools of other systems, each played by a stand-in, and the languages that need a tool of their own.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import which from "which";
import { doublemaze } from "../support/command.js";
import { scratchFolder } from "../support/files.js";
import { cppWith, env, fromSuite, has, jsonRows, judged, writeTests, written } from "../support/judging.js";
import { findBun } from "../support/runtimes.js";

const scratch = scratchFolder();
const TESTS = ["--tests", writeTests(join(scratch, "tests"), fromSuite(13))];
const standIn = (name, script) => dirname(written(scratch, name, `#!/bin/sh\n${script}\n`, 0o755));
const withFirstOnPath = (folder) => ({ env: { ...env, PATH: folder + delimiter + env.PATH } });
const preloading = (code) => `--require "${written(scratch, "preload.cjs", code)}"`;

describe.runIf(process.platform === "linux")("on another system", () => {
  describe.runIf(has("clang++"))("with Apple's C++ library", () => {
    const stress = (name, text) => {
      const tools = standIn("apple/g++", 'exec clang++ -stdlib=libc++ "$@"');
      const args = ["stress", "--json", "--count", "0", ...TESTS, written(scratch, name, text)];
      return JSON.parse(judged(args, withFirstOnPath(tools)).stdout);
    };

    test("bits/stdc++.h is supplied, and an accepted program is told that mixed streams went unchecked", () => {
      const text = `#include <bits/stdc++.h>\n${cppWith("PRINTF").replace(/^#include.*/gm, "")}#define int long long\n`;
      const remarks = [expect.stringMatching(/mixing cout with printf.* unchecked/)];
      expect(stress("bits.cpp", text)).toMatchObject({ verdict: "accepted", refusals: [], remarks });
    });

    test("an index just past a vector's size is found", () => {
      const text = cppWith().replace("return cells;", "cells.reserve(999); cells[cells.size()].x = 0; return cells;");
      expect(stress("past.cpp", text)).toMatchObject({
        diagnosis: "out-of-bounds",
        explanation: expect.stringMatching(/past.cpp:39: an index outside a vector/),
        remarks: [],
      });
    });
  });

  test("a javac that is only a stub is no verdict on the program", () => {
    const options = withFirstOnPath(standIn("stub/javac", "echo Unable to locate a Java Runtime. >&2; exit 1"));
    const message = /javac does not work[\s\S]*Install a JDK/;
    const path = "test/programs/student.java";
    expect(judged(["stress", path], options)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    const { status, stdout } = judged(["grade", "--json", ...TESTS, path], options);
    expect([status, ...jsonRows(stdout)]).toMatchObject([
      2,
      { passed: null, ungraded: expect.stringMatching(message) },
    ]);
  });

  test.each([
    ["g++", "a.cpp", /g\+\+ does not work: Broken/],
    ["python3", "a.py", /python3 does not work/],
  ])("nor is a %s that can only tell its version", (tool, name, message) => {
    const tools = standIn(`broken/${tool}`, '[ "$1" = --version ] || { echo Broken >&2; exit 1; }');
    expect(judged(["stress", written(scratch, name, "")], withFirstOnPath(tools))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test.runIf(has("gcc"))(
    "a compiler without sanitizers is remarked on, and leaves no temporary files elsewhere",
    () => {
      const script = `case "$*" in *-fsanitize*) touch "$TMPDIR/left-over"; exit 1;; esac; exec ${which.sync("gcc")} "$@"`;
      const options = withFirstOnPath(standIn("plain/gcc", script));
      options.env.TMPDIR = scratch;
      const { status, stdout } = judged(["stress", "--count", "0", ...TESTS, "test/programs/student.c"], options);
      expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("Sanitizers do not work") });
      expect(readdirSync(scratch)).not.toContain("left-over");
    },
  );

  test.runIf(has("python3"))("the Microsoft Store's python is found, although stat is denied on it", () => {
    const real = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
    const PATH = standIn("WindowsApps/python3.exe", `exec ${real} "$@"`);
    const NODE_OPTIONS = preloading(`const fs = require("node:fs"), { statSync } = fs;
      fs.statSync = (path, ...rest) => {
        if (String(path).endsWith("python3.exe")) throw Object.assign(new Error("denied"), { code: "EACCES" });
        return statSync(path, ...rest);
      };`);
    const args = ["stress", "--count", "0", ...TESTS, "test/programs/student.py"];
    expect(judged(args, { env: { PATH, NODE_OPTIONS } })).toMatchObject({ status: 0 });
  });

  test("Windows is asked for a stack of 2048 MB as a positive number", () => {
    const log = join(scratch, "arguments");
    const PATH = standIn("mingw/gcc.exe", `echo "$@" > "${log}"; [ "$1" = --version ]`);
    const NODE_OPTIONS = preloading('Object.defineProperty(process, "platform", { value: "win32" });');
    judged(["stress", "--memory", "2048", "test/programs/student.c"], { env: { PATH, NODE_OPTIONS, TEMP: scratch } });
    expect(readFileSync(log, "utf8")).toContain("-Wl,--stack,2147483648 ");
  });
});

test("our own files pass, the TypeScript built with Bun, and grade remarks on them", () => {
  const ours = (language, name) => written(scratch, name, doublemaze(["submission", "--language", language]).stdout);
  const paths = [
    ours("typescript", "program.ts"),
    ours("javascript", "program.js"),
    written(scratch, "bad.ts", "let = ("),
  ];
  const { stdout } = judged(["grade", "--json", ...TESTS, ...paths], withFirstOnPath(dirname(findBun())));
  const remarked = { verdict: "accepted", remarks: [expect.stringContaining("doublemaze submission")] };
  expect(jsonRows(stdout)).toMatchObject([remarked, remarked, { verdict: "compile-error" }]);
});

test.runIf(has("python3"))("each language is told its own time limit", () => {
  const speedOf = (...args) => JSON.parse(judged(["stress", "--json", "--count", "0", ...TESTS, ...args]).stdout).speed;
  const script = written(scratch, "answers.js", "console.log('12\\n4')");
  expect([speedOf(script), speedOf("--", process.execPath, script)]).toMatchObject([
    { estimatedLimit: 1 },
    { estimatedLimit: 1 },
  ]);
  expect(speedOf("test/programs/student.py").estimatedLimit).toBeLessThan(0.5);
});
