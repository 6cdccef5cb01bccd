// Finds puzzles of another format, which a reader would take for titles and skip, leaving their answers out.
import { fault } from "../common/error.js";
import { codeStart } from "./code.js";
import type { Findings, Format, FormatReader } from "./findings.js";
import { type FoldedLine, spotIn } from "./fold.js";
import { CELL_COUNT, isMatrix } from "./icpc.js";
import type { Spot } from "./problem.js";

const INVISIBLE = /\p{Cf}/gu;
/** Both the judge's format and JSON give a ball so. */
const BALL = /ball[^a-z\d]{0,9}\d+ *, *\d/i;
const NUMBERS_ONLY = /^[\d ]*$/;

class StrangerWatch {
  /** The latest of a run of bare numbers, and where the run began. */
  private numbers: number[] = [];
  private runStart?: Spot;
  private hasRows = false;
  private hasReportedRun = false;

  constructor(
    private readonly format: Format,
    private readonly findings: Findings,
  ) {}

  /** True, with the fault reported, if the line shows a puzzle of another format. */
  refuses(folded: FoldedLine): boolean {
    const { format } = this;
    // Folding keeps digits apart where an invisible mark stood between them, which would hide a code.
    const plain =
      folded.origins && folded.line.text.search(INVISIBLE) >= 0
        ? folded.text.replace(/(?<=\d) (?=\d)/g, "")
        : folded.text;
    const code = format === "code" ? -1 : codeStart(plain);
    if (code >= 0) return this.refuse("this level code stands", spotIn(folded, code));
    const ball = format === "code" || format === "icpc" ? folded.text.search(BALL) : -1;
    if (ball >= 0) return this.refuse("this ball belongs to a puzzle that stands", spotIn(folded, ball));
    return (
      format !== "icpc" && this.endsMatrices(folded) && this.refuse("these ICPC matrices stand", this.runStart as Spot)
    );
  }

  /** True once in a run of bare numbers, if they are mazes and not, say, a list of answers. */
  private endsMatrices(folded: FoldedLine): boolean {
    if (!NUMBERS_ONLY.test(folded.text)) {
      if (this.runStart)
        [this.numbers, this.runStart, this.hasRows, this.hasReportedRun] = [[], undefined, false, false];
      return false;
    }
    const words = folded.text.match(/\d+/g);
    if (!words || this.hasReportedRun) return false;
    this.runStart ??= spotIn(folded, folded.text.search(/\d/));
    this.hasRows ||= words.length > 1;
    // A column of answers could pass for one matrix by chance, so numbers that stand one a line must make two.
    const needed = (this.hasRows ? 1 : 2) * CELL_COUNT;
    for (const word of words) {
      this.numbers.push(Number(word));
      this.numbers = this.numbers.slice(-needed);
      const { numbers } = this;
      this.hasReportedRun ||=
        numbers.length === needed && isMatrix(numbers.slice(0, CELL_COUNT)) && isMatrix(numbers.slice(-CELL_COUNT));
    }
    return this.hasReportedRun;
  }

  private refuse(what: string, spot: Spot): true {
    const hint = "Give each format a file of its own, or comment this out with #.";
    this.findings.report(fault("unexpected-text", `${what} among puzzles of another format`, hint), spot);
    return true;
  }
}

/** The same reader, which no longer sees the lines that are refused as another format's. */
export function withoutStrangers(reader: FormatReader, format: Format, findings: Findings): FormatReader {
  const watch = new StrangerWatch(format, findings);
  return {
    get isBetweenPuzzles() {
      return reader.isBetweenPuzzles;
    },
    read: (folded) => {
      if (!watch.refuses(folded)) reader.read(folded);
    },
    readAhead: (text, start) => reader.readAhead?.(text, start),
    end: () => reader.end(),
  };
}
