// How long a run may take. A program's earlier runs count, so that a slow one is not taken for one that hangs.
import type { ProgramWithRuns } from "./program.js";
import { hasEndedWell, largestSize, statesIn, type Test, type Trial } from "./trial.js";

/** The seconds that every run gets, and the most that it gets per million states, or for a test with fewer. */
const SECONDS = { native: { base: 1, most: 10 }, other: { base: 3, most: 25 } };
/** A fixed limit is this share of the most for each puzzle, and the whole of it for this many states. */
const FIXED = { sharePerPuzzle: 0.01, states: 250_000 };
const SHORTEST_SECONDS = 0.25;
const LONGEST_SECONDS = 120;
/** The share of the highest limit that is left once a run has passed its limit. */
const SHARE_AFTER_HANG = 0.25;
/** Any program is allowed to be this slow, whatever it has shown so far. */
const STATES_PER_SECOND = 100_000;
/** A state can cost this many times more in a large puzzle: its tables miss the cache, and its lists are longer. */
const LARGE_PUZZLE_FACTOR = 10;
/** In a run of fewer states than this, starting takes most of the time. */
export const FEWEST_STATES_TO_TIME = 10_000;
/** User and system time are each rounded down to a hundredth of a second. */
const ROUNDING_SECONDS = 0.02;

const secondsFor = ({ built }: ProgramWithRuns): { base: number; most: number } =>
  built.isNative ? SECONDS.native : SECONDS.other;

/** A right program may search backward or build the whole graph, and so visit far more states than can be reached. */
const statesToAllow = ({ boards, reachableStates }: Test): number =>
  Math.max(reachableStates, largestSize(boards) ** 4) + statesIn(boards) / 10;

/** The fewest CPU seconds that a finished run has taken per unit of `measure`, or 0 if none has any. */
function leastCost(trials: readonly Trial[], measure: (trial: Trial) => number): number {
  const measured = trials.filter(hasEndedWell).filter(measure);
  const costs = measured.map((trial) => (trial.run.cpuSeconds + ROUNDING_SECONDS) / measure(trial));
  return costs.length > 0 ? Math.min(...costs) : 0;
}

/** The seconds that any program may need, times `share`, plus those that this one's earlier runs suggest. */
function allowance(program: ProgramWithRuns, test: Test, share: number): number {
  const { earlier } = program;
  const states = statesToAllow(test);
  const anyProgram = secondsFor(program).base + states / STATES_PER_SECOND;
  const toStart = leastCost(earlier, () => 1);
  // Some programs clear 31⁴ cells for even the smallest puzzle.
  const perPuzzle = leastCost(earlier, ({ boards }) => boards.length);
  const perState = leastCost(earlier, ({ statesToGoal }) => (statesToGoal < FEWEST_STATES_TO_TIME ? 0 : statesToGoal));
  const margin = share < 1 ? LARGE_PUZZLE_FACTOR / 3 : LARGE_PUZZLE_FACTOR;
  const thisProgram = 2 * toStart + 3 * perPuzzle * test.boards.length + margin * perState * states;
  return Math.ceil(10 * (Math.max(SHORTEST_SECONDS, share * anyProgram) + thisProgram)) / 10;
}

const highestLimit = (program: ProgramWithRuns, test: Test): number =>
  Math.min(LONGEST_SECONDS, Math.round(secondsFor(program).most * Math.max(1, statesToAllow(test) / 1e6)));

export const limitFor = (program: ProgramWithRuns, test: Test): number =>
  program.timeout ?? Math.min(highestLimit(program, test), allowance(program, test, 1));

/** For marks: it follows from the test and the language alone. */
export function fixedLimitFor(program: ProgramWithRuns, test: Test): number {
  const { base, most } = secondsFor(program);
  const share = FIXED.sharePerPuzzle * test.boards.length + statesToAllow(test) / FIXED.states;
  return program.timeout ?? Math.min(highestLimit(program, test), Math.ceil(10 * (base + most * share)) / 10);
}

/** For when one hang has been seen, and another is likely. */
export function shortLimitFor(program: ProgramWithRuns, test: Test): number {
  const highest = program.timeout ?? SHARE_AFTER_HANG * highestLimit(program, test);
  return Math.min(highest, allowance(program, test, program.earlier.some(hasEndedWell) ? 0.1 : 0.25));
}

/** Whether the pace of the longest finished run accounts for the program's running out of time in `failure`. */
export function isExplainedByPace(trials: readonly Trial[], failure: Trial): boolean {
  const [longest] = trials.filter(hasEndedWell).sort((a, b) => b.run.cpuSeconds - a.run.cpuSeconds);
  if (!longest) return false;
  const seconds = longest.run.cpuSeconds - leastCost(trials, () => 1) + ROUNDING_SECONDS;
  const byStates =
    (LARGE_PUZZLE_FACTOR * seconds * failure.reachableStates) / Math.max(longest.statesToGoal, FEWEST_STATES_TO_TIME);
  const byPuzzles = (2 * seconds * failure.boards.length) / longest.boards.length;
  return seconds > 2 * ROUNDING_SECONDS && Math.max(byStates, byPuzzles) >= failure.limitSeconds;
}
