// Random puzzles, made without the generator that some tests are there to check.
import fc from "fast-check";
import { createPuzzle } from "../../src/index.ts";

function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** With `window`, all the floor lies in a square that size at the bottom right, which keeps a plain search quick. */
function randomMaze(random, size, { walls, holes, window = size }) {
  const first = Math.max(1, size - window + 1);
  const cells = (columns, rows, wanted) => {
    const list = [];
    for (let y = 1; y <= rows; y++) for (let x = 1; x <= columns; x++) if (wanted(x, y)) list.push([x, y]);
    return list;
  };
  const anywhere = () => [0, 0].map(() => first + Math.floor(random() * (size - first + 1)));
  const [ball, flag] = [anywhere(), anywhere()];
  const isFree = (x, y) => [ball, flag].every((cell) => cell[0] !== x || cell[1] !== y);
  return {
    holes: cells(size, size, (x, y) => isFree(x, y) && (x < first || y < first || random() < holes)),
    hWalls: cells(size, size + 1, () => random() < walls),
    vWalls: cells(size + 1, size, () => random() < walls),
    ball,
    flag,
  };
}

export function puzzles(sizes, window) {
  const recipe = fc.record({ walls: fc.constantFrom(0.25, 0.1, 0.4, 0), holes: fc.constantFrom(0, 0.05, 0.2) });
  return fc.tuple(sizes, fc.nat(), recipe, recipe).map(([size, seed, ...recipes]) => {
    const random = randomFrom(seed);
    const [left, right] = recipes.map((each) => randomMaze(random, size, { ...each, window }));
    return createPuzzle({ size, left, right });
  });
}

export const smallPuzzles = puzzles(fc.integer({ min: 1, max: 9 }));

export { plainRoute } from "./plain-search.js";
