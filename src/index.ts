// The public API. Everything exported here is a promise to keep.

export type { Balls } from "./api/arguments.js";
export {
  type GenerateOptions,
  generate,
  generateHardest,
  type HardestOptions,
  NotFoundError,
} from "./api/make-puzzles.js";
export { move, type Position, type Replay, replay } from "./api/move-and-replay.js";
export {
  type CheckOptions,
  type ChunkSource,
  check,
  createPuzzle,
  type ParseOptions,
  parse,
  parseStream,
  stringify,
} from "./api/parse-and-print.js";
export { drawSvg, drawText, type SvgOptions } from "./api/pictures.js";
export {
  type Analysis,
  analyze,
  minimumMoves,
  removeClutter,
  type SolveOptions,
  solve,
} from "./api/solve-and-analyze.js";
export { DoublemazeError, type ErrorCode } from "./common/error.js";
export type { TextOptions } from "./draw/text.js";
export type { Format } from "./formats/findings.js";
export { ParseError, type Problem } from "./formats/problem.js";
export type { Difficulty } from "./generate/kinds.js";
export type { Cell, Side } from "./puzzle/board.js";
export type { Maze, MazeDraft, Puzzle, PuzzleDraft } from "./puzzle/puzzle.js";
export type { KeyLetter } from "./puzzle/rules.js";
export type { Reason, Solution } from "./search/solution.js";
