import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { printJudgeInput } from "../../src/formats/judge/exact-layout.ts";
import { testSuite } from "../../src/generate/suite.ts";
import { check } from "../../src/index.ts";
import { stateCountsIn } from "../../src/judge/run/trial.ts";
import { cellOf } from "../../src/puzzle/board.ts";
import { obstaclesOf } from "../../src/puzzle/obstacles.ts";
import { canonicalForm } from "../../src/puzzle/reshape.ts";
import { distancesAlone } from "../../src/search/alone.ts";
import { outcomeOf, solveBoard } from "../../src/search/solver.ts";
import { lengthUnder, MISREADINGS } from "../../src/variants/misreadings.ts";

const PUBLIC = testSuite(1);
const SECRET = testSuite(4711);
const RULES = 12;
const boardsOf = (suite, ending) => suite.find(({ name }) => name.endsWith(ending)).boards;

test.each([1, 2])("with the seed %i, printing OOPS every time passes no test of the suite", (seed) => {
  const suite = testSuite(seed);
  const withoutRoute = suite.filter(({ boards }) => boards.every((board) => outcomeOf(board) < 0));
  expect([suite.length, withoutRoute.map(({ name }) => name)]).toEqual([26, []]);
});

test("the seed 1 gives the bytes that were published", () => {
  const inputs = PUBLIC.map(({ boards }) => printJudgeInput(boards)).join("");
  expect(createHash("sha256").update(inputs).digest("hex")).toBe(
    "5b8ccc2fc528e97eb4552299b920fa78dba6775c0ff022504890f5a922d425f4",
  );
});

describe.each([0, 2026, 2 ** 32 - 1])("with the seed %i", (seed) => {
  const suite = testSuite(seed);

  test("only the sample has a published puzzle, however that is turned", () => {
    const published = new Set(PUBLIC.flatMap(({ boards }) => boards.map(canonicalForm)));
    // Small random puzzles can meet by chance.
    const known = suite
      .filter(({ name }) => !/many-small|state-left-over/.test(name))
      .filter(({ boards }) => boards.some((board) => published.has(canonicalForm(board))));
    expect(known).toEqual([PUBLIC[12]]);
  });

  test("the judge's promises are kept", () => {
    expect(check(printJudgeInput(suite.flatMap(({ boards }) => boards)), { strict: true })).toEqual([]);
  });

  test("each rule's test keeps its own answers and reasons among the others", () => {
    const answerTo = (board) => solveBoard(board).reason ?? outcomeOf(board);
    for (const [index, { boards }] of PUBLIC.slice(0, RULES).entries()) {
      const missing = boards.map(answerTo);
      for (const answer of suite[index].boards.map(answerTo)) if (answer === missing[0]) missing.shift();
      expect(missing).toEqual([]);
    }
    expect(boardsOf(suite, "empty-lists").filter((board) => obstaclesOf(board).length === 0)).toHaveLength(8);
  });

  const passedBy = (answer) =>
    suite.filter(({ boards }) => boards.every((board) => answer(board) === Math.max(-1, outcomeOf(board))));
  const ofBoth = (distance) => (board) => Math.max(distance(board.left), distance(board.right));
  const alone = (grid) => distancesAlone(grid).get(grid.flag) ?? Number.NaN;
  const withNoWalls = ({ size, ball, flag }) => {
    const [from, to] = [cellOf(size, ball), cellOf(size, flag)];
    return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
  };
  test.each([
    ["a constant", () => 2],
    ["the distance with no walls", ofBoth(withNoWalls)],
    ["the larger of the balls' own distances", (board) => ofBoth(alone)(board) || -1],
    ["that distance plus two", (board) => ofBoth(alone)(board) + 2 || -1],
  ])("%s passes no test but the sample", (_, answer) => {
    expect(passedBy(answer).filter(({ name }) => name !== "13-sample")).toEqual([]);
  });

  test.each([
    ["wall-stops-one-ball", "both-stop"],
    ["open-edges", "edge-blocks"],
    ["walls-at-size-plus-one", "edge-before-wall"],
    ["around-a-hole", "holes-ignored"],
    ["fall-on-the-last-move", "holes-block"],
    ["hole-behind-a-wall", "hole-before-wall"],
    ["passing-over-a-flag", "sticky-flags"],
    ["oops-left-ball-shut-in", "either-ball"],
    ["oops-never-together", "either-ball"],
    ["size-30-edges", "edge-before-wall"],
  ])("%s still catches %s", (ending, fault) => {
    const misreadings = MISREADINGS.filter(({ name }) => name === fault);
    expect(boardsOf(suite, ending).some((board) => lengthUnder(board, misreadings) !== lengthUnder(board, []))).toBe(
      true,
    );
  });

  test("long answers are still long, and long searches too", () => {
    const longest = (tests, ending) => Math.max(...boardsOf(tests, ending).map(outcomeOf));
    for (const least of [255, 1000, 32_767, 65_535]) expect(longest(suite, `past-${least}`)).toBeGreaterThan(least);
    expect(longest(suite, "longest")).toBe(longest(PUBLIC, "longest"));
    const workShare = (ending) =>
      stateCountsIn(boardsOf(suite, ending)).reachableStates / stateCountsIn(boardsOf(PUBLIC, ending)).reachableStates;
    for (const ending of ["rooms", "winding", "slowest"]) expect(workShare(ending), ending).toBeCloseTo(1, 0);
  });
});

test("a table of the answers under twenty seeds passes only the sample under another", () => {
  const answerFiles = (seed) => testSuite(seed).map(({ name, boards }) => [name, boards.map(outcomeOf).join()]);
  const learnt = new Set(
    Array.from({ length: 20 }, (_, seed) => answerFiles(seed + 1).map(([, answers]) => answers)).flat(),
  );
  expect(
    answerFiles(4711)
      .filter(([, answers]) => learnt.has(answers))
      .map(([name]) => name),
  ).toEqual(["13-sample"]);
});

test.each(MISREADINGS.filter(({ name }) => name !== "either-ball"))(
  "$name costs about as many of the rules' tests under a secret seed",
  (misreading) => {
    const isRight = (board) => lengthUnder(board, [misreading]) === lengthUnder(board, []);
    const passed = (suite) => suite.slice(0, RULES).filter(({ boards }) => boards.every(isRight)).length;
    expect(passed(SECRET)).toBeGreaterThanOrEqual(passed(PUBLIC) - 4);
  },
);
