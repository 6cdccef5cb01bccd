// Runs one program on tests, and learns its speed, so that a slow program is not taken for one that hangs.
import { toBoard } from "../../puzzle/puzzle.js";
import type { Candidate } from "../build/candidate.js";
import { type Launch, MOST_OUTPUT, type RunOptions, runOnce } from "./runner.js";
import { sanitizerFinding } from "./sanitizer.js";
import { largestSize, statesIn, type Test, type Trial, testOf, verdictOn } from "./trial.js";

const BASE_SECONDS = { native: 1, other: 3 };
const SHORTEST_SECONDS = 0.25;
const LONGEST_SECONDS = 120;
/** Any program is allowed to be this slow, whatever it has shown so far. */
const STATES_A_SECOND = 100_000;
/** A state can cost this many times more in a large puzzle: its tables miss the cache, and its lists are longer. */
const LARGE_PUZZLE_FACTOR = 10;
/** In a run with less work than this, starting takes most of the time. */
const TELLING_WORK = 10_000;
/** User and system time are each rounded down to a hundredth of a second. */
const UNSEEN_SECONDS = 0.02;

export interface TryOptions extends Partial<RunOptions> {
  /** Another way to start the program. What it does then is no evidence about the program as it is. */
  readonly launch?: Launch;
}

export class Tester {
  /** Every run of the program as it is, that ended by itself with status 0. */
  readonly history: Trial[] = [];

  /** `timeout` replaces every limit that would be worked out. */
  constructor(
    readonly candidate: Candidate,
    readonly timeout: number | undefined,
  ) {}

  /** The least that any run has cost in CPU seconds for each unit of `measure`, or 0 if none tells. */
  private leastCost(measure: (trial: Trial) => number): number {
    const costs = this.history.filter(measure).map((trial) => (trial.run.cpuSeconds + UNSEEN_SECONDS) / measure(trial));
    return costs.length > 0 ? Math.min(...costs) : 0;
  }

  /** What any program may need, scaled by `patience`, and on top of that what this one's own speed suggests. */
  private allowance({ boards, work }: Test, patience: number): number {
    // A right program may search backward, or build the whole graph, so few reachable states promise little.
    const states = Math.max(work, largestSize(boards) ** 4) + statesIn(boards) / 10;
    const anyProgram = BASE_SECONDS[this.candidate.isNative ? "native" : "other"] + states / STATES_A_SECOND;
    const toStart = this.leastCost(() => 1);
    // Some programs clear 31⁴ cells for even the smallest puzzle.
    const aPuzzle = this.leastCost((trial) => trial.boards.length);
    const aState = this.leastCost((trial) => (trial.leastWork < TELLING_WORK ? 0 : trial.leastWork));
    const margin = patience < 1 ? LARGE_PUZZLE_FACTOR / 3 : LARGE_PUZZLE_FACTOR;
    const thisProgram = 2 * toStart + 3 * aPuzzle * boards.length + margin * aState * states;
    const seconds = Math.max(SHORTEST_SECONDS, patience * anyProgram) + thisProgram;
    return Math.min(LONGEST_SECONDS, Math.ceil(seconds * 10) / 10);
  }

  limitFor(test: Test): number {
    return this.timeout ?? this.allowance(test, 1);
  }

  /** For when one hang has been seen, and another is likely. */
  shortLimitFor(test: Test): number {
    return Math.min(this.limitFor(test), this.allowance(test, this.history.length > 0 ? 0.1 : 0.25));
  }

  /** One tiny puzzle, unjudged, shows what the program needs to start. */
  async warmUp(): Promise<void> {
    const maze = { ball: [1, 1], flag: [2, 1] } as const;
    const test = testOf([toBoard({ size: 2, left: maze, right: maze })]);
    await this.try(test, { seconds: this.timeout ?? 1.5 * this.limitFor(test) });
  }

  async try(test: Test, { launch, seconds = this.limitFor(test), ...rest }: TryOptions = {}): Promise<Trial> {
    const outputBytes = Math.max(MOST_OUTPUT, 2 * test.expected.length);
    const run = await runOnce(launch ?? this.candidate.launch, test.input, { seconds, outputBytes, ...rest });
    const trial = { ...test, run, verdict: verdictOn(run, test.expected), limitSeconds: seconds };
    if (!launch && run.status === 0 && !run.stoppedFor) this.history.push(trial);
    return trial;
  }
}

/** Tests the build with sanitizers. It is slower and larger than the judge's, so only their findings count. */
export class SanitizedTester extends Tester {
  constructor(launch: Launch) {
    super({ launch, text: "" }, undefined);
  }

  override async try(test: Test, options?: TryOptions): Promise<Trial> {
    const trial = await super.try(test, options);
    const finding = sanitizerFinding(trial.run, this.candidate.launch);
    return { ...trial, verdict: finding && finding.kind !== "stack-overflow" ? "runtime-error" : "accepted" };
  }
}
