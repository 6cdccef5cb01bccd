// Reads the codes in a text, each with the title that stands before it.
import { DoublemazeError, errorInfo } from "../common/error.js";
import { type Board, withTitle } from "../puzzle/board.js";
import { COPY_AGAIN, codesIn, decode } from "./code.js";
import { type FoldedLine, spotIn } from "./fold.js";
import type { FormatReader, Reporter } from "./reporter.js";
import { titleIn } from "./titles.js";

/** A line of only brackets and commas belongs to a list of codes, so it is not noted as skipped text. */
const LIST_PUNCTUATION = /^[ [\],]*$/;
/** What is left of a code or of another format must not pass for a title. */
const REMAINS = /[\w-]{24}|\.\d+\.[\w-]{4}|dm\d+\.\d|\d,\d/;

/** A stretch of the line as it was written, before folding, but without its comments. */
function writtenBetween(folded: FoldedLine, from: number, to: number): string {
  const written = (start: number, end: number): string =>
    folded.line.text.slice(start === 0 ? 0 : spotIn(folded, start).index, spotIn(folded, end).index);
  let text = "";
  let start = from;
  // The shortest comment leaves four spaces.
  for (const { index, 0: spaces } of folded.text.slice(from, to).matchAll(/ {4,}/g)) {
    text += `${written(start, from + index)} `;
    start = from + index + spaces.length;
  }
  return from === to ? "" : text + written(start, to);
}

export class CodeReader implements FormatReader {
  readonly isBetweenPuzzles = true;
  /** Of a long line that comes in parts: the text since its last code, and whether it has had one. */
  private lead = "";
  private followsCode = false;

  constructor(private readonly reporter: Reporter) {}

  read(folded: FoldedLine): void {
    const { line, text } = folded;
    let end = 0;
    for (const match of codesIn(text)) {
      const title = titleIn(this.lead + writtenBetween(folded, end, match.index), this.followsCode);
      if (title || !this.followsCode) this.reporter.refuseBadBytes(folded, end, match.index);
      const board = this.decodeOrReport(match, folded);
      this.reporter.endPuzzle(board && withTitle(board, title));
      end = match.index + match[0].length;
      this.lead = "";
      this.followsCode = true;
    }
    if (end === 0 && !LIST_PUNCTUATION.test(text)) this.passText(folded);
    this.lead = line.ending === null ? writtenBetween(folded, end, text.length) : "";
    this.followsCode &&= line.ending === null;
  }

  end(): void {}

  private decodeOrReport(match: RegExpExecArray, folded: FoldedLine): Board | undefined {
    try {
      return decode(match);
    } catch (error) {
      if (!(error instanceof DoublemazeError)) throw error;
      this.reporter.report(errorInfo(error.code, error.message, error.hint), spotIn(folded, match.index));
      return undefined;
    }
  }

  private passText(folded: FoldedLine): void {
    const remains = folded.text.search(REMAINS);
    if (remains < 0) this.reporter.skipText({ line: folded.line, index: 0 });
    else this.reporter.report(errorInfo("bad-syntax", "this is not a level code", COPY_AGAIN), spotIn(folded, remains));
  }
}
