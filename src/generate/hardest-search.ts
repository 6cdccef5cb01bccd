// The search for the longest solution. Chains anneal side by side, from random mazes at small sizes and from
// the shuttle at the rest. It runs in rounds of slices, which any threads can take.
import type { Board } from "../puzzle/board.js";
import { outcomeOf } from "../search/solver.js";
import { anneal, type Climb, type Scored, scored } from "./anneal.js";
import { randomBoard } from "./mazes.js";
import { randomFor } from "./random.js";
import { SMALLEST_SHUTTLE, shuttle } from "./shuttle.js";

const DEFAULT_SECONDS = 10;
/** Work is counted in states searched. This is about a second of it on one core, and one unit of effort. */
const WORK_PER_SECOND = 60_000_000;
const SLICE_WORK = 1_500_000;
/** A run bounded by effort has this many chains whatever the threads, so that it repeats. */
export const REPEATABLE_CHAINS = 8;
/** The first and the last temperature of a cooling, at size 6. */
const HOTTEST = 0.018;
const COOLEST = 0.004;
/** A chain of size 6 gains nothing from cooling more slowly than this, so a longer run starts afresh instead. */
const COOLING_SECONDS = 6;

export interface Limit {
  readonly time?: number | undefined;
  readonly effort?: number | undefined;
}

/** A short stretch of one chain. */
export interface AnnealTask {
  readonly from: Scored;
  readonly temperature: number;
  readonly stream: [seed: number, round: number, chain: number];
}

export function runAnnealTask({ from, temperature, stream }: AnnealTask): Climb {
  return anneal(from, temperature, SLICE_WORK, randomFor(...stream));
}

export class HardestSearch {
  private readonly startedAt = Date.now();
  private readonly construction: Scored | undefined;
  private chains: Scored[];
  private longest: Scored;
  private round = 0;
  private restarts = 0;
  private work: number;
  private roundBegan = 0;
  /** The share of the limit that the next round is expected to take. */
  private sharePerRound: number;
  /** The share of the time kept for the solver's check, which takes about as long as scoring the start did. */
  private readonly reserve: number;

  constructor(
    private readonly size: number,
    private readonly seed: number,
    private readonly limit: Limit,
    private readonly chainCount: number,
  ) {
    this.construction = size >= SMALLEST_SHUTTLE ? scored(shuttle(size)) : undefined;
    this.chains = this.freshChains();
    this.longest = this.chains[0];
    this.work = this.longest.work;
    this.sharePerRound = this.progress * (limit.effort ? chainCount : 1);
    this.reserve = limit.effort || !this.construction ? 0 : this.progress;
  }

  /** From 0 to 1. */
  get progress(): number {
    const { time = DEFAULT_SECONDS, effort } = this.limit;
    return Math.min(1, effort ? this.work / (effort * WORK_PER_SECOND) : (Date.now() - this.startedAt) / (time * 1000));
  }

  /** At the largest sizes a round takes seconds, so one that would overrun the limit is not begun. */
  get isDone(): boolean {
    // Random mazes may have no solution at all, so they get one round however short the run.
    const hasPuzzle = this.construction !== undefined || this.round > 0;
    return hasPuzzle && this.progress + this.sharePerRound + this.reserve >= 1;
  }

  /** The longest so far, which `best` has the solver check. */
  get leader(): Scored {
    return this.longest;
  }

  best(): Board {
    const { board, length } = this.longest;
    if (outcomeOf(board) !== length) throw new Error("the solver disagrees with the search for the hardest puzzle");
    return board;
  }

  nextRound(): AnnealTask[] {
    const temperature = this.cool();
    this.round++;
    this.roundBegan = this.progress;
    return this.chains.map((from, chain) => ({ from, temperature, stream: [this.seed, this.round, chain] }));
  }

  absorb(climbs: Climb[]): void {
    for (const { best, work } of climbs) {
      if (best.length > this.longest.length) this.longest = best;
      this.work += work;
    }
    this.chains = climbs.map(({ current }) => current);
    this.sharePerRound = this.progress - this.roundBegan;
  }

  private freshChains(): Scored[] {
    const recipe = { size: this.size, style: "scatter", walls: 0.3, holes: 0.1 } as const;
    const fresh = (chain: number): Board => randomBoard(recipe, randomFor(this.seed, -1 - this.restarts, chain));
    return Array.from({ length: this.chainCount }, (_, chain) => this.construction ?? scored(fresh(chain)));
  }

  /** Starts the chains afresh if a cooling has ended, and returns the temperature that is due. */
  private cool(): number {
    const { time = DEFAULT_SECONDS, effort } = this.limit;
    const growth = this.size / 6;
    const chainSeconds = effort ? effort / this.chainCount : time;
    // Scoring a change takes time in proportion to size⁴, and so does a cooling.
    const coolings = Math.max(1, Math.floor(chainSeconds / (COOLING_SECONDS * growth ** 4)));
    const stage = this.progress * coolings;
    if (stage >= this.restarts + 1 && stage < coolings) {
      this.restarts++;
      this.chains = this.freshChains();
    }
    // A temperature is a share of the answer, and a change gains only a few moves at any size. So it falls as the
    // answers rise: gently among the small sizes, and steeply among the shuttles.
    return (HOTTEST * (COOLEST / HOTTEST) ** (stage - this.restarts)) / growth ** (growth < 1 ? 1 : 3);
  }
}
