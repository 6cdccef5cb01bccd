// Makes one puzzle to order. Chance is tried first; then one search backward from the flags shows
// how far every start is, and small changes that keep the densities push the farthest start out.
// Where any mazes will do, a longer answer is cut from the shuttle, or from the search for the hardest puzzle.

import { counted } from "../common/wording.js";
import { type Board, boardOf, mapGrids } from "../puzzle/board.js";
import { startingFrom } from "../puzzle/playthrough.js";
import { turned } from "../puzzle/reshape.js";
import { NEVER_TOGETHER } from "../search/outcome.js";
import { outcomeOf } from "../search/solver.js";
import { farthestStart } from "../search/state-distances.js";
import { mutated, type Scored, scored } from "./anneal.js";
import { withoutClutter } from "./clutter.js";
import { meetsGrade } from "./difficulty.js";
import { HardestSearch, runAnnealTask } from "./hardest-search.js";
import { randomBoard, similarBoard } from "./mazes.js";
import { type Random, randomFor } from "./random.js";
import type { Request } from "./request.js";
import { SMALLEST_SHUTTLE, shuttle } from "./shuttle.js";

export interface Generated {
  /** If the request was not met, the nearest that was found, if any. */
  readonly board: Board | undefined;
  readonly isMet: boolean;
}

/** For each puzzle, in states searched or their equal in other work: a few seconds. */
const MOST_WORK = 200_000_000;
/** Where any mazes will do, chance and climbing get a tenth of MOST_WORK. This is the rest, in `--effort`'s units. */
const HARDEST_EFFORT = 3;
/** For the changes that tell apart puzzles cut from one shuttle. */
const VARYING_WORK = MOST_WORK / 20;
/** What a climb that is long enough already may spend on getting nearer to its target. */
const SPREADING_WORK = MOST_WORK / 20;
/** Climbing seldom gets past this many moves for each cell, so past that it is not tried if a shuttle will do. */
const CLIMBING_REACH = 2;
const CHANCE_TRIES = 8;
/** Changes without progress, for each tile, before starting afresh. */
const IDLE_CHANGES_PER_TILE = 40;

type Measured = Pick<Scored, "board" | "length">;

/** The same puzzle, turned and with its mazes on either side. */
function anyWayRound(board: Board, random: Random): Board {
  let result = random.below(2) === 0 ? board : boardOf(board.right, board.left);
  for (let turns = random.below(4); turns > 0; turns--) result = mapGrids(result, turned);
  return result;
}

/** The board with both flags where its balls are. */
function flaggedAtBalls(board: Board): Board {
  return mapGrids(board, (grid) => ({ ...grid, flag: grid.ball }));
}

class OrderSearch {
  private spent = 0;
  private nearest?: Measured;
  /** Whether any mazes will do. */
  private readonly isFree: boolean;
  /** The work that random tries and small changes may spend on one puzzle. */
  private readonly effort: number;

  constructor(
    private readonly request: Request,
    private readonly random: Random,
  ) {
    const { size, minMoves, isFreeForm, unsolvable, difficulty } = request;
    this.isFree = isFreeForm && !unsolvable && !difficulty && size > 1;
    if (!this.isFree) this.effort = MOST_WORK;
    else this.effort = size >= SMALLEST_SHUTTLE && minMoves > CLIMBING_REACH * size ** 2 ? 0 : MOST_WORK / 10;
  }

  run(): Generated {
    const { unsolvable, difficulty } = this.request;
    // Chance favours the short end of a range, and a difficulty promises the whole of it.
    const chanceTries = difficulty ? 0 : CHANCE_TRIES;
    let board: Board | undefined;
    for (let tries = 0; !board && this.spent < this.effort; tries++) {
      board = tries < chanceTries || unsolvable ? this.byChance() : this.byClimbing();
    }
    if (this.isFree) board ??= this.byCutting();
    return { board: board ?? this.nearest?.board, isMet: board !== undefined };
  }

  /** The length to aim at: anywhere in the range, but not so far past its start that the puzzle is slow to find. */
  private pickTarget(): number {
    const { minMoves, maxMoves } = this.request;
    return minMoves + this.random.below(1 + Math.min(maxMoves - minMoves, minMoves));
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
    const target = this.pickTarget();
    const enough = Number.isFinite(maxMoves) ? target : minMoves;
    let deadline = this.effort;
    let current: Measured = { board: this.freshBoard(), length: 0 };
    let board = current.board;
    for (let idle = 0; idle < IDLE_CHANGES_PER_TILE * request.size ** 2 && this.spent < deadline; idle++) {
      const { depth, start, work } = farthestStart(board, target, random.below(1 << 16));
      this.spent += work + 10 * board.left.tiles.length;
      if (depth > current.length) idle = 0;
      if (depth >= current.length) current = { board: startingFrom(board, start), length: depth };
      if (depth >= enough) break;
      if (depth >= minMoves) deadline = Math.min(deadline, this.spent + SPREADING_WORK);
      board = similarBoard(current.board, request, random);
    }
    return current.length > 0 ? this.approve(current.board) : undefined;
  }

  /** Takes a puzzle that is too long, and starts the balls part of the way along its route. */
  private byCutting(): Board | undefined {
    const { size, minMoves } = this.request;
    const target = this.pickTarget();
    let cut = size >= SMALLEST_SHUTTLE ? this.cutAt(anyWayRound(shuttle(size), this.random), target) : undefined;
    if (!cut || cut.length < minMoves) {
      const search = new HardestSearch(size, this.random.below(2 ** 30), { effort: HARDEST_EFFORT }, 1);
      while (!search.isDone && search.leader.length < minMoves) search.absorb(search.nextRound().map(runAnnealTask));
      cut = this.cutAt(search.leader.board, target);
    }
    return this.approve(this.varied(cut).board);
  }

  private cutAt(board: Board, target: number): Scored {
    let cut = scored(board, target);
    // The only starts at the target's distance may have a ball on its flag, which the judge forbids.
    // Moving the flags a few moves back along the route then gives other starts.
    const isJustShort = cut.length < this.request.minMoves && target - cut.length < board.size;
    for (let moves = 1; isJustShort && cut.length < this.request.minMoves && moves <= 2 * board.size; moves++) {
      const other = scored(flaggedAtBalls(scored(board, moves).board), target);
      if (other.length > cut.length) cut = other;
    }
    return cut;
  }

  /** Makes random changes that leave the answer as long as it is. */
  private varied(original: Scored): Scored {
    let current = original;
    for (let spent = original.work, tries = 0; spent < VARYING_WORK && tries < original.board.size ** 2; tries++) {
      const next = scored(mutated(current.board, this.random), original.length);
      spent += next.work;
      if (next.length === original.length) current = next;
    }
    return current;
  }

  /** Every puzzle is checked by the solver, however it was made. */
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
export function makePuzzle(request: Request, seed: number, index: number): Generated {
  return new OrderSearch(request, randomFor(seed, index)).run();
}

export function describeMiss({ unsolvable }: Request, { board }: Generated): string {
  if (!board)
    return `no ${unsolvable ? "unsolvable" : "solvable"} puzzle like that was found within the effort allowed`;
  return `the request was not met within the effort allowed; the best puzzle found takes ${counted(outcomeOf(board), "move")}`;
}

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
}): Generated[] {
  const attempts: Generated[] = [];
  while (attempts.length < count && attempts.at(-1)?.isMet !== false)
    attempts.push(makePuzzle(request, seed, first + attempts.length));
  return attempts;
}
