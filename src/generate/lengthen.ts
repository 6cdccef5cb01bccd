// The editor's "Make it harder": a short annealing that keeps the level recognisable.
import type { Board } from "../puzzle/board.js";
import { outcomeOf } from "../search/solver.js";
import { anneal, type Scored, scored } from "./anneal.js";
import { randomFor } from "./random.js";

const TEMPERATURE = 0.01;
/** About a second. */
const MOST_WORK = 60_000_000;

/** A similar board with a longer solution, about a quarter longer if that can be found. */
export function madeHarder(board: Board, seed: number): Board | undefined {
  const before = Math.max(0, outcomeOf(board));
  const random = randomFor(seed);
  let best: Scored = scored(board);
  let current = best;
  // A few changes a step, so that the search stops while the level is still recognisable.
  const stepWork = 2 * (board.size + 2) ** 4;
  for (let spent = 0; spent < MOST_WORK && best.length < 1.25 * before + 2; ) {
    const climb = anneal(current, TEMPERATURE, stepWork, random);
    spent += climb.work;
    current = climb.current;
    if (climb.best.length > best.length) best = climb.best;
  }
  return best.length > before ? best.board : undefined;
}
