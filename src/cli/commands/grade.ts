import { availableParallelism } from "node:os";
import { counted } from "../../common/wording.js";
import { checkSubmissions, type GradeRow, markAll } from "../../stress/class/grading.js";
import { suiteTests } from "../../stress/find/batches.js";
import { testsInFolder } from "../../stress/find/test-folder.js";
import { csvBook, firstFailed, JSON_BOOK, tableBook } from "../../stress/report/gradebook.js";
import { note, print, settleStatus } from "../io/output.js";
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
}

export function run(files: string[], options: Options): Promise<number> {
  // A fixed seed, so that a late submission meets the same tests as the rest.
  const { seed = 1, jobs = availableParallelism(), timeout, memory } = options;
  const paths = expandPatterns(files);
  return supervised(async (progress) => {
    checkSubmissions(paths);
    const tests = options.tests === undefined ? suiteTests(seed) : testsInFolder(options.tests, note);
    const names = tests.map(({ name }) => name);
    const book = options.json ? JSON_BOOK : options.csv ? csvBook(names) : tableBook(paths, names);
    const rows: GradeRow[] = [];
    let [runs, status] = [0, 0];
    const onRow = (row: GradeRow): void => {
      rows.push(row);
      if (firstFailed(row)) status = 1;
      settleStatus(status);
      print(book.line(row));
    };
    const onProgress = (): void => {
      runs++;
      progress.update(
        () => `Graded ${rows.length} of ${counted(paths.length, "submission")}, ${counted(runs, "run")} so far`,
      );
    };
    print(book.header);
    await markAll(paths, tests, { seed, timeout, memory, jobs, onRow, onProgress });
    print(book.footer(rows));
    return status;
  });
}
