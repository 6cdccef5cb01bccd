// Experiments prove a cause by running the program again with one thing changed. These test its search.
import { counted, printable } from "../../common/wording.js";
import { outcomeOf } from "../../search/solver.js";
import type { Cause } from "../../variants/misreadings.js";
import { statesOfShortestRoute, withRouteOf } from "../inputs/simpler.js";
import { probe, survey, tinySurvey } from "../inputs/survey.js";
import { isExplainedByPace, limitFor, shortLimitFor } from "../run/limits.js";
import type { ProgramWithRuns } from "../run/program.js";
import { type Launch, MOST_RESIDENT_MB } from "../run/runner.js";
import { sanitizerErrorIn } from "../run/sanitizer.js";
import { tryTest } from "../run/tester.js";
import { estimatedLimit, WIDE_MARGIN } from "../run/time-estimate.js";
import { answersOf, firstWrong, isAccepted, isTiny, type Test, type Trial, testOf, wordsOf } from "../run/trial.js";
import { OOPS } from "./patterns.js";

export type Experiment = (program: ProgramWithRuns, failure: Trial) => Promise<Cause | undefined>;

/** Tries a changed test or launch, without waiting long for a program that hangs. */
export function retry(
  program: ProgramWithRuns,
  failure: Trial,
  test: Test,
  launch?: Launch,
  folder?: string,
): Promise<Trial> {
  const seconds = failure.verdict === "time-limit" ? shortLimitFor(program, test) : limitFor(program, test);
  return tryTest(program, test, { launch, seconds, folder });
}

/** After a time limit, a run that only just makes it may have made it by luck. */
export function isCured(failure: Trial, changed: Trial): boolean {
  return isAccepted(changed) && (failure.verdict !== "time-limit" || changed.run.cpuSeconds < failure.limitSeconds / 4);
}

export const TOO_SLOW = "too-slow";
export const SPEED_TIP = "Look for a maze passed by value, a search through a list, or a set where an array would do.";

export const tooSlow: Experiment = async (program, failure) => {
  if (failure.verdict !== "time-limit" || isTiny(failure)) return undefined;
  const limit = estimatedLimit(failure, program.built.timeRule);
  const times = Math.floor(failure.limitSeconds / limit);
  if (times < WIDE_MARGIN) return undefined;
  const probed = await tryTest(program, probe());
  if (!isAccepted(probed) || !isExplainedByPace([...program.earlier, probed], failure)) return undefined;
  return {
    name: TOO_SLOW,
    belief: `Your program is right as far as it got, but at least ${counted(times, "time")} too slow: the judge would allow about ${limit} s.`,
    remedy: SPEED_TIP,
  };
};

export const alwaysOops: Experiment = async (program, failure) => {
  const saysOnlyOops = ({ run, verdict }: Trial): boolean =>
    verdict === "wrong-answer" && [...new Set(wordsOf(run.stdout))].join() === OOPS;
  if (!saysOnlyOops(failure) || !saysOnlyOops(await retry(program, failure, survey()))) return undefined;
  return {
    name: "always-oops",
    belief: "Your program never finds a route: it prints OOPS even where one move wins.",
    remedy: "Check that it reads the balls and the flags, that its search starts, and how it tests for a win.",
  };
};

/** The first value that no longer fits, in 8 and 16 bits, with a sign and without. */
const OVERFLOWS = [2 ** 7, 2 ** 8, 2 ** 15, 2 ** 16];
/** A program may start counting at 1, or keep a value to mean "not seen". */
const RESERVED_VALUES = 3;
const OVERFLOW_REMEDY = "Answers can pass 65,535 at size 30. Keep distances in an int of 32 bits.";

