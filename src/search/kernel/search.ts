// The kernel's side of strategy.ts: one search of the loaded puzzle, and the route that it leaves.
//
// The main search is A*, guided by one ball's own distance. For a length it runs forward, where it never meets a state
// that a plain search would not. For a route it runs backward, where each state can keep its best key.
import { LEFT_STUCK, NEVER_TOGETHER, RIGHT_STUCK, UNFINISHED } from "../outcome";
import { runSearch } from "../strategy";
import { guideStep, Ranking, rankIn, stateOf, tileIn } from "./guide";
import { estimateFresh, planesToSeeds, seedsToPlanes } from "./handover";
import { ballOf, exitsOf, flagOf } from "./maze";
import { OUTPUT, TILE_STEPS } from "./memory";
import { chunkShift, isWide, keyAt, Stack, VECTOR_BYTES } from "./planes";
import { Sweeper } from "./sweep";
import { NO_LIMIT, SEED_BYTES, Walk } from "./walk";

// What the kernel's work costs, as measured, in states listed forward.
const VISIT_COST: f64 = 0.25;
const UPDATE_COST: f64 = 1.5;
/** For a chunk that gained states, with its neighbours that gained none. */
const NARROW_CHUNK_COST: f64 = 0.3;
const WIDE_VECTOR_COST: f64 = 2;
/** With a route, each vector also writes two planes of keys, and wide ones seldom find those in the cache. */
const WIDE_KEYS_COST: f64 = 1;
/** A state has up to twelve predecessors to try, and four successors. */
const BACKWARD_STATE_COST: f64 = 3;
/** "DLRU", a byte a key. */
const KEY_LETTERS: u32 = 0x55524c44;

function stateCostOf(walk: Walk): f64 {
  return walk.isForward ? 1 : BACKWARD_STATE_COST;
}

@unmanaged
export class Search {
  private sweeps: u32;
  private switches: u32;
  private main: Walk;
  private otherEnd: Walk;
  private guide: Ranking;
  /** Made when the search first moves to planes. */
  private sweeper: Sweeper;
  private usesPlanes: bool;
  private sweepWork: f64;
  /** Of one plane, with its chunks. */
  private updateCost: f64;
  /** The last complete slack, and the guide ball's own distance, which is the length at slack 0. */
  private slack: i32;
  private distance: i32;
  /** Where the main search ends. A route is read from here on, and moves it. */
  private target: u32;

  /** The least number of moves, or a constant of outcome.ts. */
  run(withRoute: bool, policy: i32): i32 {
    const left = Ranking.from(0, withRoute ? ballOf(0) : flagOf(0));
    const leftDistance = left.rankUpTo(withRoute ? flagOf(0) : ballOf(0));
    if (leftDistance < 0) return LEFT_STUCK;
    const right = Ranking.from(1, withRoute ? ballOf(1) : flagOf(1));
    const rightDistance = right.rankUpTo(withRoute ? flagOf(1) : ballOf(1));
    if (rightDistance < 0) return RIGHT_STUCK;

    const guide = rightDistance > leftDistance ? right : left;
    guide.becomeGuide();
    const start = stateOf(guide.rankOf(ballOf(guide.side)), ballOf(guide.side ^ 1));
    const goal = stateOf(guide.rankOf(flagOf(guide.side)), flagOf(guide.side ^ 1));
    const origin = withRoute ? goal : start;
    this.target = withRoute ? start : goal;
    this.guide = guide;
    this.distance = max(leftDistance, rightDistance);
    this.slack = -1;
    this.updateCost = 2 * UPDATE_COST;
    this.main = Walk.between(origin, this.target, guide, !withRoute);
    this.otherEnd = Walk.between(this.target, origin, guide, withRoute);
    if (withRoute) this.main.keys = Stack.of(guide.count, 2);
    return <i32>runSearch(this, withRoute, policy);
  }

  /** Writes the route's next `count` letters to OUTPUT. */
  writeRoute(count: u32): void {
    const keys = changetype<Stack>(this.main.keys);
    const exits = exitsOf(this.guide.side ^ 1);
    let state = this.target;
    for (let index: u32 = 0; index < count; index++) {
      const key = keyAt(keys, state);
      store<u8>(index, KEY_LETTERS >> (8 * key), OUTPUT);
      state +=
        guideStep(rankIn(state), key) + load<i32>(<u32>load<u8>(exits + tileIn(state)) * 16 + key * 4, TILE_STEPS);
    }
    this.target = state;
  }

