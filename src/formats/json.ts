// The JSON format: a puzzle is an object; many are an array or one a line.
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { type ErrorInfo, errorInfo } from "../common/error.js";
import { quoted } from "../common/wording.js";
import type { Board } from "../puzzle/board.js";
import { buildBoard, type Path, toPuzzle } from "../puzzle/puzzle.js";
import { JSON_VERSION, scanJson } from "./fast-json.js";
import { type FoldedLine, spotIn } from "./fold.js";
import type { Spot } from "./problem.js";
import type { FormatReader, Reporter } from "./reporter.js";
import { printableJson } from "./titles.js";

/** Room for the fullest puzzle of the largest size, indented. */
const LONGEST_OBJECT = 16_000_000;
/** The same without its spaces. A tree, which is built to place an error, takes a hundred times its text's memory. */
const LONGEST_PARSED_AS_TREE = 1_100_000;
const TOO_LONG = "this is longer than any puzzle";
const DEEPEST_NESTING = 16;
const SYNTAX_HINT = "Check the quotes, commas and brackets here.";

export function printJson(board: Board): string {
  const print = board.title ? printableJson : JSON.stringify;
  return `${print({ version: JSON_VERSION, ...toPuzzle(board) })}\n`;
}

/** The node at a path, or its nearest ancestor that exists. */
function nodeNear(root: Node, path: Path): Node {
  return findNodeAtLocation(root, path) ?? nodeNear(root, path.slice(0, -1));
}

function reportRepeats(node: Node, report: (found: ErrorInfo, offset: number) => void): void {
  if (node.type !== "object") return;
  const names = new Set<string>();
  for (const [key, value] of (node.children ?? []).map((property) => property.children ?? [])) {
    if (names.has(key.value))
      report(errorInfo("repeated-field", `${quoted(key.value)} is given twice`, "Keep one."), key.offset);
    names.add(key.value);
    reportRepeats(value, report);
  }
}

function lengthWithoutSpaces(text: string): number {
  let length = 0;
  for (let at = 0; at < text.length; at++) if (text[at] !== " ") length++;
  return length;
}

function readObject(text: string, report: (found: ErrorInfo, offset: number) => void): Board | undefined {
  if (lengthWithoutSpaces(text) > LONGEST_PARSED_AS_TREE) {
    report(errorInfo("bad-syntax", `${TOO_LONG}, and has an error`, "Remove its repeated cells to learn which."), 0);
    return undefined;
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, disallowComments: true });
  if (!root || errors.length > 0) {
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    report(errorInfo("bad-syntax", `this is not JSON: ${cause}`, SYNTAX_HINT), errors[0].offset);
    return undefined;
  }
  const value = getNodeValue(root);
  if ((value.version ?? JSON_VERSION) !== JSON_VERSION) {
    const found = errorInfo(
      "unknown-version",
      `this doublemaze reads version ${JSON_VERSION} of the JSON format only`,
      typeof value.version === "number" ? "Upgrade doublemaze." : "Write the version as a number.",
    );
    report(found, nodeNear(root, ["version"]).offset);
    return undefined;
  }
  reportRepeats(root, report);
  return buildBoard(value, (found, path) => {
    const node = nodeNear(root, path);
    report(found, (found.code === "unknown-field" ? (node.parent ?? node) : node).offset);
  });
}

/** Cuts the input into top-level objects as it arrives, so that an array of any length streams. */
export class JsonReader implements FormatReader {
  private text = "";
  /** Where each line's share of `text` starts, in `text` and in the line. */
  private parts: { offset: number; folded: FoldedLine; index: number }[] = [];
  private depth = 0;
  private quoting: "no" | "yes" | "escape" = "no";
  private openArray?: Spot;
  private hasGivenUp = false;

  constructor(private readonly reporter: Reporter) {}

  get isBetweenPuzzles(): boolean {
    return this.depth === 0 && !this.openArray && !this.hasGivenUp;
  }

  read(folded: FoldedLine): void {
    if (this.hasGivenUp) return;
    const { line, text } = folded;
    if (this.depth === 0 && !this.openArray && !/^ *(\[ *(\] *)?)?$|[{}]|" *:|\d *, *\d/.test(text)) {
      this.reporter.skipText({ line, index: 0 });
      return;
    }
    this.reporter.refuseBadBytes(folded, 0, text.length);
    let start = 0;
    for (let index = 0; index < text.length && !this.hasGivenUp; index++) {
      const scanned = this.depth === 0 && text[index] === "{" && scanJson(text, index);
      if (scanned) {
        this.reporter.endPuzzle(scanned.board);
        index = scanned.end - 1;
      } else if (this.depth === 0) {
        start = index;
        this.readBetweenObjects(text[index], spotIn(folded, index));
      } else if (this.closesObject(text[index])) {
        this.keep(folded, start, index + 1);
        this.endObject();
      } else if (this.depth > DEEPEST_NESTING)
        this.giveUp("this is nested deeper than any puzzle", spotIn(folded, index));
    }
    if (this.depth > 0 && !this.hasGivenUp) this.keep(folded, start, text.length);
  }

  end(): void {
    if (this.hasGivenUp) return;
    if (this.depth > 0) this.endObject();
    else if (this.openArray) this.giveUp("this array is never closed", this.openArray);
  }

  private readBetweenObjects(character: string, spot: Spot): void {
    if (character === "{") this.depth = 1;
    else if (character === "[" && !this.openArray) this.openArray = spot;
    else if (character === "]" && this.openArray) this.openArray = undefined;
    else if (character !== " " && character !== ",")
      this.giveUp(`a puzzle starts with {, not ${quoted(character)}`, spot);
  }

  private closesObject(character: string): boolean {
    if (this.quoting === "escape") this.quoting = "yes";
    else if (character === '"') this.quoting = this.quoting === "yes" ? "no" : "yes";
    else if (this.quoting === "yes") this.quoting = character === "\\" ? "escape" : "yes";
    else if (character === "{" || character === "[") this.depth++;
    else if (character === "}" || character === "]") this.depth--;
    return this.depth === 0;
  }

  private keep(folded: FoldedLine, from: number, to: number): void {
    if (from === to) return;
    this.parts.push({ offset: this.text.length, folded, index: from });
    this.text += folded.text.slice(from, to) + (folded.line.ending === null ? "" : " ");
    // Each line's record takes memory too, so a line counts as 20 characters more than its text.
    if (this.text.length + 20 * this.parts.length > LONGEST_OBJECT) this.giveUp(TOO_LONG, this.spotAt(0));
  }

  private spotAt(offset: number): Spot {
    let low = 0;
    for (let step = 1 << 20; step > 0; step >>= 1) if (this.parts[low + step]?.offset <= offset) low += step;
    const part = this.parts[low];
    return spotIn(part.folded, Math.min(part.folded.text.length, part.index + offset - part.offset));
  }

  private endObject(): void {
    if (this.hasGivenUp) return;
    const report = (found: ErrorInfo, offset: number): void => this.reporter.report(found, this.spotAt(offset));
    this.reporter.endPuzzle(scanJson(this.text, 0)?.board ?? readObject(this.text, report));
    this.text = "";
    this.parts = [];
  }

  private giveUp(message: string, spot: Spot): void {
    this.hasGivenUp = true;
    this.reporter.report(errorInfo("bad-syntax", message, SYNTAX_HINT), spot);
  }
}
