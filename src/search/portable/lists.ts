// The search in lists, as kernel/walk.ts explains it.
import { UP } from "../../puzzle/constants.js";
import { NEVER_TOGETHER, UNFINISHED } from "../outcome.js";
import { FALLS, RANK_SHIFT, type RankedMaze, ROLLS, STOPPED, TILE_MASK } from "./ranks.js";
import { NumberQueue, PlaneStack } from "./storage.js";

const NO_LIMIT = 2 ** 29;
/** A key can have rolled both balls, or either alone. */
const MOST_PREDECESSORS = 12;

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
    const outcome = this.walk(reach, NO_LIMIT, Math.min(widest, NO_LIMIT));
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
      if (this.isForward ? this.listForward(reach) : this.listBackward(reach)) return this.depth;
      this.depth++;
    }
    return UNFINISHED;
  }

  /** Lists one layer. True if it met the target. */
  private listForward(reach: number): boolean {
    const { layer, depth, target } = this;
    const { items, head, tail: end } = layer;
    const { words, rankWords } = this.seen;
    const { guideSteps, distanceOf } = this.guide;
    const { exits, steps } = this.other;
    let tail = end;
    for (let at = head; at < end; at++) {
      const state = items[at];
      if (state === target) return true;
      const rank = state >> RANK_SHIFT;
      const open = exits[state & TILE_MASK];
      const room = reach - depth - distanceOf[rank];
      if (room < 2) this.edge.addSeed(state, depth);
      const bound = room < 2 ? room : FALLS;
      for (let key = 0; key < 4; key++) {
        const rankStep = guideSteps[4 * rank + key];
        if (rankStep >= bound || (open & ((ROLLS | STOPPED) << key)) === 0) continue;
        const next = state + rankStep + (steps[key] & -((open >> key) & ROLLS));
        const index = Math.imul(next >> RANK_SHIFT, rankWords) + ((next & TILE_MASK) >> 5);
        const word = words[index];
        // Written whether new or not: a branch here would be a coin toss.
        items[tail] = next;
        tail += (~word >>> next) & 1;
        words[index] = word | (1 << next);
      }
    }
    this.listed += end - head;
    layer.head = end;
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
        if (rankStep !== 0 && rankStep < (room < 2 ? room : FALLS)) {
          if (mayHaveRolled) this.queueIfNew(state + rankStep + steps[back], key);
          if (open & (STOPPED << key)) this.queueIfNew(state + rankStep, key);
        }
        if (mayHaveRolled && room > 0 && guideSteps[4 * rank + key] === 0) this.queueIfNew(state + steps[back], key);
      }
    }
    this.listed += end - head;
    this.layer.head = end;
    return false;
  }
}
