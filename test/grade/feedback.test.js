import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { feedbackFileNames } from "../../src/grade/output/feedback.ts";
import { tableBook } from "../../src/grade/output/gradebook.ts";
import { moodle, zipOf } from "../support/classes.js";
import { read, SAMPLE, scratchFolder } from "../support/files.js";
import { fromSuite, has, jsonRows, judged, writeTests, written } from "../support/judging.js";

const scratch = scratchFolder();

test("each student's feedback has a name of its own, inside the folder", () => {
  const names = ["../A", "a:b", "A:B", "学".repeat(200)].map((name) => ({ name, submission: "" }));
  const paths = ["one/a.c", "two/a.c", "two/b.c"].map((name) => ({ name, submission: name }));
  expect(feedbackFileNames([...names, ...paths])).toEqual([
    ...["_._A.txt", "a_b.txt", "A_B (2).txt", `${"学".repeat(55)}.txt`],
    ...["one_a.c.txt", "two_a.c.txt", "b.c.txt"],
  ]);
});

test("long paths are shortened to what tells the students apart", () => {
  const long = "courses/programming-1/autumn-term/assignment-4/submissions";
  const namesFor = (...paths) => feedbackFileNames(paths.map((name) => ({ name, submission: name })));
  expect(namesFor(`${long}/Student A/main.py`, `${long}/Student B/main.py`)).toEqual([
    "autumn-term_assignment-4_submissions_Student A_main.py.txt",
    "autumn-term_assignment-4_submissions_Student B_main.py.txt",
  ]);
  expect(namesFor(`A/${long}/main.py`, `B/${long}/main.py`).map((name) => name.slice(0, 4))).toEqual(["A_co", "B_co"]);
  expect(namesFor(`${"x".repeat(60)}A.py`, `${"x".repeat(60)}B.py`).map((name) => name.slice(-9))).toEqual([
    "xA.py.txt",
    "xB.py.txt",
  ]);
});

test("in the table, names keep their columns and their joiners, and cannot act on a terminal", () => {
  const students = ["学生学生学生", "A\u200cB", "\x1b[2J"].map((name) => ({
    name,
    results: [],
    refusals: [],
    remarks: [],
    ungraded: "",
  }));
  expect(students.map((row) => tableBook(students, []).line(row).split("-")[0])).toEqual(
    ["学生学生学生", `A\u200cB${" ".repeat(10)}`, "\\x1b[2J     "].map((name) => `${name}       `),
  );
});

