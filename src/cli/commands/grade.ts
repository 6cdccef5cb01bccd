import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { type CommandUnknownOpts, Option } from "commander";
import { counted, printable } from "../../common/wording.js";
import { firstFailed, type GradeRow, gradeAll } from "../../stress/class/grading.js";
import { findStudents } from "../../stress/class/roster.js";
import { suiteTests } from "../../stress/inputs/batches.js";
import { testsInFolder } from "../../stress/inputs/test-folder.js";
import { feedbackFileNames, feedbackFor } from "../../stress/report/feedback.js";
import { csvBook, JSON_BOOK, tableBook } from "../../stress/report/gradebook.js";
import { spreadsheetOf } from "../../stress/report/spreadsheet.js";
import { LANGUAGES, memoryOption, newCommand, testsOption, timeoutOption, wholeNumber } from "../flags.js";
import { exitAfter, fail } from "../io/errors.js";
import { note, print, settleStatus } from "../io/output.js";
import { checkFileFree, checkFree, saveFile, saveFiles } from "../io/save.js";
import { expandPatterns } from "../io/source.js";
import { supervised } from "../io/supervised.js";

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
  readonly force?: boolean;
}

/** Fails now for what would otherwise fail only after minutes of grading. */
function checkOutputs({ feedback, xlsx, force }: Options, feedbackNames: string[]): void {
  if (force && feedback === undefined && xlsx === undefined)
    fail("--force goes with --feedback or --xlsx", "Leave it out, or add one of those.");
  if (feedback !== undefined) checkFree(feedback, feedbackNames, force);
  if (xlsx === undefined) return;
  // In "--xlsx class.zip more.zip --force", the forgotten name would cost the class.
  if (!/\.xlsx$/i.test(xlsx)) fail(`--xlsx was given ${printable(xlsx)}`, "Name a file that ends in .xlsx.");
  checkFileFree(xlsx, force);
  if (statSync(xlsx, { throwIfNoEntry: false })?.isDirectory()) fail(`${printable(xlsx)} is a folder`, "Name a file.");
}

function statusOf(row: GradeRow): number {
  if (row.needsInstalling) return 2;
  return row.ungraded !== undefined || firstFailed(row) ? 1 : 0;
}

function run(paths: string[], options: Options): Promise<number> {
  // A fixed seed, so that a late submission meets the same tests as the rest.
  const { seed = 1, jobs = availableParallelism(), timeout, memory, feedback, xlsx, force } = options;
  return supervised(async (progress) => {
    const ownFolders = [options.tests, feedback].filter((folder) => folder !== undefined);
    const students = await findStudents(expandPatterns(paths), ownFolders, note);
    const feedbackNames = feedback === undefined ? [] : feedbackFileNames(students);
    checkOutputs(options, feedbackNames);
    const tests = options.tests === undefined ? suiteTests(seed) : testsInFolder(options.tests, note);
    const names = tests.map(({ name }) => name);
    const book = options.json ? JSON_BOOK : options.csv ? csvBook(names) : tableBook(students, names);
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
      seed,
      timeout,
      memory,
      jobs,
      wantsReports: feedback !== undefined,
      onRow,
      onProgress,
    });
    if (xlsx !== undefined) saveFile(xlsx, await spreadsheetOf(rows, names), force);
    print(book.footer(rows));
    if (feedback !== undefined) note(`Wrote ${counted(rows.length, "report")} in ${printable(feedback)}.`);
    if (xlsx !== undefined) note(`Wrote the marks to ${printable(xlsx)}.`);
    const waiting = rows.filter(({ needsInstalling }) => needsInstalling).length;
    if (waiting > 0)
      note(
        `This machine lacks what is needed to grade ${counted(waiting, "submission")}. Each row says what to install.`,
      );
    return status;
  });
}

export const command: CommandUnknownOpts = newCommand(
  "grade",
  "run a class's programs on every test, a row a student; exit 1 if any fails",
  ["class.zip --xlsx marks.xlsx --feedback feedback", "class/*.cpp", "--csv --tests tests class/* > marks.csv"],
)
  .argument("<PATH...>")
  .addOption(testsOption())
  .addOption(new Option("--csv", "print CSV, with a header").conflicts("json"))
  .option("--json", "print one JSON object a line")
  .addOption(timeoutOption())
  .addOption(memoryOption())
  .option("--seed <n>", "of the test suite (default: 1)", wholeNumber(0, 2 ** 32 - 1))
  .option("--jobs <n>", "how many submissions to run at once (default: one a core)", wholeNumber(1))
  .option("--feedback <dir>", "write a report for each student there")
  .option("--xlsx <file>", "write the marks as a spreadsheet")
  .option("--force", "let --feedback and --xlsx overwrite files")
  .addHelpText(
    "after",
    `\nA PATH is a program, a student's folder, or a zip or folder that holds a class.
A program is source in ${LANGUAGES}, or an executable.
Submissions run with your own rights: there is no sandbox, so they can read, change and delete your files.
Grade code that you do not trust in a container or a spare account.`,
  )
  .action((paths, options) => exitAfter(run(paths, options)));
