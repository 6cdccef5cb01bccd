// Causes that show as a pattern in a program's answers.

import { quoted } from "../../common/wording.js";
import { type Board, boardOf, SIDES } from "../../puzzle/board.js";
import { type Cause, lengthUnder, MISREADINGS, type Misreading } from "../../variants/misreadings.js";
import { type Trial, wordsOf } from "../run/trial.js";

export interface Evidence {
  readonly board: Board;
  /** In upper case. */
  readonly answer: string;
  readonly right: string;
}

/** Fewer answers of a kind than this could fit a cause by chance. */
export const ENOUGH_ANSWERS = 5;
export const OOPS = "OOPS";

const PAIRS = MISREADINGS.flatMap((first, index) => MISREADINGS.slice(index + 1).map((second) => [first, second]));

/** What the program says for OOPS, if these misreadings give all its other answers and it always says the same. */
function wordForOops(evidence: readonly Evidence[], misreadings: readonly Misreading[]): string | undefined {
  let word: string | undefined;
  for (const { board, answer } of evidence) {
    const length = lengthUnder(board, misreadings);
    if (length === undefined) word ??= answer;
    if (answer !== (length === undefined ? word : String(length))) return undefined;
  }
  return word ?? OOPS;
}

const otherWord = (word: string): Cause => ({
  name: "other-word",
  belief: `Your program prints ${quoted(word)} where there is no route.`,
  remedy: "The word for that is OOPS.",
});

const hasEnoughWrong = (evidence: readonly Evidence[]): boolean =>
  evidence.filter(({ answer, right }) => answer !== right).length >= ENOUGH_ANSWERS;

/** The fewest misreadings, two at most, that give exactly the program's answer to every puzzle, if no others do. */
export function misreadingsIn(evidence: readonly Evidence[]): Cause[] | undefined {
  // Some misreadings leave so few routes that they would fit any program that finds none.
  const lengths = evidence.filter(({ answer }) => /^\d+$/.test(answer));
  if (!hasEnoughWrong(evidence) || lengths.length < ENOUGH_ANSWERS) return undefined;
  for (const choices of [[[]], MISREADINGS.map((misreading) => [misreading]), PAIRS]) {
    const fitting = choices.flatMap((misreadings): Cause[][] => {
      const word = wordForOops(evidence, misreadings);
      return word === undefined ? [] : [word === OOPS ? misreadings : [...misreadings, otherWord(word)]];
    });
    if (fitting.length > 0) return fitting.length === 1 ? fitting[0] : undefined;
  }
  return undefined;
}

export function separateMazesIn(evidence: readonly Evidence[]): Cause[] | undefined {
  const fits = (combine: (left: number, right: number) => number): boolean =>
    evidence.every(({ board, answer }) => {
      // Two copies of one maze take as many moves as that maze alone.
      const [left, right] = SIDES.map((side) => lengthUnder(boardOf(board[side], board[side]), []));
      return answer === (left === undefined || right === undefined ? OOPS : String(combine(left, right)));
    });
  if (!hasEnoughWrong(evidence) || !(fits(Math.max) || fits((left, right) => left + right))) return undefined;
  const belief = "Your program solves each maze on its own, and combines the two lengths.";
  const remedy = "One key moves both balls. Search once, over pairs of cells: one cell for each ball.";
  return [{ name: "separate-mazes", belief, remedy }];
}

export function tooHighIn(evidence: readonly Evidence[]): Cause[] | undefined {
  const fits = ({ answer, right }: Evidence): boolean =>
    answer === right || (/^\d+$/.test(answer) && Number(answer) > Number(right));
  if (!evidence.every(fits) || !hasEnoughWrong(evidence)) return undefined;
  const belief = "Your program knows when there is a route, but its lengths are too high at times, and never too low.";
  const remedy =
    "Either it searches depth first, or it counts the states that leave its queue. Search breadth first, and give each new state the distance of the one before it, plus 1.";
  return [{ name: "too-high", belief, remedy }];
}

/** Ways to pick one number or OOPS for each of `count` puzzles out of an output that says more. */
function* readingsOf(output: string, count: number): Generator<(string | undefined)[]> {
  const answersIn = (text: string): string[] => text.match(/-?\d+|OOPS/g) ?? [];
  const shapeOf = (line: string): string => line.replace(/\d+|OOPS/g, "#").replace(/\b[DLRU][DLRU ]*\b/g, "");
  // Colour codes hold numbers of their own.
  const text = output.toUpperCase().replace(/\p{Cc}\[[\d;]*M/gu, "");
  const lines = text.split(/[\r\n]+/).filter((line) => answersIn(line).length > 0);
  // "Case 3: 12" on every line, or on the lines of one shape among lines of other shapes.
  const shapes = [...new Set(lines.map(shapeOf))].slice(0, 20);
  const selections = shapes.map((shape) => lines.filter((line) => shapeOf(line) === shape || line.includes(OOPS)));
  for (const selected of [lines, ...selections].filter(({ length }) => length === count)) {
    for (const place of [0, 1, 2, -1])
      yield selected.map((line) => (line.includes(OOPS) ? OOPS : answersIn(line).at(place)));
  }
  // The same count of numbers for every puzzle, however they are laid out.
  const all = answersIn(text);
  const stride = Math.floor(all.length / count);
  for (let first = 0; stride > 0 && first < Math.min(50, all.length - stride * (count - 1)); first++)
    yield Array.from({ length: count }, (_, index) => all[first + stride * index]);
}

/** Needs a trial of some dozens of puzzles, so that no reading fits by chance. */
export function extraTextIn({ run, expected, verdict }: Trial): Cause[] | undefined {
  if (verdict !== "wrong-answer" && verdict !== "invalid-character") return undefined;
  const right = wordsOf(expected);
  const visible = run.stdout.replace(/[^!-~]+/g, " ");
  // An invisible character alone is told by the verdict.
  if (wordsOf(visible).join(" ") === right.join(" ")) return undefined;
  if (![...readingsOf(run.stdout, right.length)].some((reading) => reading.join(" ") === right.join(" ")))
    return undefined;
  const belief = "Your program's answers are right, but it prints other text around them.";
  const remedy = "Print one number or OOPS per line, and nothing else. Prompts and traces can go to standard error.";
  return [{ name: "extra-text", belief, remedy }];
}
