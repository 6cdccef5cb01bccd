// The lenient readers, fed from a source.

import { counted, printable } from "../../common/wording.js";
import { type Finding, FindingReader, isProblem } from "../../formats/finding-reader.js";
import type { Format } from "../../formats/findings.js";
import { describeProblem, type Problem } from "../../formats/problem.js";
import type { ReaderOptions } from "../../formats/reader.js";
import type { Board } from "../../puzzle/board.js";
import { suggestionForProgram } from "../suggestions.js";
import { Failure, fail } from "./failure.js";
import { note } from "./output.js";
import { openSource, type Source } from "./source.js";

/** Throws for an error, and prints a warning or a note. */
export function throwOrNote(sourceName: string, problem: Problem): void {
  if (problem.severity !== "error") note(describeProblem(sourceName, problem));
  else
    throw new Failure(
      describeProblem(sourceName, { ...problem, hint: suggestionForProgram(sourceName) ?? problem.hint }),
    );
}

export async function* findingsIn(source: Source, options: ReaderOptions): AsyncGenerator<Finding> {
  const input = new FindingReader(options);
  for await (const chunk of source.chunks) {
    for (const findings of input.read(chunk)) yield* findings;
    if (input.reader.hasStopped) break;
  }
  yield* input.end();
}

export async function* boardsIn(path: string, format: Format | undefined): AsyncGenerator<Board> {
  const source = openSource(path);
  for await (const finding of findingsIn(source, { format })) {
    if (isProblem(finding)) throwOrNote(source.name, finding);
    else yield finding;
  }
}

export interface PickOptions {
  readonly from?: Format;
  readonly puzzle?: number;
}

/** Reads no further than the puzzle that is wanted. */
export async function pickBoard(path: string, { from, puzzle = 1 }: PickOptions): Promise<Board> {
  let count = 0;
  for await (const board of boardsIn(path, from)) if (++count === puzzle) return board;
  const message = `there is no puzzle ${puzzle}: ${path === "-" ? "the input" : printable(path)} has ${counted(count, "puzzle")}`;
  return fail(message, count > 0 ? `Give --puzzle a number from 1 to ${count}.` : "Name a file that holds a puzzle.");
}
