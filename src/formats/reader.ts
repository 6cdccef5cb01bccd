// Reads any format, a chunk at a time, telling them apart by their first telling line.
import { fault } from "../puzzle/error.js";
import { CodeReader, holdsCode } from "./code.js";
import { Findings, type FormatReader, type Sink } from "./findings.js";
import { foldLine, isComment } from "./fold.js";
import type { Format } from "./format.js";
import { IcpcReader } from "./icpc.js";
import { JsonReader } from "./json.js";
import { JudgeReader } from "./judge/reader.js";
import { StrictLayout } from "./judge/strict.js";
import { holdsField } from "./judge/words.js";
import type { Line } from "./lines.js";
import type { Problem } from "./problem.js";
import { TextInput } from "./text-input.js";

export interface ReaderOptions {
  readonly format?: Format | undefined;
  readonly strict?: boolean | undefined;
}

const READERS = { judge: JudgeReader, json: JsonReader, code: CodeReader, icpc: IcpcReader };
const MIXED_FORMATS = fault(
  "unexpected-text",
  "this level code stands among puzzles of another format",
  "Put it in a file of its own.",
);
/** Past this much text without a telling line, the judge's format is assumed. */
const LONGEST_PREAMBLE = 65_536;
const NUMBERS_OF_A_MATRIX = 12;

class Detector {
  readonly lines: Line[] = [];
  private length = 0;
  private numbers = 0;

  guess(line: Line): Format | undefined {
    this.lines.push(line);
    this.length += line.text.length + 1;
    const { text } = foldLine(line);
    if (!isComment(text)) {
      if (holdsCode(text)) return "code";
      if (/^ *(\[ *)?(\{ *("|\}|$))|^ *\[ *\]? *$/.test(text)) return "json";
      if (holdsField(text)) return "judge";
      if (/^[\d ]+$/.test(text)) this.numbers += text.match(/\d+/g)?.length ?? 0;
      if (this.numbers >= NUMBERS_OF_A_MATRIX) return "icpc";
    }
    return this.length > LONGEST_PREAMBLE ? "judge" : undefined;
  }
}

export class PuzzleReader {
  format: Format | undefined;
  private reader?: FormatReader;
  private readonly detector = new Detector();
  private readonly findings: Findings;
  private readonly input: TextInput;

  constructor(sink: Sink, { format, strict }: ReaderOptions = {}) {
    const layout = strict ? new StrictLayout((problem) => sink.problem(problem)) : undefined;
    const problem = (found: Problem): void =>
      sink.problem(strict && found.severity === "warning" ? { ...found, severity: "error" } : found);
    this.findings = new Findings({ board: (board) => sink.board(board), problem });
    const read = (line: Line): void => {
      layout?.read(line);
      if (this.reader) this.readKnown(this.reader, line);
      else this.choose(this.detector.guess(line));
    };
    this.input = new TextInput({ read, end: () => this.choose(this.format ?? "judge")?.end() }, this.findings);
    this.choose(format);
  }

  /** True once the input has turned out to be binary. */
  get hasStopped(): boolean {
    return this.input.hasStopped;
  }

  /** True if a whole puzzle of the judge's format, coming next, would mean the same read on its own. */
  get canSkip(): boolean {
    const { reader } = this;
    const isFree = reader ? reader instanceof JudgeReader && reader.isBetweenPuzzles : this.detector.lines.length === 0;
    return isFree && this.input.isAtPlainLineStart;
  }

  /** Counts whole puzzles of the judge's format that were read by other means. */
  skip(lines: number, puzzles: number): void {
    this.choose("judge");
    this.input.skip(lines);
    this.findings.skipPuzzles(puzzles);
  }

  push(chunk: Uint8Array | string): void {
    this.input.push(chunk);
  }

  end(): void {
    this.input.end();
  }

  /** A code among puzzles of another format would pass for a title, and its answer would be missing. */
  private readKnown(reader: FormatReader, line: Line): void {
    const isStrayCode =
      this.format !== "code" && line.text.includes("dm") && holdsCode(line.text.replace(/#(?!level=).*/, ""));
    if (isStrayCode) this.findings.report(MIXED_FORMATS, { line, index: line.text.indexOf("dm") });
    else reader.read(line);
  }

  private choose(format: Format | undefined): FormatReader | undefined {
    if (format && !this.reader) {
      this.format = format;
      this.reader = new READERS[format](this.findings);
      for (const line of this.detector.lines.splice(0)) this.reader.read(line);
    }
    return this.reader;
  }
}

const SLICE = 1 << 16;

/** Reads a whole input. The sink may throw to stop at a fault. */
export function readAll(input: string | Uint8Array, sink: Sink, options?: ReaderOptions): void {
  const reader = new PuzzleReader(sink, options);
  for (let at = 0; at < input.length && !reader.hasStopped; at += SLICE) reader.push(input.slice(at, at + SLICE));
  reader.end();
}