/** Cuts the failing route to just below and just above each limit: only an overflow passes one and fails the other. */
export const overflow: Experiment = async (program, failure) => {
  const isRightBelow = (limit: number): boolean =>
    [...program.earlier, failure].every((trial) => {
      const right = wordsOf(trial.expected);
      return answersOf(trial)?.every((answer, at) => answer === right[at] || !(Number(right[at]) < limit)) ?? true;
    });
  const longest = failure.boards.reduce((best, board) => (outcomeOf(board) > outcomeOf(best) ? board : best));
  const board = answersOf(failure) ? failure.boards[firstWrong(failure)] : longest;
  const states = statesOfShortestRoute(board);
  for (const limit of OVERFLOWS.filter((each) => each - RESERVED_VALUES < states.length - 1)) {
    const [below] = withRouteOf(limit - RESERVED_VALUES, board, states);
    const [above = board] = withRouteOf(limit + 1, board, states);
    if (!below || !isRightBelow(limit - RESERVED_VALUES)) continue;
    if (!isAccepted(await retry(program, failure, testOf([below])))) return undefined;
    if (isAccepted(await retry(program, failure, testOf([above])))) continue;
    return {
      name: "overflow",
      belief: `Your program goes wrong once a route passes about ${counted(limit - 1, "move")}: its distances overflow ${limit > 256 ? 16 : 8} bits.`,
      remedy: OVERFLOW_REMEDY,
    };
  }
  return undefined;
};

/** For a search that goes on past the flags, and so overflows however short the route is cut. */
export const shortInts: Experiment = async (program, failure) => {
  const launch = await program.built.widened?.();
  if (!launch || !isCured(failure, await retry(program, failure, failure, launch))) return undefined;
  const belief = "A number in your program overflows 16 bits: it is right once every short is made an int.";
  return { name: "overflow", belief, remedy: OVERFLOW_REMEDY };
};

/** Explains the error that a sanitizer reports in a run of the build `launch`, if it reports one. */
export async function sanitizerCause(
  program: ProgramWithRuns,
  trial: Trial,
  launch: Launch,
): Promise<Cause | undefined> {
  const error = sanitizerErrorIn(trial.run, launch);
  if (!error) return undefined;
  const { kind: name, what, line } = error;
  const where = line ? ` at ${printable(launch.alias?.[1] ?? "")}:${line}` : "";
  if (name === "stack-overflow")
    return { name, belief: `Your program's stack overflows${where}.`, remedy: "Look for a recursion without end." };
  const does = name === "out-of-bounds" ? "goes out of bounds" : "does what the language leaves undefined";
  const belief = `Your program ${does}${where}: ${printable(what.slice(0, 120))}.`;
  const risk = "That can be harmless here and fatal on the judge.";
  if (name !== "out-of-bounds") return { name, belief, remedy: risk };
  const failsWhenSmall =
    isTiny(trial) || sanitizerErrorIn((await tryTest(program, tinySurvey(), { launch })).run, launch);
  const clue = failsWhenSmall
    ? "It happens even on small puzzles: a list can be empty, a ball can leave the board"
    : "Sizes reach 30";
  return { name, belief, remedy: `${risk} ${clue}, and walls are numbered up to SIZE+1.` };
}

export const sanitizers: Experiment = async (program, failure) => {
  const launch = await program.built.sanitized?.();
  if (!launch) return undefined;
  const seconds = failure.verdict === "time-limit" ? shortLimitFor(program, failure) : 3 * limitFor(program, failure);
  const cause = await sanitizerCause(program, await tryTest(program, failure, { launch, seconds }), launch);
  // Sanitizers need more stack, so an overflow of it explains only a crash.
  return cause?.name === "stack-overflow" && failure.run.signal !== "SIGSEGV" ? undefined : cause;
};

export const outOfMemory: Experiment = async (program, failure) => {
  const { launch } = program.built;
  if (failure.verdict !== "runtime-error") return undefined;
  const roomy = { ...launch, addressMb: undefined, residentMb: undefined, stackMb: MOST_RESIDENT_MB / 2 };
  const isShort =
    failure.run.stoppedFor === "memory" ||
    /bad_alloc|MemoryError|heap out of memory/.test(failure.run.stderr) ||
    (launch.addressMb !== undefined && isAccepted(await retry(program, failure, failure, roomy)));
  if (!isShort) return undefined;
  return {
    name: "out-of-memory",
    belief: `Your program needs more memory than ${launch.residentMb ? `the ${launch.residentMb} MB that ` : ""}it is allowed.`,
    remedy:
      "There are at most 810,000 states. Look for a huge array, states queued twice, or memory never freed. --memory MB changes the limit.",
  };
};
