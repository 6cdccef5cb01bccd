import { expect, test } from "vitest";
import { randomBoard, similarBoard } from "../../src/generate/mazes.ts";
import { randomFor } from "../../src/generate/random.ts";
import { toPuzzle } from "../../src/puzzle/puzzle.ts";
import { distancesAlone } from "../../src/search/alone.ts";

test("a labyrinth that is changed again and again keeps its border, and cuts no cell off", () => {
  const recipe = { size: 5, style: "labyrinth", walls: 1, holes: 0 };
  const random = randomFor(1);
  const first = randomBoard(recipe, random);
  let board = first;
  for (let change = 0; change < 200; change++) board = similarBoard(board, recipe, random);
  const { left } = toPuzzle(board);
  expect(left.hWalls).not.toEqual(toPuzzle(first).left.hWalls);
  expect([left.hWalls.filter(([, y]) => y % 5 === 1).length, distancesAlone(board.left).size]).toEqual([10, 25]);
});
