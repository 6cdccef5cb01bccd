// `stress` as a student meets it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { check, parse } from "../../src/index.ts";
import { fromCommand } from "../../src/judge/compile/command.ts";
import { diagnose } from "../../src/judge/explain/diagnose.ts";
import { describeOutcome } from "../../src/judge/report/text.ts";
import { tryTest } from "../../src/judge/run/tester.ts";
import { testOf } from "../../src/judge/run/trial.ts";
import { removeWorkspace } from "../../src/judge/run/workspace.ts";
import { doublemaze } from "../support/command.js";
import { read, SAMPLE, scratchFolder } from "../support/files.js";
import { buildFaulty, cppWith, fromSuite, has, judged, writeTests, written } from "../support/judging.js";

const scratch = scratchFolder();
afterAll(removeWorkspace);
const FAULTY = buildFaulty(scratch);
const student = (fault) => ["--", FAULTY, fault];
const outputOf = (fault, input) => spawnSync(FAULTY, [fault], { input, encoding: "utf8" }).stdout;
const only = (...numbers) => [
  "--count",
  "0",
  "--tests",
  writeTests(join(scratch, `${numbers}`), fromSuite(...numbers)),
];

function stress(...args) {
  const { status, stdout } = judged(["stress", "--json", "--seed", "1", ...args]);
  return { status, ...JSON.parse(stdout) };
}

describe.runIf(has("gcc"))("diagnoses", () => {
  test.each([
    ["holes-block", {}],
    ["hole-before-wall", {}],
    ["swapped-walls", { diagnosis: "swapped-axes", alternative: "swapped-walls" }],
    ["holes-block+edge-blocks", {}],
    ["one-too-many", { counterexample: { expected: "1\n", output: "2\n" } }],
    ["both-cells-seen", { diagnosis: "cells-not-pairs" }],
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
    const puzzles = parse(counterexample.input);
    expect(puzzles).toHaveLength(1);
    expect(puzzles[0].size).toBeLessThanOrEqual(3);
    expect(outputOf(fault, counterexample.input)).toBe(counterexample.output);
    expect(outputOf("", counterexample.input)).toBe(counterexample.expected);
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

  test("a misreading is named even in a program that crashes on all but tiny puzzles", () => {
    expect(stress(...only(6), ...student("holes-ignored+tiny-stack")).diagnosis).toBe("holes-ignored");
  });

  test("a hang is shrunk too", () => {
    const { verdict, counterexample } = stress("--timeout", "0.15", ...student("hang"));
    expect([verdict, counterexample.expected]).toEqual(["time-limit", "OOPS\n"]);
  });

  test("a program that varies is called out", () => {
    expect(stress(...student("random"))).toMatchObject({ deterministic: false, diagnosis: null });
  });
});

describe.runIf(has("gcc"))("the report", () => {
  test("of a right program gives its slowest test, and the judge's limit", () => {
    expect(judged(["stress", "--count", "20", ...student("crlf")])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Accepted: right on all \d+ puzzles.\n.*test, \d\d-.* CPU time.\nBy estimate/),
    });
  });

  test("explains, ends with the verdict and the cause, and saves without overwriting", () => {
    const args = ["stress", "--save", join(scratch, "bug"), ...student("edge-blocks")];
    expect(judged(args).stdout).toMatch(
      /^Wrong answer.\nRight on \d+ puzzles.*04-open-edges[\s\S]*LEFT[\s\S]*SIZE: [\s\S]*Your output[\s\S]*\n\nVerdict: wrong answer.\n.*treats the edge.*\n.*\n$/,
    );
    expect(doublemaze([join(scratch, "bug/counterexample.inp")]).stdout).toBe(
      readFileSync(join(scratch, "bug/counterexample.cor"), "utf8"),
    );
    expect(doublemaze(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("exists already") });
  });

  test("makes an invisible character visible", () => {
    expect(judged(["stress", ...only(10), ...student("no-break-space")]).stdout).toMatch(
      /^Invalid character: .* \\xa0\./,
    );
  });

  test("fits a screen when the route is very long", async () => {
    const program = { built: fromCommand([FAULTY, "short-integer"]), earlier: [] };
    const trial = await tryTest(program, testOf(fromSuite(23)["23-answer-past-32767"]));
    const failure = { testName: "long", trial, isDeterministic: true, diagnosis: await diagnose(program, trial) };
    const result = { passed: 0, failure, remarks: [], refusals: [] };
    const text = describeOutcome(result, {});
    expect(text).toMatch(/cut short[\s\S]*moves left out[\s\S]*\(overflow\).*16 bits/);
    expect(text.split("\n").length).toBeLessThan(40);
    expect(text.length).toBeLessThan(3000);
    expect(describeOutcome(result, { isFile: true })).toContain(trial.input.trimEnd());
  });

  test.each([
    [
      "dies at once",
      "echo Broken >&2; exit 3",
      /^Runtime error.*status 3.\n.*\n {2}Broken\n\nVerdict: runtime error.\nIt answers no puzzle.*\n.*\n$/,
    ],
    [
      "prints nothing",
      "true",
      /^Wrong answer: your program printed nothing.\n\nVerdict: wrong answer.\nIt answers no puzzle.*\n.*\n$/,
    ],
  ])("of a program that %s has the error first, and no maze", (_, script, report) => {
    expect(judged(["stress", ...only(10), "--", "sh", "-c", script]).stdout).toMatch(report);
  });

  test("keeps the maze for a program that dies only on some", () => {
    const script = "if grep -q 'hole: [0-9]'; then echo 12; else exit 1; fi";
    expect(judged(["stress", ...only(10), "--", "sh", "-c", script]).stdout).toMatch(/^Runtime error[\s\S]*LEFT MAZE/);
  });
});

