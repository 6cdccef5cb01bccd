// For setters: holds a text to the judge's exact layout and promises. The lenient reader checks the meaning.

import { type ErrorInfo, errorInfo } from "../../common/error.js";
import { JUDGE_MAX_SIZE } from "../../puzzle/constants.js";
import type { Line } from "../lines.js";
import { locate, type Problem } from "../problem.js";
import { FIELDS } from "./field-names.js";

interface Pattern {
  readonly label: string;
  /** Matches the longest start of the rest of the line that is right. */
  readonly value: RegExp;
  readonly example: string;
}

const CONVERT_HINT = "doublemaze convert --to judge writes the exact layout.";
const PAIR = String.raw`[1-9]\d*,[1-9]\d*`;
const bare = (label: string): Pattern => ({ label, value: /^/, example: "" });
const MAZE_LINES = FIELDS.map((field): Pattern => {
  const isPiece = field === "ball" || field === "flag";
  const value = new RegExp(isPiece ? `^${PAIR}` : `^(${PAIR}( ${PAIR})*)?`);
  return { label: `    ${field}: `, value, example: isPiece ? "1,2" : "1,2 3,4" };
});
const LAYOUT: Pattern[] = [
  { label: "SIZE: ", value: /^[1-9]\d*/, example: "6" },
  bare("LEFT MAZE:"),
  ...MAZE_LINES,
  bare("RIGHT MAZE:"),
  ...MAZE_LINES,
  bare(""),
];

/** The index of the first character that departs from the pattern, or -1. */
function firstDeparture(text: string, { label, value }: Pattern): number {
  const inLabel = [...label].findIndex((character, index) => text[index] !== character);
  if (inLabel >= 0) return inLabel;
  const matched = value.exec(text.slice(label.length));
  const end = label.length + (matched?.[0].length ?? 0);
  return matched && end === text.length ? -1 : end;
}

const squeeze = (text: string): string => text.replace(/[\s\ufeff]/g, "").toLowerCase();

export class StrictLayout {
  private position = 0;
  private puzzle = 0;
  private ball = "";
  private hasReportedEnding = false;

  constructor(private readonly take: (problem: Problem) => void) {}

  read(line: Line): void {
    if (line.column > 1) return;
    const expected = LAYOUT[this.position];
    const departure = firstDeparture(line.text, expected);
    const position = departure < 0 ? this.position : this.positionOf(line.text);
    if (position === 0) this.puzzle++;
    if (departure >= 0) {
      const wanted = expected.label === "" ? "an empty line" : `a line like "${expected.label}${expected.example}"`;
      const has = line.text[departure] === "\ufeff" ? "is plain ASCII, with no byte order mark" : `has ${wanted} here`;
      this.report(errorInfo("not-judge-layout", `the judge's layout ${has}`, CONVERT_HINT), line, departure);
    } else this.checkPromises(line, expected.label);
    if (position >= 0) this.position = (position + 1) % LAYOUT.length;
    if (line.ending !== null && line.ending !== "\n" && !this.hasReportedEnding) {
      this.hasReportedEnding = true;
      const message = line.ending === "" ? "the last line has no line end" : "lines do not end in a plain line feed";
      this.report(errorInfo("not-judge-layout", message, "End every line with LF alone."), line, line.text.length);
    }
  }

  /** The next place in the layout that a line is meant for, or -1, so that one slip is one problem. */
  private positionOf(text: string): number {
    const start = squeeze(text);
    for (let ahead = 0; ahead < LAYOUT.length; ahead++) {
      const position = (this.position + ahead) % LAYOUT.length;
      const label = squeeze(LAYOUT[position].label);
      if (label === "" ? ahead === 0 && start === "" : start.startsWith(label)) return position;
    }
    return -1;
  }

  private checkPromises(line: Line, label: string): void {
    const value = line.text.slice(label.length);
    const broken = (message: string, hint: string): void =>
      this.report(errorInfo("broken-promise", `the judge promises ${message}`, hint), line, label.length);
    if (label === "SIZE: " && Number(value) > JUDGE_MAX_SIZE)
      broken(`a size of at most ${JUDGE_MAX_SIZE}`, "Use a smaller maze.");
    if (label.includes("flag") && value === this.ball) broken("that a ball and its flag differ", "Move one of them.");
    this.ball = label.includes("ball") ? value : "";
  }

  private report(found: ErrorInfo, line: Line, index: number): void {
    this.take(locate(found, { line, index }, Math.max(1, this.puzzle), "error"));
  }
}
