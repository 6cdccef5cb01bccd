// Holds both engines, and each of the kernel's searches alone, to a plain search over the written rules.
import fc from "fast-check";
import { expect, test } from "vitest";
import { FAMILIES, GROUPS } from "../../bench/families.mjs";
import { minimumMoves, parse, replay, solve } from "../../src/index.ts";
import { toBoard } from "../../src/puzzle/puzzle.ts";
import { distancesAlone } from "../../src/search/alone.ts";
import { LEFT_STUCK, NEVER_TOGETHER, RIGHT_STUCK } from "../../src/search/outcome.ts";
import { PortableEngine } from "../../src/search/portable/engine.ts";
import { simdEngine } from "../../src/search/solver.ts";
import { FORWARD_WITH_FULL_LOG, RACE } from "../../src/search/test-modes.ts";
import { workload } from "../support/command.js";
import { plainRoute } from "../support/plain-search.js";
import { puzzles, smallPuzzles } from "../support/puzzles.js";
import { MODES } from "../support/test-modes.js";

const portable = new PortableEngine();

function reasonFor({ left, right }) {
  if (!distancesAlone(left).has(left.flag)) return LEFT_STUCK;
  return distancesAlone(right).has(right.flag) ? NEVER_TOGETHER : RIGHT_STUCK;
}

function expectRoute(board, route, modes = MODES) {
  const outcome = route?.length ?? reasonFor(board);
  const runs = [[portable, "portable"], ...modes.map((mode) => [simdEngine(), mode])];
  const found = runs.map(([engine, mode]) => {
    const outcomes = [engine.search(board, false, mode), engine.search(board, true, mode)];
    return [mode, ...outcomes, outcomes[1] < 0 ? null : engine.route(outcomes[1])];
  });
  expect(found).toEqual(runs.map(([, mode]) => [mode, outcome, outcome, route]));
}

function expectPlainAnswer(puzzle) {
  expectRoute(toBoard(puzzle), plainRoute(toBoard(puzzle)));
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

test.each(Object.keys({ ...GROUPS.drawn, ...GROUPS.thin, ...GROUPS.attack }))(
  "%s, at a small size, by every search",
  (family) => {
    for (const puzzle of parse(workload(family, 1, FAMILIES[family].text ? 1 : 6, 13))) expectPlainAnswer(puzzle);
  },
);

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

test.each([32, 33])("crossed corridors of size %i, forward and turned back", (size) => {
  const [puzzle] = parse(workload("winding", 1, 1, size));
  const turnedBack = { size, left: puzzle.right, right: { ...puzzle.left, ball: puzzle.left.flag, flag: [2, 1] } };
  for (const board of [puzzle, turnedBack].map(toBoard)) expectRoute(board, plainRoute(board), [RACE]);
});

test("an answer past 16 bits", () => {
  const board = toBoard(parse(workload("shuttle", 1, 1, 36))[0]);
  const route = plainRoute(board);
  expect(route.length).toBeGreaterThan(65_536);
  expectRoute(board, route, [RACE, FORWARD_WITH_FULL_LOG]);
});

test.each([65, 72])("the searches agree where the balls roam across the middle of a wide row, at size %i", (size) => {
  const [puzzle] = parse(workload("sparse", size, 1, size));
  const left = { ...puzzle.left, ball: [59, 5], flag: [size, 9] };
  const board = toBoard({ size, left, right: { ...puzzle.right, ball: [size, 7], flag: [58, 2] } });
  expectRoute(board, plainRoute(board));
});
