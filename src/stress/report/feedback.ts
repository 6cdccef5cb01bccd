// The file that a student is handed back: the verdict of each test, and the report that `stress` would give.
import { basename } from "node:path";
import { counted, printable } from "../../common/wording.js";
import { type GradeRow, passedIn } from "../class/grading.js";
import type { Student } from "../class/roster.js";
import { printableName } from "./gradebook.js";
import { describeOutcome, inWords } from "./text.js";

/** In characters, each of which can take four of the 255 bytes that a file's name may have. */
const LONGEST_NAME = 55;
/** What some system does not allow in a file's name, or would hide the file for. */
const UNFIT = /[\p{Cc}/\\:*?"<>|]|^\./gu;

/** A different name for each student, even on a disk that ignores letter case. */
export function feedbackFileNames(students: readonly Student[]): string[] {
  const taken = new Set<string>();
  return students.map(({ name, number, submission }) => {
    // A file that was named by its path gives only its own name, if that is enough to tell it apart.
    const isShortened =
      name === submission && students.filter((other) => basename(other.name) === basename(name)).length === 1;
    const short = [...(isShortened ? basename(name) : name)].slice(0, LONGEST_NAME).join("");
    const stem = short.replace(UNFIT, "_") + (number === undefined ? "" : `_${number.slice(0, 20)}`);
    let file = `${stem}.txt`;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem} (${copy}).txt`;
    taken.add(file.toLowerCase());
    return file;
  });
}

export function feedbackFor(row: GradeRow): string {
  const { name, number, results, report, compilerMessage, ungraded } = row;
  const title = `Doublemaze: ${printableName(name)}${number === undefined ? "" : ` (${number})`}`;
  if (ungraded !== undefined) return `${title}\nNot graded: ${ungraded}\n`;
  const width = Math.max(...results.map(({ test }) => printable(test).length));
  const verdicts = results.map(({ test, verdict }) => `  ${printable(test).padEnd(width)}  ${inWords(verdict)}\n`);
  const outcome = describeOutcome(report ?? { compilerMessage: compilerMessage ?? "" }, { isFile: true });
  return `${title}\nPassed ${passedIn(row)} of ${counted(results.length, "test")}.\n\n${verdicts.join("")}\n${outcome}`;
}
