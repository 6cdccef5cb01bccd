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
import { FALLS, guideStep, RANK_SHIFT, Ranking, rankIn, tileIn } from "./guide";
import { exitsOf, isStopped, KEY_COUNT, oppositeOf, rolls, stepOf } from "./maze";
import { allocateRecord, GUIDE_STEPS, Queue, TILE_STEPS } from "./memory";
import { hasBit, putBit, putKey, Stack } from "./planes";

/** A seed, or a state of an edge, is two u32: the state and its depth. They are kept in order of depth. */
export const SEED_BYTES: u32 = 8;
export const NO_LIMIT: i32 = 1 << 30;
/** A key can have rolled both balls, or either alone. */
const MOST_PREDECESSORS: u32 = 3 * KEY_COUNT;

export function addSeed(seeds: Queue, state: u32, depth: i32): void {
  seeds.makeRoom(SEED_BYTES);
  store<u32>(seeds.tail, state);
  store<i32>(seeds.tail, depth, 4);
  seeds.tail += SEED_BYTES;
}

/** A move stays in the band if the guide's step is less than this. `room` is the slack that its state has to spare. */
function stepBound(room: i32): i32 {
  return room < 2 ? room : FALLS;
}

/** Marks a state's bit, and moves the tail on if it was new; without a branch, which would be a coin toss. */
function mark(seen: u32, bit: u32, tail: u32): u32 {
  const at = seen + (bit >> 5) * 4;
  const word = load<u32>(at);
  store<u32>(at, word | (1 << bit));
  return tail + ((~word >> bit) & 1) * 4;
}

