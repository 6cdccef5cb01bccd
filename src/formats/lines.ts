// Text to lines, a chunk at a time. A very long line comes in parts, so memory stays bounded.

export interface Line {
  readonly text: string;
  readonly number: number;
  /** The column of the text's first character: past 1 in the later parts of a long line. */
  readonly column: number;
  /** The first character of the line break; empty at the end of the input; null if the line goes on. */
  readonly ending: string | null;
}

const LONGEST_PART = 32_768;

/** A place to cut that splits no number and no field's name, wherever the text has one. */
function cutOf(text: string): number {
  const near = LONGEST_PART - 256;
  const window = text.slice(near, LONGEST_PART);
  const gap = /[\d,;:)\]]\s/.exec(window) ?? /[;,\s]/.exec(window);
  return gap ? near + gap.index + 1 : text.lastIndexOf(" ", near) + 1 || LONGEST_PART;
}

export class LineSplitter {
  private pending = "";
  private number = 1;
  private column = 1;
  private afterCarriageReturn = false;

  constructor(private readonly take: (line: Line) => void) {}

  get isAtLineStart(): boolean {
    return this.pending === "" && this.column === 1 && !this.afterCarriageReturn;
  }

  /** Counts lines that were read by other means. */
  skip(lines: number): void {
    this.number += lines;
  }

  push(text: string): void {
    if (text === "") return;
    const lineBreak = /\r\n?|[\n\u0085\u2028\u2029]/g;
    let start = this.afterCarriageReturn && text[0] === "\n" ? 1 : 0;
    lineBreak.lastIndex = start;
    for (let found = lineBreak.exec(text); found; found = lineBreak.exec(text)) {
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
