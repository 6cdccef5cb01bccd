// Runs one program on tests, and learns its speed, so that a slow program is not taken for one that hangs.
import { toBoard } from "../../puzzle/puzzle.js";
import type { Candidate } from "../build/candidate.js";
import { NotInstalledError } from "./errors.js";
import { type Launch, MOST_OUTPUT, type Run, type RunOptions, runOnce } from "./runner.js";
import { sanitizerErrorIn } from "./sanitizer.js";
import { isSameResult, largestSize, statesIn, type Test, type Trial, testOf, verdictOn } from "./trial.js";

const BASE_SECONDS = { native: 1, other: 3 };
const SHORTEST_SECONDS = 0.25;
/** However slow a program has been, it gets no more than this for each million states, or for a test with fewer. */
const SLOWEST_SECONDS = { native: 10, other: 25 };
const LONGEST_SECONDS = 120;
/** The share of that which is left once a run has passed its limit. */
const HASTY_SHARE = 0.25;
/** Any program is allowed to be this slow, whatever it has shown so far. */
const STATES_A_SECOND = 100_000;
/** A state can cost this many times more in a large puzzle: its tables miss the cache, and its lists are longer. */
const LARGE_PUZZLE_FACTOR = 10;
/** In a run with less work than this, starting takes most of the time. */
const TELLING_WORK = 10_000;
/** User and system time are each rounded down to a hundredth of a second. */
const UNSEEN_SECONDS = 0.02;
const CONFIRMATIONS = 4;
/** Roughly what we spend ourselves to start a run, and to prepare each state of its test. */
const OWN_SECONDS = { aRun: 0.01, aState: 50e-9 };
/** Jutge's own libraries for reading input, which it has installed. */
const JUDGE_LIBRARY = /^ModuleNotFoundError: No module named '(yogi|easyinput|pytokr)'/m;

function checkLibraries({ status, stderr }: Run): void {
  const missing = status !== 0 && JUDGE_LIBRARY.exec(stderr)?.[1];
  if (!missing) return;
  throw new NotInstalledError(
    `the program imports ${missing}, which the judge has and this machine lacks`,
    `Install it with: pip install ${missing}`,
  );
}

/** A right program may search backward, or build the whole graph, so few reachable states promise little. */
const statesToAllow = ({ boards, work }: Test): number =>
  Math.max(work, largestSize(boards) ** 4) + statesIn(boards) / 10;

export interface TryOptions extends Partial<RunOptions> {
  /** Another way to start the program. What it does then is no evidence about the program as it is. */
  readonly launch?: Launch;
}

export class Tester {
  /** Every run of the program as it is, that ended by itself with status 0. */
  readonly history: Trial[] = [];
  /** The time that testing has taken, counted so that a busy machine adds nothing to it. */
  secondsSpent = 0;
  /** The most resident memory that the program as it is was seen to have. */
  peakMb = 0;

  /** `timeout` replaces every limit that would be worked out. */
  constructor(
    readonly candidate: Candidate,
    readonly timeout: number | undefined,
  ) {}

  /** One that knows what this one knows, and whose further runs change none of this one's limits. */
  copy(): Tester {
    const copy = new Tester(this.candidate, this.timeout);
    copy.history.push(...this.history);
    return copy;
  }

  /** Why the judge would refuse the program whatever its answers, as far as its build and its runs have shown. */
  refusals(): string[] {
    const { refusal, judgeMemoryMb = Number.POSITIVE_INFINITY } = this.candidate;
    const memory = `it uses at least ${Math.ceil(this.peakMb)} MB of memory, and the judge allows ${judgeMemoryMb} MB`;
    return [...(refusal ? [refusal] : []), ...(this.peakMb > judgeMemoryMb ? [memory] : [])];
  }

  private get kind(): "native" | "other" {
    return this.candidate.isNative ? "native" : "other";
  }

  /** The least that any run has cost in CPU seconds for each unit of `measure`, or 0 if none tells. */
  private leastCost(measure: (trial: Trial) => number): number {
    const costs = this.history.filter(measure).map((trial) => (trial.run.cpuSeconds + UNSEEN_SECONDS) / measure(trial));
    return costs.length > 0 ? Math.min(...costs) : 0;
  }

