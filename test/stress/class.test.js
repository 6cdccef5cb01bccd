// A class as it arrives, and what is handed back.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findStudents } from "../../src/stress/class/roster.ts";
import { Unzipper } from "../../src/stress/class/unzip.ts";
import { feedbackFileNames } from "../../src/stress/report/feedback.ts";
import { tableBook } from "../../src/stress/report/gradebook.ts";
import { removeWorkspace } from "../../src/stress/run/workspace.ts";
import { read, SAMPLE, scratchFolder } from "../support/files.js";
import { fromSuite, has, jsonRows, judged, writeTests, written } from "../support/judging.js";

const scratch = scratchFolder();
afterAll(removeWorkspace);
const moodle = (name, number) => `${name}_${number}_assignsubmission_file`;
const bytesOf = (content) => (Array.isArray(content) ? content : Buffer.from(content));
const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)]))));
let count = 0;

function folderOf(files, name = `class-${count++}`) {
  for (const [path, content] of Object.entries(files)) written(join(scratch, name), path, content);
  return join(scratch, name);
}

const zipFile = (zip) => written(scratch, `class-${count++}.zip`, zip);
const everythingIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

/** Each student as "name number: program", or with the reason that there is none. */
async function roster(paths, warn = () => {}) {
  const students = await findStudents(paths, [], warn);
  return students.map(
    ({ name, number, program, ungraded }) => `${name}${number ? ` ${number}` : ""}: ${program?.name ?? ungraded}`,
  );
}

/** Changes a field of every entry in a zip's directory. */
function withField(zip, offset, write) {
  for (let at = zip.indexOf("PK\x01\x02"); at >= 0; at = zip.indexOf("PK\x01\x02", at + 1)) write(at + offset);
  return zip;
}
const withStatedSize = (zip, bytes) => withField(zip, 24, (at) => zip.writeUInt32LE(bytes, at));
const withFlags = (zip, flags) => withField(zip, 8, (at) => zip.writeUInt16LE(flags, at));

