import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { printJudgeInput } from "../../src/formats/judge/exact-layout.ts";
import { testSuite } from "../../src/generate/suite.ts";
import { check } from "../../src/index.ts";
import { obstaclesOf } from "../../src/puzzle/obstacles.ts";
import { canonicalForm } from "../../src/puzzle/reshape.ts";
import { outcomeOf, solveBoard } from "../../src/search/solver.ts";
import { lengthUnder, MISREADINGS } from "../../src/stress/explain/misreadings.ts";
import { workIn } from "../../src/stress/run/trial.ts";

const PUBLIC = testSuite(1);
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

describe.each([0, 2, 3, 2026, 2 ** 32 - 1])("with the seed %i", (seed) => {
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

  test("each rule's test has the same answers, for the same reasons", () => {
    const answerTo = (board) => solveBoard(board).reason ?? outcomeOf(board);
    const answers = (tests) => tests.slice(0, RULES).map(({ boards }) => boards.map(answerTo));
    expect(answers(suite)).toEqual(answers(PUBLIC));
    expect(boardsOf(suite, "empty-lists").flatMap(obstaclesOf)).toEqual([]);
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
    const [board] = boardsOf(suite, ending);
    const misreadings = MISREADINGS.filter(({ name }) => name === fault);
    expect(lengthUnder(board, misreadings)).not.toBe(lengthUnder(board, []));
  });

  test("long answers are still long, and long searches too", () => {
    for (const least of [255, 1000, 32_767, 65_535])
      expect(outcomeOf(boardsOf(suite, `past-${least}`)[0])).toBeGreaterThan(least);
    expect(boardsOf(suite, "longest").map(outcomeOf)).toEqual(boardsOf(PUBLIC, "longest").map(outcomeOf));
    const workShare = (ending) => workIn(boardsOf(suite, ending)).work / workIn(boardsOf(PUBLIC, ending)).work;
    for (const ending of ["rooms", "winding", "slowest"]) expect(workShare(ending), ending).toBeCloseTo(1, 0);
  });
});
