// A test, one run of a program on it, and the verdict that Jutge would give.
import { answerLine } from "../../formats/answers.js";
import { decoded } from "../../formats/decode.js";
import { printJudgeInput } from "../../formats/judge/exact-layout.js";
import type { Board } from "../../puzzle/board.js";
import { JUDGE_MAX_SIZE } from "../../puzzle/constants.js";
import { outcomeOf } from "../../search/solver.js";
import { EXHAUSTIVE_RULES, REAL_RULES, searchVariant, type Variant } from "../../variants/variant-search.js";
import type { Run } from "./runner.js";

export interface Test {
  readonly name: string;
  /** One of the batches of random puzzles, which are larger than a test of the judge would be. */
  readonly isRandom?: boolean;
  /** Empty for a user's file that holds no puzzles that we can read. */
  readonly boards: readonly Board[];
  readonly input: string | Uint8Array;
  readonly expected: string;
  /** The states that a plain search can reach: the measure of how long a run may take. */
  readonly reachableStates: number;
  /** Those that it visits if it stops at the flags: the measure of what a run has done. */
  readonly statesToGoal: number;
}

export type Verdict =
  | "accepted"
  | "presentation-error"
  | "invalid-character"
  | "wrong-answer"
  | "time-limit"
  | "runtime-error"
  | "compile-error";

export interface Trial extends Test {
  readonly run: Run;
  readonly verdict: Verdict;
  readonly limitSeconds: number;
}

/** Past this many states in a file, counting them would take seconds. */
const MOST_COUNTED = 50 * JUDGE_MAX_SIZE ** 4;

/** The most states that a search of these puzzles can visit. */
export function statesIn(boards: readonly Board[]): number {
  return boards.reduce((sum, { size }) => sum + size ** 4, 0);
}

export function largestSize(boards: readonly Board[]): number {
  return boards.reduce((largest, { size }) => Math.max(largest, size), 0);
}

export function stateCountsIn(boards: readonly Board[]): Pick<Test, "reachableStates" | "statesToGoal"> {
  if (statesIn(boards) > MOST_COUNTED) return { reachableStates: statesIn(boards), statesToGoal: 0 };
  const visited = (rules: Variant): number =>
    boards.reduce((sum, board) => sum + searchVariant(board, rules).visited, 0);
  return { reachableStates: visited(EXHAUSTIVE_RULES), statesToGoal: visited(REAL_RULES) };
}

export function rightOutput(boards: readonly Board[]): string {
  return boards.map((board) => answerLine(outcomeOf(board))).join("");
}

export function testOf(boards: readonly Board[], name = ""): Test {
  return { name, boards, input: printJudgeInput(boards), expected: rightOutput(boards), ...stateCountsIn(boards) };
}

export const inputText = ({ input }: Test): string => (typeof input === "string" ? input : decoded(input));

/** The words of an output, without what a presentation error may differ in. */
export function wordsOf(output: string): string[] {
  return output.toUpperCase().match(/\S+/g) ?? [];
}

export const hasSameWords = (first: string, second: string): boolean =>
  wordsOf(first).join(" ") === wordsOf(second).join(" ");

export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Anything but printable ASCII, tabs and line ends. */
export const INVALID_CHARACTER = /[^ -~\t\r\n]/u;

export function verdictOn(run: Run, expected: string): Verdict {
  if (run.stoppedFor === "time") return "time-limit";
  if (run.stoppedFor === "output") return "wrong-answer";
  if (run.stoppedFor || run.status !== 0) return "runtime-error";
  if (withPlainLineEnds(run.stdout) === expected) return "accepted";
  if (INVALID_CHARACTER.test(run.stdout)) return "invalid-character";
  return hasSameWords(run.stdout, expected) ? "presentation-error" : "wrong-answer";
}

/** The first puzzle whose answer is wrong or missing; the last, if there is only too much. */
export function firstWrong({ boards, expected, run }: Trial): number {
  const theirs = wordsOf(run.stdout);
  const index = wordsOf(expected).findIndex((word, place) => word !== theirs[place]);
  return index < 0 ? boards.length - 1 : Math.min(index, boards.length - 1);
}

export const isAccepted = ({ verdict }: Pick<Trial, "verdict">): boolean => verdict === "accepted";

export const hasEndedWell = ({ run }: Trial): boolean => run.status === 0 && !run.stoppedFor;

/** So few states that no search can be slow on them. */
export const isTiny = ({ boards }: Test): boolean => boards.length > 0 && statesIn(boards) <= 2 * 6 ** 4;

export function isSameResult(first: Trial, second: Trial): boolean {
  // A run that was killed or crashed may have got more or less of its output out.
  return first.verdict === second.verdict && (!hasEndedWell(first) || first.run.stdout === second.run.stdout);
}

/** What the program said for each puzzle, if it ended well and printed a line, or else a word, for each. */
export function answersOf({ run, boards }: Trial): string[] | undefined {
  if (run.status !== 0 || run.stoppedFor) return undefined;
  const lines = run.stdout.toUpperCase().match(/\S(?:.*\S)?/g) ?? [];
  return [lines, wordsOf(run.stdout)].find((answers) => answers.length === boards.length);
}
