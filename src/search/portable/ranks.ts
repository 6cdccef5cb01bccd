// Each ball alone, as in kernel/maze.ts and kernel/guide.ts, whose exits, ranks and states these are.
// Here a tile is `row * stride + column`, from 0, and a row takes whole words of a plane.
import { cellOf, type Grid } from "../../puzzle/board.js";
import { DOWN, HOLE, LEFT, MAX_SIZE, RIGHT, UP, WALL_ABOVE, WALL_LEFT } from "../../puzzle/constants.js";

export const ROLLS = 1;
export const STOPPED = 16;
export const RANK_SHIFT = 16;
export const TILE_MASK = 0xffff;
/** As a step, for a key that loses the ball. Any real step is less. */
export const FALLS = 2 ** 30 - 1;
const MOST_TILES = MAX_SIZE * (MAX_SIZE + 31);

/** One key's bit of the exits, before it is shifted by the key. The wall counts before the hole behind it. */
function exitBit(wall: number, ahead: number): number {
  return wall ? STOPPED : ROLLS & ~(ahead & HOLE);
}

export class RankedMaze {
  size = 0;
  stride = 0;
  ball = 0;
  flag = 0;
  /** By tile: `ROLLS << key` and `STOPPED << key`. */
  readonly exits = new Uint8Array(MOST_TILES);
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
    const { exits } = this;
    const stride = (size + 31) & ~31;
    for (let y = 0; y < size; y++) {
      for (let at = (y + 1) * (size + 2) + 1, tile = y * stride, end = tile + size; tile < end; tile++, at++) {
        const here = tiles[at];
        const below = tiles[at + size + 2];
        const right = tiles[at + 1];
        const open =
          (exitBit(below & WALL_ABOVE, below) << DOWN) |
          (exitBit(here & WALL_LEFT, tiles[at - 1]) << LEFT) |
          (exitBit(right & WALL_LEFT, right) << RIGHT) |
          (exitBit(here & WALL_ABOVE, tiles[at - size - 2]) << UP);
        exits[tile] = here & HOLE ? 0 : open;
      }
    }
    if (stride !== this.stride) this.steps.set([stride, -1, 1, -stride]);
    this.size = size;
    this.stride = stride;
    this.ball = this.tileFor(ball);
    this.flag = this.tileFor(flag);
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
    const { exits, steps, rankOf, tileOf, distanceOf } = this;
    let { count, next } = this;
    for (; next <= count && rankOf[last] === 0; next++) {
      const tile = tileOf[next];
      for (let key = 0; key < 4; key++) {
        const to = tile + steps[key];
        if ((exits[tile] & (ROLLS << key)) === 0 || rankOf[to] !== 0) continue;
        rankOf[to] = ++count;
        tileOf[count] = to;
        distanceOf[count] = distanceOf[next] + 1;
      }
    }
    this.count = count;
    this.next = next;
  }

  becomeGuide(): void {
    // No maze has the last tile, so this ranks all the rest.
    this.rankUpTo(MOST_TILES - 1);
    const { exits, steps, rankOf, guideSteps } = this;
    for (let rank = 1; rank <= this.count; rank++) {
      const tile = this.tileOf[rank];
      const open = exits[tile];
      for (let key = 0; key < 4; key++) {
        if (open & (ROLLS << key)) guideSteps[4 * rank + key] = (rankOf[tile + steps[key]] - rank) << RANK_SHIFT;
        else guideSteps[4 * rank + key] = open & (STOPPED << key) ? 0 : FALLS;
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
