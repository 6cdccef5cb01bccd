// The lenient readers, fed from a source.

import { counted, printable } from "../../common/wording.js";
import { describeProblem, type Problem } from "../../formats/problem.js";
import { type BoardOrProblem, ChunkReader, isProblem, type ReaderOptions } from "../../formats/reader.js";
import type { Format } from "../../formats/reporter.js";
import type { Board } from "../../puzzle/board.js";
import { suggestionForProgram } from "../suggestions.js";
import { CommandError, fail } from "./errors.js";
import { note } from "./output.js";
import { openSource, type Source } from "./source.js";

/** Throws for an error, and prints a warning or a note. */
export function throwOrNote(sourceName: string, problem: Problem): void {
  if (problem.severity !== "error") note(describeProblem(sourceName, problem));
  else
    throw new CommandError(
      describeProblem(sourceName, { ...problem, hint: suggestionForProgram(sourceName) ?? problem.hint }),
    );
}

export async function* itemsIn(source: Source, options: ReaderOptions): AsyncGenerator<BoardOrProblem> {
  const reader = new ChunkReader(options);
  for await (const chunk of source.chunks) {
    for (const items of reader.itemsIn(chunk)) yield* items;
    if (reader.hasStopped) break;
  }
  yield* reader.itemsAtEnd();
}

export async function* boardsIn(path: string, format: Format | undefined): AsyncGenerator<Board> {
  const source = openSource(path);
  for await (const item of itemsIn(source, { format })) {
    if (isProblem(item)) throwOrNote(source.name, item);
    else yield item;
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
