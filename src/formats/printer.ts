import type { Board } from "../puzzle/board.js";
import { toCode } from "./code.js";
import type { Format } from "./findings.js";
import { IcpcPrinter } from "./icpc.js";
import { printJson } from "./json.js";
import { printJudge } from "./judge/exact-layout.js";

/** Each call returns the text that can be written now. */
export interface Printer {
  add(board: Board): string;
  end(): string;
}

function oneByOne(print: (board: Board) => string, separator: string): Printer {
  let count = 0;
  return { add: (board) => (count++ > 0 ? separator : "") + print(board), end: () => "" };
}

export function createPrinter(format: Format): Printer {
  if (format === "icpc") return new IcpcPrinter();
  if (format === "judge") return oneByOne(printJudge, "\n");
  return oneByOne(format === "json" ? printJson : (board) => `${toCode(board)}\n`, "");
}

export function printBoards(boards: readonly Board[], format: Format): string {
  const printer = createPrinter(format);
  return boards.map((board) => printer.add(board)).join("") + printer.end();
}
