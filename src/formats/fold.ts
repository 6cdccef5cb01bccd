// Undoes what copying does to text: odd spaces, invisible marks, full-width forms, ligatures.
import type { Line } from "./lines.js";
import type { Spot } from "./problem.js";

export interface FoldedLine {
  readonly line: Line;
  readonly text: string;
  /** For each character of `text`, its index in the line's own text; absent where the two are the same. */
  readonly origins?: number[];
}

const DIGIT = /\d/;
const NEEDS_FOLDING = /[^ -%'-~]/;
// One character, or a run that stands for one: a UTF-8 byte order mark or no-break space read as Latin-1, or &nbsp;.
const PIECES = /\u00ef\u00bb\u00bf|\u00c2\u00a0|&nbsp;|[\s\S]/g;
const FOLDS: [RegExp, string][] = [
  [/\p{Cf}|\u00ef\u00bb\u00bf/u, ""],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS ends a joined file with Ctrl-Z
  [/\s|&nbsp;|\x1a/, " "],
  [/[\u2010-\u2015\u2212]/, "-"],
  [/[\u2018-\u201f]/, '"'],
  [/[\u3001\uff64]/, ","],
  [/[\u3010\u3011\u3008\u3009\u27e8\u27e9]/, "|"],
  [/[\u2022\u00b7]/, "*"],
  [/\u3002/, "."],
];

function foldPiece(piece: string): string {
  if (!NEEDS_FOLDING.test(piece)) return piece;
  if (/[\uff01-\uff5e\ufb00-\ufb06\ufe50-\ufe5f]/.test(piece)) return piece.normalize("NFKC");
  return FOLDS.find(([pattern]) => pattern.test(piece))?.[1] ?? piece;
}

export function foldLine(line: Line): FoldedLine {
  if (!NEEDS_FOLDING.test(line.text)) return { line, text: line.text };
  let text = "";
  let last = "";
  let isAfterMark = false;
  const origins: number[] = [];
  for (const { 0: piece, index } of line.text.matchAll(PIECES)) {
    let folded = foldPiece(piece);
    // An invisible mark must not join two numbers into one.
    if (isAfterMark && DIGIT.test(folded) && DIGIT.test(last)) folded = ` ${folded}`;
    isAfterMark = folded === "";
    last = folded.at(-1) ?? last;
    text += folded;
    while (origins.length < text.length) origins.push(index);
  }
  return { line, text, origins };
}

export function spotIn({ line, origins }: FoldedLine, index: number): Spot {
  return { line, index: origins ? (origins[index] ?? line.text.length) : index };
}