  /** What any program may need, scaled by `patience`, and on top of that what this one's own speed suggests. */
  private allowance(test: Test, patience: number): number {
    const { boards } = test;
    const states = statesToAllow(test);
    const anyProgram = BASE_SECONDS[this.kind] + states / STATES_A_SECOND;
    const toStart = this.leastCost(() => 1);
    // Some programs clear 31⁴ cells for even the smallest puzzle.
    const aPuzzle = this.leastCost((trial) => trial.boards.length);
    const aState = this.leastCost((trial) => (trial.leastWork < TELLING_WORK ? 0 : trial.leastWork));
    const margin = patience < 1 ? LARGE_PUZZLE_FACTOR / 3 : LARGE_PUZZLE_FACTOR;
    const thisProgram = 2 * toStart + 3 * aPuzzle * boards.length + margin * aState * states;
    const seconds = Math.max(SHORTEST_SECONDS, patience * anyProgram) + thisProgram;
    return Math.ceil(seconds * 10) / 10;
  }

  private ceilingFor(test: Test): number {
    return Math.min(LONGEST_SECONDS, Math.round(SLOWEST_SECONDS[this.kind] * Math.max(1, statesToAllow(test) / 1e6)));
  }

  limitFor(test: Test): number {
    return this.timeout ?? Math.min(this.ceilingFor(test), this.allowance(test, 1));
  }

  /** For when one hang has been seen, and another is likely. */
  shortLimitFor(test: Test): number {
    const allowance = this.allowance(test, this.history.length > 0 ? 0.1 : 0.25);
    return Math.min(this.limitFor(test), this.timeout ?? HASTY_SHARE * this.ceilingFor(test), allowance);
  }

  /** Whether the pace of the program's longest finished run accounts for its running out of time in this trial. */
  isExplainedByPace(trial: Trial): boolean {
    const [longest] = this.history.toSorted((a, b) => b.run.cpuSeconds - a.run.cpuSeconds);
    if (!longest) return false;
    const seconds = longest.run.cpuSeconds - this.leastCost(() => 1) + UNSEEN_SECONDS;
    const byStates = (LARGE_PUZZLE_FACTOR * seconds * trial.work) / Math.max(longest.leastWork, TELLING_WORK);
    const byPuzzles = (2 * seconds * trial.boards.length) / longest.boards.length;
    return seconds > 2 * UNSEEN_SECONDS && Math.max(byStates, byPuzzles) >= trial.limitSeconds;
  }

  /** One tiny puzzle, unjudged, shows what the program needs to start. */
  async warmUp(): Promise<void> {
    const maze = { ball: [1, 1], flag: [2, 1] } as const;
    const test = testOf([toBoard({ size: 2, left: maze, right: maze })]);
    await this.try(test, { seconds: this.timeout ?? 1.5 * this.limitFor(test) });
  }

  /** Whether the program does the same again, several times if that is quick. */
  async repeats(trial: Trial): Promise<boolean> {
    for (let round = 0; round < (trial.run.seconds < 0.5 ? CONFIRMATIONS : 1); round++) {
      if (!isSameResult(trial, await this.try(trial))) return false;
    }
    return true;
  }

  async try(test: Test, { launch, seconds = this.limitFor(test), ...rest }: TryOptions = {}): Promise<Trial> {
    const outputBytes = Math.max(MOST_OUTPUT, 2 * test.expected.length);
    const run = await runOnce(launch ?? this.candidate.launch, test.input, { seconds, outputBytes, ...rest });
    checkLibraries(run);
    this.secondsSpent += run.seconds + OWN_SECONDS.aRun + OWN_SECONDS.aState * test.work;
    if (!launch) this.peakMb = Math.max(this.peakMb, run.peakMb);
    const trial = { ...test, run, verdict: verdictOn(run, test.expected), limitSeconds: seconds };
    if (!launch && run.status === 0 && !run.stoppedFor) this.history.push(trial);
    return trial;
  }
}

/** Tests the build with sanitizers. It is slower and larger than the judge's, so only the errors that they find count. */
export class SanitizedTester extends Tester {
  constructor(launch: Launch) {
    super({ launch, text: "" }, undefined);
  }

  override async try(test: Test, options?: TryOptions): Promise<Trial> {
    const trial = await super.try(test, options);
    const error = sanitizerErrorIn(trial.run, this.candidate.launch);
    return { ...trial, verdict: error && error.kind !== "stack-overflow" ? "runtime-error" : "accepted" };
  }
}
