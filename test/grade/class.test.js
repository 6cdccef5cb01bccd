// A class as it arrives.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { findStudents } from "../../src/grade/class/roster.ts";
import { Unzipper } from "../../src/grade/class/unzip.ts";
import { removeWorkspace } from "../../src/judge/run/workspace.ts";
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
    [
      "groups of which one has a single program",
      { "g1/a/a.c": "", "g1/b/b.c": "", "g2/c/c.c": "", "g2/d/d.pdf": "" },
      ["g1/a: a.c", "g1/b: b.c", "g2/c: c.c", "g2/d: no program (only d.pdf)"],
    ],
    [
      "folders of which one has two versions",
      { "A/old/a.c": "", "A/new/a.c": "", "B/b.c": "" },
      ["A: 2 programs (new/a.c, old/a.c)", "B: b.c"],
    ],
    [
      "two versions beside a student with no program",
      { "A/old/a.c": "", "A/new/a.c": "", "B/b.pdf": "" },
      ["A: 2 programs (new/a.c, old/a.c)", "B: no program (only b.pdf)"],
    ],
    ["a file beside a folder", { "a.py": "", "b/main.py": "" }, ["a.py: a.py", "b: main.py"]],
    [
      "Moodle's odd names",
      {
        [`${moodle(".Student A", 1)}/a.c`]: "",
        [`._${moodle(".Student A", 1)}`]: "",
        "Default group_assignsubmission_file/b.c": "",
      },
      [".Student A 1: a.c", "Default group: b.c"],
    ],
    [
      "Canvas's files",
      {
        "studenta_11_501_main.py": "",
        "studenta_11_502_report.pdf": "",
        "studentb_LATE_12_503_p_1_20_b.pdf": "",
        "studentc_13_504_work.zip": zipOf({ "a/main.c": "" }),
        "studentd_14_text.html": "",
      },
      [
        "studenta 11: studenta_11_501_main.py",
        "studentb 12: no program (only studentb_LATE_12_503_p_1_20_b.pdf)",
        "studentc 13: main.c",
        "studentd 14: no program (only studentd_14_text.html)",
      ],
    ],
    [
      "Canvas's groups",
      { "monday_1_4101_90001_main.cpp": "", "tuesday_1_4102_90002_main.cpp": "" },
      ["monday_1 4101: monday_1_4101_90001_main.cpp", "tuesday_1 4102: tuesday_1_4102_90002_main.cpp"],
    ],
    [
      "Canvas's files whose own names start with numbers",
      { "studenta_11_501_20261229_a.c": "", "studentb_12_502_b.c": "" },
      ["studenta 11: studenta_11_501_20261229_a.c", "studentb 12: studentb_12_502_b.c"],
    ],
    [
      "Canvas's files that all start with a number",
      { "studenta_4101_90001_20231233_a.c": "", "studentb_4102_90002_20231234_b.c": "" },
      ["studenta 4101: studenta_4101_90001_20231233_a.c", "studentb 4102: studentb_4102_90002_20231234_b.c"],
    ],
    [
      "zips whose files only look like Canvas's",
      Object.fromEntries(
        ["1_231", "1_232", "2_233"].map((numbers, at) => [`${at}.zip`, zipOf({ [`team_${numbers}_a.c`]: "" })]),
      ),
      ["0: team_1_231_a.c", "1: team_1_232_a.c", "2: team_2_233_a.c"],
    ],
    [
      "Canvas's anonymous files",
      { "anon_aB3x9_501_a.c": "", "LATE_anon_Zq81k_502_b.c": "" },
      ["anon aB3x9: anon_aB3x9_501_a.c", "anon Zq81k: LATE_anon_Zq81k_502_b.c"],
    ],
    [
      "files that only look like Canvas's",
      { "A/lab_1_20_a.c": "", "B/lab_1_20_a.c": "" },
      ["A: lab_1_20_a.c", "B: lab_1_20_a.c"],
    ],
    [
      "projects from editors",
      {
        "PyCharm/main.py": "",
        "PyCharm/env/pyvenv.cfg": "",
        "PyCharm/env/Scripts/activate_this.py": "",
        "PyCharm/env/Lib/site-packages/pip/main.py": "",
        "CLion/main.cpp": "",
        "CLion/cmake-build-debug/CMakeCache.txt": "",
        "CLion/cmake-build-debug/_deps/library.cpp": "",
        "In place/CMakeLists.txt": "",
        "In place/CMakeCache.txt": "",
        "In place/CMakeFiles/3.28/CMakeCCompilerId.c": "",
        "In place/src/main.c": "",
        "Runner/main.js": "",
        "Runner/tempCodeRunnerFile.js": "",
        "Tools only/node_modules/a/index.js": "",
      },
      ["CLion: main.cpp", "In place: main.c", "PyCharm: main.py", "Runner: main.js", "Tools only: no program"],
    ],
  ])("%s give the same rows from the zip, the folder and its *", async (_, files, expected) => {
    const folder = folderOf(files);
    const wrapped = Object.fromEntries(Object.entries(files).map(([name, content]) => [`class/${name}`, content]));
    for (const paths of [[folder], everythingIn(folder), [zipFile(zipOf(files))], [zipFile(zipOf(wrapped))]])
      expect(await roster(paths)).toEqual(expected);
  });

  test.each([
    [{ "a.c": "", "tests/a.inp": "" }, [/^Read .*class-\d+ as one student's/]],
    [{ "A/a.c": "", "B/b.c": "" }, [/^Opened .*class-\d+,/, /^Read each of 2 folders/]],
    [
      { "g1/A/a.c": "", "g1/B/b.c": "", "g2/C/c.c": "" },
      [/^Opened/, /^Read as groups.*g1, .*g2\.$/, /^Read each of 3/],
    ],
  ])("how %j was read is said", async (files, expected) => {
    const notes = [];
    await roster([folderOf(files)], (text) => notes.push(text));
    expect(notes).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test("each program in a folder or zip of files is a student", async () => {
    const files = { "b.c": "", "a.c": "" };
    for (const path of [folderOf(files), zipFile(zipOf(files))])
      expect(await roster([path])).toEqual(["a.c: a.c", "b.c: b.c"]);
  });

  test.each([
    [{ "A/a.c": "", "B/b.c": "" }, ["A: a.c", "B: b.c"]],
    [{ [`${moodle("A", 1)}/a.c`]: "" }, ["A 1: a.c"]],
  ])("a class whose own name looks like Canvas's is still a class", async (files, expected) => {
    expect(await roster([written(scratch, "course_2026_27_lab.zip", zipOf(files))])).toEqual(expected);
  });

  test("a Canvas download stays one beside other paths, but not beside Moodle's", async () => {
    const download = zipFile(zipOf({ "a_11_51_a.c": "", "b_12_52_b.c": "" }));
    const others = [zipFile(zipOf({ "renamed_11_59_c.c": "" })), ...everythingIn(folderOf({ "x.c": "", "y.c": "" }))];
    expect(await roster([download, ...others])).toEqual([
      "a 11: a_11_51_a.c",
      "b 12: b_12_52_b.c",
      "renamed 11: renamed_11_59_c.c",
      "x.c: x.c",
      "y.c: y.c",
    ]);
    await expect(roster([download, folderOf({ "a.c": "" }, moodle("A", 1))])).rejects.toThrow("from Canvas");
  });

  const B = moodle("Student B", 2);
  test.each([
    ["a file under the student's name", { [`${B}_fixed.c`]: "" }, `${B}_fixed.c`],
    ["a zip under it", { [`${B}.zip`]: zipOf({ "fixed.c": "" }) }, `${B}.zip`],
    ["a second download", { "late.zip": zipOf({ [`${B}/fixed.c`]: "" }) }, "late.zip"],
    ["a file in the student's folder", { [`${B}/src/fixed.c`]: "", [`${B}/other.c`]: "" }, `${B}/src/fixed.c`],
  ])("%s replaces what came before, with a remark", async (_, files, fixed) => {
    const handedIn = { [`${moodle("Student A", 1)}/a.c`]: "", [`${B}/b.c`]: "", [`${B}/b (1).c`]: "" };
    const folder = folderOf({ ...handedIn, ...files });
    for (const before of [[zipFile(zipOf(handedIn))], everythingIn(folderOf(handedIn))])
      expect(await findStudents([...before, join(folder, fixed)], [], () => {})).toMatchObject([
        { name: "Student A", remarks: [] },
        {
          name: "Student B",
          number: "2",
          program: { path: expect.stringMatching(/fixed\.c$/) },
          remarks: [expect.stringMatching(/^It replaces .*Student B_2_assignsubmission_file\.$/)],
        },
      ]);
  });

  test("sources that differ only in white space name each other", async () => {
    const files = { "a.c": "int x;\n", "b.c": "int\tx ;\r\n", "c.c": "int y;", "d.c": "", "e.c": "", "f.c": "int x;" };
    const students = await findStudents([folderOf(files)], [], () => {});
    const named = students.map(({ remarks }) => remarks.join().match(/\w\.c/g)?.join() ?? "");
    expect(named).toEqual(["b.c,f.c", "a.c,f.c", "", "", "", "a.c,b.c"]);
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
      "D/Main.class": executable(Buffer.from("cafebabe", "hex")),
    };
    expect(await roster([zipFile(zipOf(files))])).toEqual([
      "A: a.c",
      "B: run",
      "C: no program (only a.pdf)",
      "D: no program (only Main.class)",
    ]);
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

  test("counts towards a limit on all their files, without those of tools", async () => {
    const empty = [new Uint8Array(), { level: 0 }];
    const zipWith = (nameOf) =>
      zipOf(Object.fromEntries(Array.from({ length: 20_000 }, (_, at) => [nameOf(at), empty])));
    // Links count, and take no time to write.
    const links = zipWith((at) => `link${at}`);
    withField(links, 38, (at) => links.writeUInt32LE(0o120777 * 2 ** 16, at));
    const [unzipper, results] = [new Unzipper(), []];
    const tools = zipWith((at) => `node_modules/${at}`);
    for (const zip of [tools, ...Array(5).fill(links)]) results.push((await unpack(zip, unzipper)).message);
    expect(results).toEqual([...Array(5), expect.stringContaining("100,000 files")]);
  });

  test("with a password is refused", async () => {
    await expect(roster([zipFile(withFlags(zipOf({ a: "x" }), 1))])).rejects.toThrow(/password/);
  });

  const withB = (files) => zipOf({ "/": "", ...files, "B/b.c": "" });
  const changed = (level, at) => {
    const zip = withB({ "A/a.c": [Buffer.from("int main() { return 0; }"), { level }] });
    zip[zip.indexOf("A/a.c") + "A/a.c".length + at] ^= 6;
    return zip;
  };
  test.each([
    ["one name twice", withB({ "A/a.c": "x", "A/./a.c": "y" }), /^A: cannot open a.c: .*two files of that name/],
    ["a file in a file", withB({ "A/a.c": "x", "A/a.c/b/c": "y" }), /^A: cannot open a.c: .*two files of that name/],
    ["an overlong name", withB({ [`A/${"é".repeat(200)}.c`]: "" }), /^A: cannot open é+\.\.\.: its name is too long/],
    ["an overlong path", withB({ [`A/${"deep/".repeat(999)}a.c`]: "" }), /^A: cannot open deep: its name is too long/],
    ["an overlong Moodle name", withB({ [`${moodle("A", 1)}_${"x".repeat(255)}.c`]: "" }), /^A 1: .*too long/],
    ["a changed byte", changed(0, 5), /^A: cannot open a.c: it is damaged/],
    ["a changed byte that cannot be inflated", changed(9, 0), /^A: cannot open a.c: it is damaged/],
    ["an understated size", withStatedSize(withB({ "A/a.c": "x".repeat(99_999) }), 0), /^A: cannot open a.c: /],
  ])("with %s costs only that student's row", async (_, zip, row) => {
    expect(await roster([zipFile(zip)])).toEqual([expect.stringMatching(row), "B: b.c"]);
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
