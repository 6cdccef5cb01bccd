// Recognises a search that remembers the cells that each ball has been on, where it should remember pairs of cells.
//
// What such a search finds depends on details that a right one is blind to, such as the order of the keys.
// So every combination of them is tried. Only the OOPS answers are compared, as lengths depend on still more.
import type { Board } from "../../puzzle/board.js";
import { hasFallen, KEYS, type Key, roll } from "../../puzzle/rules.js";
import { type Cause, PAIRS_REMEDY } from "../../variants/misreadings.js";
import { ENOUGH_ANSWERS, type Evidence, OOPS } from "./patterns.js";

interface Ball {
  readonly isSeen: boolean;
  readonly hasMoved: boolean;
}

interface FaultySearch {
  readonly isSkipped: (left: Ball, right: Ball) => boolean;
  readonly keys: readonly Key[];
  /** Cells count as seen when a position leaves the queue, not when it enters. */
  readonly remembersLate: boolean;
  /** It looks for the flags before it asks whether the cells are seen. */
  readonly winsEarly: boolean;
}

const SKIPPING_RULES: FaultySearch["isSkipped"][] = [
  (left, right) => left.isSeen && right.isSeen,
  (left, right) => left.isSeen || right.isSeen,
  (left, right) => (left.isSeen && left.hasMoved) || (right.isSeen && right.hasMoved),
  (left) => left.isSeen,
  (_, right) => right.isSeen,
];

function ordersOf(keys: readonly Key[]): Key[][] {
  if (keys.length === 0) return [[]];
  return keys.flatMap((first) => ordersOf(keys.filter((key) => key !== first)).map((rest) => [first, ...rest]));
}

function* faultySearches(): Generator<FaultySearch> {
  for (const isSkipped of SKIPPING_RULES)
    for (const keys of ordersOf(KEYS))
      for (const remembersLate of [false, true])
        for (const winsEarly of [false, true]) yield { isSkipped, keys, remembersLate, winsEarly };
}

function findsRoute({ left, right }: Board, { isSkipped, keys, remembersLate, winsEarly }: FaultySearch): boolean {
  const [seenLeft, seenRight] = [new Set([left.ball]), new Set([right.ball])];
  const width = left.tiles.length;
  // A set is walked in the order of insertion, so it serves as a queue that holds no position twice.
  const queue = new Set([left.ball * width + right.ball]);
  for (const position of queue) {
    const [fromLeft, fromRight] = [Math.floor(position / width), position % width];
    seenLeft.add(fromLeft);
    seenRight.add(fromRight);
    for (const key of keys) {
      const [toLeft, toRight] = [roll(left, fromLeft, key), roll(right, fromRight, key)];
      if (hasFallen(left, toLeft) || hasFallen(right, toRight)) continue;
      const skips = isSkipped(
        { isSeen: seenLeft.has(toLeft), hasMoved: toLeft !== fromLeft },
        { isSeen: seenRight.has(toRight), hasMoved: toRight !== fromRight },
      );
      if (toLeft === left.flag && toRight === right.flag && (winsEarly || !skips)) return true;
      if (skips) continue;
      queue.add(toLeft * width + toRight);
      if (remembersLate) continue;
      seenLeft.add(toLeft);
      seenRight.add(toRight);
    }
  }
  return false;
}

export function cellsNotPairsIn(evidence: readonly Evidence[]): Cause[] | undefined {
  if (evidence.filter(({ answer, right }) => answer === OOPS && right !== OOPS).length < ENOUGH_ANSWERS)
    return undefined;
  const fits = (search: FaultySearch): boolean =>
    evidence.every(({ board, answer }) => findsRoute(board, search) === (answer !== OOPS));
  if (![...faultySearches()].some(fits)) return undefined;
  const belief = "Your program remembers the cells that each ball has been on, not the pairs of cells.";
  return [{ name: "cells-not-pairs", belief, remedy: PAIRS_REMEDY }];
}
