// Random puzzles within the judge's promises, from small to large, many to a batch.
import { randomBoard } from "../generate/mazes.js";
import { type Random, randomFor } from "../generate/random.js";
import type { Board } from "../puzzle/board.js";
import { JUDGE_MAX_SIZE } from "../puzzle/constants.js";
import { outcomeOf } from "../search/solver.js";
import { statesIn } from "./trial.js";

const MOST_PUZZLES = 250;
/** A batch ends once it holds as many states as one puzzle of the largest size. */
const ENOUGH_STATES = JUDGE_MAX_SIZE ** 4;
/** Each share of the puzzles, and the sizes that it draws from. */
const STAGES = [
  { until: 0.25, smallest: 2, largest: 3 },
  { until: 0.8, smallest: 2, largest: 8 },
  { until: 0.96, smallest: 6, largest: 18 },
  { until: 0.99, smallest: 17, largest: JUDGE_MAX_SIZE },
  { until: 1, smallest: JUDGE_MAX_SIZE, largest: JUDGE_MAX_SIZE },
];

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

export function* randomBatches(seed: number, count: number): Generator<Board[]> {
  const random = randomFor(seed, -1);
  let batch: Board[] = [];
  for (let made = 1; made <= count; made++) {
    const { smallest, largest } = STAGES.find(({ until }) => made <= until * count) ?? STAGES[0];
    batch.push(variedBoard(smallest + random.below(largest - smallest + 1), random));
    if (made < count && batch.length < MOST_PUZZLES && statesIn(batch) < ENOUGH_STATES) continue;
    yield batch;
    batch = [];
  }
}
