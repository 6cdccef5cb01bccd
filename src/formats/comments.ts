// Blanks out comments, once, for the readers of every format: #, //, /* */ and <!-- -->.
// A comment becomes spaces, so that every other character keeps its column.
//
// The rule: a marker opens a comment, unless it touches a word of a title. Text on a line is a title when it is not
// a puzzle's own. Where a marker could be taken both ways and a puzzle depends on it, a warning says which way it went.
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
/** What a comment to the end of the line must not swallow: a puzzle, or the opening of a comment around one. */
const WORTH_KEEPING = new RegExp(String.raw`${PUZZLE_START}|(?<= )/\*|(?<= )<!--`, "gi");

interface Marker {
  readonly opener: string;
  readonly spot: Spot;
}

interface Comment extends Marker {
  /** Its marker could have been meant as part of a title, and no warning has said so yet. */
  isInDoubt: boolean;
}

/** The last index in a line of what a comment must not swallow, and of each closer. */
interface Lookout {
  readonly worthKeeping: number;
  readonly closers: Record<string, number>;
}

function hiddenPuzzle(opener: string): ErrorInfo {
  const hint = `If it is part of a title, put the title in quotes or drop the ${opener}. If not, start a line with "${opener} ".`;
  return errorInfo("unclear-comment", `this ${opener} is read as a comment, which hides a puzzle`, hint);
}

function keptPuzzle(opener: string): ErrorInfo {
  const message = `this ${opener} is read as part of a title, so the puzzle after it is read too`;
  return errorInfo("unclear-comment", message, `To hide the puzzle, move it to a line that starts with "${opener} ".`);
}

function closerAfterTitle(opener: string): ErrorInfo {
  const message = `this ${CLOSERS[opener]} ends no comment, since the ${opener} before it is read as part of a title`;
  return errorInfo("unclear-comment", message, `To open a comment, put a space before the ${opener}.`);
}

function closerAfterNesting(opener: string): ErrorInfo {
  const message = `this ${CLOSERS[opener]} ends no comment, since comments do not nest`;
  return errorInfo("bad-syntax", message, "Remove the inner comment's markers.");
}

function lookOut({ text, line }: FoldedLine): Lookout {
  const worthKeeping = line.ending === null ? text.length : ([...text.matchAll(WORTH_KEEPING)].at(-1)?.index ?? -1);
  return { worthKeeping, closers: { "*/": text.lastIndexOf("*/"), "-->": text.lastIndexOf("-->") } };
}

export class CommentFilter {
  private open?: Comment;
  /** What stands on this line since its start, or since the last of a puzzle's own text. */
  private lead: "nothing" | "punctuation" | "title" = "nothing";
  private followsPuzzle = false;
  private isInLink = false;
  /** A marker on this line that was read as part of a title, and earns a warning if a puzzle follows it. */
  private doubtful?: Marker;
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
    this.doubtful = undefined;
    if (this.open && CLOSERS[this.open.opener] === LINE_END) this.open = undefined;
  }

  private blankComment(comment: Comment, text: string, from: number): string {
    const { opener } = comment;
    const closer = CLOSERS[opener];
    const found = text.indexOf(closer, from);
    const hidden = text.slice(from, found < 0 ? undefined : found);
    if (closer !== LINE_END && hidden.includes(opener)) this.strayClosers.set(closer, closerAfterNesting(opener));
    if (comment.isInDoubt && ANY_PUZZLE.test(hidden)) {
      comment.isInDoubt = false;
      this.reporter.report(hiddenPuzzle(opener), comment.spot);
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
      if (this.lead === "nothing") this.meetPuzzleText();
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
    if (isInTitle && touchesWord && mayHidePuzzle) {
      if (closer !== LINE_END) this.strayClosers.set(closer, closerAfterTitle(opener));
      else if (this.mayBeMeantAsComment(text, index)) this.doubtful ??= { opener, spot: spotIn(folded, index) };
      return false;
    }
    this.open = { opener, spot: spotIn(folded, index), isInDoubt: isInTitle || isTitleWord };
    return true;
  }

  /** A number's sign is not, nor is a part of a link, nor the end of a word such as C# in a line's first title. */
  private mayBeMeantAsComment(text: string, index: number): boolean {
    this.isInLink ||= text.startsWith("://", index - 1);
    const endsFirstTitle = !this.followsPuzzle && text[index] === "#" && text[index - 1] !== " ";
    return !this.isInLink && !endsFirstTitle && !/^# ?\d/.test(text.slice(index, index + 3));
  }

  private meetPuzzleText(): void {
    if (this.doubtful) this.reporter.report(keptPuzzle(this.doubtful.opener), this.doubtful.spot);
    this.doubtful = undefined;
    this.followsPuzzle = true;
  }

  private reportIfStray(closer: string, spot: Spot): boolean {
    const stray = this.strayClosers.get(closer);
    if (stray) this.reporter.report(stray, spot);
    return this.strayClosers.delete(closer);
  }
}