describe.runIf(has("gcc", "python3"))("handing back", () => {
  const C = read("test/programs/student.c");
  const grade = (...args) => judged(["grade", "--tests", "tests", ...args], { cwd: scratch });
  const feedback = (name) => readFileSync(join(scratch, "feedback", `${name}.txt`), "utf8");
  const OUTPUTS = ["--feedback", "feedback", "--xlsx", "marks.xlsx"];
  let result;

  beforeAll(() => {
    writeTests(join(scratch, "tests"), fromSuite(2, 6));
    const files = {
      [`${moodle("Àlumne, d'u", "007")}/main.c`]: `#include "own.h"\n${C}`,
      [`${moodle("Àlumne, d'u", "007")}/own.h`]: "",
      [`${moodle("=1+1 <b>", 2)}/main.c`]: C.replace(" || lists[side][0][x][y]", ""),
      [`${moodle("Student C", 3)}/main.c`]: "int main() { return x; }",
      [`${moodle("Student D", 4)}/sample.inp`]: SAMPLE,
      // It stands for a failed import, since this machine may have the library.
      [`${moodle("Student E", 5)}/main.py`]: `raise ModuleNotFoundError("No module named 'easyinput'")`,
    };
    mkdirSync(join(scratch, "folder.xlsx"));
    written(scratch, "class.zip", zipOf(files));
    result = grade("class.zip", "--json", ...OUTPUTS);
  });

  test("the rows are as the stored ones, and a missing library makes the exit status 2", () => {
    const timeless = (text) =>
      jsonRows(text.replace(/"(cpuSeconds|explanation|compilerMessage)":("(\\.|[^"])*"|[\d.]+)/g, '"$1":0'));
    expect([result.status, timeless(result.stdout)]).toMatchObject([
      2,
      timeless(read("test/stored/grades-1-class.jsonl")),
    ]);
  });

  test("a student's feedback has the verdicts, and the very report that stress gives", () => {
    const source = written(scratch, "main.c", C.replace(" || lists[side][0][x][y]", ""));
    const { stdout } = judged(["stress", "--seed", "1", "--tests", "tests", source], {
      cwd: scratch,
      env: { PATH: process.env.PATH },
    });
    expect(stdout).toMatch(/LEFT MAZE[\s\S]*holes-ignored/);
    expect(feedback("=1+1 _b__2")).toBe(
      `Doublemaze: =1+1 <b> (2)\nPassed 1 of 2 tests.\n\n  02-one-move       accepted\n  06-around-a-hole  wrong answer\n\n${stdout}`,
    );
  });

  test.each([
    ["Àlumne, d'u_007", /Passed 2 of 2[\s\S]*Accepted[\s\S]*would refuse it: it includes own.h/],
    ["Student C_3", /Passed 0 of 2[\s\S]*\n {2}main.c:1:/],
    ["Student D_4", /Not graded: no program/],
    ["Student E_5", /Not graded: .*pip install easyinput/],
  ])("%s is told what happened", (name, text) => {
    expect(feedback(name)).toMatch(text);
  });

  test("the spreadsheet has names as text and marks as numbers", () => {
    const parts = unzipSync(readFileSync(join(scratch, "marks.xlsx")));
    const all = (text, pattern) => [...text.matchAll(pattern)];
    const strings = all(strFromU8(parts["xl/sharedStrings.xml"]), /<t\b[^>]*>(.*?)<\/t>/g).map(([, text]) => text);
    const sheet = strFromU8(parts["xl/worksheets/sheet1.xml"]);
    const rows = sheet
      .split("<row")
      .slice(1)
      .map((row) =>
        all(row, /<c ([^>]*)><v>(.*?)<\/v>/g).map(([, type, value]) =>
          type.includes('t="s"') ? strings[value] : Number(value),
        ),
      );
    expect(sheet).not.toContain("<f>");
    expect(rows).toHaveLength(6);
    expect([rows[0], rows[1], rows[2].slice(1, 4), rows[4].slice(0, 4)]).toEqual([
      ["Name", "Number", "Passed", "Total", "02-one-move", "06-around-a-hole", "Diagnosis", "Remarks", "Seed"],
      ["=1+1 &lt;b&gt;", "2", 1, 2, "accepted", "wrong-answer", "holes-ignored"],
      ["007", 2, 2],
      ["Student D", "4", 2, "ungraded"],
    ]);
  });

  test.each([
    [OUTPUTS.slice(0, 2), "exists already\n  Add --force to overwrite it, or name another folder"],
    [OUTPUTS.slice(2), "exists already\n  Add --force to overwrite it, or name another file"],
    [["--xlsx", "class.zip", "--force"], "ends in .xlsx"],
    [["--xlsx", "folder.xlsx", "--force"], "is a folder"],
    [["--force"], "goes with"],
  ])("%j is refused before any work", (args, message) => {
    expect(grade("class.zip", ...args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  test("--force overwrites, and the table and the CSV show a row that is not graded", () => {
    const late = dirname(written(scratch, `${moodle("Student C", 3)}/a.pdf`, ""));
    const { status, stdout } = grade(late, ...OUTPUTS, "--force");
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/Number.*\nStudent C +3 +- +- +Not graded: no program/),
    ]);
    expect(feedback("Student C_3")).toContain("a.pdf");
    expect(strFromU8(unzipSync(readFileSync(join(scratch, "marks.xlsx")))["xl/sharedStrings.xml"])).toContain("a.pdf");
    expect(grade(late, "--csv").stdout).toContain(
      ",,ungraded,ungraded,0.00,Not graded: no program (only a.pdf),Student C,3,,\n",
    );
  });
});
