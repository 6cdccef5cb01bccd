import fc from "fast-check";
import { expect, test } from "vitest";
import { everyTile } from "../../src/puzzle/board.ts";
import { startingFrom } from "../../src/puzzle/playthrough.ts";
import { toBoard } from "../../src/puzzle/puzzle.ts";
import { isLost, KEYS, press } from "../../src/puzzle/rules.ts";
import { DistanceTable } from "../../src/search/state-distances.ts";
import { plainRoute } from "../support/plain-search.js";
import { puzzles } from "../support/puzzles.js";

test("the table agrees with a plain search from every state", () => {
  const agrees = (puzzle) => {
    const board = toBoard(puzzle);
    const table = new DistanceTable(board);
    const routeFrom = (state) => (isLost(board, state) ? null : plainRoute(startingFrom(board, state)));
    const tiles = everyTile(board.size);
    for (const state of tiles.flatMap((left) => tiles.map((right) => ({ left, right })))) {
      const route = routeFrom(state);
      const best = route ? KEYS.filter((key) => routeFrom(press(board, state, key))?.length === route.length - 1) : [];
      expect([table.movesLeft(state), table.routeFrom(state), table.bestKeys(state)]).toEqual([
        route?.length ?? null,
        route,
        best,
      ]);
    }
  };
  fc.assert(fc.property(puzzles(fc.integer({ min: 1, max: 4 })), agrees), { numRuns: 40 });
});
