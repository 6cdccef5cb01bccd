// Turns the reader's callbacks into lists that the caller can take at its own pace.
import type { Board } from "../puzzle/board.js";
import type { Problem } from "./problem.js";
import { PuzzleReader, type ReaderOptions } from "./reader.js";

export type Finding = Board | Problem;

/** Small enough that the boards in one slice never take much memory. */
const SLICE_LENGTH = 1 << 16;

export function isProblem(finding: Finding): finding is Problem {
  return "severity" in finding;
}

export class FindingReader {
  readonly reader: PuzzleReader;
  private readonly found: Finding[] = [];

  constructor(options: ReaderOptions) {
    const keep = (finding: Finding): void => void this.found.push(finding);
    this.reader = new PuzzleReader({ board: keep, problem: keep }, options);
  }

  *read(chunk: Uint8Array | string, sliceLength: number = SLICE_LENGTH): Generator<Finding[]> {
    for (let at = 0; at < chunk.length; at += sliceLength) {
      this.reader.push(chunk.slice(at, at + sliceLength));
      yield this.found.splice(0);
    }
  }

  end(): Finding[] {
    this.reader.end();
    return this.found.splice(0);
  }
}
