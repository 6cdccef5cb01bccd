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
import { FALLS, guideStep, Ranking, rankIn, stateOf, tileIn } from "./guide";
import { exitsOf, isStopped, KEY_COUNT, oppositeOf, rolls, stepOf } from "./maze";
import { allocateRecord, GUIDE_STEPS, LIST_CONSTANTS, Queue, TILE_STEPS } from "./memory";
import { hasBit, putBit, putKey, Stack } from "./planes";

/** A seed, or a state of an edge, is two u32: the state and its depth. They are kept in order of depth. */
export const SEED_BYTES: u32 = 8;
export const NO_LIMIT: i32 = 1 << 30;
/** A key can have rolled both balls, or either alone. */
const MOST_PREDECESSORS: u32 = 3 * KEY_COUNT;

const BIT_WEIGHTS: u32 = LIST_CONSTANTS;
const SEEN_START: u32 = LIST_CONSTANTS + 16;
const BIT_MASKS: u32 = LIST_CONSTANTS + 32;
const SEVENS: u32 = LIST_CONSTANTS + 48;
const NO_BOUNDS: u32 = LIST_CONSTANTS + 64;

/** A puzzle has just one forward walk. */
function fillListConstants(seen: Stack): void {
  v128.store(BIT_WEIGHTS, i32x4.splat(stateOf(seen.rankBytes * 8, 1)));
  v128.store(SEEN_START, i32x4.splat(seen.start));
  v128.store(BIT_MASKS, i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0));
  v128.store(SEVENS, i32x4.splat(7));
  v128.store(NO_BOUNDS, i32x4.splat(FALLS));
}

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

/** Marks a bit, and moves the tail on if it was new; without a branch, which would be a coin toss. */
function mark(at: u32, mask: u32, tail: u32): u32 {
  const before = <u32>load<u8>(at);
  store<u8>(at, before | mask);
  return tail + u32((before & mask) === 0) * 4;
}

/**
 * Queues the new successors of the state at `head`, with a lane a key. A key that is not allowed leads to the state
 * itself. What is the same for every state is loaded from LIST_CONSTANTS, which V8 would otherwise rebuild each time.
 */
function queueSuccessors(head: u32, state: u32, bounds: v128, exits: u32, tail: u32): u32 {
  const guideSteps = v128.load(rankIn(state) * 16, GUIDE_STEPS);
  const lanes = <u32>load<u8>(exits + tileIn(state)) * 32;
  const isAllowed = v128.and(i32x4.lt_s(guideSteps, bounds), v128.load(lanes, TILE_STEPS + 16));
  const steps = v128.and(i32x4.add(guideSteps, v128.load(lanes, TILE_STEPS)), isAllowed);
  const next = i32x4.add(v128.load32_splat(head), steps);
  const bits = i32x4.dot_i16x8_s(next, v128.load(BIT_WEIGHTS));
  const bytes = i32x4.add(i32x4.shr_u(bits, 3), v128.load(SEEN_START));
  const masks = i8x16.swizzle(v128.load(BIT_MASKS), v128.and(next, v128.load(SEVENS)));
  v128.store32_lane(tail, next, 0);
  tail = inline.always(mark(i32x4.extract_lane(bytes, 0), i8x16.extract_lane_u(masks, 0), tail));
  v128.store32_lane(tail, next, 1);
  tail = inline.always(mark(i32x4.extract_lane(bytes, 1), i8x16.extract_lane_u(masks, 4), tail));
  v128.store32_lane(tail, next, 2);
  tail = inline.always(mark(i32x4.extract_lane(bytes, 2), i8x16.extract_lane_u(masks, 8), tail));
  v128.store32_lane(tail, next, 3);
  return inline.always(mark(i32x4.extract_lane(bytes, 3), i8x16.extract_lane_u(masks, 12), tail));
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
    if (isForward) fillListConstants(walk.seen);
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
    const exits = this.exits;
    const ranked = this.guide.ranked;
    const target = this.target;
    const first = this.layer.head;
    let head = first;
    let tail = this.layer.tail;
    let edge = this.edge.tail;
    let depth = this.depth;
    while (true) {
      const end = tail;
      do {
        const state = load<u32>(head);
        if (state === target) {
          this.depth = depth;
          return true;
        }
        const room = reach - depth - <i32>load<u16>(ranked + rankIn(state) * 4, 2);
        let bounds = v128.load(NO_BOUNDS);
        if (room < 2) {
          store<u32>(edge, state);
          store<i32>(edge, depth, 4);
          edge += SEED_BYTES;
          bounds = i32x4.splat(room);
        }
        tail = inline.always(queueSuccessors(head, state, bounds, exits, tail));
        head += 4;
      } while (head < end);
      if (++depth === lastDepth || head === tail) break;
      if (tail + (tail - head) * KEY_COUNT >= this.layer.limit) break;
      if (edge + (tail - head) * 2 > this.edge.limit) break;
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
    const exits = this.exits;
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
