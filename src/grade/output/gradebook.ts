// The rows of `grade`, as a table, as CSV or as JSON.
import { printable, printableTitle } from "../../common/wording.js";
import { firstErrorIn } from "../../judge/compile/job.js";
import { nameOf, twinNameOf } from "../../judge/explain/diagnose.js";
import { diagnosisFields, jsonLine } from "../../judge/report/json.js";
import { inWords, refusalSentence } from "../../judge/report/text.js";
import { IS_CLOCK_TIME } from "../../judge/run/runner.js";
import type { Verdict } from "../../judge/run/trial.js";
import type { Student } from "../class/roster.js";
import { firstFailed, type GradeRow, passedIn } from "../grading.js";

export interface Gradebook {
  readonly header: string;
  readonly line: (row: GradeRow) => string;
  readonly footer: (rows: readonly GradeRow[]) => string;
}

const JSON_VERSION = 1;
const UNGRADED = "ungraded";
const LETTERS: Record<Verdict, string> = {
  accepted: ".",
  "wrong-answer": "W",
  "presentation-error": "P",
  "invalid-character": "I",
  "time-limit": "T",
  "runtime-error": "R",
  "compile-error": "C",
};
/** The letters come in groups of this many, to be counted by eye. */
const GROUP = 5;

const cpuOf = ({ results }: GradeRow): string =>
  results.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0).toFixed(2);

/** The diagnosis, or the line that says why it did not compile, or why it was not graded. */
export function causeIn({ diagnosis, compilerMessage, program, ungraded }: GradeRow): string {
  if (ungraded !== undefined) return `Not graded: ${ungraded}`;
  if (compilerMessage === undefined) return [nameOf(diagnosis), twinNameOf(diagnosis)].filter(Boolean).join(" or ");
  return printable(firstErrorIn({ compilerMessage }).replace(`${program?.name}:`, "line ").slice(0, 100));
}

export const remarksOn = ({ refusals, remarks }: GradeRow): string =>
  [...refusals.map(refusalSentence), ...remarks].join(" ");

export const verdictsIn = ({ results }: GradeRow, tests: readonly string[]): string[] =>
  tests.map((_, index) => results[index]?.verdict ?? UNGRADED);

/** In a terminal, an accent takes no column, and a Chinese, Japanese or Korean character takes two. */
function widthOf(text: string): number {
  const wide = text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu) ?? [];
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, "")].length + wide.length;
}

/** Pads the texts of a column to the widest of them. */
function padder(texts: readonly string[]): (text: string) => string {
  const width = texts.reduce((widest, text) => Math.max(widest, widthOf(text)), 0);
  return (text) => text + " ".repeat(width - widthOf(text));
}

function grouped<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / GROUP) }, (_, at) => items.slice(GROUP * at, GROUP * (at + 1)));
}

export function tableBook(students: readonly Student[], tests: readonly string[]): Gradebook {
  const letters = (all: string[]): string =>
    grouped(all)
      .map((group) => group.join(""))
      .join(" ");
  const padName = padder(["Submission", ...students.map(({ name }) => printableTitle(name))]);
  const padNumber = padder(["Number", ...students.map(({ number }) => number ?? "")]);
  const hasNumbers = students.some(({ number }) => number !== undefined);
  const who = (name: string, number = ""): string => padName(name) + (hasNumbers ? `  ${padNumber(number)}` : "");
  const passedWidth = Math.max("Passed".length, 2 * String(tests.length).length + 1);
  const testsWidth = Math.max("Tests".length, letters(tests.map(() => ".")).length);
  const columns = (name: string, passed: string, verdicts: string, cpu: string, cause: string): string =>
    `${[name, passed.padStart(passedWidth), verdicts.padEnd(testsWidth), cpu.padStart(7), cause].join("  ").trimEnd()}\n`;
  return {
    header: columns(who("Submission", "Number"), "Passed", "Tests", IS_CLOCK_TIME ? "Seconds" : "CPU (s)", "Diagnosis"),
    line: (row) =>
      columns(
        who(printableTitle(row.name), row.number),
        row.ungraded === undefined ? `${passedIn(row)}/${tests.length}` : "-",
        letters(row.results.map(({ verdict }) => LETTERS[verdict])),
        row.ungraded === undefined ? cpuOf(row) : "-",
        [causeIn(row), remarksOn(row)].filter(Boolean).join(". "),
      ),
    footer: (rows) => {
      const seen = new Set<string>(rows.flatMap(({ results }) => results.map(({ verdict }) => verdict)));
      const legend = Object.entries(LETTERS)
        .filter(([verdict]) => seen.has(verdict))
        .map(([verdict, letter]) => `${letter} ${inWords(verdict)}`);
      const groups = grouped(tests).map((group) => `  ${printable(group.join(", "))}\n`);
      const seed = rows[0].seed === undefined ? "" : `To repeat these tests, give --seed ${rows[0].seed}.\n`;
      return `\n${legend.join("   ")}\nThe tests, one group per line:\n${groups.join("")}${seed}`;
    },
  };
}

export async function csvBook(tests: readonly string[]): Promise<Gradebook> {
  const { default: Papa } = await import("papaparse");
  // A spreadsheet runs a cell that starts so as a formula, even in quotes, and some split at semicolons.
  const options = { escapeFormulae: /^\s*[=+\-@]/, quotes: (cell: string) => cell.includes(";") };
  const csvLine = (cells: readonly (string | number)[]): string =>
    `${Papa.unparse([cells.map((cell) => printableTitle(String(cell)))], options)}\n`;
  return {
    header: csvLine([
      "submission",
      "passed",
      ...tests,
      "cpu_seconds",
      "diagnosis",
      "name",
      "number",
      "remarks",
      "seed",
    ]),
    line: (row) => {
      const marks = [passedIn(row) ?? "", ...verdictsIn(row, tests), cpuOf(row), causeIn(row)];
      return csvLine([row.submission, ...marks, row.name, row.number ?? "", remarksOn(row), row.seed ?? ""]);
    },
    footer: () => "",
  };
}

export const JSON_BOOK: Gradebook = {
  header: "",
  line: (row) =>
    jsonLine({
      submission: row.submission,
      name: row.name,
      number: row.number ?? null,
      passed: passedIn(row) ?? null,
      verdict: row.ungraded === undefined ? (firstFailed(row)?.verdict ?? "accepted") : UNGRADED,
      tests: row.results,
      cpuSeconds: Number(cpuOf(row)),
      ...diagnosisFields(row.diagnosis),
      compilerMessage: row.compilerMessage ?? null,
      ungraded: row.ungraded ?? null,
      refusals: row.refusals,
      remarks: row.remarks,
      seed: row.seed ?? null,
      version: JSON_VERSION,
    }),
  footer: () => "",
};
