// A class as it arrives.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { findStudents } from "../../src/stress/class/roster.ts";
import { Unzipper } from "../../src/stress/class/unzip.ts";
import { removeWorkspace } from "../../src/stress/run/workspace.ts";
import { moodle, zipOf } from "../support/classes.js";
import { scratchFolder } from "../support/files.js";
import { written } from "../support/judging.js";

const scratch = scratchFolder();
afterAll(removeWorkspace);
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
