// The search in lists, as kernel/walk.ts explains it.
import { DOWN, LEFT, RIGHT, UP } from "../../puzzle/constants.js";
import { NEVER_TOGETHER, UNFINISHED } from "../outcome.js";
import { FALLS, NO_LIMIT, RANK_SHIFT, ROLLS, STOPPED, TILE_MASK } from "./bits.js";
import type { RankedMaze } from "./ranks.js";
import { NumberQueue, PlaneStack } from "./storage.js";

/** A key can have rolled both balls, or either alone. */
const MOST_PREDECESSORS = 12;

/** A thin search lists about this many states between two checks of its room. */
const SPARE_STATES = 2048;

function markIfNew(words: Int32Array, rankWords: number, state: number): boolean {
  const index = (Math.imul(state >> RANK_SHIFT, rankWords) + ((state & TILE_MASK) >> 5)) | 0;
  const word = words[index];
  if (word & (1 << state)) return false;
  words[index] = word | (1 << state);
  return true;
}

export class ListWalk {
  readonly seen = new PlaneStack();
  /** Only a backward walk can keep a route: the low and the high bit of each state's best key. */
  keys: PlaneStack | undefined = undefined;
  seeds = new NumberQueue();
  readonly layer = new NumberQueue();
  depth = 0;
  listed = 0;
  isForward = true;
  isCutShort = false;
  private edge = new NumberQueue();
  private target = 0;

  constructor(
    public guide: RankedMaze,
    public other: RankedMaze,
  ) {}

  start(origin: number, target: number, guide: RankedMaze, other: RankedMaze, isForward: boolean): void {
    this.guide = guide;
    this.other = other;
    this.target = target;
    this.isForward = isForward;
    this.depth = this.listed = 0;
    this.seen.reset(guide.count, (other.size * other.stride) >> 5);
    this.seen.clearUpTo(origin >> RANK_SHIFT);
    this.seen.putBit(origin, 1);
    this.layer.empty();
    this.seeds.empty();
    this.edge.empty();
    this.seeds.addSeed(origin, 0);
  }

  /**
   * Lists the states whose depth and distance add up to `reach` or less. Returns the length, or as a step does.
   * At a layer wider than `widest` it is cut short, and that layer and the seeds not yet taken join the edge.
   */
  walkBand(reach: number, widest: number): number {
    const outcome = this.walk(reach, NO_LIMIT, Math.min(widest, NO_LIMIT) | 0);
    const { seeds, edge, layer } = this;
    this.isCutShort = outcome === UNFINISHED;
    while (layer.length > 0) edge.addSeed(layer.items[layer.head++], this.depth);
    for (let at = seeds.head; at < seeds.tail; at += 2) edge.addSeed(seeds.items[at], seeds.items[at + 1]);
    this.seeds = edge;
    this.edge = seeds;
    seeds.empty();
    return outcome === NEVER_TOGETHER && edge.length > 0 ? UNFINISHED : outcome;
  }

  walkLayers(count: number): number {
    return this.walk(NO_LIMIT, this.depth + count, NO_LIMIT);
  }

  private walk(reach: number, lastDepth: number, widest: number): number {
    const { layer, seeds } = this;
    while (this.depth < lastDepth && layer.length <= widest) {
      if (layer.length === 0) {
        if (seeds.length === 0) return NEVER_TOGETHER;
        this.depth = seeds.items[seeds.head + 1];
      }
      for (; seeds.length > 0 && seeds.items[seeds.head + 1] === this.depth; seeds.head += 2) {
        layer.makeRoom(1);
        layer.items[layer.tail++] = seeds.items[seeds.head];
      }
      layer.makeRoom(MOST_PREDECESSORS * layer.length);
      const nextSeedDepth = seeds.length > 0 ? seeds.items[seeds.head + 1] : NO_LIMIT;
      // A walk that can be cut short is taken a layer at a time.
      const until = widest < NO_LIMIT ? this.depth + 1 : Math.min(lastDepth, nextSeedDepth);
      if (this.isForward ? this.listForward(reach, until) : this.listBackward(reach)) return this.depth;
    }
    return UNFINISHED;
  }

