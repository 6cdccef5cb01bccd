// The file that a student is handed back: the verdict of each test, and the report that `stress` would give.
import { basename } from "node:path";
import { counted, printable, printableTitle } from "../../common/wording.js";
import { describeOutcome, inWords } from "../../judge/report/text.js";
import { uploadNameOf } from "../class/platforms.js";
import type { Student } from "../class/roster.js";
import { type GradeRow, passedIn } from "../grading.js";

/** In characters, each of which can take four of the 255 bytes that a file's name may have. */
const LONGEST_NAME = 55;
/** What some system does not allow in a file's name, or would hide the file for. */
const UNFIT = /[\p{Cc}/\\:*?"<>|]|^\./gu;

/** A long name loses the folders at its start that it shares with another, and keeps its end if the rest is shared too. */
function shortName(name: string, others: readonly string[]): string {
  const isShared = (start: string): boolean => others.some((other) => other !== name && other.startsWith(start));
  const cuts = [...name.matchAll(/[/\\]/g)].map(({ index }) => index + 1).filter((cut) => isShared(name.slice(0, cut)));
  const from = [0, ...cuts].find((cut) => [...name.slice(cut)].length <= LONGEST_NAME) ?? cuts.at(-1) ?? 0;
  const letters = [...name.slice(from)];
  const start = letters.slice(0, LONGEST_NAME).join("");
  return isShared(name.slice(0, from) + start) ? letters.slice(-LONGEST_NAME).join("") : start;
}

/** A different name for each student, even on a disk that ignores letter case. */
export function feedbackFileNames(students: readonly Student[]): string[] {
  const taken = new Set<string>();
  // A file that was named by its path gives only its own name, if that is enough to tell it apart.
  const names = students.map(({ name, submission }) =>
    name === submission && students.filter((other) => basename(other.name) === basename(name)).length === 1
      ? basename(name)
      : name,
  );
  return students.map(({ number }, index) => {
    const short = shortName(names[index], names);
    const stem = short.replace(UNFIT, "_") + (number === undefined ? "" : `_${number.slice(0, 20)}`);
    let file = `${stem}.txt`;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem} (${copy}).txt`;
    taken.add(file.toLowerCase());
    return file;
  });
}

export function feedbackFor(row: GradeRow): string {
  const { name, number, results, report, compilerMessage, ungraded } = row;
  const title = `Doublemaze: ${printableTitle(name)}${number === undefined ? "" : ` (${number})`}`;
  if (ungraded !== undefined) return `${title}\nNot graded: ${ungraded}\n`;
  const width = Math.max(...results.map(({ test }) => printable(test).length));
  const verdicts = results.map(({ test, verdict }) => `  ${printable(test).padEnd(width)}  ${inWords(verdict)}\n`);
  const outcome = describeOutcome(report ?? { compilerMessage: compilerMessage ?? "" }, { isFile: true });
  return `${title}\nPassed ${passedIn(row)} of ${counted(results.length, "test")}.\n\n${verdicts.join("")}\n${outcome}`;
}

/** The reports of all the students whom Moodle or Canvas can find, as the zip that it takes. */
export async function feedbackZip(rows: readonly GradeRow[]): Promise<Uint8Array> {
  const { zipSync } = await import("fflate");
  const named = rows.filter(uploadNameOf);
  return zipSync(Object.fromEntries(named.map((row) => [uploadNameOf(row), Buffer.from(feedbackFor(row))])));
}
