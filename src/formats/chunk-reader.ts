// Turns the reader's callbacks into lists that the caller can take at its own pace.
import type { Board } from "../puzzle/board.js";
import type { Problem } from "./problem.js";
import { PuzzleReader, type ReaderOptions } from "./reader.js";

export type BoardOrProblem = Board | Problem;

/** Small enough that the boards in one slice never take much memory. */
const SLICE_LENGTH = 1 << 16;

export function isProblem(item: BoardOrProblem): item is Problem {
  return "severity" in item;
}

export class ChunkReader {
  readonly reader: PuzzleReader;
  private readonly found: BoardOrProblem[] = [];

  constructor(options: ReaderOptions) {
    const keep = (item: BoardOrProblem): void => void this.found.push(item);
    this.reader = new PuzzleReader({ board: keep, problem: keep }, options);
  }

  *read(chunk: Uint8Array | string, sliceLength: number = SLICE_LENGTH): Generator<BoardOrProblem[]> {
    for (let at = 0; at < chunk.length; at += sliceLength) {
      this.reader.push(chunk.slice(at, at + sliceLength));
      yield this.found.splice(0);
    }
  }

  end(): BoardOrProblem[] {
    this.reader.end();
    return this.found.splice(0);
  }
}
