// Makes one puzzle to order. Chance is tried first; then one search backward from the flags shows
// how far every start is, and small changes that keep the densities push the farthest start out.
// Where any mazes will do, the search for the hardest puzzle is the last resort.
import type { Board } from "../puzzle/board.js";
import { startingFrom } from "../puzzle/play.js";
import { counted } from "../puzzle/words.js";
import { farthestStart } from "../search/distances.js";
import { NEVER_TOGETHER } from "../search/outcome.js";
import { outcomeOf } from "../search/solver.js";
import type { Scored } from "./anneal.js";
import { meetsGrade } from "./grade.js";
import { HardestSearch, runSlice } from "./hardest.js";
import { randomBoard, similarBoard } from "./mazes.js";
import { type Random, randomFor } from "./random.js";
import type { Request } from "./request.js";
import { withoutClutter } from "./tidy.js";

export interface Attempt {
  /** If the request was not met, the nearest that was found, if any. */
  readonly board: Board | undefined;
  readonly isMet: boolean;
}

/** For each puzzle, in states searched or their equal in other work: a few seconds. */
const EFFORT = 200_000_000;
/** Where growing is allowed, chance and climbing get a tenth of EFFORT; with one chain, this spends the rest. */
const GROWING_EFFORT = 24;
const CHANCE_TRIES = 8;
/** Changes without progress, for each tile, before starting afresh. */
const PATIENCE = 40;

class Search {
  private spent = 0;
  private nearest?: Scored;
  private readonly mayGrow: boolean;
  /** What chance and climbing may spend. */
  private readonly effort: number;

  constructor(
    private readonly request: Request,
    private readonly random: Random,
  ) {
    this.mayGrow = request.isFreeForm && !request.unsolvable && !request.difficulty && request.size > 1;
    this.effort = this.mayGrow ? EFFORT / 10 : EFFORT;
  }

  run(): Attempt {
    let board: Board | undefined;
    for (let tries = 0; !board && this.spent < this.effort; tries++) {
      board = tries < CHANCE_TRIES || this.request.unsolvable ? this.byChance() : this.byClimbing();
    }
    if (this.mayGrow) board ??= this.byGrowing();
    return { board: board ?? this.nearest?.board, isMet: board !== undefined };
  }

  private freshBoard(): Board {
    this.spent += 50 * (this.request.size + 2) ** 2;
    return randomBoard(this.request, this.random);
  }

  private byChance(): Board | undefined {
    const board = this.freshBoard();
    if (!this.request.unsolvable) return this.approve(board);
    const outcome = outcomeOf(board);
    if (outcome >= 0) this.spent += board.size ** 4 / 50;
    return outcome === NEVER_TOGETHER ? board : undefined;
  }

  private byClimbing(): Board | undefined {
    const { request, random } = this;
    const { minMoves, maxMoves } = request;
    const target = minMoves + random.below(1 + Math.min(maxMoves - minMoves, Math.ceil(minMoves * 0.75)));
    let current: Scored = { board: this.freshBoard(), length: 0 };
    let board = current.board;
    for (let idle = 0; idle < PATIENCE * request.size ** 2 && this.spent < this.effort; idle++) {
      const { depth, start, work } = farthestStart(board, target, random.below(1 << 16));
      this.spent += work + 10 * board.left.tiles.length;
      if (depth > current.length) idle = 0;
      if (depth >= current.length) current = { board: startingFrom(board, start), length: depth };
      if (depth >= minMoves) break;
      board = similarBoard(current.board, request, random);
    }
    return current.length > 0 ? this.approve(current.board) : undefined;
  }

  private byGrowing(): Board | undefined {
    const { size, minMoves, maxMoves } = this.request;
    const search = new HardestSearch(size, this.random.below(2 ** 30), { effort: GROWING_EFFORT }, 1);
    while (!search.isDone && (search.length < minMoves || !search.isFullSize))
      search.absorb(search.nextRound().map(runSlice));
    const board = search.best();
    return this.approve(startingFrom(board, farthestStart(board, maxMoves, 0).start));
  }

  /** The solver has the last word on every puzzle. */
  private approve(candidate: Board): Board | undefined {
    const { minMoves, maxMoves, difficulty } = this.request;
    const miss = (length: number): number => Math.max(0, minMoves - length, length - maxMoves);
    const length = outcomeOf(candidate);
    if (length < 0) return undefined;
    if (!this.nearest || miss(length) < miss(this.nearest.length)) this.nearest = { board: candidate, length };
    if (miss(length) > 0) return undefined;
    if (!difficulty) return candidate;
    this.spent += 2000 * candidate.size ** 2;
    const board = withoutClutter(candidate);
    return meetsGrade(board, difficulty) ? board : undefined;
  }
}

/** Puzzle `index` of a seed depends on nothing else, so any thread can make it. */
export function makePuzzle(request: Request, seed: number, index: number): Attempt {
  return new Search(request, randomFor(seed, index)).run();
}

export function describeMiss({ unsolvable }: Request, { board }: Attempt): string {
  if (!board)
    return `no ${unsolvable ? "unsolvable" : "solvable"} puzzle like that was found within the effort allowed`;
  return `the request was not met within the effort allowed; the best puzzle found takes ${counted(outcomeOf(board), "move")}`;
}

export const MISS_HINT = "Try another size, other densities or a wider range of moves.";

export function makePuzzles({
  request,
  seed,
  first,
  count,
}: {
  request: Request;
  seed: number;
  first: number;
  count: number;
}): Attempt[] {
  const attempts: Attempt[] = [];
  while (attempts.length < count && attempts.at(-1)?.isMet !== false)
    attempts.push(makePuzzle(request, seed, first + attempts.length));
  return attempts;
}
