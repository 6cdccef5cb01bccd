// What goes back to Moodle and Canvas. Neither is run: these are the rules that their source code gives.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { uploadNameOf } from "../../src/grade/class/platforms.ts";
import { readWorksheet } from "../../src/grade/output/worksheet.ts";
import { moodle, zipOf } from "../support/classes.js";
import { CLI } from "../support/command.js";
import { scratchFolder } from "../support/files.js";
import { fromSuite, has, jsonRows, judged, writeTests, written } from "../support/judging.js";

const scratch = scratchFolder();
const DATE = '"Monday, 4 May 2026, 10:30 AM"';
const ENGLISH = `Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 1,Student A,a@example.org,Submitted,1,,10.00,Yes,${DATE},-,
Participant 2,Student B,b@example.org,Submitted,1,4.50,10.00,Yes,-,-,"Said ""hello""
twice"
Participant 3,Student C,c@example.org,No submission,1,,10.00,Yes,-,-,
`;
const FILLED = ENGLISH.replace("1,,10.00", "1,6.67,10.00").replace(/Participant 2.*\n.*\n/, "");
const SPANISH =
  'Identificador,Nombre completo,Calificación,Calificación máxima,Comentarios\nParticipante1,Student A,,"10,00",\n';
const SPANISH_FILLED = SPANISH.replace(",,", ',"6,67",');

const student = (name, number) => ({ name, number, platform: "Moodle" });
const CLASS = [
  { ...student("Student A", "1"), results: ["accepted", "time-limit", "accepted"].map((verdict) => ({ verdict })) },
  { ...student("Student B", "2"), results: [], ungraded: "no program" },
  { ...student("Student D", "4"), results: [{ verdict: "accepted" }] },
];
const fill = async (sheet, students = CLASS, note = () => {}) =>
  (await readWorksheet(written(scratch, "sheet.csv", sheet), students, note))(students);

