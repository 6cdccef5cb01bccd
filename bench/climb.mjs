#!/usr/bin/env node
// Hill-climbs from a puzzle of size 30 toward one that is slow for the kernel and quick for the baseline,
// and prints enough copies of it for compare.mjs to time: only that run is a measurement.
// Usage, after a build: climb.mjs FAMILY [SEED] [SECONDS] > worst.inp
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { FAMILIES } from "./families.mjs";
import { below, printPuzzle, seedWith } from "./mazes.mjs";

const SIZE = 30;
const WIDTH = SIZE + 1;
/** A model of the baseline, in nanoseconds. Only the proportions matter. */
const BASELINE = { puzzle: 8000, byte: 1.5, state: 5 };

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("../src/search/solver.ts", import.meta.url))],
  bundle: true,
  format: "esm",
  write: false,
});
const engine = (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).simdEngine();

/** At `4 * cell + key`, where the ball goes; -1 for a fall. */
function movesOf({ hole, top, left }) {
  return Int32Array.from({ length: 4 * WIDTH * SIZE }, (_, index) => {
    const [cell, key] = [index >> 2, index & 3];
    if ([top[cell + WIDTH], left[cell], left[cell + 1], top[cell]][key]) return cell;
    const to = cell + [WIDTH, -1, 1, -WIDTH][key];
    return to < 0 || to >= WIDTH * SIZE || to % WIDTH === SIZE || hole[to] ? -1 : to;
  });
}

const queue = new Int32Array(1 << 20);
const seen = new Uint8Array(1 << 20);

/** How many states the baseline takes from its queue. */
function baselineStates([left, right]) {
  const [leftMoves, rightMoves] = [movesOf(left), movesOf(right)];
  seen.fill(0);
  queue[0] = (left.ball << 10) | right.ball;
  seen[queue[0]] = 1;
  let head = 0;
  for (let tail = 1; head < tail && !seen[(left.flag << 10) | right.flag]; head++) {
    for (let key = 0; key < 4; key++) {
      const next = (leftMoves[4 * (queue[head] >> 10) + key] << 10) | rightMoves[4 * (queue[head] & 1023) + key];
      if (next < 0 || seen[next]) continue;
      seen[next] = 1;
      queue[tail++] = next;
    }
  }
  return head;
}

function scored(mazes) {
  const text = Buffer.from(printPuzzle(mazes));
  const runs = Array.from({ length: 5 }, () => {
    engine.startText(text);
    const start = performance.now();
    engine.searchText(1);
    return 1e6 * (performance.now() - start);
  });
  const theirs = BASELINE.puzzle + BASELINE.byte * text.length + BASELINE.state * baselineStates(mazes);
  return { mazes, theirs, ratio: Math.min(...runs) / theirs };
}

function mutated(mazes) {
  const copy = mazes.map((maze) => structuredClone(maze));
  for (let changes = 1 + below(4); changes > 0; changes--) {
    const maze = copy[below(2)];
    const cell = below(SIZE) * WIDTH + below(SIZE);
    const field = ["hole", "top", "left", "top", "left", "ball", "flag"][below(7)];
    if (field === "ball" || field === "flag") maze[field] = cell;
    else maze[field][cell] ^= 1;
    maze.hole[maze.ball] = maze.hole[maze.flag] = 0;
  }
  return copy.some(({ ball, flag }) => ball === flag) ? mazes : copy;
}

const [family, seed = "1", seconds = "20"] = process.argv.slice(2);
seedWith(Number(seed));
let best = scored(FAMILIES[family].make(SIZE));
for (const end = Date.now() + 1000 * seconds; Date.now() < end; ) {
  const next = scored(mutated(best.mazes));
  if (next.ratio <= best.ratio) continue;
  // A hiccup of the machine must not pass for a gain, so both are timed again.
  best = [scored(next.mazes), scored(best.mazes)].reduce((a, b) => (a.ratio >= b.ratio ? a : b));
}
console.error(`From ${family}: a score of ${best.ratio.toFixed(2)}. Time the result with compare.mjs --only FILE.`);
process.stdout.write(printPuzzle(best.mazes).repeat(Math.ceil(5e8 / best.theirs)));
