// The puzzles on which causes are proved. They never vary, so that `stress` and `grade` have the same evidence.
import { randomBoard } from "../../generate/mazes.js";
import { type Random, randomFor } from "../../generate/random.js";
import { ruleCases } from "../../generate/suite.js";
import type { Board, Cell } from "../../puzzle/board.js";
import { toBoard } from "../../puzzle/puzzle.js";
import { type Test, testOf } from "../run/trial.js";
import { variedBoard } from "./batches.js";

function fixedTest(make: (random: Random) => Board[]): () => Test {
  let test: Test | undefined;
  return () => (test ??= testOf(make(randomFor(1, -3))));
}

const varied = (count: number, sizeOf: (index: number) => number, random: Random): Board[] =>
  Array.from({ length: count }, (_, index) => variedBoard(sizeOf(index), random));

/** The rules' own cases, and tiny puzzles in some of which even a program whose balls slide finds a route. */
const basicBoards = (random: Random): Board[] => [
  ...ruleCases().flatMap(([, boards]) => boards),
  ...Array.from({ length: 200 }, () => randomBoard({ size: 2, style: "scatter", walls: 0.5, holes: 0 }, random)),
];

const tinySize = (index: number): number => 2 + (index % 3);

/** Some dozens of tiny puzzles, for experiments that need a quick run. */
export const probe = fixedTest((random) => varied(40, tinySize, random));

/** Sizes stop at 12: larger puzzles bring faults of their own, such as overflows, which must not hide a misreading. */
export const survey = fixedTest((random) => [
  ...basicBoards(random),
  ...varied(400, (index) => (index % 50 === 49 ? 12 : 2 + (index % 6)), random),
]);

/** A recursive search may crash on all but tiny puzzles, and still show its fault on those. */
export const tinySurvey = fixedTest((random) => [...basicBoards(random), ...varied(400, tinySize, random)]);

/** The largest puzzles in which every number has one digit, since a wall can be numbered SIZE+1. */
export const oneDigitPuzzles = fixedTest((random) => varied(10, () => 8, random));
export const twoDigitPuzzles = fixedTest((random) => varied(10, () => 12, random));

/** One move wins, no list is empty, and walls keep the balls far from every edge: a faulty search can answer it. */
export const walledMove = fixedTest(() => {
  const at = (x: number, y: number): Cell => [x, y];
  const walls = { hWalls: [at(4, 4), at(4, 6)], vWalls: [at(4, 4), at(4, 5), at(5, 4), at(5, 5)] };
  const maze = { ball: at(4, 4), flag: at(4, 5), holes: [at(2, 2)], ...walls };
  return [toBoard({ size: 8, left: maze, right: maze })];
});
