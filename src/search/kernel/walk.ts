// The search in lists: breadth first, a state at a time.
//
// The main search walks a band of slacks. It starts from seeds, the states of the last two slacks before the band,
// each of which joins at its own depth. It makes no move that would leave the band, and notes the states
// of the band's own last two slacks: its edge, which seeds the next step.
//
//    slack     t-1   t | t+1  ...  | limit-1  limit |
//              seeds   |           |      edge      |
//
// The search from the other end is the same walk, with no seeds and no limit.
import { NEVER_TOGETHER, UNFINISHED } from "../outcome";
import { guideStep, Ranking, rankIn, stateOf, tileIn } from "./guide";
import { exitsOf, FALLS, isStopped, KEY_COUNT, oppositeOf, rolls, stepOf } from "./maze";
import { allocateRecord, BLOCK_STATES, Queue } from "./memory";
import { putBit, putKeys, Stack } from "./planes";
import {
  guideStepsOf,
  prepareSuccessors,
  queueByBranching,
  queueBySifting,
  stepsWithin,
  writeSuccessors,
} from "./successors";

/** A seed, or a state of an edge, is two u32: the state and its depth. They are kept in order of depth. */
export const SEED_BYTES: u32 = 8;
export const NO_LIMIT: i32 = 1 << 30;
/** A key can have rolled both balls, or either alone. */
const MOST_PREDECESSORS: u32 = 3 * KEY_COUNT;

/** Regular mazes of the judge's sizes stay below this many states a layer, and large labyrinths above it. */
const SIFTED_WIDTH: u32 = 2048;
/** A thin search lists about this many states between two checks of its room. */
const SPARE_STATES: u32 = 2048;

export function addSeed(seeds: Queue, state: u32, depth: i32): void {
  seeds.makeRoom(SEED_BYTES);
  store<u32>(seeds.tail, state);
  store<i32>(seeds.tail, depth, 4);
  seeds.tail += SEED_BYTES;
}

/** Marks a state and queues it at `tail`, if it is new. Returns the new tail. */
function queueIfNew(state: u32, marks: u32, rankBits: u32, tail: u32): u32 {
  const at = marks + ((rankIn(state) * rankBits + tileIn(state)) >> 3);
  const mask = (<u32>1) << (state & 7);
  if (load<u8>(at) & mask) return tail;
  store<u8>(at, load<u8>(at) | mask);
  store<u32>(tail, state);
  return tail + 4;
}

@unmanaged
export class Walk {
  seen: Stack;
  /** Null unless the walk keeps a route, which only a backward one can. */
  keys: Stack | null;
  seeds: Queue;
  /** The depth of the states in `layer`. */
  depth: i32;
  listed: u32;
  isForward: bool;
  isCutShort: bool;
  private guide: Ranking;
  /** Of the maze that is not the guide. */
  private exits: u32;
  private target: u32;
  private layer: Queue;
  private edge: Queue;

  /** The origin is the only seed. */
  static between(origin: u32, target: u32, guide: Ranking, isForward: bool): Walk {
    const walk = allocateRecord<Walk>();
    walk.seen = Stack.of(guide.count, 1);
    walk.seeds = allocateRecord<Queue>();
    walk.layer = allocateRecord<Queue>();
    walk.edge = allocateRecord<Queue>();
    walk.guide = guide;
    walk.exits = exitsOf(guide.side ^ 1);
    walk.target = target;
    walk.isForward = isForward;
    walk.seen.clearUpTo(rankIn(origin));
    if (isForward) prepareSuccessors(walk.seen);
    // The target's mark is watched from the first layer, when its rank may not be cleared yet.
    putBit(walk.seen.start, walk.seen.bitOf(target), 0);
    putBit(walk.seen.start, walk.seen.bitOf(origin), 1);
    addSeed(walk.seeds, origin, 0);
    return walk;
  }

  get width(): u32 {
    return (this.layer.tail - this.layer.head) / 4;
  }

  /**
   * Lists the states whose depth and distance add up to `reach` or less. Returns the length, or as a step does.
   * At a layer wider than `widest` it is cut short, and that layer and the seeds not yet taken join the edge.
   */
  walkBand(reach: i32, widest: u32): i32 {
    const outcome = this.walk(reach, NO_LIMIT, widest);
    const edge = this.edge;
    const layer = this.layer;
    const seeds = this.seeds;
    this.isCutShort = outcome === UNFINISHED;
    if (this.isCutShort) {
      for (; layer.head < layer.tail; layer.head += 4) addSeed(edge, load<u32>(layer.head), this.depth);
      for (let at = seeds.head; at < seeds.tail; at += SEED_BYTES) addSeed(edge, load<u32>(at), load<i32>(at, 4));
    }
    this.edge = this.seeds;
    this.edge.empty();
    this.seeds = edge;
    return outcome === NEVER_TOGETHER && edge.head !== edge.tail ? UNFINISHED : outcome;
  }

  walkLayers(count: i32): i32 {
    return this.walk(NO_LIMIT, this.depth + count, NO_LIMIT);
  }

  /** Adds the seeds of this depth to the layer. If that is empty, it skips to the next depth that has any. */
  private takeSeeds(): void {
    const layer = this.layer;
    const seeds = this.seeds;
    if (layer.head === layer.tail && seeds.head < seeds.tail) this.depth = load<i32>(seeds.head, 4);
    for (; seeds.head < seeds.tail && load<i32>(seeds.head, 4) === this.depth; seeds.head += SEED_BYTES) {
      if (layer.tail === layer.limit) layer.makeRoom(4);
      store<u32>(layer.tail, load<u32>(seeds.head));
      layer.tail += 4;
    }
  }

