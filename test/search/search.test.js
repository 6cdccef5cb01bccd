import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GROUPS } from "../../bench/families.mjs";
import { minimumMoves, parse, replay, solve } from "../../src/index.ts";
import { toBoard } from "../../src/puzzle/puzzle.ts";
import { plainRoute } from "../../src/search/plain.ts";
import { PortableEngine } from "../../src/search/portable/steps.ts";
import { simdEngine } from "../../src/search/solver.ts";
import { ADAPTIVE, ALWAYS_SWITCH, LISTS_ONLY, OTHER_END_FIRST, PLANES_ONLY } from "../../src/search/strategy.ts";
import { workload } from "../support/command.js";
import { read } from "../support/files.js";
import { puzzles, smallPuzzles } from "../support/puzzles.js";

const ENGINES = { simd: simdEngine(), portable: new PortableEngine() };
const POLICIES = [ADAPTIVE, LISTS_ONLY, PLANES_ONLY, ALWAYS_SWITCH, OTHER_END_FIRST];
const boardsOf = (family, count, size) => parse(workload(family, 1, count, size)).map(toBoard);

/** Both engines, on every path, in both directions. */
function expectRoute(board, route, policies = POLICIES) {
  const outcomes = new Set();
  for (const engine of Object.values(ENGINES)) {
    for (const policy of policies) {
      outcomes.add(engine.search(board, false, policy)).add(engine.search(board, true, policy));
      if (route !== null) expect(engine.route(route.length)).toBe(route);
    }
  }
  expect([...outcomes].map((outcome) => (outcome < 0 ? null : outcome))).toEqual([route?.length ?? null]);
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

test.each([...Object.keys(GROUPS.thin), ...Object.keys(GROUPS.attack)])(
  "%s, at a small size, on every path",
  (family) => {
    for (const puzzle of parse(workload(family, 1, 6, 13))) expectPlainAnswer(puzzle);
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
  for (const board of [puzzle, turnedBack].map(toBoard)) expectRoute(board, plainRoute(board), [ADAPTIVE]);
});

test("an answer past 16 bits, with a route longer than the kernel hands over at once", () => {
  const [board] = boardsOf("shuttle", 1, 36);
  const route = plainRoute(board);
  expect(route.length).toBeGreaterThan(65_536);
  for (const engine of Object.values(ENGINES)) {
    expect(engine.search(board, false)).toBe(route.length);
    expect(engine.route(engine.search(board, true))).toBe(route);
  }
});

describe.each(Object.entries(ENGINES))("the paths of the %s engine", (_, engine) => {
  const tallyOf = (board, withRoute, policy) => {
    engine.search(board, withRoute, policy);
    return engine.tally();
  };
  const tallies = (family, count, withRoute = false) =>
    boardsOf(family, count).map((board) => tallyOf(board, withRoute));
  const total = (list, name) => list.reduce((sum, tally) => sum + tally[name], 0);

  test.each([false, true])("each can be forced (with a route: %s)", (withRoute) => {
    const [board] = boardsOf("crossing", 1, 16);
    const lists = tallyOf(board, withRoute, LISTS_ONLY);
    const planes = tallyOf(board, withRoute, PLANES_ONLY);
    const switching = tallyOf(board, withRoute, ALWAYS_SWITCH);
    expect(lists).toMatchObject({ sweeps: 0, switches: 0, otherEnd: 0 });
    expect(planes).toMatchObject({ switches: 1, otherEnd: 0 });
    expect(planes.listed).toBeLessThan(lists.listed / 10);
    expect(switching.switches).toBeGreaterThanOrEqual(planes.sweeps);
    expect(switching.sweeps).toBeGreaterThan(planes.sweeps / 4);
    expect(tallyOf(board, withRoute, OTHER_END_FIRST).otherEnd).toBeGreaterThan(lists.listed / 2);
  });

  test.each(["sparse", "dense", "holes"])("random %s boards are swept", (family) => {
    const found = tallies(family, 40);
    expect(total(found, "sweeps")).toBeGreaterThan(40 * 4);
    expect(total(found, "listed") + total(found, "otherEnd")).toBeLessThan(40 * 20_000);
  });

  test("rooms end once the few states ahead of the start are listed", () => {
    for (const { listed, otherEnd } of tallies("rooms", 4)) expect(listed + otherEnd).toBeLessThan(6000);
  });

  test("and with a route, which is sought from the flags, the other end finds that out", () => {
    for (const { otherEnd } of tallies("rooms", 4, true)) expect(otherEnd).toBe(29 * 29 + 2 * 29 * 30 + 30 * 30);
  });

  test("flags that cannot be reached together end the search from their side", () => {
    const found = tallies("hopeless", 20);
    expect(total(found, "otherEnd")).toBeLessThan(20 * 10);
    expect(total(found, "sweeps")).toBeLessThan(20);
  });

  test("the shuttle is listed, each state about once", () => {
    for (const { listed, sweeps, otherEnd } of tallies("shuttle", 2)) {
      expect(sweeps).toBe(0);
      expect(listed + otherEnd).toBeLessThan(140_000);
    }
  });

  test("a thin search with a few wide slacks leaves the planes soon after each", () => {
    const { switches, sweeps } = tallyOf(toBoard(parse(read("test/support/spiky-shuttle.txt"))[0]), false);
    expect(switches).toBeGreaterThanOrEqual(2);
    expect(sweeps).toBeLessThan(100);
  });

  test("planes that turn thin hand over to lists", () => {
    const { switches, sweeps, listed } = tallyOf(boardsOf("winding", 1)[0], false);
    expect(switches).toBe(2);
    expect(sweeps).toBeLessThan(30);
    // There are 810,000 states in all, so few can have been listed twice.
    expect(listed).toBeLessThan(900_000);
  });
});
