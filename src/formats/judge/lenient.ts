// The lenient reader of the judge's format. It takes any layout that has one meaning, and guesses at none.

import { type ErrorInfo, errorInfo } from "../../common/error.js";
import { quoted } from "../../common/wording.js";
import { unknownField } from "../../puzzle/checks.js";
import { type FoldedLine, spotIn } from "../fold.js";
import type { Passage } from "../lines.js";
import type { Spot } from "../problem.js";
import type { FormatReader, Reporter } from "../reporter.js";
import { LINES_PER_PUZZLE, scanJudge } from "./fast-judge.js";
import { FIELDS, type Name, nameAt, proseLength } from "./field-names.js";
import { OpenPuzzle } from "./open-puzzle.js";

const SEPARATORS = ";|()[]{}<>:=\"'`*/";
/** Between pairs these signs might mean a range of cells, so they are allowed only where a line starts or ends. */
const BULLETS = /[-.+ ]+/y;
const BAD_NUMBER = /(?:-\d+(?:\.\d+)?|\d*\.\d+|\d{10,}|\d+e[-+]?\d+)/iy;
const WORD = /[\p{L}_][\p{L}\d_-]*( maze)?|[^ ,]+/iuy;
const LARGEST_NUMBER = 999_999_999;
const PAIR_HINT = "Write each cell as column,row with a comma, like 3,5.";

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? "";
}

function isDigit(text: string, index: number): boolean {
  return index < text.length && (text.charCodeAt(index) ^ 48) < 10;
}

export class JudgeReader implements FormatReader {
  private puzzle?: OpenPuzzle;
  /** The first number of a pair. Its value is NaN if it was refused. */
  private half?: { value: number; spot: Spot; comma?: "tight" | "spaced" };
  /** Nothing of a puzzle has been read on this line yet. */
  private isLineBare = true;
  private lastContent?: FoldedLine;

  constructor(private readonly reporter: Reporter) {}

  get isBetweenPuzzles(): boolean {
    return !this.puzzle && !this.half;
  }

  readAhead(text: string, start: number): Passage | undefined {
    const found = this.isBetweenPuzzles ? scanJudge(text, start) : undefined;
    if (!found) return undefined;
    this.reporter.endPuzzle(found.board);
    return { end: found.end, lines: LINES_PER_PUZZLE };
  }

  read(folded: FoldedLine): void {
    this.readContent(folded);
    if (folded.line.ending === null) return;
    this.isLineBare = true;
    // Ending a puzzle as early as can be is what lets its answer appear at once.
    if (!this.half && this.puzzle?.isWhole) this.endPuzzle();
  }

  end(): void {
    this.dropHalf();
    const last = this.lastContent;
    this.endPuzzle(last && spotIn(last, last.text.trimEnd().length));
  }

  private readContent(folded: FoldedLine): void {
    const { text } = folded;
    const first = text.search(/[^ ]/);
    if (first < 0) return;
    let index = this.mayBeProse(text) ? proseLength(text) : 0;
    if (index > first) {
      this.reporter.skipText(spotIn(folded, first));
      if (this.puzzle) this.puzzle.field = undefined;
    }
    if (index < text.length) this.lastContent = folded;
    while (index < text.length) index = this.readToken(folded, index);
  }

  private mayBeProse(text: string): boolean {
    if (!this.isLineBare || this.half) return false;
    // Bare numbers after an open list are more likely its broken end than a count.
    return !this.puzzle || (this.puzzle.hasEssentials && !(this.puzzle.isInList && /^\P{L}*\d\P{L}*$/u.test(text)));
  }

  /** Returns the index after the token. */
  private readToken(folded: FoldedLine, index: number): number {
    const { text } = folded;
    const character = text[index];
    if (character === " ") return index + 1;
    if (character === ",") {
      if (this.half && !this.half.comma) this.half.comma = text[index + 1] === " " ? "spaced" : "tight";
      else this.dropHalf();
      return index + 1;
    }
    if (isDigit(text, index)) return this.readNumber(folded, index);
    const isSeparator = SEPARATORS.includes(character);
    const name = !isSeparator && nameAt(text, index);
    if (!name && !isSeparator) {
      const badNumber = matchAt(BAD_NUMBER, text, index);
      if (badNumber) return this.refuseNumber(badNumber, folded, index);
      const bullets = matchAt(BULLETS, text, index).length;
      if (!bullets || (!this.isLineBare && index + bullets < text.length)) return this.refuseWord(folded, index);
    }
    this.dropHalf();
    if (!name) return index + 1;
    this.readName(name[0], spotIn(folded, index));
    return index + name[1];
  }