  /** Returns the length if the target is met, NEVER_TOGETHER if the states run out, and else UNFINISHED. */
  private walk(reach: i32, lastDepth: i32, widest: u32): i32 {
    const forward = this.isForward;
    const layer = this.layer;
    const seeds = this.seeds;
    let hasMet = false;
    while (!hasMet && this.depth < lastDepth && this.width <= widest) {
      this.takeSeeds();
      const bytes = layer.tail - layer.head;
      if (bytes === 0) return NEVER_TOGETHER;
      layer.makeRoom(bytes * (forward ? KEY_COUNT : MOST_PREDECESSORS) + 4);
      const nextSeedDepth = seeds.head < seeds.tail ? load<i32>(seeds.head, 4) : NO_LIMIT;
      // A walk that can be cut short is taken a layer at a time.
      const until = widest < <u32>NO_LIMIT ? this.depth + 1 : min(lastDepth, nextSeedDepth);
      if (forward && this.width >= SIFTED_WIDTH) hasMet = listSifted(this, reach, until);
      else hasMet = forward ? listBranching(this, reach, until) : this.listBackward(reach);
    }
    return hasMet ? this.depth : UNFINISHED;
  }

  /**
   * Lists one layer, and more up to `lastDepth` while there is room for them, so that a thin search stays in this loop.
   * True if it met the target.
   */
  listForward(reach: i32, lastDepth: i32, isSifted: bool): bool {
    const exits = this.exits;
    const guide = this.guide;
    const targetByte = this.seen.start + (this.seen.bitOf(this.target) >> 3);
    const targetMask = (<u32>1) << (this.target & 7);
    const limit = min(this.layer.limit, this.layer.tail + 4 * (this.width * KEY_COUNT + SPARE_STATES));
    this.edge.makeRoom(((limit - this.layer.head) / 4) * SEED_BYTES);
    const first = this.layer.head;
    let head = first;
    let tail = this.layer.tail;
    let edge = this.edge.tail;
    let depth = this.depth;
    while (true) {
      if (load<u8>(targetByte) & targetMask) {
        this.depth = depth;
        return true;
      }
      const end = tail;
      const firstOfEdge = stateOf(inline.always(guide.lastRankWithin(reach - depth - 2)) + 1, 0);
      do {
        const blockEnd = min(end, head + 4 * BLOCK_STATES);
        let offset: u32 = 0;
        do {
          const state = load<u32>(head);
          let guideSteps = inline.always(guideStepsOf(state));
          if (state >= firstOfEdge) {
            store<u32>(edge, state);
            store<i32>(edge, depth, 4);
            edge += SEED_BYTES;
            guideSteps = inline.always(stepsWithin(guideSteps, reach - depth - guide.distanceOf(rankIn(state))));
          }
          inline.always(writeSuccessors(head, state, guideSteps, exits, offset));
          offset += 16;
          head += 4;
        } while (head < blockEnd);
        tail = isSifted ? inline.always(queueBySifting(offset, tail)) : inline.always(queueByBranching(offset, tail));
      } while (head < end);
      if (++depth === lastDepth || head === tail) break;
      if (tail + (tail - head) * KEY_COUNT >= limit) break;
    }
    this.listed += (head - first) / 4;
    this.layer.head = head;
    this.layer.tail = tail;
    this.edge.tail = edge;
    this.depth = depth;
    return false;
  }

  private roomOf(state: u32, reach: i32): i32 {
    return reach - this.depth - this.guide.distanceOf(rankIn(state));
  }

  /** Lists one layer, a key at a time, so that a state is found first by its best key. True if it met the target. */
  listBackward(reach: i32): bool {
    const exits = this.exits;
    const marks = this.seen.start;
    const rankBits = this.seen.rankBytes * 8;
    const head = this.layer.head;
    const end = this.layer.tail;
    const firstOfEdge = stateOf(this.guide.lastRankWithin(reach - this.depth - 2) + 1, 0);
    for (let at = head; at < end; at += 4) {
      const state = load<u32>(at);
      if (state === this.target) return true;
      if (state >= firstOfEdge) addSeed(this.edge, state, this.depth);
    }
    let tail = end;
    for (let key: u32 = 0; key < KEY_COUNT; key++) {
      const back = oppositeOf(key);
      const tileStep = stepOf(back);
      const firstFound = tail;
      for (let at = head; at < end; at += 4) {
        const state = load<u32>(at);
        // A move stays in the band if the guide's step is less than this.
        const bound = state >= firstOfEdge ? this.roomOf(state, reach) : i32.MAX_VALUE;
        const open = <u32>load<u8>(exits + tileIn(state));
        const rankStep = guideStep(rankIn(state), back);
        if (rankStep !== 0 && rankStep !== FALLS && rankStep < bound) {
          if (rolls(open, back)) tail = inline.always(queueIfNew(state + rankStep + tileStep, marks, rankBits, tail));
          if (isStopped(open, key)) tail = inline.always(queueIfNew(state + rankStep, marks, rankBits, tail));
        }
        if (rolls(open, back) & u32(guideStep(rankIn(state), key) === 0) & u32(bound > 0))
          tail = inline.always(queueIfNew(state + tileStep, marks, rankBits, tail));
      }
      const keys = this.keys;
      if (keys && tail > firstFound) putKeys(keys, firstFound, tail, key);
    }
    this.listed += (end - head) / 4;
    this.layer.head = end;
    this.layer.tail = tail;
    this.depth++;
    return false;
  }
}

// A function for each case, so that neither loop holds the other's code.

function listBranching(walk: Walk, reach: i32, lastDepth: i32): bool {
  return inline.always(walk.listForward(reach, lastDepth, false));
}

function listSifted(walk: Walk, reach: i32, lastDepth: i32): bool {
  return inline.always(walk.listForward(reach, lastDepth, true));
}
