// The portable engine: the kernel's search in plain TypeScript. kernel/search.ts is this file's twin.
import type { Board } from "../../puzzle/board.js";
import { KEY_LETTERS } from "../../puzzle/rules.js";
import type { Engine, Tally } from "../engine.js";
import { LEFT_STUCK, NEVER_TOGETHER, RIGHT_STUCK, UNFINISHED } from "../outcome.js";
import { ADAPTIVE, runSearch, SAMPLED_RANKS, type Steps } from "../strategy.js";
import { RANK_SHIFT, TILE_MASK } from "./bits.js";
import { ListWalk } from "./lists.js";
import { RankedMaze } from "./ranks.js";
import { PlaneStack } from "./storage.js";
import { PlaneSweeper } from "./sweeps.js";

const BACKWARD_STATE_COST = 2.5;
const LETTER_CODES = KEY_LETTERS.map((letter) => letter.charCodeAt(0));

const stateCostOf = (walk: ListWalk): number => (walk.isForward ? 1 : BACKWARD_STATE_COST);

export class PortableEngine implements Engine, Steps {
  private readonly left = new RankedMaze();
  private readonly right = new RankedMaze();
  private readonly main = new ListWalk(this.left, this.right);
  private readonly otherEnd = new ListWalk(this.left, this.right);
  private readonly sweeper = new PlaneSweeper(this.main);
  private readonly keys = new PlaneStack();
  private usesPlanes = false;
  private sweeps = 0;
  private switches = 0;
  private sweepWork = 0;
  /** The last complete slack, and the guide ball's own distance, which is the length at slack 0. */
  private slack = 0;
  private distance = 0;
  private target = 0;

  search(board: Board, withRoute: boolean, policy: number = ADAPTIVE): number {
    const { left, right, main, otherEnd } = this;
    const distanceIn = (maze: RankedMaze): number =>
      withRoute ? maze.rankBetween(maze.ball, maze.flag) : maze.rankBetween(maze.flag, maze.ball);
    this.sweeps = this.switches = this.sweepWork = main.listed = otherEnd.listed = 0;
    left.load(board.left);
    const leftDistance = distanceIn(left);
    if (leftDistance < 0) return LEFT_STUCK;
    right.load(board.right);
    const rightDistance = distanceIn(right);
    if (rightDistance < 0) return RIGHT_STUCK;

    const guide = rightDistance > leftDistance ? right : left;
    const other = guide === left ? right : left;
    guide.becomeGuide();
    const start = (guide.rankOf[guide.ball] << RANK_SHIFT) | other.ball;
    const goal = (guide.rankOf[guide.flag] << RANK_SHIFT) | other.flag;
    const origin = withRoute ? goal : start;
    this.target = withRoute ? start : goal;
    this.distance = Math.max(leftDistance, rightDistance);
    this.slack = -1;
    this.usesPlanes = false;
    main.start(origin, this.target, guide, other, !withRoute);
    otherEnd.start(this.target, origin, guide, other, withRoute);
    main.keys = withRoute ? this.keys : undefined;
    main.keys?.reset(guide.count, 2 * main.seen.rankWords);
    return runSearch(this, withRoute, policy);
  }

  route(length: number): string {
    const { guide, other } = this.main;
    const letters = new Uint8Array(length);
    for (let index = 0, state = this.target; index < length; index++) {
      const key = this.keys.bit(state, 0) | (this.keys.bit(state, 1) << 1);
      const tileStep = other.tileSteps[4 * other.exits[state & TILE_MASK] + key];
      letters[index] = LETTER_CODES[key];
      state += guide.guideSteps[4 * (state >> RANK_SHIFT) + key] + tileStep;
    }
    return new TextDecoder().decode(letters);
  }

  tally(): Tally {
    return { listed: this.main.listed, sweeps: this.sweeps, otherEnd: this.otherEnd.listed, switches: this.switches };
  }

  // The rest is `Steps`, which strategy.ts explains.

  list(slacks: number, widest: number): number {
    this.slack = (this.slack + slacks) | 0;
    const reach = this.distance + this.slack;
    // Each move away from the target adds two to the slack.
    this.main.seen.clearUpTo(this.main.guide.lastRankWithin(this.distance + (this.slack >> 1)));
    const outcome = this.main.walkBand(reach, widest);
    if (!this.main.isCutShort) return outcome;
    const lowest = this.moveToPlanes();
    this.sweeper.finishSweep(this.slack, reach - this.main.depth, lowest);
    this.sweepWork += this.sweeper.cost;
    return this.main.seen.bit(this.target) ? reach : UNFINISHED;
  }

  sweep(work: number, most: number): number {
    const enough = this.sweepWork + work;
    const lastSlack = this.slack + most;
    do {
      const hasFrontier = this.sweeper.sweep(++this.slack);
      this.sweeps++;
      this.sweepWork += this.sweeper.cost;
      if (this.main.seen.bit(this.target)) return this.distance + this.slack;
      if (!hasFrontier) return NEVER_TOGETHER;
    } while (this.sweepWork < enough && this.slack < lastSlack);
    return UNFINISHED;
  }

  walkOtherEnd(layers: number): number {
    const { otherEnd } = this;
    otherEnd.seen.clearUpTo(otherEnd.guide.lastRankWithin(otherEnd.depth + (layers | 0)));
    return otherEnd.walkLayers(layers | 0);
  }

  moveToPlanes(): number {
    if (this.switches++ === 0) this.sweeper.start();
    this.usesPlanes = true;
    return this.sweeper.takeSeeds(this.slack, this.distance + this.slack);
  }

  moveToLists(): void {
    this.switches++;
    this.sweeper.giveSeeds(this.slack, this.distance + this.slack);
    this.usesPlanes = false;
  }

  isOnPlanes(): boolean {
    return this.usesPlanes;
  }

  work(): number {
    return this.sweepWork + this.main.listed * this.stateCost();
  }

  slacksDone(): number {
    return this.slack + 1;
  }

  width(): number {
    if (!this.usesPlanes) return this.main.seeds.length / 2 / Math.min(2, this.slack + 1);
    const { sweeper, slack } = this;
    const gap = Math.ceil(this.spread() / SAMPLED_RANKS);
    let count = 0;
    for (let rank = sweeper.highest[slack & 1]; rank >= sweeper.lowest[slack & 1]; rank -= gap)
      sweeper.eachFresh(rank, slack, () => count++);
    return count * gap;
  }

  spread(): number {
    const parity = this.slack & 1;
    if (this.usesPlanes) return Math.max(0, this.sweeper.highest[parity] - this.sweeper.lowest[parity]) + 1;
    // Seeds come in order of depth, and so from far to near.
    const { seeds, guide } = this.main;
    const farthest = guide.distanceOf[seeds.items[seeds.head] >> RANK_SHIFT];
    const nearest = guide.distanceOf[seeds.items[seeds.tail - 2] >> RANK_SHIFT];
    return Math.max(1, guide.lastRankWithin(farthest) - guide.lastRankWithin(nearest - 1));
  }

  sweepCost(): number {
    return this.sweeper.cost;
  }

  stateCost(): number {
    return stateCostOf(this.main);
  }

  otherEndWork(): number {
    return this.otherEnd.listed * stateCostOf(this.otherEnd);
  }

  otherEndDepth(): number {
    return this.otherEnd.depth;
  }

  otherEndWidth(): number {
    return Math.max(1, this.otherEnd.layer.length);
  }
}
