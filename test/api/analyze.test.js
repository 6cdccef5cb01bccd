import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { difficultyOf, meetsGrade } from "../../src/generate/difficulty.ts";
import { analyze, minimumMoves, move, parse, removeClutter, solve, stringify } from "../../src/index.ts";
import { toBoard } from "../../src/puzzle/puzzle.ts";
import { isLost, isWon, KEYS, press, startOf } from "../../src/puzzle/rules.ts";
import { doublemaze } from "../support/command.js";
import { SAMPLE, scratchFolder } from "../support/files.js";
import { openBoard, SHUTTLE } from "../support/long-routes.js";
import { puzzles, smallPuzzles } from "../support/puzzles.js";

const [sample] = parse(SAMPLE);

//   left      right
//   . . F     . F|.     Only the one wall can part the balls or bring them together. With the right ball two
//   . . .     . . .     columns ahead, L and R both drop a ball, so those three positions are dead ends.
//   . . .     . . .
const oneWall = (left, right) => ({
  size: 3,
  left: { ball: left, flag: [3, 1] },
  right: { ball: right, flag: [2, 1], vWalls: [[3, 1]] },
});

describe("figures worked out by hand", () => {
  test("from the corner", () => {
    // RR, and the wall holds the second R. L and U fall at the start, and U after one move.
    // Positions: 9 with the balls level, 6 with the right one a column ahead, 3 with it two ahead, and the win.
    expect(analyze(oneWall([1, 1], [1, 1]))).toMatchObject({
      length: 2,
      routeCount: 1n,
      positions: 19,
      winnablePositions: 16,
      oneBallMoves: 1,
      excess: 0,
      deadEnds: 3,
      difficulty: null,
    });
  });

  test("from behind the wall", () => {
    // DLURR, and the wall holds both Rs. Alone, the right ball needs DLU.
    // Dead ends by position: LRU, R, L, LU, U. All are falls but the first L.
    expect(analyze(oneWall([2, 1], [3, 1]))).toMatchObject({ length: 5, oneBallMoves: 2, excess: 2, deadEnds: 8 });
  });

  test("with no solution, and with nothing to do", () => {
    expect(analyze(oneWall([1, 1], [3, 1])).toJSON()).toEqual({
      length: null,
      routeCount: "0",
      positions: 3,
      winnablePositions: 0,
      oneBallMoves: null,
      excess: null,
      deadEnds: null,
      difficulty: null,
    });
    expect(analyze(oneWall([3, 1], [2, 1]))).toMatchObject({ length: 0, routeCount: 1n, positions: 1, deadEnds: 0 });
  });

  test("a grade is met or missed", () => {
    expect(meetsGrade(toBoard(oneWall([2, 1], [3, 1])), "easy")).toBe(true);
    expect(meetsGrade(toBoard(oneWall([2, 1], [3, 1])), "medium")).toBe(false);
    expect(meetsGrade(toBoard(oneWall([1, 1], [1, 1])), "easy")).toBe(false);
    expect(meetsGrade(toBoard(oneWall([1, 1], [3, 1])), "easy")).toBe(false);
  });

  test.each([
    ["easy", 6, 11, 2, 2, 1],
    ["medium", 12, 19, 4, 5, 4],
    ["hard", 20, 34, 7, 11, 8],
    ["expert", 35, 60, 12, 22, 16],
  ])("%s needs every column of its row", (name, length, longest, oneBallMoves, excess, deadEnds) => {
    const least = { length, oneBallMoves, excess, deadEnds };
    expect([difficultyOf(least), difficultyOf({ ...least, length: longest })]).toEqual([name, name]);
    expect(difficultyOf({ ...least, length: longest + 1 })).toBeNull();
    for (const column in least) expect(difficultyOf({ ...least, [column]: least[column] - 1 })).not.toBe(name);
  });

  test("the sample", () => {
    expect(analyze(sample)).toMatchObject({ length: 12, routeCount: 4n, positions: 785, difficulty: "medium" });
  });

  test("a count past 64 bits is exact", () => {
    // Corner to corner is 63 Ds and 63 Rs in any order.
    const factorial = (n) => (n === 0n ? 1n : n * factorial(n - 1n));
    expect(analyze(openBoard(64)).routeCount).toBe(factorial(126n) / factorial(63n) ** 2n);
  });

  test("a distance past 16 bits is exact", () => {
    const puzzle = SHUTTLE;
    const { length, movesLeft } = analyze(puzzle);
    expect(length).toBeGreaterThan(65_535);
    expect([length, movesLeft(move(puzzle, "D")) + 1]).toEqual([minimumMoves(puzzle), length]);
  });
});

