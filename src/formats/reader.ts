// Reads any format, a chunk at a time, once a line has shown which format it is.
import type { Board } from "../puzzle/board.js";
import { CodeReader } from "./code-lines.js";
import { FormatDetector } from "./detect.js";
import type { FoldedLine } from "./fold.js";
import { IcpcReader } from "./icpc.js";
import { JsonReader } from "./json.js";
import { JudgeReader } from "./judge/lenient.js";
import { StrictLayout } from "./judge/strict.js";
import type { Problem } from "./problem.js";
import { type Format, type FormatReader, Reporter, type Sink } from "./reporter.js";
import { type LineReader, TextInput } from "./text-input.js";

export interface ReaderOptions {
  readonly format?: Format | undefined;
  readonly strict?: boolean | undefined;
}

/** Whole puzzles that were read by other means, from whole lines of UTF-8. */
export interface ReadElsewhere {
  readonly format: Format;
  readonly lines: number;
  readonly puzzles: number;
}

const READERS = { judge: JudgeReader, json: JsonReader, code: CodeReader, icpc: IcpcReader };
/** Past this much text, besides comments, with no line that shows its format, the likeliest is assumed. */
const LONGEST_PREAMBLE = 65_536;
/** Comments beside that text count for so much, as they are kept with it. */
const COMMENT_WEIGHT = 1 / 64;
const START_OF_NOTHING = { line: { text: "", number: 1, column: 1, ending: "" }, index: 0 };
/** Small enough that the boards in one slice never take much memory. */
const SLICE_LENGTH = 1 << 16;

export class PuzzleReader {
  private chosen?: { readonly format: Format; readonly reader: FormatReader };
  private detector = new FormatDetector();
  /** The lines that wait for the format to be known. */
  private readonly preamble: FoldedLine[] = [];
  private preambleLength = 0;
  private readonly reporter: Reporter;
  private readonly input: TextInput;

  constructor(sink: Sink, { format, strict }: ReaderOptions = {}) {
    const layout = strict ? new StrictLayout((problem) => sink.problem(problem)) : undefined;
    const problem = (found: Problem): void =>
      sink.problem(strict && found.severity === "warning" ? { ...found, severity: "error" } : found);
    this.reporter = new Reporter({ board: (board) => sink.board(board), problem });
    const anyFormat: LineReader = {
      read: (folded) => {
        layout?.read(folded.line);
        this.read(folded);
      },
      // Reading ahead passes lines by, so it is off while the strict layout is being checked.
      readAhead: (text, start) => (layout ? undefined : this.chosen?.reader.readAhead?.(text, start)),
      end: () => {
        this.choose(this.detector.fallback);
        this.chosen?.reader.end();
        if (strict && this.linesRead === 0) this.reporter.skipText(START_OF_NOTHING);
      },
    };
    this.input = new TextInput(anyFormat, this.reporter);
    this.choose(format);
  }

  get format(): Format | undefined {
    return this.chosen?.format;
  }

  /** True once the input has turned out to be binary. */
  get hasStopped(): boolean {
    return this.input.hasStopped;
  }

  get linesRead(): number {
    return this.input.linesRead;
  }

  /** True if whole puzzles, coming next, would mean the same to a new reader. */
  get isBetweenPuzzles(): boolean {
    return (this.chosen?.reader.isBetweenPuzzles ?? this.preamble.length === 0) && this.input.isAtPlainLineStart;
  }

  /** Counts the next puzzles as read. False, with nothing done, if this reader could have read them differently. */
  passOver({ format, lines, puzzles }: ReadElsewhere): boolean {
    if (!this.isBetweenPuzzles || format !== (this.format ?? format)) return false;
    this.choose(format);
    this.input.passOver(lines);
    this.reporter.countPuzzles(puzzles);
    return true;
  }

  push(chunk: Uint8Array | string): void {
    this.input.push(chunk);
  }

  end(): void {
    this.input.end();
  }

  private read(folded: FoldedLine): void {
    const { chosen, detector } = this;
    if (chosen) {
      if (!detector.refusesOtherFormat(folded, chosen.format, this.reporter)) chosen.reader.read(folded);
      return;
    }
    // Comments have become spaces. Those mean nothing to any reader, unless they end a line whose start is waiting.
    const { line, text } = folded;
    const { length } = text.trim();
    if (length === 0 && (line.ending === null || this.preamble.at(-1)?.line.number !== line.number)) return;
    this.preamble.push(folded);
    this.preambleLength += length + COMMENT_WEIGHT * (text.length - length);
    this.choose(detector.formatOf(folded) ?? (this.preambleLength > LONGEST_PREAMBLE ? detector.fallback : undefined));
  }

  private choose(format: Format | undefined): void {
    if (!format || this.chosen) return;
    this.chosen = { format, reader: new READERS[format](this.reporter) };
    // The preamble is read again from its start, by a new detector too.
    this.detector = new FormatDetector();
    for (const line of this.preamble.splice(0)) this.read(line);
  }
}

export type BoardOrProblem = Board | Problem;

export function isProblem(item: BoardOrProblem): item is Problem {
  return "severity" in item;
}

/** Hands out what it finds in lists, which the caller can take at its own pace. */
export class ChunkReader extends PuzzleReader {
  constructor(
    options: ReaderOptions,
    private readonly found: BoardOrProblem[] = [],
  ) {
    super({ board: (board) => found.push(board), problem: (problem) => found.push(problem) }, options);
  }

  *itemsIn(chunk: Uint8Array | string, sliceLength: number = SLICE_LENGTH): Generator<BoardOrProblem[]> {
    for (let at = 0; at < chunk.length; at += sliceLength) {
      this.push(chunk.slice(at, at + sliceLength));
      yield this.found.splice(0);
    }
  }

  itemsAtEnd(): BoardOrProblem[] {
    this.end();
    return this.found.splice(0);
  }
}

/** Reads a whole input. The sink may throw to stop at an error. */
export function readAll(input: string | Uint8Array, sink: Sink, options?: ReaderOptions): void {
  const reader = new PuzzleReader(sink, options);
  for (let at = 0; at < input.length && !reader.hasStopped; at += SLICE_LENGTH)
    reader.push(input.slice(at, at + SLICE_LENGTH));
  reader.end();
}