describe("the worksheet", () => {
  test("gets each share of the maximum, keeps the empty rows, and names whoever is in only one file", async () => {
    const notes = [];
    expect(await fill(ENGLISH, CLASS, (text) => notes.push(text))).toBe(FILLED);
    expect(notes).toEqual([
      "Only in the worksheet: Student C (Participant 3).",
      "Not in the worksheet: Student D (4).",
    ]);
  });

  const HEADER = "Identifier,Full name,Grade,Maximum Grade,Grade can be changed,Submitted,Graded";
  const oneRow = (name, rest, comments = "") => `${HEADER}${comments}\nParticipant 1,${name},${rest}\n`;
  test.each([
    [
      "a grade",
      oneRow("Student A", `9.00,10.00,Yes,-,${DATE}`),
      /Student A \(1\) would get 6.67.*9.00.*empty that cell/,
    ],
    ["a comment", oneRow("Student A", ",10.00,Yes,-,-,Well done", ",Comments"), /would get 6.67.*comment.*in Moodle/],
    ["a comment that is a date", oneRow("Student A", `,10.00,Yes,-,-,${DATE}`, ",Comments"), /comment/],
  ])("leaves out a row that has %s, and says so", async (_, sheet, message) => {
    const notes = [];
    expect(await fill(sheet, [CLASS[0]], (text) => notes.push(text))).toBe(sheet.replace(/\n.+/, ""));
    expect(notes).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ["Student A", "Student A"],
    ["d'Alumne_A: b", "dAlumne A b"],
    ["Student A", "Team 1-Student A"],
    ["Student Middle A", "Student A"],
    ["", "Participant"],
  ])("fills in the row of %j for the zip's %j, whose last cell is only a date", async (inSheet, name) => {
    const sheet = oneRow(inSheet, `,10.00,Yes,-,${DATE}`);
    expect(await fill(sheet, [{ ...CLASS[0], name }])).toBe(sheet.replace(",,10.00", ",6.67,10.00"));
  });

  test.each([DATE, "-", "6/1/26 10:00", "2026年06月1日 星期一 10时00分"])(
    "takes %s after online text for no comment",
    async (date) => {
      const sheet = oneRow("Student A", `,10.00,Yes,${DATE},Some text,${date}`, ",More");
      expect(await fill(sheet, [CLASS[0]])).toBe(sheet.replace(",,10.00", ",6.67,10.00"));
    },
  );

  const semicolons = SPANISH.replace(/,(?!00)/g, ";").replaceAll('"', "");
  test.each([
    ["in Spanish", SPANISH, SPANISH_FILLED],
    ["with a byte order mark", `\ufeff${SPANISH}`, `\ufeff${SPANISH_FILLED}`],
    ["with semicolons, CRLF and an empty row", `${semicolons};;;;\n`.replaceAll("\n", "\r\n"), SPANISH_FILLED],
    ["with mixed line ends", SPANISH.replace("\n", "\r\n"), SPANISH_FILLED],
    ["as Unicode text", Buffer.from(`\ufeff${semicolons.replaceAll(";", "\t")}`, "utf16le"), SPANISH_FILLED],
    ["without its decimals", semicolons.replace("10,00", "10"), SPANISH_FILLED.replace('"10,00"', "10")],
    ["with each line in one cell", SPANISH.replace(/.+/g, (line) => `"${line.replaceAll('"', '""')}"`), SPANISH_FILLED],
    ["after Excel's line that names the separator", `sep=;\r\n${semicolons}`, SPANISH_FILLED],
    ["after that line with commas", `\ufeffsep=,\n${SPANISH}`, `\ufeff${SPANISH_FILLED}`],
    ["with a grade that equals the maximum", SPANISH.replace(",,", ',"10,00",'), SPANISH.replace(/\n.+/, "")],
    ["with a number for a comment", SPANISH.replace('00",', '00",7'), SPANISH.replace(/\n.+/, "")],
  ])("is read %s", async (_, sheet, filled) => {
    expect(await fill(sheet)).toBe(filled);
  });

  test.each([
    ["on a scale", ENGLISH.replaceAll("10.00", '"Fail\nPass"'), CLASS, /scale/],
    ["with a word for a grade", ENGLISH.replace("4.50", "absent"), CLASS, /no number, or another maximum, in row 3/],
    ["with a word for its first grade", ENGLISH.replace("1,,10.00", "1,absent,10.00"), CLASS, /in row 2/],
    [
      "for teams",
      ENGLISH.replaceAll(",1,", ",Lab 1: Team A,"),
      [student("Lab 1 Team A", "2")],
      /Student B as number 2/,
    ],
    ["with one name that differs", ENGLISH, [CLASS[0], student("Student X", "2")], /by Student X/],
    ["for the default group", ENGLISH, [student("Default group")], /by teams/],
    ["of another assignment", ENGLISH, [student("Student A", "9")], /none of these students' numbers/],
    ["for a class that is not from Moodle", ENGLISH, [{ name: "a.c" }], /no submission has a Moodle name/],
    [
      "that is the gradebook's export",
      "First name,Total\nStudent A,5\n",
      CLASS,
      /row 2 does not start with an identifier/,
    ],
    ["without headers", ENGLISH.replace(/.*\n/, ""), CLASS, /not a grading worksheet/],
    ["that is empty", "", CLASS, /not a grading worksheet/],
    ["with a cell too many", ENGLISH.replace("4.50", "4,50"), CLASS, /12 cells in row 3, and 11/],
    ["that is cut short", ENGLISH.slice(0, ENGLISH.indexOf("twice")), CLASS, /quotation mark/],
    ["in Windows-1252", Buffer.from(SPANISH, "latin1"), CLASS, /not UTF-8 in line 1/],
    ["saved as .xlsx", zipOf({ "xl/workbook.xml": "" }), CLASS, /not CSV/],
  ])("%s is refused, and the cause is named", async (_, sheet, students, message) => {
    await expect(fill(sheet, students)).rejects.toThrow(message);
  });
});

test.each([
  [student("~.a_b/c", "7"), "a b c_7_assignsubmission_file_feedback.txt"],
  [student(".", "7"), "Student_7_assignsubmission_file_feedback.txt"],
  [student("Default group"), undefined],
  [{ name: "007", number: "7", attachment: "80", platform: "Canvas" }, "Student_7_80_feedback.txt"],
])("the feedback for %j is named %s", (identity, name) => {
  expect(uploadNameOf(identity)).toBe(name);
});

describe("grade --upload", () => {
  writeTests(join(scratch, "tests"), fromSuite(10, 11, 13));
  const TWO_OF_THREE = "console.log('OOPS\\n2')";
  const grade = (...args) => judged(["grade", "--tests", "tests", ...args], { cwd: scratch });
  const zipIn = (folder) =>
    Object.fromEntries(
      Object.entries(unzipSync(readFileSync(join(scratch, folder, "feedback.zip")))).map(([name, bytes]) => [
        name,
        strFromU8(bytes),
      ]),
    );
  const files = { [`${moodle("Student A", 1)}/a.js`]: TWO_OF_THREE, [`${moodle("Student B", 2)}/b.pdf`]: "" };
  written(scratch, "class.zip", zipOf(files));
  written(scratch, "grades.csv", ENGLISH);
  written(scratch, "scale.csv", ENGLISH.replaceAll("10.00", "Pass"));
  written(scratch, "taken/worksheet.csv", "");

  test("writes the two files that Moodle takes", () => {
    const { status, stderr } = grade("class.zip", "--upload", "moodle", "--worksheet", "grades.csv");
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/worksheet.csv first, and then .*feedback.zip.*\n.*fresh/),
    ]);
    expect(readFileSync(join(scratch, "moodle/worksheet.csv"), "utf8")).toBe(FILLED);
    expect(zipIn("moodle")).toEqual({
      "Student A_1_assignsubmission_file_feedback.txt": expect.stringMatching(/Passed 2 of 3[\s\S]*smallest failure/),
      "Student B_2_assignsubmission_file_feedback.txt": expect.stringContaining("Not graded: no program"),
    });
  });

  test("writes Canvas's names for a class from there, and tells no student of a classmate", () => {
    const canvas = {
      "studenta_LATE_11_501_a_1_2.js": "",
      "studentb_12_502_b.js": ";",
      "studentd_14_504_d.js": " ;",
      "studentc_13_text.html": "",
    };
    const { stdout, stderr } = grade(written(scratch, "canvas.zip", zipOf(canvas)), "--upload", "canvas");
    const zip = zipIn("canvas");
    expect(Object.keys(zip)).toEqual([
      "studenta_11_501_feedback.txt",
      "studentb_12_502_feedback.txt",
      "studentd_14_504_feedback.txt",
    ]);
    expect(stderr).toContain("leaves out studentc");
    expect(stdout).toMatch(/studentb .*source is that of studentd/);
    expect(zip["studentb_12_502_feedback.txt"]).not.toContain("studentd");
  });

  test.runIf(has("gcc")).each([
    ["Moodle", (name, number) => `${moodle(name, number)}_`, "A_1_assignsubmission_file_feedback.txt"],
    ["Canvas", (name, number) => `${name}_${number}_50${number}_`, "A_1_501_feedback.txt"],
    ["anonymous", (name, number) => `anon_x${name}9_50${number}_`, "anon_xA9_501_feedback.txt"],
  ])("a flat %s download finds each student's own header", (platform, prefixOf, report) => {
    const main = '#include "maze.h"\nint main() { puts(ANSWER); return 0; }';
    const flat = {
      [`${prefixOf("A", 1)}main.c`]: main,
      [`${prefixOf("A", 1)}maze.h`]: '#define ANSWER "OOPS\\n2"',
      [`${prefixOf("B", 2)}main.c`]: `${main};`,
      [`${prefixOf("B", 2)}maze-1.h`]: '#define ANSWER "12\\n4"',
    };
    const { stdout } = grade(written(scratch, `${platform}.zip`, zipOf(flat)), "--json", "--upload", platform);
    expect(jsonRows(stdout).map(({ passed }) => passed)).toEqual([2, 1]);
    expect(zipIn(platform)[report]).toContain("it includes maze.h");
  });

  test.each([
    [
      ["class.zip", written(scratch, `${moodle("Student X", 1)}_a.js`, ""), "--upload", "none"],
      "both have the number 1",
    ],
    [["class.zip", "--worksheet", "grades.csv"], "goes with --upload"],
    [["class.zip", "--upload", "none", "--worksheet", "scale.csv"], "scale"],
    [["class.zip", "--upload", "none", "--worksheet", "lost.csv"], "no such file"],
    [["class.zip", "--upload", "taken", "--worksheet", "grades.csv"], "exists already"],
    [[written(scratch, "plain.js", ""), "--upload", "none"], "needs the numbers"],
  ])("%j is refused before any grading", (args, message) => {
    expect(grade(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
    expect(existsSync(join(scratch, "none"))).toBe(false);
  });

  test("and --xlsx write their files although nobody reads the table", () => {
    const script =
      '("$0" "$1" grade class.zip --tests tests --xlsx piped.xlsx --upload piped; echo $? > status) | true';
    spawnSync("sh", ["-c", script, process.execPath, CLI], { cwd: scratch });
    expect(["piped.xlsx", "piped/feedback.zip"].filter((name) => !existsSync(join(scratch, name)))).toEqual([]);
    expect(readFileSync(join(scratch, "status"), "utf8")).toBe("1\n");
  });
});
