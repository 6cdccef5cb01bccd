// The tests that a program is given: the suite, and batches of random puzzles within the judge's promises.
import { randomBoard } from "../../generate/mazes.js";
import { type Random, randomFor } from "../../generate/random.js";
import { testSuite } from "../../generate/suite.js";
import type { Board } from "../../puzzle/board.js";
import { JUDGE_MAX_SIZE } from "../../puzzle/constants.js";
import { outcomeOf } from "../../search/solver.js";
import { statesIn, type Test, testOf } from "../run/trial.js";

/** Batches double up to the most, so that a slow program cannot overrun its stage by much. */
const PUZZLES = { first: 32, most: 250 };
/** A batch ends once it holds as many states as one puzzle of the largest size. */
const ENOUGH_STATES = JUDGE_MAX_SIZE ** 4;
/** For each stage, its share of the puzzles by the sizes that they draw from. */
const SHARES = {
  small: [
    { from: 0, until: 0.25, smallest: 2, largest: 3 },
    { from: 0.25, until: 0.8, smallest: 2, largest: 8 },
  ],
  large: [
    { from: 0.8, until: 0.96, smallest: 6, largest: 18 },
    { from: 0.96, until: 0.99, smallest: 17, largest: JUDGE_MAX_SIZE },
    { from: 0.99, until: 1, smallest: JUDGE_MAX_SIZE, largest: JUDGE_MAX_SIZE },
  ],
};

export type Stage = keyof typeof SHARES;

export function variedBoard(size: number, random: Random): Board {
  const draw = (): Board => {
    const isLabyrinth = random.below(6) === 0;
    const walls = random.pick(isLabyrinth ? [1, 0.8] : [0.05, 0.15, 0.25, 0.35, 0.5]);
    const holes = random.pick(isLabyrinth ? [0, 0.02] : [0, 0.05, 0.1, 0.2]);
    return randomBoard({ size, style: isLabyrinth ? "labyrinth" : "scatter", walls, holes }, random);
  };
  // A length tells more about a program than an OOPS does, so those get a second draw.
  const board = draw();
  return outcomeOf(board) < 0 ? draw() : board;
}

/** One stage's part of `count` puzzles, as tests named random-small-1 and so on. */
export function* randomTests(stage: Stage, seed: number, count: number): Generator<Test> {
  const random = randomFor(seed, -1, stage === "small" ? 0 : 1);
  let batch: Board[] = [];
  let batches = 0;
  const finished = (): Test => ({ ...testOf(batch, `random-${stage}-${++batches}`), isRandom: true });
  for (const { from, until, smallest, largest } of SHARES[stage]) {
    for (let made = Math.ceil(from * count); made < Math.ceil(until * count); made++) {
      batch.push(variedBoard(smallest + random.below(largest - smallest + 1), random));
      const full = Math.min(PUZZLES.most, PUZZLES.first * 2 ** batches);
      if (batch.length < full && statesIn(batch) < ENOUGH_STATES) continue;
      yield finished();
      batch = [];
    }
  }
  if (batch.length > 0) yield finished();
}

export function suiteTests(seed: number): Test[] {
  return testSuite(seed).map(({ name, boards }) => testOf(boards, name));
}
