// The marks as an .xlsx file. Every cell has a type, so a name is never taken for a formula, a number or a date.
import type { Cell } from "write-excel-file/node";
import { printableTitle } from "../../common/wording.js";
import { type GradeRow, passedIn } from "../grading.js";
import { causeIn, remarksOn, verdictsIn } from "./gradebook.js";

type Value = string | number | undefined;

const WIDEST_COLUMN = 60;

export async function spreadsheetOf(rows: readonly GradeRow[], tests: readonly string[]): Promise<Uint8Array> {
  const { default: writeXlsx } = await import("write-excel-file/node");
  const header = ["Name", "Number", "Passed", "Total", ...tests, "Diagnosis", "Remarks", "Seed"];
  const marksOf = (row: GradeRow): Value[] => [passedIn(row), tests.length, ...verdictsIn(row, tests)];
  const table = [
    header,
    ...rows.map((row) => [row.name, row.number, ...marksOf(row), causeIn(row), remarksOn(row), row.seed]),
  ];
  const cell = (value: Value, isHeader: boolean): Cell => {
    if (typeof value === "number") return { type: Number, value };
    return value
      ? { type: String, value: printableTitle(value), format: "@", fontWeight: isHeader ? "bold" : undefined }
      : null;
  };
  const columns = header.map((_, index) => ({
    width: Math.min(WIDEST_COLUMN, 2 + Math.max(...table.map((values) => String(values[index] ?? "").length))),
  }));
  const cells = table.map((values) => values.map((value) => cell(value, values === header)));
  return writeXlsx(cells, { sheet: "Marks", columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBuffer();
}
