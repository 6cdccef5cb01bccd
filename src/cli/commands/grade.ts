import { statSync } from "node:fs";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { type CommandUnknownOpts, Option } from "commander";
import { counted, printable } from "../../common/wording.js";
import { freshSeed } from "../../generate/random.js";
import { uploadNameOf } from "../../grade/class/platforms.js";
import { findStudents, type Student } from "../../grade/class/roster.js";
import { firstFailed, type GradeRow, gradeAll } from "../../grade/grading.js";
import { feedbackFileNames, feedbackFor, feedbackZip } from "../../grade/output/feedback.js";
import { csvBook, JSON_BOOK, tableBook } from "../../grade/output/gradebook.js";
import { spreadsheetOf } from "../../grade/output/spreadsheet.js";
import { readWorksheet } from "../../grade/output/worksheet.js";
import { findSandbox, type Sandbox } from "../../grade/sandbox.js";
import { suiteTests } from "../../judge/inputs/batches.js";
import { testsInFolder } from "../../judge/inputs/test-folder.js";
import { LANGUAGES, memoryOption, newCommand, seedOption, testsOption, timeoutOption, wholeNumber } from "../flags.js";
import { exitAfter, fail } from "../io/errors.js";
import { note, outlastReader, print, settleStatus } from "../io/output.js";
import { checkFileFree, checkFree, saveFile, saveFiles } from "../io/save.js";
import { expandPatterns } from "../io/source.js";
import { supervised } from "../io/supervised.js";
import { shippedPath } from "../runtime.js";

interface Options {
  readonly tests?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
  readonly timeout?: number;
  readonly memory?: number;
  readonly seed?: number;
  readonly jobs?: number;
  readonly feedback?: string;
  readonly xlsx?: string;
  readonly upload?: string;
  readonly worksheet?: string;
  readonly sandbox?: "required" | "off";
  readonly force?: boolean;
}

const [FEEDBACK_ZIP, WORKSHEET] = ["feedback.zip", "worksheet.csv"];

const writesFiles = ({ feedback, xlsx, upload }: Options): boolean => (feedback ?? xlsx ?? upload) !== undefined;

/** Fails now for what would otherwise fail only after minutes of grading. */
function checkOutputs(options: Options, feedbackNames: string[]): void {
  const { feedback, xlsx, upload, worksheet, force } = options;
  if (force && !writesFiles(options))
    fail("--force goes with --feedback, --xlsx or --upload", "Leave it out, or add one of those.");
  if (worksheet !== undefined && upload === undefined)
    fail("--worksheet goes with --upload", "Add --upload DIR, where the worksheet is written with its grades.");
  if (feedback !== undefined) checkFree(feedback, feedbackNames, force);
  if (upload !== undefined)
    checkFree(upload, worksheet === undefined ? [FEEDBACK_ZIP] : [FEEDBACK_ZIP, WORKSHEET], force);
  if (xlsx === undefined) return;
  // In "--xlsx class.zip more.zip --force", the forgotten name would cost the class.
  if (!/\.xlsx$/i.test(xlsx)) fail(`--xlsx was given ${printable(xlsx)}`, "Name a file that ends in .xlsx.");
  checkFileFree(xlsx, force);
  if (statSync(xlsx, { throwIfNoEntry: false })?.isDirectory()) fail(`${printable(xlsx)} is a folder`, "Name a file.");
}

function checkUploadable(students: readonly Student[]): void {
  const unknown = students.filter((student) => !uploadNameOf(student));
  if (unknown.length === students.length)
    fail(
      "--upload needs the numbers that Moodle or Canvas puts in a submission's name, and none has them",
      "Grade the zip as it was downloaded, or write the reports with --feedback DIR.",
    );
  for (const { name, number } of students) {
    const other = number && students.find((each) => each.number === number && each.name !== name);
    if (other)
      fail(
        printable(`${name} and ${other.name} both have the number ${number}, so one would get the other's report`),
        "Grade each assignment's zip on its own, and spell a student's name as the zip does.",
      );
  }
  for (const { name, number = "", platform = "Moodle or Canvas" } of unknown)
    note(
      `${FEEDBACK_ZIP} leaves out ${printable(`${name} ${number}`.trim())}, whose files lack the numbers that ${platform} goes by.`,
    );
}

function sandboxFor(paths: readonly string[], { tests, feedback, xlsx, upload, worksheet }: Options): Promise<Sandbox> {
  const named = [tests, feedback, xlsx, upload, worksheet].filter((path) => path !== undefined);
  return findSandbox([...paths, ...named, ".", homedir(), tmpdir(), shippedPath("..")]);
}

function uploadAdvice(folder: string, hasWorksheet: boolean): string {
  const [zip, sheet] = [FEEDBACK_ZIP, WORKSHEET].map((name) => printable(join(folder, name)));
  if (!hasWorksheet) return `Wrote ${zip}, to upload.`;
  return `Upload ${sheet} first, and then ${zip}. In the other order, Moodle skips the grades.
To correct a mark that is already uploaded, download a fresh worksheet first.`;
}

