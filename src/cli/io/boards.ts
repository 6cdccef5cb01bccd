// The lenient readers, fed from a source.

import { counted, printable } from "../../common/wording.js";
import type { Format } from "../../formats/findings.js";
import { describeProblem, type Problem } from "../../formats/problem.js";
import { PuzzleReader, type ReaderOptions } from "../../formats/reader.js";
import type { Board } from "../../puzzle/board.js";
import { Failure, fail } from "./failure.js";
import { note } from "./output.js";
import { openSource, type Source } from "./source.js";

export type Finding = Board | Problem;

/** Small enough that the boards in one slice never take much memory. */
const SLICE_BYTES = 1 << 16;

/** Turns the reader's callbacks into lists that the caller can take at its own pace. */
export class FindingReader {
  readonly reader: PuzzleReader;
  private readonly found: Finding[] = [];

  constructor(options: ReaderOptions) {
    const keep = (finding: Finding): void => void this.found.push(finding);
    this.reader = new PuzzleReader({ board: keep, problem: keep }, options);
  }

  *read(bytes: Uint8Array): Generator<Finding[]> {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      this.reader.push(bytes.subarray(at, at + SLICE_BYTES));
      yield this.take();
    }
  }

  end(): Finding[] {
    this.reader.end();
    return this.take();
  }

  private take(): Finding[] {
    return this.found.splice(0);
  }
}

export function isProblem(finding: Finding): finding is Problem {
  return "severity" in finding;
}

/** Throws for an error, and prints a warning or a note. */
export function heed(sourceName: string, problem: Problem): void {
  if (problem.severity === "error") throw new Failure(describeProblem(sourceName, problem));
  note(describeProblem(sourceName, problem));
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
    if (isProblem(finding)) heed(source.name, finding);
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