describe("finding the students", () => {
  test.each([
    [
      "Moodle's folders",
      {
        [`${moodle("Student B", 2)}/main.cpp`]: "",
        [`${moodle("Student B", 2)}/main (1).cpp`]: "",
        [`${moodle("A\u0300lumne, d'u", 10)}_/src/main.cpp`]: "",
        [`${moodle("A\u0300lumne, d'u", 10)}_/src/._main.cpp`]: "",
        [`${moodle("A\u0300lumne, d'u", 10)}_/maze.h`]: "",
        [`${moodle("A\u0300lumne, d'u", 10)}_/sample.inp`]: "",
        [`${moodle("学生_2", 4)}/report.pdf`]: "",
        [`${moodle("Student A", 3)}/work.zip`]: zipOf({ "work/a.py": "", "__MACOSX/work/a.py": "" }),
        "Student A_3_assignsubmission_onlinetext/onlinetext.html": "",
        [`${moodle("Student A", 1)}/work.zip`]: "no zip",
        [`__MACOSX/${moodle("Student B", 2)}/._main.cpp`]: "",
        "list.txt": "",
      },
      [
        "Àlumne, d'u 10: main.cpp",
        "Student A 1: cannot open work.zip: it is not a zip, or it is cut short",
        "Student A 3: a.py",
        "Student B 2: 2 programs (main (1).cpp, main.cpp)",
        "学生_2 4: no program (only report.pdf)",
      ],
    ],
    [
      "Moodle's files, with no folders",
      { [`${moodle("B", 2)}_a.pdf`]: "", [`${moodle("A", 1)}_a.pdf`]: "", [`${moodle("A", 1)}_z.c`]: "" },
      [`A 1: ${moodle("A", 1)}_z.c`, `B 2: no program (only ${moodle("B", 2)}_a.pdf)`],
    ],
    [
      "plain folders and zips",
      {
        "s10/src/a.c": "",
        "s10/tests/a.inp": "",
        "s9.zip": zipOf({ "a.c": "", "b.c": "" }),
        "S8.ZIP": zipOf({ "a.java": "" }),
        "s7/notes.txt": "",
        "late.py": "",
        "statement.pdf": "",
      },
      ["late.py: late.py", "s7: no program (only notes.txt)", "S8: a.java", "s9: 2 programs (a.c, b.c)", "s10: a.c"],
    ],
    [
      "groups",
      { "one/A/a.c": "", "one/B/b.c": "", "two/A/c.c": "", "two/B/d.c": "" },
      ["one/A: a.c", "one/B: b.c", "two/A: c.c", "two/B: d.c"],
    ],
  ])("%s give the same rows from the zip, the folder and its *", async (_, files, expected) => {
    const folder = folderOf(files);
    const wrapped = Object.fromEntries(Object.entries(files).map(([name, content]) => [`class/${name}`, content]));
    for (const paths of [[folder], everythingIn(folder), [zipFile(zipOf(files))], [zipFile(zipOf(wrapped))]])
      expect(await roster(paths)).toEqual(expected);
  });

  test("a zip of files stands for them, while a folder of files is one submission, with a hint", async () => {
    const [files, warnings] = [{ "b.c": "", "a.c": "" }, []];
    expect(await roster([zipFile(zipOf(files))])).toEqual(["a.c: a.c", "b.c: b.c"]);
    expect(await roster([folderOf(files, "flat")], (text) => warnings.push(text))).toEqual([
      "flat: 2 programs (a.c, b.c)",
    ]);
    expect(warnings).toEqual([expect.stringMatching(/grade .*flat.\*$/)]);
  });

  test("among named files, a PDF, a header and test data are passed over aloud", async () => {
    const [folder, warnings] = [folderOf({ "a.pdf": "", "a.h": "", "a.inp": "", "a.rb": "" }), []];
    expect(await findStudents(everythingIn(folder), [], (text) => warnings.push(text))).toMatchObject([
      { name: join(folder, "a.rb") },
    ]);
    expect(warnings).toHaveLength(3);
    await expect(roster([join(folder, "a.pdf")])).rejects.toThrow("no program to grade");
  });

  test("an executable counts only where there is no source, and only if it is a program", async () => {
    const executable = (text) => [Buffer.from(text), { os: 3, attrs: 0o100755 << 16 }];
    const files = {
      "A/a.c": "",
      "A/a.out": executable("\x7fELF"),
      "B/run": executable("#!/bin/sh"),
      "C/a.pdf": executable("%PDF"),
    };
    expect(await roster([zipFile(zipOf(files))])).toEqual(["A: a.c", "B: run", "C: no program (only a.pdf)"]);
  });

  test("a link to a student's folder is followed, and no link inside one", async () => {
    const [elsewhere, folder] = [folderOf({ "b.c": "" }), folderOf({ "A/a.c": "" })];
    symlinkSync(elsewhere, join(folder, "B"));
    symlinkSync(elsewhere, join(folder, "A/link"));
    symlinkSync(join(scratch, "nothing"), join(folder, "A/dangling"));
    expect(await roster([folder])).toEqual(["A: a.c", "B: b.c"]);
  });

  test.runIf(process.platform === "linux")("a pipe is never read, as that could wait for ever", async () => {
    const folder = folderOf({ "a.c": "" }, "piped");
    execFileSync("mkfifo", [join(folder, "pipe.c")]);
    expect(await roster([folder])).toEqual(["piped: a.c"]);
    await expect(roster([join(folder, "pipe.c")])).rejects.toThrow("not a plain file");
  });

  test("the folders of tests and of feedback are no students", async () => {
    const folder = folderOf({ "A/a.c": "", "B/b.c": "", "tests/a.inp": "" });
    for (const paths of [[folder], everythingIn(folder)])
      expect(await findStudents(paths, [join(folder, "tests")], () => {})).toHaveLength(2);
  });
});

