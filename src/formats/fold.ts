// Undoes what copying does to text: odd spaces, invisible characters, full-width forms, ligatures.
// A title in quotes is the one text that must arrive as it was written, so it is escaped instead.
import type { Line } from "./lines.js";
import type { Spot } from "./problem.js";
import { QUOTED_TITLE_PATTERN, withPunctuationEscaped } from "./titles.js";

export interface FoldedLine {
  readonly line: Line;
  readonly text: string;
  /** For each character of `text`, its index in the line's own text; absent where the two are the same. */
  readonly origins?: number[];
}

const DIGIT = /\d/;
const NEEDS_FOLDING = /[^ -%'-~]/;
const UNITS = new RegExp(`(${QUOTED_TITLE_PATTERN})|&nbsp;|[\\s\\S]`, "g");
const FOLDS: [RegExp, string][] = [
  [/\p{Cf}/u, ""],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS ends a joined file with Ctrl-Z
  [/\s|&nbsp;|\x1a/, " "],
  [/[\u2010-\u2015\u2212]/, "-"],
  [/[\u2018-\u201f]/, '"'],
  [/[\u3001\uff64]/, ","],
  [/[\u3010\u3011\u3008\u3009\u27e8\u27e9]/, "|"],
  [/[\u2022\u00b7]/, "*"],
  [/\u3002/, "."],
];

function foldUnit(unit: string): string {
  if (!NEEDS_FOLDING.test(unit)) return unit;
  if (/[\uff01-\uff5e\ufb00-\ufb06\ufe50-\ufe5f]/.test(unit)) return unit.normalize("NFKC");
  return FOLDS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit;
}

export function foldLine(line: Line): FoldedLine {
  const mayQuoteTitle = line.text[0] === '"' || line.text.includes('title"');
  if (!mayQuoteTitle && !NEEDS_FOLDING.test(line.text)) return { line, text: line.text };
  let text = "";
  let last = "";
  let isAfterInvisible = false;
  const origins: number[] = [];
  for (const { 0: unit, 1: title, index } of line.text.matchAll(UNITS)) {
    let folded = title ? withPunctuationEscaped(title) : foldUnit(unit);
    // An invisible character must not join two numbers into one.
    if (isAfterInvisible && DIGIT.test(folded) && DIGIT.test(last)) folded = ` ${folded}`;
    isAfterInvisible = folded === "";
    last = folded.at(-1) ?? last;
    text += folded;
    while (origins.length < text.length) origins.push(index);
  }
  return { line, text, origins };
}

export function spotIn({ line, origins }: FoldedLine, index: number): Spot {
  return { line, index: origins ? (origins[index] ?? line.text.length) : index };
}
