// Holds the table for labyrinths to what the bands need of an estimate, and to the plain search's routes.
import { expect, test } from "vitest";
import { below, labyrinth, placed, printPuzzle, seedWith, winding, withLoops } from "../../bench/mazes.mjs";
import { parse } from "../../src/index.ts";
import { toBoard } from "../../src/puzzle/puzzle.ts";
import { hasFallen, KEYS, press, startOf } from "../../src/puzzle/rules.ts";
import { simdEngine } from "../../src/search/solver.ts";
import { DistanceTable } from "../../src/search/state-distances.ts";
import { COARSE_TABLE, FINE_TABLE, FORWARD_IN_BANDS, RACE, WIDENED_TABLE } from "../../src/search/test-modes.ts";
import { plainRoute } from "../support/plain-search.js";
import { SEED } from "../support/seed.js";

const engine = simdEngine();
const TABLE_MODES = [FINE_TABLE, COARSE_TABLE, WIDENED_TABLE];
const NO_LIMIT = 2 ** 31 - 1;
const boardOf = (mazes) => toBoard(parse(printPuzzle(mazes))[0]);

/** Turns the ends of some dead ends into holes, with the wall beside each taken away. */
function withHoles(maze) {
  const row = maze.n + 1;
  for (let count = 0; count < maze.n; count++) {
    const cell = below(maze.n) * row + below(maze.n);
    const walls = maze.top[cell] + maze.top[cell + row] + maze.left[cell] + maze.left[cell + 1];
    if (walls < 3 || cell === maze.ball || cell === maze.flag) continue;
    maze.hole[cell] = 1;
    maze.top[cell] = 0;
  }
  return maze;
}

/** A corridor over the whole board, with a short cut near its end that leaves a loop. */
function almostWinding(size, alongRows) {
  const maze = winding(size, alongRows);
  (alongRows ? maze.top : maze.left)[
    alongRows ? (size - 2) * (size + 1) + size - 3 : (size - 3) * (size + 1) + size - 2
  ] = 0;
  return maze;
}

const KINDS = {
  labyrinths: () => placed(labyrinth(14)),
  "labyrinths with loops": () => placed(withLoops(labyrinth(14), 0.04)),
  "labyrinths with holes": () => withHoles(placed(withLoops(labyrinth(14), 0.01))),
  "bare corridors": (side) => placed(winding(12, side === 0)),
};
const boardsOf = (kind, count) => {
  seedWith(SEED);
  return Array.from({ length: count }, () => boardOf([0, 1].map(KINDS[kind])));
};

/** The estimate that the latest search left, as cells.ts numbers a state of sizes 8 to 32. */
function estimateOn({ size }) {
  const cellOf = (tile) => (Math.floor(tile / (size + 2)) - 1) * 32 + (tile % (size + 2)) - 1;
  const bits = 32 - Math.clz32(32 * size - 1);
  return ({ left, right }) => engine.kernel.estimateAt((cellOf(left) << bits) | cellOf(right));
}

/** Each move from each state that play can reach within the limit, if the estimate breaks its promise there. */
function faultsOfEstimate(board, limit) {
  const [estimate, truth] = [estimateOn(board), new DistanceTable(board)];
  const promised = (state, depth) => Math.min(depth + estimate(state), limit + 1);
  const seen = new Set();
  const faults = [];
  for (let depth = 0, layer = [startOf(board)]; depth <= limit && layer.length > 0; depth++) {
    layer = layer.flatMap((state) => {
      if (promised(state, depth) > depth + (truth.movesLeft(state) ?? Infinity)) faults.push({ state, is: "too high" });
      return KEYS.map((key) => press(board, state, key)).filter((next) => {
        if (hasFallen(board.left, next.left) || hasFallen(board.right, next.right)) return false;
        if (promised(next, depth + 1) < promised(state, depth)) faults.push({ state, next, is: "a fall of over 1" });
        return seen.size < seen.add(next.left * 2 ** 16 + next.right).size;
      });
    });
  }
  return faults;
}

/** Returns how many tables it has checked: none where the search ended without one. */
function expectSoundTable(board, mode) {
  if (engine.search(board, false, mode) < 0 || !engine.count("isBanded")) return 0;
  const limit = engine.kernel.highestBound();
  if (limit === NO_LIMIT) return 0;
  expect(faultsOfEstimate(board, limit).slice(0, 3)).toEqual([]);
  return 1;
}

test.each(Object.keys(KINDS).flatMap((kind) => TABLE_MODES.map((mode) => [kind, mode])))(
  "in %s, the table of mode %i never overestimates, and falls by at most one a press",
  (kind, mode) => {
    const tables = boardsOf(kind, 12).reduce((count, board) => count + expectSoundTable(board, mode), 0);
    expect(tables).toBeGreaterThan(2);
  },
);

function expectPlainRoute(board, modes) {
  const route = plainRoute(board);
  for (const mode of modes) {
    const length = engine.search(board, true, mode);
    expect({ mode, route: length < 0 ? null : engine.route(length) }).toEqual({ mode, route });
  }
}

test.each(Object.keys(KINDS))("in %s, each table leads to the plain search's route", (kind) => {
  for (const board of boardsOf(kind, 40)) expectPlainRoute(board, [...TABLE_MODES, RACE]);
});

test("so does a table whose values need 16 bits", () => {
  const board = boardOf([almostWinding(25, true), almostWinding(25, false)]);
  expectPlainRoute(board, TABLE_MODES);
  expect(expectSoundTable(board, COARSE_TABLE)).toBe(1);
  // The longer way has fewer presses than the board has cells.
  expect(engine.kernel.highestBound() - 25 * 25).toBeGreaterThan(255);
});

test("each table spares states, and the fine one most", () => {
  seedWith(1);
  const boards = Array.from({ length: 30 }, () => boardOf([0, 1].map(() => placed(labyrinth(24))))).filter(
    (board) => engine.search(board, false) > 0,
  );
  const statesBy = (mode) =>
    boards.reduce((sum, board) => sum + (engine.search(board, false, mode) && engine.count("expanded")), 0);
  expect(statesBy(FINE_TABLE)).toBeLessThan(0.8 * statesBy(COARSE_TABLE));
  expect(statesBy(COARSE_TABLE)).toBeLessThan(0.4 * statesBy(FORWARD_IN_BANDS));
  expect(statesBy(WIDENED_TABLE)).toBeLessThan(0.4 * statesBy(FORWARD_IN_BANDS));
});
