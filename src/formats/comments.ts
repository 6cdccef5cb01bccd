// Blanks out comments, once, for the readers of every format: #, //, /* */ and <!-- -->.
// A comment becomes spaces, so that every other character keeps its column.
//
// The rule: a marker opens a comment, unless it touches a word of a title. Text on a line is a title when it is not
// a puzzle's own. Where a marker could be taken both ways and a puzzle depends on it, the input is refused.
import { type ErrorInfo, errorInfo } from "../common/error.js";
import { CODE_PATTERN, codeStart } from "./code.js";
import { type FoldedLine, spotIn } from "./fold.js";
import { FIELD_PATTERN } from "./judge/field-names.js";
import type { Spot } from "./problem.js";
import type { Reporter } from "./reporter.js";

const LINE_END = "\n";
const CLOSERS: Record<string, string> = { "#": LINE_END, "//": LINE_END, "/*": "*/", "<!--": "-->" };
const ANY_MARKER = /[#/]|<!--|-->/;
const JSON_FIELD = String.raw`"\w+" *:(?: *"(?:[^"\\]|\\.)*")?`;
/** A puzzle's own text. A title before it ends there. */
const PUZZLE_TEXT = String.raw`(?<code>(?:#level=)?${CODE_PATTERN})|${JSON_FIELD}|(?<judge>${FIELD_PATTERN}|\d,\d)`;
const TOKEN = new RegExp(String.raw`${PUZZLE_TEXT}|(?<opener>#|//|/\*|<!--)|(?<closer>\*/|-->)`, "gi");
/** Numbers and punctuation stand between a puzzle's fields too, so they alone make no title. */
const TITLE_CHARACTER = /[^\d ,;:=()[\]{}"]/;
/** "#2" and "/*.inp" look like words of a title, whatever stands before them. */
const TITLE_WORD = /^(?:#\d|\/\*\.\w)/;
const PUZZLE_START = String.raw`${CODE_PATTERN}|"size" *:|\bsize[^a-z\d]*(?:\d+[^a-z\d]*)?(?:$|left|right)`;
const ANY_PUZZLE = new RegExp(PUZZLE_START, "i");
const ANY_CODE = new RegExp(CODE_PATTERN, "gi");
/** The word "size" alone is no puzzle. */
const CLEAR_PUZZLE = new RegExp(`(?=${PUZZLE_START})(?:${CODE_PATTERN}|${JSON_FIELD}|${FIELD_PATTERN})`, "gi");
/** What a comment to the end of the line must not swallow: a puzzle, or the opening of a comment around one. */
const WORTH_KEEPING = new RegExp(String.raw`${PUZZLE_START}|(?<= )/\*|(?<= )<!--`, "gi");

interface Comment {
  readonly opener: string;
  readonly spot: Spot;
  /** Its marker could be part of a title, so it may hide no puzzle. */
  mayBeTitle: boolean;
}

/** The last index in a line of what a comment must not swallow, and of each closer. */
interface Lookout {
  readonly worthKeeping: number;
  readonly closers: Record<string, number>;
  /** The same for a pattern that few lines are asked about. */
  of(pattern: RegExp): number;
}

function unclear(opener: string, touchesTitle: boolean): ErrorInfo {
  const hint = touchesTitle
    ? `To hide the puzzle, move it to a line that starts with "${opener} ". To keep it, drop the ${opener}.`
    : `If it is part of a title, put the title in quotes or drop the ${opener}. If not, start a line with "${opener} ".`;
  return errorInfo("unclear-comment", `this ${opener} could be a comment or a title, and a puzzle depends on it`, hint);
}

function closerAfterTitle(opener: string): ErrorInfo {
  const message = `this ${CLOSERS[opener]} ends no comment, since the ${opener} before it could be part of a title`;
  return errorInfo("unclear-comment", message, `To open a comment, put a space before the ${opener}.`);
}

function closerAfterNesting(opener: string): ErrorInfo {
  const message = `this ${CLOSERS[opener]} ends no comment, since comments do not nest`;
  return errorInfo("bad-syntax", message, "Remove the inner comment's markers.");
}

function lookOut({ text, line }: FoldedLine): Lookout {
  const known = new Map<RegExp, number>();
  const of = (pattern: RegExp): number => {
    const last = known.get(pattern) ?? (line.ending === null ? text.length : [...text.matchAll(pattern)].at(-1)?.index);
    known.set(pattern, last ?? -1);
    return last ?? -1;
  };
  return {
    worthKeeping: of(WORTH_KEEPING),
    closers: { "*/": text.lastIndexOf("*/"), "-->": text.lastIndexOf("-->") },
    of,
  };
}

export class CommentFilter {
  private open?: Comment;
  /** What stands on this line since its start, or since the last of a puzzle's own text. */
  private lead: "nothing" | "punctuation" | "title" = "nothing";
  private followsPuzzle = false;
  private isInLink = false;
  /** There "Hole:" and "Size: 6" are words of a title. */
  private isAmongCodes = false;
  /** By closer: what to say if one turns up for an opener that opened nothing. */
  private readonly strayClosers = new Map<string, ErrorInfo>();

  constructor(private readonly reporter: Reporter) {}

  get isInComment(): boolean {
    return this.open !== undefined;
  }

  filter(folded: FoldedLine): FoldedLine {
    const endsLine = folded.line.ending !== null;
    let filtered = folded;
    if (this.open || !endsLine || ANY_MARKER.test(folded.text)) {
      const last = lookOut(folded);
      let text = "";
      while (text.length < folded.text.length)
        text += this.open
          ? this.blankComment(this.open, folded.text, text.length)
          : this.keepUpToComment(folded, text.length, last);
      filtered = { ...folded, text };
    }
    this.isAmongCodes ||= codeStart(filtered.text) >= 0;
    if (endsLine) this.endLine();
    return filtered;
  }

  /** False, with the error reported, if a comment has swallowed the rest of the input. */
  end(): boolean {
    const closer = this.open && CLOSERS[this.open.opener];
    if (!this.open || closer === LINE_END) return true;
    this.reporter.report(
      errorInfo("bad-syntax", "this comment has no end", `Close it with ${closer}.`),
      this.open.spot,
    );
    return false;
  }

  private endLine(): void {
    this.lead = "nothing";
    this.followsPuzzle = this.isInLink = false;
    if (this.open && CLOSERS[this.open.opener] === LINE_END) this.open = undefined;
  }

  private blankComment(comment: Comment, text: string, from: number): string {
    const { opener } = comment;
    const closer = CLOSERS[opener];
    const found = text.indexOf(closer, from);
    const hidden = text.slice(from, found < 0 ? undefined : found);
    if (closer !== LINE_END && hidden.includes(opener)) this.strayClosers.set(closer, closerAfterNesting(opener));
    if (comment.mayBeTitle && ANY_PUZZLE.test(hidden)) {
      comment.mayBeTitle = false;
      this.reporter.report(unclear(opener, false), comment.spot);
    }
    if (found >= 0) this.open = undefined;
    return " ".repeat(hidden.length + (found < 0 ? 0 : closer.length));
  }

  private keepUpToComment(folded: FoldedLine, from: number, last: Lookout): string {
    const { text } = folded;
    let end = from;
    TOKEN.lastIndex = from;
    for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
      const { index, 0: written, groups: { code, judge, opener, closer } = {} } = token;
      this.extendLead(text.slice(end, index));
      end = index + written.length;
      const isBlanked = opener
        ? this.tryToOpen(opener, folded, index, last)
        : closer && this.reportIfStray(closer, spotIn(folded, index));
      if (isBlanked) return text.slice(from, index) + " ".repeat(written.length);
      this.isAmongCodes ||= code !== undefined;
      this.lead = opener || closer || (judge && this.isAmongCodes) ? "title" : "nothing";
      this.followsPuzzle ||= this.lead === "nothing";
    }
    this.extendLead(text.slice(end));
    return text.slice(from);
  }

  private extendLead(text: string): void {
    this.isInLink &&= !text.includes(" ");
    if (TITLE_CHARACTER.test(text)) this.lead = "title";
    else if (this.lead === "nothing" && text.trim() !== "") this.lead = "punctuation";
  }

  /** False if the marker is part of a title. */
  private tryToOpen(opener: string, folded: FoldedLine, index: number, last: Lookout): boolean {
    const { text } = folded;
    const closer = CLOSERS[opener];
    const ahead = text.slice(index, index + 4);
    const isTitleWord = TITLE_WORD.test(ahead);
    const isInTitle = this.lead === "title" || (isTitleWord && this.lead === "punctuation");
    const touchesWord = (index > 0 && text[index - 1] !== " ") || /^#(?:\S| \d)/.test(ahead);
    // Where no puzzle can depend on it, a comment is the kinder reading: it may hide what a title cannot hold.
    const mayHidePuzzle =
      index < last.worthKeeping || (closer !== LINE_END && last.closers[closer] < index + opener.length);
    const spot = spotIn(folded, index);
    if (isInTitle && touchesWord && mayHidePuzzle) {
      if (closer !== LINE_END) this.strayClosers.set(closer, closerAfterTitle(opener));
      else if (this.mayBeMeantAsComment(text, index) && index < last.of(this.isAmongCodes ? ANY_CODE : CLEAR_PUZZLE))
        this.reporter.report(unclear(opener, true), spot);
      return false;
    }
    this.open = { opener, spot, mayBeTitle: isInTitle || isTitleWord };
    return true;
  }

  /** A number's sign is not, nor is a part of a link, nor the end of a word such as C# in a line's first title. */
  private mayBeMeantAsComment(text: string, index: number): boolean {
    this.isInLink ||= text.startsWith("://", index - 1);
    const endsFirstTitle = !this.followsPuzzle && text[index] === "#" && text[index - 1] !== " ";
    return !this.isInLink && !endsFirstTitle && !/^# ?\d/.test(text.slice(index, index + 3));
  }

  private reportIfStray(closer: string, spot: Spot): boolean {
    const stray = this.strayClosers.get(closer);
    if (stray) this.reporter.report(stray, spot);
    return this.strayClosers.delete(closer);
  }
}
