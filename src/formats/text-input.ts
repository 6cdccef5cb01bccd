// Bytes or text in, lines out to a format's reader, after what holds for every format: decoding, folding and comments.
import { errorInfo } from "../common/error.js";
import { CommentFilter } from "./comments.js";
import { Decoder, NOT_UTF8 } from "./decode.js";
import { foldLine } from "./fold.js";
import { type Line, LineSplitter } from "./lines.js";
import type { FormatReader, Reporter } from "./reporter.js";

const NOT_TEXT = errorInfo("not-text", "this is not text: it holds a zero byte", NOT_UTF8.hint);
const NOTHING = new Uint8Array(0);

export type LineReader = Omit<FormatReader, "isBetweenPuzzles">;

export class TextInput {
  /** Set once the input has turned out to be binary; the rest is ignored. */
  hasStopped = false;
  private readonly decoder = new Decoder();
  private readonly comments: CommentFilter;
  private readonly splitter = new LineSplitter(
    (line) => this.take(line),
    (text, start) => (this.isPlain ? this.reader.readAhead?.(text, start) : undefined),
  );

  constructor(
    private readonly reader: LineReader,
    private readonly reporter: Reporter,
  ) {
    this.comments = new CommentFilter(reporter);
  }

  private get isPlain(): boolean {
    return !this.hasStopped && !this.comments.isInComment;
  }

  get isAtPlainLineStart(): boolean {
    return this.decoder.isAtPlainText && this.splitter.isAtLineStart && this.isPlain;
  }

  get linesRead(): number {
    return this.splitter.number - 1;
  }

  /** Counts lines of UTF-8 that were read by other means. */
  passOver(lines: number): void {
    // The file has begun, so no byte order mark can follow.
    this.decoder.decode(Uint8Array.of(10, 10), false);
    this.splitter.passOver(lines);
  }

  push(chunk: Uint8Array | string): void {
    this.splitter.push(typeof chunk === "string" ? chunk : this.decoder.decode(chunk, false));
  }

  end(): void {
    this.splitter.push(this.decoder.decode(NOTHING, true));
    this.splitter.end();
    if (this.hasStopped || !this.comments.end()) return;
    this.reader.end();
    this.reporter.endInput();
  }

  private take(line: Line): void {
    if (this.hasStopped) return;
    const index = line.text.indexOf("\0");
    this.hasStopped = index >= 0;
    if (this.hasStopped) this.reporter.report(NOT_TEXT, { line, index });
    else this.reader.read(this.comments.filter(foldLine(line)));
  }
}
