// The two tasks of a batch: from clean text or from boards, to the lines that answer them.
import { answerLine } from "../../formats/answers.js";
import type { Board } from "../../puzzle/board.js";
import { OUT_OF_MEMORY } from "../../search/outcome.js";
import { type Solution, solutionOf } from "../../search/solution.js";
import { type EngineName, outcomeOf, simdEngine, solveBoard } from "../../search/solver.js";
import { now } from "../threads/clock.js";

export type AnswerStyle = "length" | "moves" | "json" | "icpc";

export interface Answers {
  readonly text: string;
  readonly count: number;
}

export interface TextAnswers extends Answers {
  /** How much of the text was answered. */
  readonly bytes: number;
  readonly lines: number;
  /** Stopped for time, rather than at the end or at something that the kernel does not read. */
  readonly isPaused: boolean;
  readonly elapsedMs: number;
}

const PAUSE_AFTER_MS = 100;

function solutionLine(solution: Solution, style: AnswerStyle): string {
  if (style === "json") return `${JSON.stringify(solution)}\n`;
  if (style === "icpc") return solution.solvable ? `${solution.moves}\n` : "-1\n";
  return solution.solvable ? `${solution.length}${solution.length > 0 ? " " : ""}${solution.moves}\n` : "OOPS\n";
}

/** Leaves the whole text to the lenient reader. */
export const UNREAD: TextAnswers = { text: "", count: 0, bytes: 0, lines: 0, isPaused: false, elapsedMs: 0 };

export function solveText({ bytes, style }: { bytes: Uint8Array; style: AnswerStyle }): TextAnswers {
  const start = now();
  const engine = simdEngine();
  if (!engine) return UNREAD;
  let text = "";
  let count = 0;
  let isPaused = false;
  engine.startText(bytes);
  while (!isPaused) {
    const outcome = engine.searchText(style !== "length");
    if (outcome === undefined) break;
    // By way of boards, the text can still fall back on the portable engine.
    if (outcome === OUT_OF_MEMORY) return UNREAD;
    text += style === "length" ? answerLine(outcome) : solutionLine(solutionOf(outcome, engine.route(outcome)), style);
    isPaused = ++count % 8 === 0 && now() - start > PAUSE_AFTER_MS;
  }
  return { text, count, ...engine.textRead(), isPaused, elapsedMs: now() - start };
}

export function solveBoards({
  boards,
  style,
  engine,
}: {
  boards: Board[];
  style: AnswerStyle;
  engine: EngineName;
}): Answers {
  const lineFor = (board: Board): string =>
    style === "length" ? answerLine(outcomeOf(board, engine)) : solutionLine(solveBoard(board, engine), style);
  return { text: boards.map(lineFor).join(""), count: boards.length };
}
