import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { read, SAMPLE, scratchFolder } from "../support/files.js";
import { cppWith, judged, scriptWith, written } from "../support/judging.js";

const scratch = scratchFolder();
const grade = (...args) => judged(["grade", ...args], { cwd: scratch });
const jsonRows = (text) => text.trim().split("\n").map(JSON.parse);
const PYTHON = read("test/programs/student.py");

/** A folder with some of the suite's tests, since the whole suite would take minutes for all these programs. */
function someTests(folder, ...names) {
  mkdirSync(join(scratch, folder));
  for (const file of names.flatMap((name) => [`${name}.inp`, `${name}.cor`]))
    copyFileSync(join(scratch, "suite", file), join(scratch, folder, file));
}

beforeAll(() => {
  judged(["generate", "--suite", join(scratch, "suite"), "--seed", "1"]);
  someTests("class", "14-many-small", "16-two-digit-numbers", "18-answer-past-1000");
  someTests("two", "02-one-move", "04-open-edges");
});

describe("a class", () => {
  const faulty = (faults, diagnosis = faults, verdict = "wrong-answer") => [
    `${faults}.js`,
    scriptWith(faults),
    verdict,
    diagnosis,
  ];
  const CLASS = [
    ...["c", "py", "java"].map((ending) => [
      `right.${ending}`,
      read(`test/programs/student.${ending}`),
      "accepted",
      null,
    ]),
    ...`holes-ignored edge-before-wall sticky-flags either-ball balls-slide both-stop swapped-axes walls-far-side
      one-too-few other-word first-only extra-text hole-before-wall+edge-before-wall either-ball+one-too-many+other-word`
      .split(/\s+/)
      .map((faults) => faulty(faults)),
    faulty("slow-always", null, "accepted"),
    faulty("depth-first", "too-high"),
    faulty("narrow-integer", "overflow"),
    ...["cut-off", "one-digit", "short-buffer", "stale-walls", "holes-ignored+edge-blocks+sticky-flags"].map((faults) =>
      faulty(faults, null),
    ),
    ["mixed.cpp", cppWith("PRINTF"), "wrong-answer", "mixed-streams"],
    ["huge.cpp", cppWith("HUGE_ARRAY"), "runtime-error", "out-of-memory"],
    ["peek.cpp", cppWith("PEEK"), "runtime-error", "end-of-input"],
    ["files.cpp", cppWith("FILES"), "wrong-answer", "file-io"],
    ["opens.py", PYTHON.replace("sys.stdin", "open('input.txt')"), "runtime-error", "file-io"],
    ["constant.js", "console.log('OOPS')", "wrong-answer", null],
    ["flood.js", "for (;;) require('fs').writeSync(1, 'x'.repeat(9999))", "wrong-answer", null],
    ["sleeps.py", "import time\ntime.sleep(99)", "time-limit", null],
    ["syntax.py", "def f()", "compile-error", null],
    ["module.js", "import 'fs'", "compile-error", null],
    ["notes.txt", "Sorry, no time", "compile-error", null],
  ];
  let result;
  beforeAll(() => {
    for (const [name, text] of CLASS) written(scratch, name, text);
    const { status, stdout } = grade("--json", "--tests", "class", ...CLASS.map(([name]) => name));
    result = { status, rows: jsonRows(stdout) };
  });

  test("has its rows in the order given", () => {
    expect([result.status, result.rows.map((row) => row.submission)]).toEqual([1, CLASS.map(([name]) => name)]);
  });

  test.each(CLASS.map(([name, , ...rest]) => [name, ...rest]))("%s: %s, %s", (name, verdict, diagnosis) => {
    expect(result.rows.find((row) => row.submission === name)).toMatchObject({ verdict, diagnosis });
  });

  test("--memory makes room", () => {
    expect(grade("--tests", "two", "--memory", "512", "huge.cpp").status).toBe(0);
  });
});

test("the suite is the default, and CPU time is counted", () => {
  const [row] = jsonRows(grade("--json", written(scratch, "all.c", read("test/programs/student.c"))).stdout);
  expect([row.tests[0].test, row.tests.length >= 22, row.passed]).toEqual(["01-empty-lists", true, row.tests.length]);
  expect(row.cpuSeconds).toBeGreaterThan(0);
});

test("the table, the CSV and the JSON say the same, and a name stays text", () => {
  const name = '=1+1,"x".js';
  written(scratch, name, scriptWith("edge-blocks"));
  expect(grade("--tests", "two", "=*.js").stdout).toMatch(
    /^Submission.*\n=1\+1,"x".js +1\/2 +\.W +[\d.]+ +edge-blocks\n/,
  );
  expect(grade("--tests", "two", "--csv", name).stdout.replace(/\d+\.\d\d/, "TIME")).toBe(
    `submission,passed,02-one-move,04-open-edges,cpu_seconds,diagnosis
"'=1+1,""x"".js",1,accepted,wrong-answer,TIME,edge-blocks\n`,
  );
  const timeless = (text) => jsonRows(text.replace(/"(cpuSeconds|explanation)":("[^"]*"|[\d.]+)/g, '"$1":0'));
  expect(timeless(grade("--tests", "two", "--json", name).stdout)).toMatchObject(
    timeless(read("test/stored/grades-1.jsonl")),
  );
});

test("a teacher's .cor has the last word, with a warning, and a missing one is refused", () => {
  mkdirSync(join(scratch, "own"));
  written(scratch, "own/a.inp", SAMPLE);
  written(scratch, "seven.js", "console.log(7)");
  expect(grade("--tests", "own", "seven.js")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a.cor is missing"),
  });
  written(scratch, "own/a.cor", "7\r\n");
  expect(grade("--tests", "own", "seven.js")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("a.cor differs"),
  });
});

test("a missing file is refused before any work, and the help warns of rights", () => {
  expect(grade("nobody.cpp")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("nobody.cpp") });
  expect(grade("--help").stdout).toContain("your own rights");
});

test("an overflow is named even in a search that goes on past the flags", () => {
  someTests("long", "23-answer-past-32767");
  const source = read("test/programs/student.c")
    .replace("distance[1 << 20], waiting[1 << 20], n;", "waiting[1 << 20], n;\nstatic short distance[1 << 20];")
    .replace("if (answer)", "for (int at = 0; at < count; at++) if (distance[waiting[at]] < 0) return 1;\nif (answer)");
  expect(jsonRows(grade("--json", "--tests", "long", written(scratch, "short.c", source)).stdout)).toMatchObject([
    { diagnosis: "overflow", explanation: expect.stringContaining("every short") },
  ]);
});

test("a right program that is slow where few states can be reached is not taken for one that hangs", () => {
  const maze = "hole: 1,2 2,1\nh_wall:\nv_wall:\nball: 1,1\nflag: 9,9\n";
  mkdirSync(join(scratch, "shut-in"));
  written(scratch, "shut-in/a.inp", `SIZE: 30\nLEFT MAZE:\n${maze}RIGHT MAZE:\n${maze}`);
  written(scratch, "shut-in/a.cor", "OOPS\n");
  const source = read("test/programs/student.c").replace(
    "return 0;",
    "while (n == 30 && clock() < 2.5 * CLOCKS_PER_SEC);",
  );
  expect(grade("--tests", "shut-in", written(scratch, "backward.c", `#include <time.h>\n${source}`)).status).toBe(0);
});