  writeTally(): void {
    // A ball that is stuck even alone ends the search before it has any walks.
    if (this.main) v128.store(OUTPUT, i32x4(this.main.listed, this.sweeps, this.otherEnd.listed, this.switches));
  }

  // The rest is `Steps`, which strategy.ts explains.

  list(slacks: f64, widest: f64): f64 {
    this.slack += <i32>slacks;
    const reach = this.distance + this.slack;
    // Each move away from the target adds two to the slack.
    this.main.seen.clearUpTo(this.guide.lastRankWithin(this.distance + this.slack / 2));
    const outcome = this.main.walkBand(reach, <u32>min<f64>(widest, NO_LIMIT));
    if (!this.main.isCutShort) return outcome;
    const lowest = this.moveToPlanes();
    this.sweeper.finishSweep(this.slack, reach - this.main.depth, lowest);
    this.sweepWork += this.sweepCost();
    return this.main.seen.has(this.target) ? reach : UNFINISHED;
  }

  sweep(work: f64, most: f64): f64 {
    const enough = this.sweepWork + work;
    const lastSlack = this.slack + most;
    do {
      const hasFrontier = this.sweeper.sweep(++this.slack);
      this.sweeps++;
      this.sweepWork += this.sweepCost();
      if (this.main.seen.has(this.target)) return this.distance + this.slack;
      if (!hasFrontier) return NEVER_TOGETHER;
    } while (this.sweepWork < enough && this.slack < lastSlack);
    // Counting chunks as they are updated would slow the sweeps, so each step's last sweep sets the price.
    const vectorCost = WIDE_VECTOR_COST + (this.main.keys ? WIDE_KEYS_COST : 0);
    const chunkCost = isWide() ? vectorCost * <f64>(((<u32>1) << chunkShift()) / VECTOR_BYTES) : NARROW_CHUNK_COST;
    const chunks: f64 = estimateFresh(this.sweeper, this.slack, true);
    this.updateCost = UPDATE_COST + (chunkCost * chunks) / max<u32>(1, this.sweeper.updates);
    return UNFINISHED;
  }

  walkOtherEnd(layers: f64): f64 {
    this.otherEnd.seen.clearUpTo(this.guide.lastRankWithin(this.otherEnd.depth + <i32>layers));
    return this.otherEnd.walkLayers(<i32>layers);
  }

  moveToPlanes(): i32 {
    if (this.switches++ === 0) this.sweeper = Sweeper.over(this.guide, this.main.seen, this.main.keys);
    this.usesPlanes = true;
    return seedsToPlanes(this.main.seeds, this.sweeper, this.guide, this.slack, this.distance + this.slack);
  }

  moveToLists(): void {
    this.switches++;
    planesToSeeds(this.sweeper, this.main.seeds, this.guide, this.slack, this.distance + this.slack);
    this.usesPlanes = false;
  }

  isOnPlanes(): bool {
    return this.usesPlanes;
  }

  work(): f64 {
    return this.sweepWork + this.main.listed * this.stateCost();
  }

  slacksDone(): f64 {
    return this.slack + 1;
  }

  width(): f64 {
    if (this.usesPlanes) return estimateFresh(this.sweeper, this.slack, false);
    return <f64>((this.main.seeds.tail - this.main.seeds.head) / SEED_BYTES) / min(2, this.slack + 1);
  }

  spread(): f64 {
    if (this.usesPlanes) return max(0, this.sweeper.changed.highest - this.sweeper.changed.lowest) + 1;
    // Seeds come in order of depth, and so from far to near.
    const seeds = this.main.seeds;
    const farthest = this.guide.distanceOf(rankIn(load<u32>(seeds.head)));
    const nearest = this.guide.distanceOf(rankIn(load<u32>(seeds.tail - SEED_BYTES)));
    return max(1, <i32>(this.guide.lastRankWithin(farthest) - this.guide.lastRankWithin(nearest - 1)));
  }

  sweepCost(): f64 {
    return this.sweeper.visits * VISIT_COST + this.sweeper.updates * this.updateCost;
  }

  stateCost(): f64 {
    return stateCostOf(this.main);
  }

  otherEndWork(): f64 {
    return this.otherEnd.listed * stateCostOf(this.otherEnd);
  }

  otherEndDepth(): f64 {
    return this.otherEnd.depth;
  }

  otherEndWidth(): f64 {
    return max<u32>(1, this.otherEnd.width);
  }
}
