// Proves the record at size 2 by trying every puzzle, in some seconds:
//   npx esbuild scripts/size-two.mjs --bundle --platform=node | node
import { boardOf, emptyGrid, everyTile, OBSTACLES, placesFor, setObstacle, tileAt } from "../src/puzzle/board.ts";
import { hasFallen, KEYS, roll } from "../src/puzzle/rules.ts";
import { farthestStart } from "../src/search/state-distances.ts";

const SIZE = 2;
const PLACES = OBSTACLES.flatMap((obstacle) => placesFor(SIZE, obstacle).map((tile) => ({ obstacle, tile })));

/** What each key does on every cell that leads to the flag. Mazes that agree on this play alike. */
function behaviourOf(grid) {
  const cells = new Set([grid.flag]);
  const results = [];
  // A ball can always roll back, so the cells that the flag leads to are those that lead to the flag.
  for (const cell of cells) {
    for (const next of KEYS.map((key) => roll(grid, cell, key))) {
      if (!hasFallen(grid, next)) cells.add(next);
      results.push(hasFallen(grid, next) ? "falls" : next);
    }
  }
  return `${grid.flag}: ${results}`;
}

const byBehaviour = new Map();
for (let choice = 0; choice < 2 ** PLACES.length; choice++) {
  const grid = emptyGrid(SIZE);
  for (const [bit, { obstacle, tile }] of PLACES.entries())
    setObstacle(grid, tile, obstacle, ((choice >> bit) & 1) === 1);
  for (const flag of everyTile(SIZE)) {
    if (!hasFallen(grid, flag)) byBehaviour.set(behaviourOf({ ...grid, flag }), { ...grid, flag });
  }
}

const mazes = [...byBehaviour.values()];
// Turning a puzzle changes no answer, and some turn brings the left flag to 1,1.
const leftMazes = mazes.filter(({ flag }) => flag === tileAt(SIZE, 1, 1));
let longest = 0;
for (const left of leftMazes) {
  for (const right of mazes) longest = Math.max(longest, farthestStart(boardOf(left, right), Infinity, 0).depth);
}
console.log(
  `The longest answer is ${longest}, over every start in ${leftMazes.length} × ${mazes.length} pairs of mazes.`,
);