describe.runIf(has("gcc"))("--tests", () => {
  test("come first, and random puzzles follow", () => {
    const tests = only(2).slice(2);
    expect(stress(...tests, ...student("one-too-few"))).toMatchObject({ test: "02-one-move", passed: 0 });
    expect(stress(...tests, ...student("holes-block"))).toMatchObject({ test: expect.stringMatching(/^random/) });
  });

  test.each([
    ["utf-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le"), /byte order mark/, SAMPLE],
    ["no-puzzles", "Hello\n", /holds no puzzles/, "Hello\n"],
  ])("with %s get a warning, and a report", (name, input, warning, shown) => {
    written(scratch, `${name}/a.in`, input);
    written(scratch, `${name}/a.ans`, "12\n4\n");
    const args = ["--tests", join(scratch, name), "--", "echo", "1"];
    expect(stress(...args).counterexample.expected).toMatch(/^\d+\n|^OOPS/);
    expect(stress(...args.slice(0, 2), ...student(""))).toMatchObject({ status: 1, counterexample: { input: shown } });
    expect(judged(["stress", ...args])).toMatchObject({
      stdout: expect.stringMatching(/Verdict: wrong answer.\nNext, .*\n$/),
      stderr: expect.stringMatching(warning),
    });
  });
});

describe.runIf(has("gcc", "g++"))("source", () => {
  test("C++ that clears 31⁴ cells a puzzle, and has a 12 MB local array, is right", () => {
    const result = stress(...only(13, 21), "--count", "20", written(scratch, "local.cpp", cppWith("LOCAL_ARRAY")));
    expect(result).toMatchObject({ status: 0, verdict: "accepted", refusals: [] });
    // A slow machine leaves some checks out, and says so.
    expect(result.remarks.filter((remark) => !remark.startsWith("To save time"))).toEqual([]);
  });

  test("an index out of bounds fails a program whose answers are right, and its line is named", () => {
    const harmless = read("test/programs/student.c").replace("return 0;", "if (n == 3) lists[0][0][0][n + 29] = 0;");
    const path = written(scratch, "bounds.c", harmless);
    const line = harmless.split("\n").findIndex((text) => text.includes("n == 3")) + 1;
    expect(stress(...only(10), path)).toMatchObject({
      verdict: "runtime-error",
      diagnosis: "out-of-bounds",
      explanation: expect.stringContaining(`bounds.c:${line}: index 32`),
    });
  });

  test.each([
    ["n == 2", 2, /small puzzles: a list can be empty/],
    ["n == 2 || n == 12", 16, /small puzzles: a list can be empty/],
    ["n == 12", 16, /Sizes reach 30/],
  ])("one that happens where %s is blamed on size only if that is the cause", (condition, number, advice) => {
    const source = read("test/programs/student.c").replace(
      "return 0;",
      `if (${condition}) lists[0][0][0][n + 30] = 0;`,
    );
    expect(stress(...only(number), written(scratch, "sized.c", source)).explanation).toMatch(advice);
  });

  test("a compile error is a verdict, and a missing compiler is none", () => {
    const path = written(scratch, "broken.c", "int main() { return x; }");
    expect(judged(["stress", path])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Compile error[\s\S]*\nVerdict: compile error.\n.*broken\.c:1:.*\n$/),
    });
    expect(stress(path)).toMatchObject({
      verdict: "compile-error",
      compilerMessage: expect.stringContaining("broken.c"),
    });
    expect(judged(["stress", path], { env: { PATH: scratch } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("gcc is not installed"),
    });
  });

  test("C++ in a file that ends in .c is told so, and a misspelt C header is not", () => {
    const messageFor = (text) => stress(written(scratch, "sol.c", text)).compilerMessage;
    expect(messageFor(cppWith())).toMatch(/^The file is C\+\+, .* \.cpp\.$/);
    expect(messageFor("#include <stdio>")).toContain("sol.c:1");
  });

  test("a program that the judge would refuse keeps its verdict, and is told why last", () => {
    written(scratch, "my own.h", "");
    const path = written(scratch, "includes.c", `#include "my own.h"\n${read("test/programs/student.c")}`);
    expect(judged(["stress", ...only(10), path])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Accepted[\s\S]*\nThe judge would refuse it: it includes my own.h, .*\n$/),
    });
  });
});

test.runIf(has("javac"))(
  "a program that crashes at every edge is shown a puzzle, and not told to check its reading",
  () => {
    const { stdout } = judged(["stress", ...only(1), "test/programs/short-arrays.java"]);
    expect(stdout).toMatch(
      /SIZE: 2[\s\S]*OutOfBounds.*\n.*Main.go.*\n.*Main.main.*\n\nVerdict: runtime error.\nNext, /,
    );
  },
);

test.each([
  [["sol.cpp", "sample.inp"], /sample.inp is one argument too many[\s\S]*--tests/],
  [["sol.cpp", "other.cpp"], /other.cpp is one argument too many[\s\S]*grade/],
  [["--tests", "nowhere", "sol.cpp"], /cannot read nowhere/],
  [[""], /the program to test is empty/],
  [["nowhere.cpp"], /cannot read nowhere.cpp: there is no such file/],
])("stress %j is refused", (args, message) => {
  expect(judged(["stress", ...args])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.runIf(has("python3"))("one of Jutge's own readers that is missing here is no verdict on the program", () => {
  // -S hides the machine's packages, in case it has this one.
  expect(
    judged(["stress", "--", "python3", "-S", written(scratch, "reader.py", "from yogi import read")]),
  ).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("pip install yogi"),
  });
});
