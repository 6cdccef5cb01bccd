// The public API. What docs/library.md shows of it is a promise to keep.

export type { Balls } from "./api/arguments.js";
export { generate, generateHardest } from "./api/make-puzzles.js";
export { move, type Position, type Replay, replay } from "./api/move-and-replay.js";
export { NotFoundError } from "./api/not-found-error.js";
export { check, createPuzzle, parse, parseStream, stringify } from "./api/parse-and-print.js";
export { drawSvg, drawText } from "./api/pictures.js";
export { type Analysis, analyze, minimumMoves, removeClutter, solve } from "./api/solve-and-analyze.js";
export { DoublemazeError, type ErrorCode } from "./common/error.js";
export { ParseError, type Problem } from "./formats/problem.js";
export type { Format } from "./formats/reporter.js";
export type { Difficulty } from "./generate/kinds.js";
export type { Cell, Side } from "./puzzle/board.js";
export type { Status } from "./puzzle/playthrough.js";
export type { Maze, MazeDraft, Puzzle, PuzzleDraft } from "./puzzle/puzzle.js";
export type { KeyLetter } from "./puzzle/rules.js";
export type { Reason, Solution } from "./search/solution.js";
