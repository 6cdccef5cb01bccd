// Moodle's grading worksheet. Its headers are in the teacher's language, so columns are told by what they hold.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { printable } from "../../common/wording.js";
import { type GradeRow, passedIn } from "../class/grading.js";
import type { Note, Student } from "../class/roster.js";
import { checkReadable } from "../compile/command.js";
import { CannotTestError } from "../run/errors.js";
import { decoded, withPlainLineEnds } from "../run/trial.js";

/** Gives the worksheet again, with the grades of these students filled in. */
type Worksheet = (graded: readonly GradeRow[]) => string;

const NUMBER = /^\s*-?\d+(?:([.,\u066b])\d+)?\s*$/;
const HINTS = {
  sheet: "Download it again, from the same assignment as the zip. If you edit it, save it as CSV UTF-8.",
  zip: "Grade the zip that Moodle gives, as it is.",
  byHand: "Leave out --worksheet, and enter the marks by hand.",
};

const valueIn = (cell: string): number => (NUMBER.test(cell) ? Number(cell.replace(/[,\u066b]/, ".")) : Number.NaN);
/** An identifier is a translated word and a number. */
const numberIn = ([identifier]: string[]): string | undefined => /^\D+(\d+)\D*$/.exec(identifier)?.[1];

/** The maximum is the same number in every row, and comes after a column of grades. It is never the last. */
function maximumColumn(rows: readonly string[][]): number {
  const isGrade = (cell = ""): boolean => cell.trim() === "" || NUMBER.test(cell);
  const isMaximum = (cell: string, column: number): boolean =>
    valueIn(cell) > 0 && rows.every((row) => valueIn(row[column]) === valueIn(cell) && isGrade(row[column - 1]));
  return rows[0].slice(0, -1).findLastIndex(isMaximum);
}

/** A team's number is its group's, and can equal some student's by chance, so the names decide. */
function areTeams(students: readonly Student[], rows: readonly string[][]): boolean {
  // In the zip, Moodle writes a space for each underscore of a name.
  const isNamedIn = (cells: string[]): boolean =>
    cells.some((cell) => students.some(({ name }) => name === cell.replaceAll("_", " ")));
  const hasDefaultGroup = students.some(({ platform, number }) => platform === "Moodle" && number === undefined);
  return hasDefaultGroup || (!isNamedIn(rows.map((row) => row[1])) && isNamedIn(rows.flat()));
}

/** Throws if the sheet cannot be filled in, and names the students who are only in it or only in the class. */
export async function readWorksheet(path: string, students: readonly Student[], note: Note): Promise<Worksheet> {
  const refuse = (cause: string, hint = HINTS.sheet): never => {
    throw new CannotTestError(`${printable(path)} ${cause}`, hint);
  };
  checkReadable(path);
  const { default: Papa } = await import("papaparse");
  const parse = (text: string): Papa.ParseResult<string[]> => Papa.parse(text, { skipEmptyLines: "greedy" });
  const bytes = readFileSync(path);
  if (bytes.subarray(0, 2).toString() === "PK") refuse("is a spreadsheet's own file, and not CSV");
  const read = parse(withPlainLineEnds(decoded(bytes)));
  // An Excel that expects semicolons puts each line in one cell, and saves it so.
  const { data, meta, errors } = read.data.every(({ length }) => length === 1) ? parse(read.data.join("\n")) : read;
  if (errors.some(({ type }) => type === "Quotes")) refuse("has a quotation mark that is not closed");
  const [header = [], ...rows] = data;
  if (rows.length === 0 || numberIn(header)) refuse("is not a grading worksheet, which has headers and then students");
  const odd = rows.findIndex((row) => !numberIn(row) || row.length !== header.length);
  if (odd >= 0 && !numberIn(rows[odd]))
    refuse(`is not a grading worksheet: row ${odd + 2} does not start with an identifier, such as "Participant 123"`);
  if (odd >= 0) refuse(`has ${rows[odd].length} cells in row ${odd + 2}, and ${header.length} in its first row`);
  if (!students.some(({ platform }) => platform === "Moodle"))
    refuse("is of no use: no submission has a Moodle name", HINTS.zip);
  if (areTeams(students, rows)) refuse("lists students, but these submissions are by teams", HINTS.byHand);
  const absent = rows.filter((row) => !students.some(({ number }) => number === numberIn(row)));
  if (absent.length === rows.length) refuse("has none of these students' numbers, so it is another assignment's");
  const column = maximumColumn(rows);
  const changed = column < 0 ? rows.findIndex((_, at) => maximumColumn(rows.slice(0, at + 1)) < 0) : -1;
  if (changed > 0 || (column < 0 && rows.length > 1 && maximumColumn(rows.slice(1)) >= 0))
    refuse(`has a grade that is no number, or another maximum, in row ${changed + 2}`);
  if (column < 0) refuse("has no maximum grade that is one number: the grades may be on a scale", HINTS.byHand);
  if (!isUtf8(bytes) && !bytes.includes(0))
    note(`${printable(path)} is read as Latin-1. If its headers come out wrong, save it as CSV UTF-8.`);
  for (const row of absent) note(`Only in the worksheet: ${printable(`${row[1]} (${row[0]})`)}.`);
  for (const { name, number } of students.filter((each) => !rows.some((row) => numberIn(row) === each.number)))
    note(`Not in the worksheet: ${printable(name)}${number ? ` (${number})` : ""}.`);
  // Excel saves 10,00 as 10, and separates with semicolons where its decimal sign is the comma.
  const signs = rows.flatMap((row) => [row[column], row[column - 1]].map((cell) => NUMBER.exec(cell)?.[1]));
  const sign = signs.find(Boolean) ?? (meta.delimiter === ";" ? "," : ".");
  const maximum = valueIn(rows[0][column]);
  return (graded) => {
    const filled = rows.map((row) => {
      const student = graded.find(({ number }) => number === numberIn(row));
      const passed = student && passedIn(student);
      if (!student || passed === undefined) return row;
      return row.with(column - 1, ((maximum * passed) / student.results.length).toFixed(2).replace(".", sign));
    });
    return `${bytes[0] === 0xef ? "\ufeff" : ""}${Papa.unparse([header, ...filled], { newline: "\n" })}\n`;
  };
}
