// Text to lines, a chunk at a time. A very long line comes in parts, so memory stays bounded.

export interface Line {
  readonly text: string;
  readonly number: number;
  /** The column of the text's first character: past 1 in the later parts of a long line. */
  readonly column: number;
  /** The first character of the line break; empty at the end of the input; null if the line goes on. */
  readonly ending: string | null;
}

/** Whole lines that were read in one go: the index after them, and how many. */
export interface Passage {
  readonly end: number;
  readonly lines: number;
}

const LONGEST_PART = 32_768;
/**
 * Where a long line may be cut, best first. Each matches up to the last such place: before a title in JSON; after a
 * number or a field's colon; after a separator; before a code; after a comment; and anywhere but inside a marker.
 */
const CUTS = [
  /^.+(?="title")/s,
  /^.{16384,}[\d,;:)\]](?=\s)/s,
  /^.+[\s,;|"]/s,
  /^.+(?<![a-z\d]|#level=)(?=dm\d+\.)/is,
  /^.+(?:\*\/|-->)/s,
  /^.+[^/*<!-]/s,
];

function cutOf(text: string): number {
  const part = text.slice(0, LONGEST_PART);
  for (const pattern of CUTS) {
    const before = pattern.exec(part);
    if (before) return before[0].length;
  }
  return LONGEST_PART;
}

export class LineSplitter {
  /** Of the line being read. */
  number = 1;
  private pending = "";
  private column = 1;
  private afterCarriageReturn = false;

  /** `readAhead` is offered the rest of the text at the start of each line, and what it reads is not split. */
  constructor(
    private readonly take: (line: Line) => void,
    private readonly readAhead: (text: string, start: number) => Passage | undefined,
  ) {}

  get isAtLineStart(): boolean {
    return this.pending === "" && this.column === 1 && !this.afterCarriageReturn;
  }

  /** Counts lines that were read by other means. */
  passOver(lines: number): void {
    this.number += lines;
  }

  push(text: string): void {
    if (text === "") return;
    const lineBreak = /\r\n?|[\n\u0085\u2028\u2029]/g;
    let start = this.afterCarriageReturn && text[0] === "\n" ? 1 : 0;
    while (true) {
      const passage = this.pending === "" && this.column === 1 ? this.readAhead(text, start) : undefined;
      if (passage) {
        this.passOver(passage.lines);
        start = passage.end;
        continue;
      }
      lineBreak.lastIndex = start;
      const found = lineBreak.exec(text);
      if (!found) break;
      this.append(text.slice(start, found.index));
      this.finishLine(found[0][0]);
      start = lineBreak.lastIndex;
    }
    this.append(text.slice(start));
    this.afterCarriageReturn = text.endsWith("\r");
  }

  end(): void {
    if (this.pending !== "") this.finishLine("");
  }

  private append(text: string): void {
    this.pending += text;
    while (this.pending.length > LONGEST_PART) {
      const cut = cutOf(this.pending);
      this.take({ text: this.pending.slice(0, cut), number: this.number, column: this.column, ending: null });
      this.pending = this.pending.slice(cut);
      this.column += cut;
    }
  }

  private finishLine(ending: string): void {
    this.take({ text: this.pending, number: this.number, column: this.column, ending });
    this.pending = "";
    this.number++;
    this.column = 1;
  }
}
