// The portable engine, for where WebAssembly cannot be had. It searches breadth first while that is thin, and then
// starts again with A*. A route then takes a second pass, breadth first within the length that A* found.
import type { Board } from "../../puzzle/board.js";
import type { Engine } from "../engine.js";
import { NEVER_TOGETHER, UNFINISHED } from "../outcome.js";
import { AStar } from "./a-star.js";
import { BreadthFirst } from "./breadth-first.js";
import { Estimate, estimateAt } from "./estimate.js";
import { emptySet, Mazes } from "./states.js";

/** An estimate is worth its cost once a layer is this many times as wide as a maze. */
const THIN_WIDTH = 4;
/** Where a ball must cross this share of all cells, A* would spare too few states to pay for its slower steps. */
const CORRIDOR_SHARE = 2 / 3;

export class PortableEngine implements Engine {
  private readonly mazes = new Mazes();
  private readonly estimate = new Estimate();
  private readonly breadthFirst = new BreadthFirst(this.mazes);
  private readonly aStar = new AStar(this.mazes, this.estimate);
  private seen = new Int32Array(0);

  search(board: Board, withRoute: boolean): number {
    const { mazes, estimate, breadthFirst } = this;
    mazes.load(board);
    const thin = breadthFirst.search(this.emptySeen(), withRoute, { widest: THIN_WIDTH * board.size });
    if (thin >= 0) return thin;
    const stuck = estimate.findDistances(mazes);
    if (stuck !== UNFINISHED) return stuck;
    if (thin === NEVER_TOGETHER) return thin;
    estimate.splitKeys(mazes);
    const { left, right } = mazes;
    if (estimateAt(estimate.left, estimate.right, left.ball, right.ball) > CORRIDOR_SHARE * board.size ** 2)
      return breadthFirst.search(this.emptySeen(), withRoute, { widest: mazes.stateLimit });
    const length = this.aStar.search(this.emptySeen());
    if (withRoute && length > 0)
      breadthFirst.search(this.emptySeen(), true, { widest: mazes.stateLimit, known: { length, estimate } });
    return length;
  }

  route(length: number): string {
    return this.breadthFirst.route(length);
  }

  private emptySeen(): Int32Array {
    this.seen = emptySet(this.seen, this.mazes.stateLimit);
    return this.seen;
  }
}
