import { expect, test } from "vitest";
import { testSuite } from "../../src/generate/suite.ts";
import { outcomeOf } from "../../src/search/solver.ts";

test.each([1, 2])("with the seed %i, printing OOPS every time passes no test of the suite", (seed) => {
  const suite = testSuite(seed);
  const withoutRoute = suite.filter(({ boards }) => boards.every((board) => outcomeOf(board) < 0));
  expect([suite.length, withoutRoute.map(({ name }) => name)]).toEqual([26, []]);
});
