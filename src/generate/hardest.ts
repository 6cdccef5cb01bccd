// The search for the longest solution. Chains anneal a small puzzle side by side; then the best is
// grown a size at a time, which beats a cold start by far. It runs in rounds of slices, on any threads.
import { type Board, mapGrids } from "../puzzle/board.js";
import { resized, stretched } from "../puzzle/reshape.js";
import { outcomeOf } from "../search/solver.js";
import { anneal, type Climb, type Scored, scored } from "./anneal.js";
import { randomBoard } from "./mazes.js";
import { randomFor } from "./random.js";

const DEFAULT_SECONDS = 10;
const CORE_SIZE = 6;
/** Past this, one evaluation takes too long to be of use, and the rest is filled with holes. */
const LARGEST_GROWN_SIZE = 64;
const SLICE_WORK = 1_500_000;
/** A run bounded by effort has this many chains whatever the threads, so that it repeats. */
export const REPEATABLE_CHAINS = 8;
/** One unit of effort is about a second on one core. */
const ROUNDS_AN_EFFORT = 5;
const HOTTEST = 0.018;
const COOLEST = 0.004;
/** A chain gains nothing from cooling more slowly than this, so a longer run starts afresh instead. */
const ANNEAL_SECONDS = 6;

export interface Limit {
  readonly time?: number | undefined;
  readonly effort?: number | undefined;
}

export interface Slice {
  readonly board: Board;
  /** Absent to try stretches of the board instead of annealing it. */
  readonly temperature?: number;
  readonly stream: [seed: number, round: number, chain: number];
}

export function runSlice({ board, temperature, stream }: Slice): Climb {
  const random = randomFor(...stream);
  if (temperature !== undefined) return anneal(board, temperature, SLICE_WORK, random);
  const line = (): number => 1 + random.below(board.size);
  let best: Scored = { board, length: -1 };
  for (let spent = 0; spent < SLICE_WORK; ) {
    const next = scored(mapGrids(board, (grid) => stretched(grid, [line(), line()])));
    spent += next.work + 20 * board.size ** 2;
    if (next.length > best.length) best = next;
  }
  return { current: best, best };
}

function padded({ board, length }: Scored, size: number): Scored {
  return { board: mapGrids(board, (grid) => resized(grid, size, "holes")), length };
}

export class HardestSearch {
  private chains: Scored[];
  private leader: Scored;
  /** The best of the size below, while stretches of it are being tried. */
  private parent?: Board;
  private round = 0;
  private restarts = 0;
  private readonly startedAt = Date.now();

  constructor(
    private readonly size: number,
    private readonly seed: number,
    private readonly limit: Limit,
    private readonly chainCount: number,
  ) {
    this.chains = this.freshChains();
    this.leader = this.chains[0];
  }

  /** From 0 to 1. */
  get progress(): number {
    const { time = DEFAULT_SECONDS, effort } = this.limit;
    return Math.min(
      1,
      effort ? this.round / (effort * ROUNDS_AN_EFFORT) : (Date.now() - this.startedAt) / (time * 1000),
    );
  }

  get isDone(): boolean {
    return this.round > 0 && this.progress >= 1;
  }

  get isFullSize(): boolean {
    return this.leader.board.size === this.size;
  }

  get length(): number {
    return this.leader.length;
  }

  best(): Board {
    const { board, length } = padded(this.leader, this.size);
    if (outcomeOf(board) !== length) throw new Error("the solver disagrees with the search for the hardest puzzle");
    return board;
  }

  nextRound(): Slice[] {
    const temperature = this.advance(this.progress);
    this.round++;
    return this.chains.map(({ board }, chain) => ({
      board: this.parent ?? board,
      temperature,
      stream: [this.seed, this.round, chain],
    }));
  }

  absorb(climbs: Climb[]): void {
    // Of equals the later is kept, as a stretched board has more room than a padded one.
    for (const { best } of climbs) if (best.length >= this.leader.length) this.leader = best;
    const isStretching = this.parent !== undefined;
    this.chains = climbs.map(({ current }, chain) =>
      isStretching && this.chains[chain].length > current.length ? this.chains[chain] : current,
    );
  }

  private freshChains(): Scored[] {
    const recipe = { size: Math.min(this.size, CORE_SIZE), style: "scatter", walls: 0.3, holes: 0.1 } as const;
    const fresh = (chain: number): Board => randomBoard(recipe, randomFor(this.seed, -1 - this.restarts, chain));
    return Array.from({ length: this.chainCount }, (_, chain) => scored(fresh(chain)));
  }

  private coolCore(progress: number, share: number): number {
    const { time = DEFAULT_SECONDS, effort } = this.limit;
    const anneals = Math.max(1, Math.floor(((effort ? effort / REPEATABLE_CHAINS : time) * share) / ANNEAL_SECONDS));
    if (progress < 1 && progress * anneals >= this.restarts + 1) {
      this.restarts++;
      this.chains = this.freshChains();
    }
    return HOTTEST * (COOLEST / HOTTEST) ** (progress * anneals - this.restarts);
  }

  /** Moves to the stage that is due, and returns its temperature; undefined while stretching. */
  private advance(progress: number): number | undefined {
    const steps = Math.min(this.size, LARGEST_GROWN_SIZE) - CORE_SIZE;
    const coreShare = steps <= 0 ? 1 : 0.2 + 0.3 / steps;
    if (progress < coreShare || steps <= 0) return this.coolCore(progress / coreShare, coreShare);
    const stage = (steps * (progress - coreShare)) / (1 - coreShare);
    const { size } = this.leader.board;
    if (size < CORE_SIZE + Math.min(steps, Math.floor(stage) + 1)) {
      this.parent = this.leader.board;
      this.leader = padded(this.leader, size + 1);
      this.chains = this.chains.map(({ board }) => ({ board, length: -1 }));
      return undefined;
    }
    // The larger the board, the less annealing finds and the more stretching does.
    const stretchShare = Math.min(0.8, (size / 24) ** 2);
    if (this.parent && stage % 1 < stretchShare) return undefined;
    this.parent = undefined;
    return 2 * COOLEST * (CORE_SIZE / size) ** 3 * (1 - (stage % 1));
  }
}