describe("a zip", () => {
  const unpack = (zip, unzipper = new Unzipper()) => {
    const folder = join(scratch, `unpacked-${count++}/inside`);
    mkdirSync(folder, { recursive: true });
    return unzipper.unpack(zipFile(zip), folder).then(
      () => ({ files: readdirSync(folder) }),
      ({ message }) => ({ message, files: readdirSync(dirname(folder), { recursive: true }).slice(1) }),
    );
  };

  test.each(["../a.c", "A/../../a.c", "..\\a.c", join(scratch, "a.c")])(
    "that names %s is refused, with nothing written",
    async (name) => {
      expect(await unpack(zipOf({ "b.c": "", [name]: "" }))).toEqual({
        message: expect.stringContaining("outside itself"),
        files: [],
      });
    },
  );

  test("has its links left out", async () => {
    expect(await unpack(zipOf({ "a.c": [Buffer.from("../b.c"), { os: 3, attrs: 0o120777 << 16 }] }))).toEqual({
      files: [],
    });
  });

  test("from macOS keeps its accents, although it does not say that they are in UTF-8", async () => {
    expect(await unpack(withFlags(zipOf({ "é.c": "" }), 0))).toEqual({ files: ["é.c"] });
  });

  test("from an old Windows keeps its accents too", async () => {
    const zip = Buffer.from(zipOf({ "X.c": "" }).toString("latin1").replaceAll("X.c", "\x82.c"), "latin1");
    expect(await unpack(zip)).toEqual({ files: ["é.c"] });
  });

  test("that is too large is refused before anything is written", async () => {
    const large = withStatedSize(zipOf({ a: "", b: "" }), 251 * 2 ** 20);
    expect(await unpack(large)).toEqual({ message: "it unpacks to more than 500 MB", files: [] });
    const many = zipOf(
      Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`f${index}`, [new Uint8Array(), { level: 0 }]])),
    );
    expect(await unpack(many)).toEqual({ message: "it holds more than 20,000 files", files: [] });
  });

  test("counts towards a limit on all of them", async () => {
    const [unzipper, zip] = [new Unzipper(), withStatedSize(zipOf({ "a/": "" }), 450 * 2 ** 20)];
    const results = [];
    while (results.length < 5) results.push((await unpack(zip, unzipper)).message);
    expect(results).toEqual([...Array(4), expect.stringContaining("2000 MB")]);
  });

  test.each([
    ["understates its size", withStatedSize(zipOf({ a: "x".repeat(99_999) }), 10), /too many bytes/],
    ["has a password", withFlags(zipOf({ a: "x" }), 1), /password/],
    ["holds one name twice", zipOf({ a: "x", "./a": "y" }), /two files of one name/],
  ])("that %s is refused", async (_, zip, message) => {
    await expect(roster([zipFile(zip)])).rejects.toThrow(message);
  });

  test("in too many others costs only its student's row", async () => {
    const nested = zipOf({ "b.zip": zipOf({ "c.zip": zipOf({ "a.c": "" }) }) });
    expect(await roster([zipFile(zipOf({ "A/a.zip": nested, "B/b.c": "", "C/c.c": "" }))])).toEqual([
      "A: cannot open c.zip: it lies inside 3 other zips",
      "B: b.c",
      "C: c.c",
    ]);
  });
});

test("each student's feedback has a name of its own, inside the folder", () => {
  const names = ["../A", "a:b", "A:B", "学".repeat(200)].map((name) => ({ name, submission: "" }));
  const paths = ["one/a.c", "two/a.c", "two/b.c"].map((name) => ({ name, submission: name }));
  expect(feedbackFileNames([...names, ...paths])).toEqual([
    ...["_._A.txt", "a_b.txt", "A_B (2).txt", `${"学".repeat(55)}.txt`],
    ...["one_a.c.txt", "two_a.c.txt", "b.c.txt"],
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
    expect([sheet.includes("<f>"), rows.length, rows[0], rows[1], rows[2].slice(1, 4), rows[4].slice(0, 4)]).toEqual([
      false,
      6,
      ["Name", "Number", "Passed", "Total", "02-one-move", "06-around-a-hole", "Diagnosis", "Remarks"],
      ["=1+1 &lt;b&gt;", "2", 1, 2, "accepted", "wrong-answer", "holes-ignored"],
      ["007", 2, 2],
      ["Student D", "4", 2, "ungraded"],
    ]);
  });

  test.each([
    [OUTPUTS.slice(0, 2), "exists already"],
    [OUTPUTS.slice(2), "exists already"],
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
    const late = folderOf({ "a.pdf": "" }, moodle("Student C", 3));
    const { status, stdout } = grade(late, ...OUTPUTS, "--force");
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/Number.*\nStudent C +3 +- +- +Not graded: no program/),
    ]);
    expect([feedback("Student C_3").includes("a.pdf"), existsSync(join(scratch, "marks.xlsx"))]).toEqual([true, true]);
    expect(grade(late, "--csv").stdout).toContain(
      ",,ungraded,ungraded,0.00,Not graded: no program (only a.pdf),Student C,3,\n",
    );
  });
});
