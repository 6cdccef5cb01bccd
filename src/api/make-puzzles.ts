import { numberIn, oneOf, wholeNumberIn } from "../common/choice.js";
import { refuse } from "../common/error.js";
import { HardestSearch, REPEATABLE_CHAINS, runAnnealTask } from "../generate/hardest-search.js";
import { describeMiss, makePuzzles } from "../generate/make-puzzle.js";
import { freshSeed } from "../generate/random.js";
import { checkRequest, type PuzzleOptions } from "../generate/request.js";
import { MAX_SIZE } from "../puzzle/constants.js";
import { type Puzzle, toPuzzle } from "../puzzle/puzzle.js";
import { optionsOf } from "./arguments.js";
import { NotFoundError } from "./not-found-error.js";

export interface GenerateOptions extends PuzzleOptions {
  /** By default 1. */
  readonly count?: number | undefined;
  /** The same options and seed give the same puzzles, here and in the command. By default random. */
  readonly seed?: number | undefined;
}

export interface HardestOptions {
  /** By default 6. */
  readonly size?: number | undefined;
  /** Seconds to search; by default 10. The result then varies from run to run. */
  readonly time?: number | undefined;
  /** A repeatable bound instead of `time`. One unit is about a second. */
  readonly effort?: number | undefined;
  readonly seed?: number | undefined;
}

const OPTION_NAMES = "size count style walls holes minMoves maxMoves unsolvable difficulty seed".split(" ");

const checkSeed = (seed: number | undefined): number => wholeNumberIn("the seed", seed ?? freshSeed(), 0);

/** Makes puzzles to order, each checked by the solver. Throws a NotFoundError if the request cannot be met. */
export function generate(options: GenerateOptions = {}): Puzzle[] {
  // A misspelt option would quietly give the wrong puzzles.
  for (const name of Object.keys(optionsOf(options))) oneOf("option", name, OPTION_NAMES);
  const request = checkRequest(options);
  const count = wholeNumberIn("the count", options.count ?? 1, 0);
  return makePuzzles({ request, seed: checkSeed(options.seed), first: 0, count }).map((attempt) => {
    const puzzle = attempt.board ? toPuzzle(attempt.board) : null;
    if (!puzzle || !attempt.isMet) throw new NotFoundError(describeMiss(request, attempt), puzzle);
    return puzzle;
  });
}

/** Searches, on the calling thread, for the puzzle of a size with the longest solution. */
export function generateHardest(options: HardestOptions = {}): Puzzle {
  const { size = 6, time, effort, seed } = optionsOf(options);
  if (time !== undefined && effort !== undefined) refuse("bad-option", "time and effort are both given", "Give one.");
  if (time !== undefined) numberIn("the time", time, 0.001, 1e6);
  if (effort !== undefined) wholeNumberIn("the effort", effort, 1);
  const search = new HardestSearch(
    wholeNumberIn("the size", size, 2, MAX_SIZE),
    checkSeed(seed),
    { time, effort },
    effort ? REPEATABLE_CHAINS : 1,
  );
  while (!search.isDone) search.absorb(search.nextRound().map(runAnnealTask));
  return toPuzzle(search.best());
}
