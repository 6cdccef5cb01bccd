// What to generate: the options as users give them, and their checked form.
import { numberIn, oneOf, wholeNumberIn } from "../common/choice.js";
import { refuse } from "../common/error.js";
import { JUDGE_MAX_SIZE, MAX_SIZE } from "../puzzle/constants.js";
import { GRADES } from "./difficulty.js";
import { DIFFICULTIES, type Difficulty, STYLES, type Style } from "./kinds.js";
import type { Recipe } from "./mazes.js";

export interface PuzzleOptions {
  /** By default 6. */
  readonly size?: number | undefined;
  /** By default "scatter". */
  readonly style?: Style | undefined;
  /** From 0 to 1. Scatter: the share of cell sides with a wall, 0.25 by default. Labyrinth: the share of its walls that stay, 1 by default. */
  readonly walls?: number | undefined;
  /** From 0 to 1: the share of cells with a hole. By default 0.08 for scatter and 0 for a labyrinth. */
  readonly holes?: number | undefined;
  readonly minMoves?: number | undefined;
  readonly maxMoves?: number | undefined;
  /** Each ball can reach its flag alone, but never both together. */
  readonly unsolvable?: boolean | undefined;
  /** A graded level for play, without clutter. Up to size 30. */
  readonly difficulty?: Difficulty | undefined;
}

export interface Request extends Recipe {
  readonly minMoves: number;
  readonly maxMoves: number;
  readonly unsolvable: boolean;
  readonly difficulty: Difficulty | undefined;
  /** No style or density was asked for, so any mazes will do. */
  readonly isFreeForm: boolean;
}

export function checkRequest(options: PuzzleOptions): Request {
  const { unsolvable = false } = options;
  const difficulty = oneOf("difficulty", options.difficulty, DIFFICULTIES);
  const style = oneOf("style", options.style, STYLES) ?? "scatter";
  const size = wholeNumberIn(
    difficulty ? "with a difficulty, the size" : "the size",
    options.size ?? 6,
    1,
    difficulty ? JUDGE_MAX_SIZE : MAX_SIZE,
  );
  if (unsolvable && (difficulty ?? options.minMoves ?? options.maxMoves) !== undefined) {
    refuse("bad-option", "an unsolvable puzzle has no difficulty and no number of moves", "Ask for one or the other.");
  }
  const grade = difficulty && GRADES[difficulty];
  // A puzzle takes at least one move, except at size 1, where the only cell holds both the ball and its flag.
  const fewest = grade?.length ?? Math.min(1, size - 1);
  const minMoves = Math.max(fewest, wholeNumberIn("the least moves", options.minMoves ?? 0, 0));
  const maxMoves = Math.min(
    grade?.longest ?? Number.POSITIVE_INFINITY,
    options.maxMoves === undefined ? Number.POSITIVE_INFINITY : wholeNumberIn("the most moves", options.maxMoves, 0),
  );
  if (minMoves > maxMoves) {
    const hint = grade
      ? `The ${difficulty} levels take ${grade.length} to ${grade.longest} moves.`
      : "Widen the range.";
    refuse("bad-option", `no puzzle takes at least ${minMoves} moves and at most ${maxMoves}`, hint);
  }
  const walls = numberIn("the wall density", options.walls ?? (style === "labyrinth" ? 1 : 0.25), 0, 1);
  const holes = numberIn("the hole density", options.holes ?? (style === "labyrinth" ? 0 : 0.08), 0, 1);
  const isFreeForm = (options.style ?? options.walls ?? options.holes) === undefined;
  return { isFreeForm, size, style, walls, holes, minMoves, maxMoves, unsolvable, difficulty };
}
