import { type CommandUnknownOpts, Option } from "commander";
import { wholeNumberIn } from "../../common/choice.js";
import { counted, printable } from "../../common/wording.js";
import { answerLine } from "../../formats/answers.js";
import { printJudgeInput } from "../../formats/judge/exact-layout.js";
import { createPrinter, printBoards } from "../../formats/printer.js";
import type { Format } from "../../formats/reporter.js";
import { HardestSearch, type Limit, REPEATABLE_CHAINS } from "../../generate/hardest-search.js";
import { DIFFICULTIES, MISS_HINT, STYLES } from "../../generate/kinds.js";
import { describeMiss, type Generated } from "../../generate/make-puzzle.js";
import { freshSeed } from "../../generate/random.js";
import { checkRequest, type PuzzleOptions, type Request } from "../../generate/request.js";
import { testSuite } from "../../generate/suite.js";
import { MAX_SIZE } from "../../puzzle/constants.js";
import { outcomeOf } from "../../search/solver.js";
import { density, jobsOption, newCommand, seconds, seedOption, toOption, wholeNumber } from "../flags.js";
import { exitAfter, exitWith, fail } from "../io/errors.js";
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
function puzzlesPerTask({ size, minMoves, difficulty }: Request): number {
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
  const use = (attempts: Generated[]): void => {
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
  const step = puzzlesPerTask(request);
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
    search.absorb(await Promise.all(search.nextRound().map((slice) => pool.run("runAnnealTask", slice))));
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

async function run(options: Options): Promise<number> {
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

const TO_ORDER = ["count", "style", "walls", "holes", "minMoves", "maxMoves", "unsolvable", "difficulty"];

export const command: CommandUnknownOpts = newCommand(
  "generate",
  "make puzzles: to order, for play, the hardest, or a test suite",
  [
    "--size 7 --min-moves 40 --max-moves 45 --count 10",
    "--difficulty hard --to code",
    "--hardest --size 6 --time 10",
    "--suite tests",
  ],
)
  .option("--size <n>", "cells along a side (default: 6)", wholeNumber(1, MAX_SIZE))
  .option("--count <n>", "how many puzzles (default: 1)", wholeNumber(1))
  .addOption(new Option("--style <name>", "how the walls lie (default: scatter)").choices(STYLES))
  .option("--walls <share>", "wall density from 0 to 1 (default: 0.25; labyrinth: 1)", density)
  .option("--holes <share>", "hole density from 0 to 1 (default: 0.08; labyrinth: 0)", density)
  .option("--min-moves <n>", "the shortest solution takes at least this many moves", wholeNumber(0))
  .option("--max-moves <n>", "and at most this many", wholeNumber(0))
  .option("--unsolvable", "each ball can reach its flag alone, but never together")
  .addOption(new Option("--difficulty <name>", "a graded level for play, without clutter").choices(DIFFICULTIES))
  .addOption(new Option("--hardest", "search for the longest solution").conflicts(TO_ORDER))
  .option("--time <seconds>", "how long --hardest searches (default: 10)", seconds)
  .addOption(
    new Option("--effort <n>", "a repeatable bound instead; 1 is about a second on one core")
      .argParser(wholeNumber(1))
      .conflicts("time"),
  )
  .addOption(
    new Option("--suite <dir>", "write a test suite of .inp and .cor files").conflicts([
      ...TO_ORDER,
      "size",
      "hardest",
      "to",
    ]),
  )
  .option("--force", "let --suite overwrite files")
  .addOption(seedOption())
  .addOption(toOption())
  .addOption(jobsOption())
  .addHelpText(
    "after",
    "\nIf a few seconds of search (200 million states) cannot meet a request, it prints the best found and exits 1.",
  )
  .action((options) => exitAfter(run(options)));
