// Estimates the judge's time limit, as it would be if the judge ran on this machine.
import { randomBoard } from "../../generate/mazes.js";
import { randomFor } from "../../generate/random.js";
import { JUDGE_MAX_SIZE } from "../../puzzle/constants.js";
import { EXHAUSTIVE_RULES, searchVariant } from "../../variants/variant-search.js";
import { FEWEST_STATES_TO_TIME } from "./limits.js";
import type { TimeRule } from "./program.js";
import { IS_CLOCK_TIME } from "./runner.js";
import type { Test, Trial } from "./trial.js";

export interface Speed {
  readonly test: string;
  readonly cpuSeconds: number;
  readonly estimatedLimit: number;
  /** Time on the clock says nothing of a test whose work does not outweigh the start. */
  readonly judged: boolean;
  /** So far past the estimate that its errors do not matter. */
  readonly slow: boolean;
}

/** We do not know the judge's own solution, so only a program this many times over the estimate is called slow. */
export const WIDE_MARGIN = 3;
/** A textbook search in C++ takes about this many times as long as our search over tables. */
const TEXTBOOK_FACTOR = 2;
/** Reading a byte of input takes about this share of the time to visit a state. */
const BYTE_SHARE = 0.5;

const TIME_RULES: Record<TimeRule, { limit: (referenceSeconds: number) => number; wording: string }> = {
  usual: { limit: (seconds) => 2 * seconds + 0.1, wording: "twice the time of a C++ solution, plus 0.1 s" },
  java: {
    limit: (seconds) => Math.max(0.5, TIME_RULES.usual.limit(seconds)),
    wording: "twice the time of a C++ solution plus 0.1 s, and at least 0.5 s in Java",
  },
  javascript: { limit: () => 1, wording: "its fixed limit for JavaScript" },
};

export const wordingOf = (rule: TimeRule = "usual"): string => TIME_RULES[rule].wording;

let secondsPerState: number | undefined;

/** The best of three, as the first run includes compiling the search. */
function measureSecondsPerState(): number {
  const board = randomBoard({ size: JUDGE_MAX_SIZE, style: "scatter", walls: 0.15, holes: 0 }, randomFor(1));
  const timed = (): number => {
    const before = process.cpuUsage();
    const { visited } = searchVariant(board, EXHAUSTIVE_RULES);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6 / visited;
  };
  return TEXTBOOK_FACTOR * Math.min(timed(), timed(), timed());
}

export function estimatedLimit(test: Test, rule: TimeRule = "usual"): number {
  secondsPerState ??= measureSecondsPerState();
  const reference = secondsPerState * (test.reachableStates + BYTE_SHARE * test.input.length);
  return Math.round(100 * TIME_RULES[rule].limit(reference)) / 100;
}

export function speedIn(trial: Trial, rule: TimeRule | undefined, warmUp: Trial): Speed {
  const [{ cpuSeconds }, limit] = [trial.run, estimatedLimit(trial, rule)];
  const judged =
    !IS_CLOCK_TIME || (trial.reachableStates >= FEWEST_STATES_TO_TIME && cpuSeconds > 2 * warmUp.run.cpuSeconds);
  return {
    test: trial.name,
    cpuSeconds,
    estimatedLimit: limit,
    judged,
    slow: judged && cpuSeconds > WIDE_MARGIN * limit,
  };
}
