// Tries the program on puzzles, and remembers what it answered.
import { answerLine } from "../formats/answers.js";
import { printBoards } from "../formats/printer.js";
import type { Board } from "../puzzle/board.js";
import { outcomeOf } from "../search/solver.js";
import type { Evidence } from "./diagnose.js";
import type { Program, Run } from "./program.js";
import { type Verdict, verdictOn, wordsOf } from "./verdict.js";

export interface Trial {
  readonly boards: Board[];
  readonly input: string;
  readonly expected: string;
  readonly run: Run;
  readonly verdict: Verdict;
}

const SHORTEST_TIMEOUT = 3;
const LONGEST_TIMEOUT = 10;
/** What a plain search in a slow language gets through. */
const STATES_A_SECOND = 100_000;

/** The most states that a search of these puzzles can visit. */
export function statesIn(boards: readonly Board[]): number {
  return boards.reduce((sum, { size }) => sum + size ** 4, 0);
}

/** The first puzzle whose answer is wrong or missing; the last, if there is only too much. */
export function firstWrong({ boards, expected, run }: Trial): number {
  const theirs = wordsOf(run.stdout);
  const index = wordsOf(expected).findIndex((word, place) => word !== theirs[place]);
  return index < 0 ? boards.length - 1 : index;
}

export class Tester {
  readonly evidence: Evidence[] = [];
  /** False once a run has ended without one answer a puzzle, which no misreading explains. */
  isAlwaysAnswering = true;
  /** The shortest run that ended by itself: about what starting the program costs. */
  quickestSeconds?: number;

  constructor(
    private readonly program: Program,
    private readonly timeout: number | undefined,
  ) {}

  timeoutFor(boards: Board[]): number {
    return this.timeout ?? Math.min(LONGEST_TIMEOUT, SHORTEST_TIMEOUT + Math.round(statesIn(boards) / STATES_A_SECOND));
  }

  async try(boards: Board[], timeout: number = this.timeoutFor(boards)): Promise<Trial> {
    const input = printBoards(boards, "judge");
    const expected = boards.map((board) => answerLine(outcomeOf(board))).join("");
    const run = await this.program.run(input, timeout);
    const answers = wordsOf(run.stdout);
    if (!run.stoppedFor) this.quickestSeconds = Math.min(this.quickestSeconds ?? run.seconds, run.seconds);
    if (run.status !== 0 || answers.length !== boards.length) this.isAlwaysAnswering = false;
    else this.evidence.push(...boards.map((board, index) => ({ board, answer: answers[index] })));
    return { boards, input, expected, run, verdict: verdictOn(run, expected) };
  }
}
