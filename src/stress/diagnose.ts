import type { Board } from "../puzzle/board.js";
import { plainRoute } from "../search/plain.js";
import { MISREADINGS, type Misreading } from "./misreadings.js";

export interface Evidence {
  readonly board: Board;
  readonly answer: string;
}

/** Fewer wrong answers than this could fit a misreading by chance. */
const ENOUGH_WRONG_ANSWERS = 5;

function answerUnder(board: Board, { seen, rule }: Pick<Misreading, "seen" | "rule">): string {
  return String(plainRoute(seen?.(board) ?? board, rule)?.length ?? "OOPS");
}

/** The one misreading that gives exactly the program's answer to every puzzle, if there is one. */
export function diagnose(evidence: readonly Evidence[]): Misreading | undefined {
  // Small puzzles rule most misreadings out before any large one is searched.
  const sorted = evidence.toSorted((a, b) => a.board.size - b.board.size);
  const fitting = MISREADINGS.filter((misreading) =>
    sorted.every(({ board, answer }) => answerUnder(board, misreading) === answer),
  );
  if (fitting.length !== 1) return undefined;
  const wrong = sorted.filter(({ board, answer }) => answerUnder(board, {}) !== answer);
  return wrong.length >= ENOUGH_WRONG_ANSWERS ? fitting[0] : undefined;
}
