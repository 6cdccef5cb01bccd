import fc from "fast-check";
import { expect, test } from "vitest";
import { minimumMoves, parse, replay, solve } from "../src/index.ts";
import { toBoard } from "../src/puzzle/puzzle.ts";
import { plainRoute } from "../src/search/plain.ts";
import { workload } from "./support/command.js";
import { puzzles, smallPuzzles } from "./support/puzzles.js";

function expectPlainAnswer(puzzle) {
  const route = plainRoute(toBoard(puzzle));
  for (const engine of ["simd", "portable"]) {
    expect(minimumMoves(puzzle, { engine })).toBe(route?.length ?? null);
    expect(solve(puzzle, { engine }).moves ?? null).toBe(route);
  }
  expect(solve(puzzle, { engine: "simd" })).toEqual(solve(puzzle, { engine: "portable" }));
}

test("both engines find the plain search's route on small puzzles", () => {
  fc.assert(fc.property(smallPuzzles, expectPlainAnswer), { numRuns: 1500 });
});

test("and on middling ones", () => {
  fc.assert(fc.property(puzzles(fc.integer({ min: 10, max: 24 })), expectPlainAnswer), { numRuns: 60 });
});

test.each([31, 32, 33, 39, 40, 63, 64, 65, 88, 97, 127, 128])("and across the word boundaries at size %i", (size) => {
  fc.assert(fc.property(puzzles(fc.constant(size), 12), expectPlainAnswer), { numRuns: 10 });
});

test.each(["labyrinth", "holes", "hopeless"])("the engines agree on whole %s boards", (family) => {
  for (const size of [30, 33, 65]) {
    for (const puzzle of parse(workload(family, size, 2, size))) {
      const solution = solve(puzzle, { engine: "simd" });
      expect(solve(puzzle, { engine: "portable" })).toEqual(solution);
      if (solution.solvable) expect(replay(puzzle, solution.moves).status).toBe("won");
    }
  }
});

test("twin balls that can never part are found out", () => {
  const [{ left }] = parse(workload("sparse", 1, 1, 20));
  expectPlainAnswer({ size: 20, left, right: { ...left, flag: [(left.flag[0] % 20) + 1, left.flag[1]] } });
});

test("mirroring, rotating and swapping change no answer", () => {
  const each = (change) => (puzzle) => ({
    ...puzzle,
    left: change(puzzle.left, puzzle.size),
    right: change(puzzle.right, puzzle.size),
  });
  const mirror = each(({ holes, hWalls, vWalls, ball, flag }, size) => {
    const flip = ([x, y]) => [size + 1 - x, y];
    return {
      holes: holes.map(flip),
      hWalls: hWalls.map(flip),
      vWalls: vWalls.map(([x, y]) => [size + 2 - x, y]),
      ball: flip(ball),
      flag: flip(flag),
    };
  });
  const transpose = each(({ holes, hWalls, vWalls, ball, flag }) => {
    const turn = ([x, y]) => [y, x];
    return {
      holes: holes.map(turn),
      hWalls: vWalls.map(turn),
      vWalls: hWalls.map(turn),
      ball: turn(ball),
      flag: turn(flag),
    };
  });
  const unchanged = (puzzle) => {
    const swapped = { ...puzzle, left: puzzle.right, right: puzzle.left };
    for (const changed of [mirror(puzzle), mirror(transpose(puzzle)), swapped])
      expect(minimumMoves(changed)).toBe(minimumMoves(puzzle));
  };
  fc.assert(fc.property(puzzles(fc.integer({ min: 1, max: 40 })), unchanged), { numRuns: 150 });
});

test.each([32, 33])("crossed corridors of size %i, where sweeps give way to lists", (size) => {
  const [puzzle] = parse(workload("corridors", 1, 1, size));
  expectPlainAnswer(puzzle);
  expectPlainAnswer({ size, left: puzzle.right, right: { ...puzzle.left, ball: puzzle.left.flag, flag: [2, 1] } });
});
