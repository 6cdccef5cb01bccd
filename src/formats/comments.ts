// Blanks out comments, once, for the readers of every format: #, //, /* */ and <!-- -->.
// A comment becomes spaces, so that every other character keeps its column.
import { fault } from "../common/error.js";
import type { Findings } from "./findings.js";
import { type FoldedLine, spotIn } from "./fold.js";
import type { Spot } from "./problem.js";

const ANY_MARKER = /[#/]|<!--|-->/;
/** These hold a marker and are no comment. They come first in TOKEN, so that they are passed over whole. */
const NOT_COMMENTS = [
  // A link, unless what looks like its scheme is the name of a field, as in "hole://".
  /(?<!(?:size|left|right|maze|hole|wall|ball|flag)s?):\/\/(?<=[a-z]:\/\/)\S*/,
  // The end of a link to the game.
  /#level=(?=dm)/,
  // A title that numbers a code, as in "Level #3: dm1.6.QBE".
  /#(?<=^ *[a-z][a-z ]{0,40}#)\d+\b(?=[^#/]{0,80}dm\d+\.\d)/,
  // A pattern of file names, as in "tests/*.inp".
  /\/\*\.\w(?<=\w\/\*\.\w)/,
];
const TOKEN = new RegExp(`${NOT_COMMENTS.map(({ source }) => source).join("|")}|(#|//|/\\*|<!--)|(\\*/|-->)`, "gi");
const LINE_END = "\n";
const CLOSERS: Record<string, string> = { "#": LINE_END, "//": LINE_END, "/*": "*/", "<!--": "-->" };

export class CommentFilter {
  private open?: { readonly opener: string; readonly spot: Spot };
  /** The end that a writer who nested two comments still means to give. */
  private owedCloser?: string;

  constructor(private readonly findings: Findings) {}

  get isInComment(): boolean {
    return this.open !== undefined;
  }

  filter(folded: FoldedLine): FoldedLine {
    if (!this.open && !ANY_MARKER.test(folded.text)) return folded;
    let text = "";
    while (text.length < folded.text.length)
      text += this.open
        ? this.blankRest(folded.text, text.length, this.open.opener)
        : this.keepUpToComment(folded, text.length);
    if (this.open && CLOSERS[this.open.opener] === LINE_END && folded.line.ending !== null) this.open = undefined;
    return { ...folded, text };
  }

  /** False, with the fault reported, if a comment has swallowed the rest of the input. */
  end(): boolean {
    const closer = this.open && CLOSERS[this.open.opener];
    if (!this.open || closer === LINE_END) return true;
    this.findings.report(fault("bad-syntax", "this comment has no end", `Close it with ${closer}.`), this.open.spot);
    return false;
  }

  private blankRest(text: string, from: number, opener: string): string {
    const closer = CLOSERS[opener];
    const found = text.indexOf(closer, from);
    if (closer !== LINE_END && text.slice(from, found < 0 ? undefined : found).includes(opener))
      this.owedCloser = closer;
    if (found >= 0) this.open = undefined;
    return " ".repeat((found < 0 ? text.length : found + closer.length) - from);
  }

  private keepUpToComment(folded: FoldedLine, from: number): string {
    const { text } = folded;
    TOKEN.lastIndex = from;
    for (let found = TOKEN.exec(text); found; found = TOKEN.exec(text)) {
      const { 1: opener, 2: closer, index } = found;
      if (opener) {
        this.open = { opener, spot: spotIn(folded, index) };
        return text.slice(from, index) + " ".repeat(opener.length);
      }
      if (!closer || closer !== this.owedCloser) continue;
      this.owedCloser = undefined;
      const message = `this ${closer} ends no comment, since comments do not nest`;
      this.findings.report(fault("bad-syntax", message, "Remove the inner comment's marks."), spotIn(folded, index));
      return text.slice(from, index) + " ".repeat(closer.length);
    }
    return text.slice(from);
  }
}
