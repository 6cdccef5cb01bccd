import { wholeNumberIn } from "../../common/choice.js";
import { counted, printable } from "../../common/wording.js";
import { answerLine } from "../../formats/answers.js";
import { printJudgeInput } from "../../formats/judge/exact-layout.js";
import { createPrinter, printBoards } from "../../formats/printer.js";
import type { Format } from "../../formats/reporter.js";
import { HardestSearch, type Limit, REPEATABLE_CHAINS } from "../../generate/hardest-search.js";
import { MISS_HINT } from "../../generate/kinds.js";
import { type Attempt, describeMiss } from "../../generate/order.js";
import { freshSeed } from "../../generate/random.js";
import { checkRequest, type PuzzleOptions, type Request } from "../../generate/request.js";
import { testSuite } from "../../generate/suite.js";
import { MAX_SIZE } from "../../puzzle/constants.js";
import { outcomeOf } from "../../search/solver.js";
import { exitWith, fail } from "../io/errors.js";
import { note, print, settleStatus } from "../io/output.js";
import { Progress } from "../io/progress.js";
import { saveFiles } from "../io/save.js";
import { threadCount } from "../threads/budget.js";
import { Pool } from "../threads/pool.js";
import { Sequence } from "../threads/sequence.js";

interface Options extends PuzzleOptions, Limit {
  readonly count?: number;
  readonly seed?: number;
  readonly to?: Format;
  readonly jobs?: number;
  readonly hardest?: boolean;
  readonly suite?: string;
  readonly force?: boolean;
}

/** Plain small puzzles are made many to a task, as one takes less time than handing it over. */
function puzzlesATask({ size, minMoves, difficulty }: Request): number {
  return size <= 10 && minMoves <= size && !difficulty ? 32 : 1;
}

async function generateToOrder(
  request: Request,
  seed: number,
  { count = 1, to = "judge", jobs }: Options,
): Promise<number> {
  const printer = createPrinter(to);
  const progress = new Progress();
  let made = 0;
  const pool = new Pool(jobs, () => made / count);
  const sequence = new Sequence(() => 4 * pool.threads, exitWith);
  const use = (attempts: Attempt[]): void => {
    for (const attempt of attempts) {
      if (!attempt.isMet) settleStatus(1);
      if (attempt.board) print(printer.add(attempt.board));
      if (attempt.isMet) continue;
      print(printer.end());
      note(`doublemaze: puzzle ${made + attempts.length}: ${describeMiss(request, attempt)}\n  ${MISS_HINT}`);
      process.exit(1);
    }
    made += attempts.length;
    progress.update(() => `${made} of ${counted(count, "puzzle")} made`);
  };
  const step = puzzlesATask(request);
  for (let first = 0; first < count; first += step) {
    await sequence.add(pool.run("makePuzzles", { request, seed, first, count: Math.min(step, count - first) }), use);
  }
  await sequence.finished();
  progress.end();
  print(printer.end());
  return 0;
}

async function generateHardest(seed: number, { size = 6, time, effort, to = "judge", jobs }: Options): Promise<number> {
  let isInterrupted = false;
  process.once("SIGINT", () => {
    isInterrupted = true;
  });
  const chains = effort ? REPEATABLE_CHAINS : threadCount(jobs);
  const search = new HardestSearch(wholeNumberIn("the size", size, 2, MAX_SIZE), seed, { time, effort }, chains);
  const pool = new Pool(jobs, () => undefined);
  const progress = new Progress();
  pool.expectLongWork();
  while (!search.isDone && !isInterrupted) {
    search.absorb(await Promise.all(search.nextRound().map((slice) => pool.run("runSlice", slice))));
    progress.update(
      () =>
        `${Math.floor(100 * search.progress)}% done, ${counted(search.leader.length, "move")} so far (Ctrl-C prints it)`,
    );
  }
  progress.end();
  print(printBoards([search.best()], to));
  note(`The hardest found takes ${counted(search.leader.length, "move")}.`);
  return 0;
}

function writeSuite(folder: string, seed: number, force: boolean | undefined): number {
  const cases = testSuite(seed);
  const files = cases.flatMap(({ name, boards }) => [
    [`${name}.inp`, printJudgeInput(boards)],
    [`${name}.cor`, boards.map((board) => answerLine(outcomeOf(board))).join("")],
  ]);
  saveFiles(folder, Object.fromEntries(files), force);
  note(`Wrote ${counted(cases.length, "pair")} of .inp and .cor files in ${printable(folder)}.`);
  return 0;
}

export async function run(options: Options): Promise<number> {
  const { hardest, suite, force, to, count = 1 } = options;
  if (!hardest && (options.time ?? options.effort))
    fail("--time and --effort bound the search for the hardest puzzle", "Add --hardest.");
  if (force && suite === undefined) fail("--force goes with --suite", "Leave it out, or add --suite DIR.");
  const request = checkRequest(options);
  if (to === "icpc" && (request.size !== 6 || count > 1)) {
    fail(
      "the icpc format holds a chain of size-6 mazes, not separate puzzles",
      "Ask for one puzzle of size 6, or choose another format.",
    );
  }
  const seed = options.seed ?? freshSeed();
  if (options.seed === undefined) note(`seed: ${seed}`);
  if (suite !== undefined) return writeSuite(suite, seed, force);
  return hardest ? generateHardest(seed, options) : generateToOrder(request, seed, options);
}
