// Whatever the layout and the names, each program belongs to exactly one row, and no row holds two students.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { findStudents } from "../../src/grade/class/roster.ts";
import { removeWorkspace } from "../../src/judge/run/workspace.ts";
import { moodle, zipOf } from "../support/classes.js";
import { scratchFolder } from "../support/files.js";
import { written } from "../support/judging.js";

const scratch = scratchFolder();
afterAll(removeWorkspace);

/** Each gives the path of a student's file. Only a platform's numbers can tell two students of one name apart. */
const LAYOUTS = {
  files: ({ name, file }, at) => `${name}${at}_${file}`,
  "dated files": ({ name, file }, at) => `${name}${at}_2026_12_${10 + at}_${file}`,
  "files with a course's prefix": ({ file }, at) => `lab_1_${1000 + at}_${file}`,
  folders: ({ name, file }, at) => `${name}${at}/${file}`,
  "folders of lookalikes": ({ name }, at) => `${name}${at}/team_${1 + (at % 2)}_${230 + at}_a.c`,
  groups: ({ name, file }, at) => `g${at % 2}/${name}${at}/${file}`,
  Moodle: ({ name, file }, at) => `${moodle(name.replaceAll("_", " "), 100 + at)}/${file}`,
  "flat Moodle": ({ name, file }, at) => `${moodle(name.replaceAll("_", " "), 100 + at)}_${file}`,
  Canvas: ({ name, file, isLate }, at) => `${name}${isLate ? "_LATE" : ""}_${4100 + at}_${90_000 + at}_${file}`,
  "anonymous Canvas": ({ file, isLate }, at) => `${isLate ? "LATE_" : ""}anon_aB${at}x_${90_000 + at}_${file}`,
};

const students = fc.array(
  fc.record({
    name: fc.constantFrom("one", "two", "monday_1", "monday_2", "Àlumne d u", "anon"),
    file: fc.constantFrom("main.py", "2026_12_29_lab.py", "lab_1_200_a.c", "1_a.c", "20261229_b.cpp"),
    isLate: fc.boolean(),
    hasReport: fc.boolean(),
  }),
  { minLength: 3, maxLength: 6 },
);

let count = 0;

test.each(Object.keys(LAYOUTS))("in a class of %s", async (layout) => {
  const isAccountedFor = async (list, way) => {
    const files = Object.fromEntries(
      list.flatMap((student, at) => {
        const path = LAYOUTS[layout](student, at);
        return [[path, `student ${at}`], ...(student.hasReport ? [[path.replace(/\w+$/, "pdf"), ""]] : [])];
      }),
    );
    const folder = join(scratch, `class-${count++}`);
    for (const [path, text] of Object.entries(files)) written(folder, path, text);
    const paths = {
      folder: [folder],
      zip: [written(scratch, `class-${count}.zip`, zipOf(files))],
      each: readdirSync(folder).map((name) => join(folder, name)),
    };
    const rows = await findStudents(paths[way], [], () => {});
    const programs = rows.map(({ program, ungraded }) => ungraded ?? readFileSync(program.path, "utf8"));
    expect(programs.sort()).toEqual(list.map((_, at) => `student ${at}`));
  };
  await fc.assert(fc.asyncProperty(students, fc.constantFrom("folder", "zip", "each"), isAccountedFor), {
    numRuns: 60,
  });
});

test("two students of one number, from two folders, are two rows", async () => {
  const paths = ["one_2026_120_lab.py", "two_2026_121_lab.py"].map((name, at) =>
    written(scratch, `apart-${at}/${name}`, ""),
  );
  expect(await findStudents(paths, [], () => {})).toHaveLength(2);
  const moodles = ["One", "Two"].map((name) => written(scratch, `${name}/${moodle(name, 7)}_a.c`, ""));
  expect(await findStudents(moodles, [], () => {})).toHaveLength(2);
});
