// Moodle's grading worksheet. Its headers are in the teacher's language, so columns are told by what they hold.
import { readFileSync } from "node:fs";
import { printable } from "../../common/wording.js";
import { BAD_BYTE, decoded } from "../../formats/decode.js";
import { checkReadable } from "../../judge/compile/command.js";
import { CannotTestError } from "../../judge/run/errors.js";
import { withPlainLineEnds } from "../../judge/run/trial.js";
import type { Note } from "../class/layout.js";
import type { Student } from "../class/roster.js";
import { type GradeRow, passedIn } from "../grading.js";

/** Gives the worksheet again, with the grades of these students filled in, and without the rows that hold any of the teacher's. */
type Worksheet = (graded: readonly GradeRow[]) => string;

const NUMBER = /^\s*-?\d+(?:([.,\u066b])\d+)?\s*$/;
/** In any language, a day, a year and a time have seven digits or more. A dash stands for no date. */
const DATE = /^-$|^(?=.{0,60}$)(?:\P{Nd}*\p{Nd}){7}/u;
const HINTS = {
  sheet: "Download it again, from the same assignment as the zip. If you edit it, save it as CSV UTF-8.",
  zip: "Grade the zip that Moodle gives, as it is.",
  teams: "Download it from the same assignment as the zip. If the submissions are by teams, enter the marks by hand.",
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

/** Two dates follow the maximum, and the second is the last column, unless comments come after it. */
function hasComments(rows: readonly string[][], maximum: number): boolean {
  const areDates = rows[0].map((_, column) => column > maximum && rows.every((row) => DATE.test(row[column])));
  return !areDates.at(-1) || areDates.filter(Boolean).length > 2;
}

/** The zip has a space for each underscore of a name, and leaves out some signs. */
const wordsIn = (name: string): string[] =>
  name
    .normalize()
    .replace(/[^\p{L}\p{N}\s_-]/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The zip may add the team, and the sheet a middle name. In blind marking, the name is the identifier's word. */
function isNamed({ name }: Student, [identifier, fullName = ""]: string[]): boolean {
  const [inZip, inSheet, blind] = [name, fullName, identifier.replace(/\d+/, "")].map(wordsIn);
  const isPartOf = (part: string[], whole: string[]): boolean =>
    part.length > 0 && part.every((word) => whole.includes(word));
  return isPartOf(inSheet, inZip) || isPartOf(blind, inZip) || (inZip.length > 1 && isPartOf(inZip, inSheet));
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
  const text = withPlainLineEnds(decoded(bytes));
  const badLine = text.split("\n").findIndex((line) => BAD_BYTE.test(line) || line.includes("\0"));
  if (badLine >= 0) refuse(`is not UTF-8 in line ${badLine + 1}`);
  // Excel can name its separator on a first line of its own.
  const read = parse(text.replace(/^"?sep=."?[,;\t]*\n/i, ""));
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
  // A team's number is its group's, and can equal some student's by chance.
  for (const student of students.filter(({ platform }) => platform === "Moodle")) {
    const row = rows.find((each) => numberIn(each) === student.number);
    if (student.number === undefined) refuse("lists students, but these submissions are by teams", HINTS.byHand);
    if (row && !isNamed(student, row))
      refuse(
        printable(`has ${row[1]} as number ${student.number}, whose submission is by ${student.name}`),
        HINTS.teams,
      );
  }
  const absent = rows.filter((row) => !students.some(({ number }) => number === numberIn(row)));
  if (absent.length === rows.length) refuse("has none of these students' numbers", HINTS.teams);
  const column = maximumColumn(rows);
  const changed = column < 0 ? rows.findIndex((_, at) => maximumColumn(rows.slice(0, at + 1)) < 0) : -1;
  if (changed > 0 || (column < 0 && rows.length > 1 && maximumColumn(rows.slice(1)) >= 0))
    refuse(`has a grade that is no number, or another maximum, in row ${changed + 2}`);
  if (column < 0) refuse("has no maximum grade that is one number: the grades may be on a scale", HINTS.byHand);
  for (const row of absent) note(`Only in the worksheet: ${printable(`${row[1]} (${row[0]})`)}.`);
  for (const { name, number } of students.filter((each) => !rows.some((row) => numberIn(row) === each.number)))
    note(`Not in the worksheet: ${printable(name)}${number ? ` (${number})` : ""}.`);
  // Excel saves 10,00 as 10, and separates with semicolons where its decimal sign is the comma.
  const signs = rows.flatMap((row) => [row[column], row[column - 1]].map((cell) => NUMBER.exec(cell)?.[1]));
  const sign = signs.find(Boolean) ?? (meta.delimiter === ";" ? "," : ".");
  const [maximum, isCommented] = [valueIn(rows[0][column]), hasComments(rows, column)];
  return (graded) => {
    const filled = rows.flatMap((row) => {
      const student = graded.find(({ number }) => number === numberIn(row));
      const passed = student && passedIn(student);
      const mark =
        student && passed !== undefined && ((maximum * passed) / student.results.length).toFixed(2).replace(".", sign);
      const [grade, comment] = [row[column - 1].trim(), isCommented ? row[row.length - 1].trim() : ""];
      if (grade === "" && comment === "") return [mark ? row.with(column - 1, mark) : row];
      // Moodle would replace a comment with the sheet's copy, which has lost its links and line breaks.
      const remedy = comment
        ? "has a comment, which an upload would spoil. Enter the mark in Moodle"
        : `has the grade ${grade}. To replace it, empty that cell of the worksheet and grade again with the same seed`;
      if (mark)
        note(
          printable(`Left out of the worksheet: ${student.name} (${student.number}) would get ${mark}, and ${remedy}.`),
        );
      return [];
    });
    return `${bytes[0] === 0xef ? "\ufeff" : ""}${Papa.unparse([header, ...filled], { newline: "\n" })}\n`;
  };
}