  private readNumber(folded: FoldedLine, index: number): number {
    const { text } = folded;
    let value = 0;
    let end = index;
    while (isDigit(text, end)) value = value * 10 + text.charCodeAt(end++) - 48;
    const badNumber =
      (value > LARGEST_NUMBER || text[end] === "." || text[end] === "e") && matchAt(BAD_NUMBER, text, index);
    if (badNumber) return this.refuseNumber(badNumber, folded, index);
    // In "5, 2,3" the tighter comma makes 2,3 the pair, which leaves the 5 to be reported as half of one.
    if (this.half?.comma === "spaced" && /^,\d/.test(text.slice(end, end + 2))) this.dropHalf();
    this.takeNumber(value, spotIn(folded, index));
    return end;
  }

  private takeNumber(value: number, spot: Spot): void {
    const { half, puzzle } = this;
    this.isLineBare = false;
    if (puzzle?.field === "size") puzzle.setSize(value, spot);
    else if (half?.comma) {
      this.half = undefined;
      if (Number.isNaN(half.value + value)) return;
      if (puzzle?.field) puzzle.addPair([half.value, value], half.spot);
      else
        this.report(
          errorInfo(
            "unexpected-text",
            `${half.value},${value} belongs to no field`,
            "Name its field, or comment it out with #.",
          ),
          half.spot,
        );
    } else {
      this.dropHalf();
      this.half = { value, spot };
    }
  }

  private readName(name: Name, spot: Spot): void {
    this.isLineBare = false;
    if (name === "maze") return;
    const isMaze = name === "left" || name === "right";
    if (name === "size" || (isMaze && this.puzzle?.hasEssentials)) this.endPuzzle();
    if (!this.puzzle && name !== "size" && !isMaze && this.reporter.count > 0) {
      const hint = "Give each field once, and start a new puzzle with its SIZE.";
      this.report(errorInfo("repeated-field", `${name} comes after the puzzle before it is complete`, hint), spot);
      return;
    }
    if (!this.puzzle) {
      this.puzzle = new OpenPuzzle(this.reporter, spot);
      if (name !== "size")
        this.report(
          errorInfo("missing-field", "SIZE is missing", "Start the puzzle with a line such as SIZE: 6."),
          spot,
        );
    }
    if (isMaze) this.puzzle.openMaze(name, spot);
    else if (name !== "size") this.puzzle.openField(name, spot);
  }

  private refuseNumber(written: string, folded: FoldedLine, index: number): number {
    const spot = spotIn(folded, index);
    const isSize = this.puzzle?.field === "size";
    if (isSize && /^\d+$/.test(written)) this.takeNumber(Number(written), spot);
    else {
      let kind = written.startsWith("-") ? "negative" : "not a plain whole number";
      if (/^\d+$/.test(written)) kind = "far too large";
      this.report(
        errorInfo(
          "bad-number",
          `${quoted(written)} is ${kind}`,
          isSize ? "Write it as SIZE: 6." : `Numbers are whole and start at 1. ${PAIR_HINT}`,
        ),
        spot,
      );
      this.takeNumber(Number.NaN, spot);
    }
    return index + written.length;
  }

  private refuseWord(folded: FoldedLine, index: number): number {
    const word = matchAt(WORD, folded.text, index);
    const spot = spotIn(folded, index);
    const end = index + word.length;
    this.half = undefined;
    this.isLineBare = false;
    if (/^ *[:=]/.test(folded.text.slice(end, end + 8))) {
      if (this.puzzle && this.puzzle.field !== "size") this.puzzle.field = "ignored";
      this.report(unknownField(word, ["SIZE", "LEFT MAZE", "RIGHT MAZE", ...FIELDS]), spot);
      return end;
    }
    this.report(
      errorInfo("unexpected-text", `${quoted(word)} is not part of a puzzle`, "Remove it, or comment it out with #."),
      spot,
    );
    return folded.text.length;
  }

  private dropHalf(): void {
    const { half } = this;
    this.half = undefined;
    if (!half || Number.isNaN(half.value) || this.puzzle?.field === "ignored") return;
    if (this.puzzle?.field)
      this.report(errorInfo("broken-pair", `${half.value} has no row: it is half a pair`, PAIR_HINT), half.spot);
    else
      this.report(
        errorInfo("unexpected-text", `${half.value} belongs to no field`, "Remove it. SIZE takes one number."),
        half.spot,
      );
  }

  private report(found: ErrorInfo, spot: Spot): void {
    this.puzzle?.excuseValue();
    this.reporter.report(found, spot);
  }

  private endPuzzle(inputEnd?: Spot): void {
    const { puzzle } = this;
    this.puzzle = undefined;
    if (puzzle) this.reporter.endPuzzle(puzzle.finish(inputEnd));
  }
}