/** The counts, straight from the rules. */
function plainCounts(puzzle, movesLeft) {
  const board = toBoard(puzzle);
  const nameOf = ({ left, right }) => `${left} ${right}`;
  const reached = new Map([[nameOf(startOf(board)), { state: startOf(board), depth: 0, ways: 1n }]]);
  for (const { state, depth, ways } of reached.values()) {
    for (const next of isWon(board, state) ? [] : KEYS.map((key) => press(board, state, key))) {
      if (isLost(board, next)) continue;
      if (!reached.has(nameOf(next))) reached.set(nameOf(next), { state: next, depth: depth + 1, ways: 0n });
      if (reached.get(nameOf(next)).depth === depth + 1) reached.get(nameOf(next)).ways += ways;
    }
  }
  const cell = (tile) => [tile % (board.size + 2), Math.floor(tile / (board.size + 2))];
  const all = [...reached.values()];
  const win = all.find(({ state }) => isWon(board, state));
  return {
    length: win?.depth ?? null,
    routeCount: win?.ways ?? 0n,
    positions: all.length,
    winnablePositions: all.filter(
      ({ state }) => movesLeft({ left: cell(state.left), right: cell(state.right) }) !== null,
    ).length,
  };
}

test.each([
  ["small", smallPuzzles, 150],
  ["large", puzzles(fc.constantFrom(29, 30, 31, 32, 62, 64), 7), 30],
])("the counts of %s puzzles agree with the rules", (_, arbitrary, numRuns) => {
  const agrees = (puzzle) => {
    const analysis = analyze(puzzle);
    expect(analysis).toMatchObject(plainCounts(puzzle, analysis.movesLeft));
  };
  fc.assert(fc.property(arbitrary, agrees), { numRuns });
});

test("hints lead to the win, and solving from a position agrees with them", () => {
  const { movesLeft, bestMoves } = analyze(sample);
  analyze(oneWall([1, 1], [1, 1]));
  let position = { left: sample.left.ball, right: sample.right.ball };
  for (let route = "RRLULLLRRDLU"; route !== ""; route = route.slice(1)) {
    expect([movesLeft(position), minimumMoves(sample, { from: position })]).toEqual([route.length, route.length]);
    expect([bestMoves(position)[0], solve(sample, { from: position }).moves]).toEqual([route[0], route]);
    position = move(sample, route[0], position);
  }
  expect([movesLeft(position), bestMoves(position)]).toEqual([0, []]);
  expect([movesLeft(), movesLeft(undefined), bestMoves(undefined)]).toEqual([12, 12, ["R"]]);
  expect(analyze(openBoard(3)).bestMoves({ left: [2, 2], right: [2, 2] })).toEqual(["D", "R"]);
});

test("a dead end and a fall have no hint", () => {
  const puzzle = oneWall([2, 1], [3, 1]);
  const { movesLeft, bestMoves } = analyze(puzzle);
  for (const key of "LRU") expect([movesLeft(move(puzzle, key)), bestMoves(move(puzzle, key))]).toEqual([null, []]);
});

test("removing clutter keeps the answer, and leaves only what matters", () => {
  const tidy = removeClutter(sample);
  expect(minimumMoves(tidy)).toBe(12);
  for (const side of ["left", "right"]) {
    for (const list of ["holes", "hWalls", "vWalls"]) {
      for (const cell of tidy[side][list]) {
        const without = { ...tidy[side], [list]: tidy[side][list].filter((other) => other !== cell) };
        expect(minimumMoves({ ...tidy, [side]: without })).not.toBe(12);
      }
    }
  }
});

describe("the command", () => {
  const folder = scratchFolder();
  const rowsOf = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/ +/).join(" "));

  test("prints the library's figures as JSON", () => {
    const printed = doublemaze(["analyze", "--json"], SAMPLE).stdout.trim().split("\n").map(JSON.parse);
    const figures = parse(SAMPLE).map((puzzle, index) => ({
      file: "<stdin>",
      puzzle: index + 1,
      size: puzzle.size,
      ...JSON.parse(JSON.stringify(analyze(puzzle))),
    }));
    expect(printed).toEqual(figures);
  });

  test("prints a row a puzzle, and goes on past what it cannot measure", () => {
    writeFileSync(join(folder, "a.inp"), stringify([oneWall([1, 1], [3, 1]), openBoard(65), openBoard(30)]));
    writeFileSync(join(folder, "b.inp"), stringify(oneWall([1, 1], [1, 1])));
    const { status, stdout, stderr } = doublemaze(["analyze", "missing", "*.inp"], "", { cwd: folder });
    expect(rowsOf(stdout)).toEqual([
      "length routes positions winnable one-ball excess dead-ends difficulty size puzzle file",
      "OOPS 0 3 0 - - - - 3 1 a.inp",
      "58 3.00e+16 900 900 0 0 60 - 30 3 a.inp",
      "2 1 19 16 1 0 3 - 3 1 b.inp",
    ]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/missing.*a\.inp: puzzle 2: size 65 is too large/s)]);
  });
});