function statusOf(row: GradeRow): number {
  if (row.needsInstalling) return 2;
  return row.ungraded !== undefined || firstFailed(row) ? 1 : 0;
}

function run(patterns: string[], options: Options): Promise<number> {
  const { jobs = availableParallelism(), timeout, memory, feedback, xlsx, upload, force } = options;
  if (writesFiles(options)) outlastReader();
  return supervised(async (progress) => {
    const paths = expandPatterns(patterns);
    const ownFolders = [options.tests, feedback, upload].filter((folder) => folder !== undefined);
    const students = await findStudents(paths, ownFolders, note);
    const feedbackNames = feedback === undefined ? [] : feedbackFileNames(students);
    checkOutputs(options, feedbackNames);
    const worksheet =
      options.worksheet === undefined ? undefined : await readWorksheet(options.worksheet, students, note);
    if (upload !== undefined) checkUploadable(students);
    const sandbox = options.sandbox === "off" ? undefined : await sandboxFor(paths, options);
    const seed = options.seed ?? freshSeed();
    const isSuite = options.tests === undefined;
    if (isSuite && options.seed === undefined) note(`seed: ${seed}`);
    const tests = isSuite ? suiteTests(seed) : testsInFolder(options.tests, note);
    const names = tests.map(({ name }) => name);
    const book = options.json ? JSON_BOOK : options.csv ? await csvBook(names) : tableBook(students, names);
    const rows: GradeRow[] = [];
    let [runs, status] = [0, 0];
    const onRow = (row: GradeRow): void => {
      if (feedback !== undefined) saveFiles(feedback, { [feedbackNames[rows.length]]: feedbackFor(row) }, force);
      rows.push(row);
      status = Math.max(status, statusOf(row));
      settleStatus(status);
      print(book.line(row));
    };
    const onProgress = (): void => {
      runs++;
      progress.update(
        () => `Graded ${rows.length} of ${counted(students.length, "submission")}, ${counted(runs, "run")} so far`,
      );
    };
    print(book.header);
    await gradeAll(students, tests, {
      seed: isSuite ? seed : undefined,
      timeout,
      memory,
      jobs,
      sandbox,
      wantsReports: (feedback ?? upload) !== undefined,
      onRow,
      onProgress,
    });
    if (xlsx !== undefined) saveFile(xlsx, await spreadsheetOf(rows, names), force);
    const filled = worksheet && { [WORKSHEET]: worksheet(rows) };
    if (upload !== undefined) saveFiles(upload, { [FEEDBACK_ZIP]: await feedbackZip(rows), ...filled }, force);
    print(book.footer(rows));
    if (feedback !== undefined) note(`Wrote ${counted(rows.length, "report")} in ${printable(feedback)}.`);
    if (xlsx !== undefined) note(`Wrote the marks to ${printable(xlsx)}.`);
    const waiting = rows.filter(({ needsInstalling }) => needsInstalling).length;
    if (waiting > 0)
      note(
        `This machine lacks what is needed to grade ${counted(waiting, "submission")}. Each row says what to install.`,
      );
    if (upload !== undefined) note(uploadAdvice(upload, filled !== undefined));
    return status;
  });
}

export const command: CommandUnknownOpts = newCommand(
  "grade",
  "run a class's programs on every test, one row per student; exit 1 if any fails",
  [
    "class.zip --xlsx marks.xlsx --feedback feedback",
    "class.zip --upload upload --worksheet Grades.csv",
    "class/*.cpp",
    "--csv --tests tests class/* > marks.csv",
  ],
)
  .argument("<PATH...>")
  .addOption(testsOption())
  .addOption(new Option("--csv", "print CSV, with a header").conflicts("json"))
  .option("--json", "print one JSON object per line")
  .addOption(timeoutOption())
  .addOption(memoryOption())
  .addOption(seedOption())
  .option("--jobs <n>", "how many submissions to run at once (default: one per core)", wholeNumber(1))
  .option("--feedback <dir>", "write a report for each student there")
  .option("--xlsx <file>", "write the marks as a spreadsheet")
  .option("--force", "let --feedback, --xlsx and --upload overwrite files")
  .option("--upload <dir>", `write ${FEEDBACK_ZIP} there, for Moodle or Canvas`)
  .option("--worksheet <file>", `Moodle's grading worksheet, which --upload fills in as ${WORKSHEET}`)
  .addOption(
    new Option("--sandbox <when>", "off runs programs with your own rights (default: required)").choices([
      "required",
      "off",
    ] as const),
  )
  .addHelpText(
    "after",
    `\nA PATH is a program, a student's folder, or a zip or folder that holds a class.
A program is source in ${LANGUAGES}, or an executable.
The sandbox is bubblewrap, on Linux, and keeps programs from your files and the network.
With --sandbox off, grade code that you do not trust in a container or a spare account.`,
  )
  .action((patterns, options) => exitAfter(run(patterns, options)));
