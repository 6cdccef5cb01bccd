import { printable } from "../common/wording.js";
import type { Board } from "../puzzle/board.js";
import { toCode } from "./code.js";
import { IcpcPrinter } from "./icpc.js";
import { printJson } from "./json.js";
import { printJudge } from "./judge/exact-layout.js";
import { readAll } from "./reader.js";
import type { Format } from "./reporter.js";
import { printableJson } from "./titles.js";

/** Each call returns the text that can be written now. */
export interface Printer {
  add(board: Board): string;
  end(): string;
}

function readsBackWith(line: string, title: string): boolean {
  const read: unknown[] = [];
  readAll(line, { board: (board) => read.push(board.title), problem: (problem) => read.push(problem) });
  return read.length === 1 && read[0] === title;
}

/** A title goes in quotes if it would otherwise be read as something else, such as a comment. */
function printCode(board: Board): string {
  const { title } = board;
  const line = `${toCode(board)}\n`;
  if (!title) return line;
  // The end of a comment could pair with an opening on another line.
  const isPlain = printable(title) === title && !/\*\/|-->/.test(title) && readsBackWith(`${title}: ${line}`, title);
  return `${isPlain ? title : printableJson(title)}: ${line}`;
}

function oneByOne(print: (board: Board) => string, separator: string): Printer {
  let count = 0;
  return { add: (board) => (count++ > 0 ? separator : "") + print(board), end: () => "" };
}

export function createPrinter(format: Format): Printer {
  if (format === "icpc") return new IcpcPrinter();
  if (format === "judge") return oneByOne(printJudge, "\n");
  return oneByOne(format === "json" ? printJson : printCode, "");
}

export function printBoards(boards: readonly Board[], format: Format): string {
  const printer = createPrinter(format);
  return boards.map((board) => printer.add(board)).join("") + printer.end();
}
