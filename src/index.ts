// The public API. Everything exported here is a promise to keep.
export { drawSvg, drawText, type SvgOptions } from "./api/draw.js";
export { type CheckOptions, check, createPuzzle, type ParseOptions, parse, stringify } from "./api/formats.js";
export { type GenerateOptions, generate, generateHardest, type HardestOptions, NotFoundError } from "./api/generate.js";
export { type Balls, move, type Position, type Replay, replay } from "./api/play.js";
export { minimumMoves, type SolveOptions, solve } from "./api/solve.js";
export type { TextOptions } from "./draw/text.js";
export type { Format } from "./formats/format.js";
export { ParseError, type Problem } from "./formats/problem.js";
export type { Difficulty } from "./generate/kinds.js";
export type { Cell, Side } from "./puzzle/board.js";
export { DoublemazeError, type ErrorCode } from "./puzzle/error.js";
export type { Maze, MazeDraft, Puzzle, PuzzleDraft } from "./puzzle/puzzle.js";
export type { Reason, Solution } from "./search/solution.js";
