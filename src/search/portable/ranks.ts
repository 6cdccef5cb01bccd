// Each ball alone, as in kernel/maze.ts and kernel/guide.ts, whose exits, ranks and states these are.
// Here a tile is `row * stride + column`, from 0, and a row takes whole words of a plane.
import { cellOf, type Grid } from "../../puzzle/board.js";
import { DOWN, HOLE, LEFT, MAX_SIZE, RIGHT, UP, WALL_ABOVE, WALL_LEFT } from "../../puzzle/constants.js";
import { FALLS, RANK_SHIFT, ROLLS, STOPPED } from "./bits.js";

const MOST_TILES = MAX_SIZE * (MAX_SIZE + 31);
/** The lowest bit of each of a word's four tiles. */
const EACH = 0x01010101;

/** A copy of a maze's tiles that can be read four at a time, past its end too. */
const source = new Uint8Array((MAX_SIZE + 3) ** 2);
const fourTiles = new DataView(source.buffer);

/** One key's bits of four tiles' exits, before they are shifted by the key. The wall counts before the hole behind it. */
function exitBits(wallTiles: number, wall: number, ahead: number): number {
  const isStopped = (wallTiles >> (31 - Math.clz32(wall))) & EACH;
  return Math.imul(isStopped, STOPPED) | (~(isStopped | ahead) & Math.imul(EACH, HOLE));
}

export class RankedMaze {
  size = 0;
  stride = 0;
  ball = 0;
  flag = 0;
  /** By tile: `ROLLS << key` and `STOPPED << key`. */
  readonly exits = new Uint8Array(MOST_TILES);
  private readonly fourExits = new DataView(this.exits.buffer);
  /** At `4 * exits + key`: what the key adds to a tile, or FALLS. */
  readonly tileSteps = new Int32Array(4 * 256);
  /** By key: what a roll adds to a tile. */
  readonly steps = new Int32Array(4);
  readonly rankOf = new Uint16Array(MOST_TILES);
  readonly distanceOf = new Uint16Array(MOST_TILES);
  /** For the guide, at `4 * rank + key`: what the key adds to a state, or FALLS. */
  readonly guideSteps = new Int32Array(4 * MOST_TILES);
  count = 0;
  private next = 0;
  private readonly tileOf = new Uint16Array(MOST_TILES);
  private readonly lastRanks = new Uint16Array(MOST_TILES);

  load({ size, tiles, ball, flag }: Grid): void {
    const stride = (size + 31) & ~31;
    source.set(tiles);
    for (let y = 0; y < size; y++) {
      for (let at = (y + 1) * (size + 2) + 1, tile = y * stride, end = tile + size; tile < end; tile += 4, at += 4) {
        const here = fourTiles.getInt32(at, true);
        const below = fourTiles.getInt32(at + size + 2, true);
        const right = fourTiles.getInt32(at + 1, true);
        const open =
          (exitBits(below, WALL_ABOVE, below) << DOWN) |
          (exitBits(here, WALL_LEFT, fourTiles.getInt32(at - 1, true)) << LEFT) |
          (exitBits(right, WALL_LEFT, right) << RIGHT) |
          (exitBits(here, WALL_ABOVE, fourTiles.getInt32(at - size - 2, true)) << UP);
        this.fourExits.setInt32(tile, open & ~Math.imul(here & Math.imul(EACH, HOLE), 0xff), true);
      }
    }
    if (stride !== this.stride) this.fillSteps(stride);
    this.size = size;
    this.stride = stride;
    this.ball = this.tileFor(ball);
    this.flag = this.tileFor(flag);
  }

  private fillSteps(stride: number): void {
    this.steps.set([stride, -1, 1, -stride]);
    for (let at = 0; at < this.tileSteps.length; at++) {
      const keyBits = (at >> 2) >> (at & 3);
      if (keyBits & ROLLS) this.tileSteps[at] = this.steps[at & 3];
      else this.tileSteps[at] = keyBits & STOPPED ? 0 : FALLS;
    }
  }

  private tileFor(boardTile: number): number {
    const cell = cellOf(this.size, boardTile);
    return (cell[1] - 1) * this.stride + cell[0] - 1;
  }

  /** Ranks from `first` until `last` has its rank. Returns its distance, or -1 if the ball cannot get there. */
  rankBetween(first: number, last: number): number {
    this.rankOf.fill(0, 0, this.size * this.stride);
    this.rankOf[first] = this.count = this.next = 1;
    this.tileOf[1] = first;
    this.rankUpTo(last);
    return this.rankOf[last] === 0 ? -1 : this.distanceOf[this.rankOf[last]];
  }

  private rankUpTo(last: number): void {
    const { exits, stride, rankOf, tileOf, distanceOf } = this;
    let { count, next } = this;
    for (; next <= count && rankOf[last] === 0; next++) {
      const tile = tileOf[next];
      const open = exits[tile];
      const before = count;
      if (open & (ROLLS << DOWN) && rankOf[tile + stride] === 0) tileOf[++count] = tile + stride;
      if (open & (ROLLS << LEFT) && rankOf[tile - 1] === 0) tileOf[++count] = tile - 1;
      if (open & (ROLLS << RIGHT) && rankOf[tile + 1] === 0) tileOf[++count] = tile + 1;
      if (open & (ROLLS << UP) && rankOf[tile - stride] === 0) tileOf[++count] = tile - stride;
      for (let rank = before + 1; rank <= count; rank++) {
        rankOf[tileOf[rank]] = rank;
        distanceOf[rank] = distanceOf[next] + 1;
      }
    }
    this.count = count;
    this.next = next;
  }

  becomeGuide(): void {
    // No maze has the last tile, so this ranks all the rest.
    this.rankUpTo(MOST_TILES - 1);
    const { exits, tileSteps, rankOf, guideSteps } = this;
    for (let rank = 1; rank <= this.count; rank++) {
      const tile = this.tileOf[rank];
      const lanes = exits[tile] << 2;
      for (let key = 0; key < 4; key++) {
        const step = tileSteps[lanes | key];
        guideSteps[(rank << 2) | key] = step === FALLS ? FALLS : (rankOf[tile + step] - rank) << RANK_SHIFT;
      }
      this.lastRanks[this.distanceOf[rank]] = rank;
    }
  }

  /** The guide's last rank at this distance or nearer. */
  lastRankWithin(distance: number): number {
    if (distance < 0) return 0;
    return distance >= this.distanceOf[this.count] ? this.count : this.lastRanks[distance];
  }
}
