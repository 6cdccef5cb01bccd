// The rows of `grade`, as a table, as CSV or as JSON.
import { printable } from "../../common/wording.js";
import type { GradeRow } from "../class/grading.js";
import { nameOf, twinNameOf } from "../explain/diagnose.js";
import type { Verdict } from "../run/trial.js";
import { diagnosisFields, jsonLine } from "./text.js";

export interface Gradebook {
  readonly header: string;
  readonly line: (row: GradeRow) => string;
  readonly footer: (rows: readonly GradeRow[]) => string;
}

const JSON_VERSION = 1;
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

export const firstFailed = ({ results }: GradeRow): GradeRow["results"][number] | undefined =>
  results.find(({ verdict }) => verdict !== "accepted");
const passedIn = ({ results }: GradeRow): number => results.filter(({ verdict }) => verdict === "accepted").length;
const cpuOf = ({ results }: GradeRow): string =>
  results.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0).toFixed(2);

/** The diagnosis, or the line that says why it did not compile. */
function causeIn({ diagnosis, compilerMessage, name }: GradeRow): string {
  if (compilerMessage === undefined) return [nameOf(diagnosis), twinNameOf(diagnosis)].filter(Boolean).join(" or ");
  const lines = compilerMessage.split("\n").map((line) => line.replace(`${name}:`, "line "));
  return printable((lines.find((line) => /error\b|undefined reference/i.test(line)) ?? lines[0]).trim().slice(0, 100));
}

function grouped<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / GROUP) }, (_, at) => items.slice(GROUP * at, GROUP * (at + 1)));
}

export function tableBook(names: readonly string[], tests: readonly string[]): Gradebook {
  const letters = (all: string[]): string =>
    grouped(all)
      .map((group) => group.join(""))
      .join(" ");
  const nameWidth = names.reduce((widest, name) => Math.max(widest, printable(name).length), "Submission".length);
  const passedWidth = Math.max("Passed".length, 2 * String(tests.length).length + 1);
  const testsWidth = Math.max("Tests".length, letters(tests.map(() => ".")).length);
  const columns = (name: string, passed: string, verdicts: string, cpu: string, cause: string): string =>
    `${[name.padEnd(nameWidth), passed.padStart(passedWidth), verdicts.padEnd(testsWidth), cpu.padStart(7), cause].join("  ").trimEnd()}\n`;
  return {
    header: columns("Submission", "Passed", "Tests", "CPU (s)", "Diagnosis"),
    line: (row) =>
      columns(
        printable(row.name),
        `${passedIn(row)}/${tests.length}`,
        letters(row.results.map(({ verdict }) => LETTERS[verdict])),
        cpuOf(row),
        causeIn(row),
      ),
    footer: (rows) => {
      const seen = new Set<string>(rows.flatMap(({ results }) => results.map(({ verdict }) => verdict)));
      const legend = Object.entries(LETTERS)
        .filter(([verdict]) => seen.has(verdict))
        .map(([verdict, letter]) => `${letter} ${verdict.replace("-", " ")}`);
      const groups = grouped(tests).map((group) => `  ${printable(group.join(", "))}\n`);
      return `\n${legend.join("   ")}\nThe tests, a group a line:\n${groups.join("")}`;
    },
  };
}

function csvLine(cells: readonly (string | number)[]): string {
  const cell = (value: string | number): string => {
    // A spreadsheet runs a cell that starts so as a formula, even in quotes. The apostrophe keeps it text.
    const text = printable(String(value)).replace(/^(?=\s*[=+\-@])/, "'");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `${cells.map(cell).join(",")}\n`;
}

export function csvBook(tests: readonly string[]): Gradebook {
  return {
    header: csvLine(["submission", "passed", ...tests, "cpu_seconds", "diagnosis"]),
    line: (row) =>
      csvLine([row.name, passedIn(row), ...row.results.map(({ verdict }) => verdict), cpuOf(row), causeIn(row)]),
    footer: () => "",
  };
}

export const JSON_BOOK: Gradebook = {
  header: "",
  line: (row) =>
    jsonLine({
      submission: row.name,
      passed: passedIn(row),
      verdict: firstFailed(row)?.verdict ?? "accepted",
      tests: row.results,
      cpuSeconds: Number(cpuOf(row)),
      ...diagnosisFields(row.diagnosis),
      compilerMessage: row.compilerMessage ?? null,
      version: JSON_VERSION,
    }),
  footer: () => "",
};
