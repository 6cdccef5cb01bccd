// Tells the formats apart: to choose a reader, and then to find puzzles of another format, which that reader would
// take for titles and skip, leaving their answers out.
import { errorInfo } from "../common/error.js";
import { codeStart } from "./code.js";
import { type FoldedLine, spotIn } from "./fold.js";
import { CELL_COUNT, isMatrix } from "./icpc.js";
import { holdsField } from "./judge/field-names.js";
import type { Spot } from "./problem.js";
import type { Format, Reporter } from "./reporter.js";

const INVISIBLE = /\p{Cf}/u;
/** Both the judge's format and JSON give a ball so. */
const BALL = /ball[^a-z\d]{0,9}\d+ *, *\d/i;
const JSON_OBJECT = /^ *(?:\[ *)?\{ *("|\}|$)/;
const JSON_ARRAY = /^ *\[ *(?:\] *)?$/;
const NUMBERS_ONLY = /^[\d ]*$/;
/** With this many bare numbers and no puzzle, the input is taken for broken ICPC, whose reader can say what is wrong. */
const NUMBERS_OF_A_BROKEN_MATRIX = 12;

function codeIndex({ line, text, origins }: FoldedLine): number {
  // Folding keeps digits apart where an invisible character stood between them, which would hide a code.
  return codeStart(origins && INVISIBLE.test(line.text) ? text.replace(/(?<=\d) (?=\d)/g, "") : text);
}

export class FormatDetector {
  /** The format if no line shows one. A bracket or some numbers alone do not: they may stand before any format. */
  fallback: Format = "judge";
  private numberCount = 0;
  /** The run of bare numbers that the latest line belongs to, with its last few numbers. */
  private run?: { readonly start: Spot; numbers: number[]; hasRows: boolean; hasMatrix: boolean };

  /** The format that the next line shows, if any. */
  formatOf(folded: FoldedLine): Format | undefined {
    const { text } = folded;
    if (this.matricesEndedBy(folded)) return "icpc";
    if (codeStart(text) >= 0) return "code";
    if (JSON_OBJECT.test(text)) return "json";
    if (holdsField(text)) return "judge";
    if (JSON_ARRAY.test(text)) this.fallback = "json";
    if (this.numberCount >= NUMBERS_OF_A_BROKEN_MATRIX) this.fallback = "icpc";
    return undefined;
  }

  /** True, with the error reported, if the next line shows a puzzle in a format other than the input's. */
  refusesOtherFormat(folded: FoldedLine, format: Format, reporter: Reporter): boolean {
    const refuse = (what: string, spot: Spot): true => {
      const hint = "Give each format a file of its own, or comment this out with #.";
      reporter.report(errorInfo("unexpected-text", `${what} among puzzles of another format`, hint), spot);
      return true;
    };
    const code = format === "code" ? -1 : codeIndex(folded);
    if (code >= 0) return refuse("this level code stands", spotIn(folded, code));
    const ball = format === "code" || format === "icpc" ? folded.text.search(BALL) : -1;
    if (ball >= 0) return refuse("this ball belongs to a puzzle that stands", spotIn(folded, ball));
    const matrices = format !== "icpc" && this.matricesEndedBy(folded);
    return matrices ? refuse("these ICPC matrices stand", matrices) : false;
  }

  /** Where a run of bare numbers began, once it has proved to be mazes and not, say, a list of answers. */
  private matricesEndedBy(folded: FoldedLine): Spot | undefined {
    if (!NUMBERS_ONLY.test(folded.text)) {
      this.run = undefined;
      return undefined;
    }
    const words = folded.text.match(/\d+/g);
    if (!words || this.run?.hasMatrix) return undefined;
    this.numberCount += words.length;
    this.run ??= { start: spotIn(folded, folded.text.search(/\d/)), numbers: [], hasRows: false, hasMatrix: false };
    const { run } = this;
    run.hasRows ||= words.length > 1;
    // A column of answers could pass for one matrix by chance, so numbers that stand one a line must make two.
    const needed = (run.hasRows ? 1 : 2) * CELL_COUNT;
    for (const word of words) {
      const numbers = [...run.numbers, Number(word)].slice(-needed);
      run.numbers = numbers;
      run.hasMatrix ||=
        numbers.length === needed && isMatrix(numbers.slice(0, CELL_COUNT)) && isMatrix(numbers.slice(-CELL_COUNT));
    }
    return run.hasMatrix ? run.start : undefined;
  }
}