  /** Lists one layer, and more up to `lastDepth` while there is room for them. True if it met the target. */
  private listForward(reach: number, lastDepth: number): boolean {
    const { layer, edge, target } = this;
    const limit = Math.min(layer.items.length, layer.tail + 4 * layer.length + SPARE_STATES);
    // Making room inside the loop would keep V8 from holding the arrays in registers.
    edge.makeRoom(2 * (limit - layer.head));
    const { items } = layer;
    const { items: edgeItems } = edge;
    const { words, rankWords } = this.seen;
    const { guideSteps, distanceOf } = this.guide;
    const { exits, tileSteps } = this.other;
    let { head, tail } = layer;
    let { depth } = this;
    do {
      for (const end = tail; head < end; head++) {
        const state = items[head];
        if (state === target) {
          this.depth = depth;
          return true;
        }
        const rank = state >> RANK_SHIFT;
        const lanes = exits[state & TILE_MASK] << 2;
        const room = (reach - depth - distanceOf[rank]) | 0;
        let down = guideSteps[(rank << 2) | DOWN];
        let left = guideSteps[(rank << 2) | LEFT];
        let right = guideSteps[(rank << 2) | RIGHT];
        let up = guideSteps[(rank << 2) | UP];
        if (room < 2) {
          edgeItems[edge.tail++] = state;
          edgeItems[edge.tail++] = depth;
          if (down >= room) down = FALLS;
          if (left >= room) left = FALLS;
          if (right >= room) right = FALLS;
          if (up >= room) up = FALLS;
        }
        down = (state + down + tileSteps[lanes | DOWN]) | 0;
        left = (state + left + tileSteps[lanes | LEFT]) | 0;
        right = (state + right + tileSteps[lanes | RIGHT]) | 0;
        up = (state + up + tileSteps[lanes | UP]) | 0;
        if (down > TILE_MASK && markIfNew(words, rankWords, down)) items[tail++] = down;
        if (left > TILE_MASK && markIfNew(words, rankWords, left)) items[tail++] = left;
        if (right > TILE_MASK && markIfNew(words, rankWords, right)) items[tail++] = right;
        if (up > TILE_MASK && markIfNew(words, rankWords, up)) items[tail++] = up;
      }
    } while (++depth < lastDepth && head < tail && tail + 4 * (tail - head) <= limit);
    this.depth = depth;
    this.listed += head - layer.head;
    layer.head = head;
    layer.tail = tail;
    return false;
  }

  private queueIfNew(state: number, key: number): void {
    if (this.seen.bit(state)) return;
    this.seen.putBit(state, 1);
    this.layer.items[this.layer.tail++] = state;
    this.keys?.putBit(state, key & 1, 0);
    this.keys?.putBit(state, key >> 1, 1);
  }

  /** Lists one layer, a key at a time, so that a state is found first by its best key. True if it met the target. */
  private listBackward(reach: number): boolean {
    const { items, head, tail: end } = this.layer;
    const { guideSteps, distanceOf } = this.guide;
    const { exits, steps } = this.other;
    for (let key = 0; key < 4; key++) {
      const back = UP - key;
      for (let at = head; at < end; at++) {
        const state = items[at];
        if (state === this.target) return true;
        const rank = state >> RANK_SHIFT;
        const open = exits[state & TILE_MASK];
        const room = reach - this.depth - distanceOf[rank];
        if (room < 2 && key === 0) this.edge.addSeed(state, this.depth);
        const rankStep = guideSteps[4 * rank + back];
        const mayHaveRolled = (open & (ROLLS << back)) !== 0;
        if (rankStep !== 0 && rankStep !== FALLS && (room >= 2 || rankStep < 0)) {
          if (mayHaveRolled) this.queueIfNew(state + rankStep + steps[back], key);
          if (open & (STOPPED << key)) this.queueIfNew(state + rankStep, key);
        }
        if (mayHaveRolled && room > 0 && guideSteps[4 * rank + key] === 0) this.queueIfNew(state + steps[back], key);
      }
    }
    this.listed += end - head;
    this.layer.head = end;
    this.depth++;
    return false;
  }
}