/** Queues a state's new successors, with a lane a key. A key that is not allowed leads to the state itself. */
function queueSuccessors(state: u32, bound: i32, exits: u32, seen: u32, bitWeights: v128, tail: u32): u32 {
  const guideSteps = v128.load(rankIn(state) * 16, GUIDE_STEPS);
  const lanes = <u32>load<u8>(exits + tileIn(state)) * 32;
  const isAllowed = v128.and(i32x4.lt_s(guideSteps, i32x4.splat(bound)), v128.load(lanes, TILE_STEPS + 16));
  const steps = v128.and(i32x4.add(guideSteps, v128.load(lanes, TILE_STEPS)), isAllowed);
  const next = i32x4.add(i32x4.splat(state), steps);
  const bits = i32x4.dot_i16x8_s(next, bitWeights);
  v128.store32_lane(tail, next, 0);
  tail = inline.always(mark(seen, i32x4.extract_lane(bits, 0), tail));
  v128.store32_lane(tail, next, 1);
  tail = inline.always(mark(seen, i32x4.extract_lane(bits, 1), tail));
  v128.store32_lane(tail, next, 2);
  tail = inline.always(mark(seen, i32x4.extract_lane(bits, 2), tail));
  v128.store32_lane(tail, next, 3);
  return inline.always(mark(seen, i32x4.extract_lane(bits, 3), tail));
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
  private guide: Ranking;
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
    walk.target = target;
    walk.isForward = isForward;
    walk.seen.clearUpTo(rankIn(origin));
    putBit(walk.seen.start, walk.seen.bitOf(origin), 1);
    addSeed(walk.seeds, origin, 0);
    return walk;
  }

  get width(): u32 {
    return (this.layer.tail - this.layer.head) / 4;
  }

  /** Lists every state whose depth and distance add up to `reach` or less. Returns the length, or as a step does. */
  walkBand(reach: i32): i32 {
    const outcome = this.walk(reach, NO_LIMIT);
    const edge = this.edge;
    this.edge = this.seeds;
    this.edge.empty();
    this.seeds = edge;
    return outcome === NEVER_TOGETHER && edge.head !== edge.tail ? UNFINISHED : outcome;
  }

  walkLayers(count: i32): i32 {
    return this.walk(NO_LIMIT, this.depth + count);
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
  private walk(reach: i32, lastDepth: i32): i32 {
    const forward = this.isForward;
    const layer = this.layer;
    const seeds = this.seeds;
    while (this.depth < lastDepth) {
      this.takeSeeds();
      const bytes = layer.tail - layer.head;
      if (bytes === 0) return NEVER_TOGETHER;
      layer.makeRoom(bytes * (forward ? KEY_COUNT : MOST_PREDECESSORS) + 4);
      this.edge.makeRoom((bytes / 4) * SEED_BYTES);
      const nextSeedDepth = seeds.head < seeds.tail ? load<i32>(seeds.head, 4) : NO_LIMIT;
      if (forward ? this.listForward(reach, min(lastDepth, nextSeedDepth)) : this.listBackward(reach))
        return this.depth;
    }
    return UNFINISHED;
  }

  /**
   * Lists one layer, and more up to `lastDepth` while there is room for them, so that a thin search stays in this loop.
   * True if it met the target.
   */
  listForward(reach: i32, lastDepth: i32): bool {
    const exits = exitsOf(this.guide.side ^ 1);
    const ranked = this.guide.ranked;
    const seen = this.seen.start;
    const target = this.target;
    const bitWeights = i32x4.splat(((this.seen.rankBytes * 8) << RANK_SHIFT) | 1);
    const first = this.layer.head;
    let head = first;
    let tail = this.layer.tail;
    let edge = this.edge.tail;
    let depth = this.depth;
    do {
      for (const end = tail; head < end; head += 4) {
        const state = load<u32>(head);
        if (state === target) {
          this.depth = depth;
          return true;
        }
        const room = reach - depth - <i32>load<u16>(ranked + rankIn(state) * 4, 2);
        let bound = FALLS;
        if (room < 2) {
          store<u32>(edge, state);
          store<i32>(edge, depth, 4);
          edge += SEED_BYTES;
          bound = room;
        }
        tail = inline.always(queueSuccessors(state, bound, exits, seen, bitWeights, tail));
      }
      depth++;
    } while (
      depth < lastDepth &&
      head < tail &&
      tail + (tail - head) * KEY_COUNT < this.layer.limit &&
      edge + (tail - head) * 2 <= this.edge.limit
    );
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

  private queueIfNew(state: u32, key: u32): void {
    const bit = this.seen.bitOf(state);
    if (hasBit(this.seen.start, bit)) return;
    putBit(this.seen.start, bit, 1);
    store<u32>(this.layer.tail, state);
    this.layer.tail += 4;
    const keys = this.keys;
    if (keys) putKey(keys, state, key);
  }

  /** Lists one layer, a key at a time, so that a state is found first by its best key. True if it met the target. */
  listBackward(reach: i32): bool {
    const exits = exitsOf(this.guide.side ^ 1);
    const head = this.layer.head;
    const end = this.layer.tail;
    for (let at = head; at < end; at += 4) {
      const state = load<u32>(at);
      if (state === this.target) return true;
      if (this.roomOf(state, reach) < 2) addSeed(this.edge, state, this.depth);
    }
    for (let key: u32 = 0; key < KEY_COUNT; key++) {
      const back = oppositeOf(key);
      const tileStep = stepOf(back);
      for (let at = head; at < end; at += 4) {
        const state = load<u32>(at);
        const bound = stepBound(this.roomOf(state, reach));
        const open = <u32>load<u8>(exits + tileIn(state));
        const rankStep = guideStep(rankIn(state), back);
        if (rankStep !== 0 && rankStep < bound) {
          if (rolls(open, back)) inline.always(this.queueIfNew(state + rankStep + tileStep, key));
          if (isStopped(open, key)) inline.always(this.queueIfNew(state + rankStep, key));
        }
        if (rolls(open, back) & u32(guideStep(rankIn(state), key) === 0) & u32(bound > 0))
          inline.always(this.queueIfNew(state + tileStep, key));
      }
    }
    this.listed += (end - head) / 4;
    this.layer.head = end;
    this.depth++;
    return false;
  }
}
