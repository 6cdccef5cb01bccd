// Reads any format, a chunk at a time, once a line has shown which format it is.
import { CodeReader, codeStart } from "./code.js";
import { Findings, type Format, type FormatReader, type Sink } from "./findings.js";
import type { FoldedLine } from "./fold.js";
import { IcpcReader } from "./icpc.js";
import { JsonReader } from "./json.js";
import { holdsField } from "./judge/field-names.js";
import { JudgeReader } from "./judge/lenient.js";
import { StrictLayout } from "./judge/strict.js";
import type { Problem } from "./problem.js";
import { withoutStrangers } from "./strangers.js";
import { type LineReader, TextInput } from "./text-input.js";

export interface ReaderOptions {
  readonly format?: Format | undefined;
  readonly strict?: boolean | undefined;
}

const READERS = { judge: JudgeReader, json: JsonReader, code: CodeReader, icpc: IcpcReader };
/** Past this much text with no line that shows its format, the judge's format is assumed. */
const LONGEST_PREAMBLE = 65_536;
const NUMBERS_OF_A_MATRIX = 12;

class Detector {
  readonly lines: FoldedLine[] = [];
  /** The format if no line tells. A bracket alone does not: it may open a list of codes too. */
  fallback: Format = "judge";
  private length = 0;
  private numbers = 0;

  guess(folded: FoldedLine): Format | undefined {
    const { text } = folded;
    this.lines.push(folded);
    this.length += text.length + 1;
    if (codeStart(text) >= 0) return "code";
    if (/^ *(?:\[ *)?\{ *("|\}|$)/.test(text)) return "json";
    if (holdsField(text)) return "judge";
    if (/^ *\[ *(?:\] *)?$/.test(text)) this.fallback = "json";
    if (/^[\d ]+$/.test(text)) this.numbers += text.match(/\d+/g)?.length ?? 0;
    if (this.numbers >= NUMBERS_OF_A_MATRIX) return "icpc";
    return this.length > LONGEST_PREAMBLE ? this.fallback : undefined;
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
    const anyFormat: LineReader = {
      read: (folded) => {
        layout?.read(folded.line);
        if (this.reader) this.reader.read(folded);
        else this.choose(this.detector.guess(folded));
      },
      // Reading ahead passes lines by, so it is off while the strict layout is being checked.
      readAhead: (text, start) => (layout ? undefined : this.reader?.readAhead?.(text, start)),
      end: () => this.choose(this.detector.fallback)?.end(),
    };
    this.input = new TextInput(anyFormat, this.findings);
    this.choose(format);
  }

  /** True once the input has turned out to be binary. */
  get hasStopped(): boolean {
    return this.input.hasStopped;
  }

  get linesRead(): number {
    return this.input.linesRead;
  }

  /** True if whole puzzles, coming next, would mean the same read on their own. */
  get canSkip(): boolean {
    return (this.reader?.isBetweenPuzzles ?? this.detector.lines.length === 0) && this.input.isAtPlainLineStart;
  }

  /** Counts whole puzzles that were read by other means: in the judge's format, if none is known yet. */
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

  private choose(format: Format | undefined): FormatReader | undefined {
    if (format && !this.reader) {
      this.format = format;
      this.reader = withoutStrangers(new READERS[format](this.findings), format, this.findings);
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
