#!/usr/bin/env node
// Hill-climbs from a puzzle of size 30 toward one that is slow for the kernel and quick for one of the peers,
// and prints enough copies of it for compare.mjs to time: only that run is a measurement.
// Usage, after a build: climb.mjs FAMILY [SEED] [SECONDS] [--moves] > worst.inp
import { parseArgs } from "node:util";
import { FAMILIES } from "./families.mjs";
import { below, printPuzzle, seedWith } from "./mazes.mjs";
import { PEERS, setInput, timed } from "./peers.mjs";
import { importSource } from "./source.mjs";

const SIZE = 30;
const WIDTH = SIZE + 1;
/** A peer is timed on as many copies as take the kernel this long, which outweighs the noise of its start. */
const TRIAL_SECONDS = 0.004;
/** The copies that are printed take the kernel this long. */
const RESULT_SECONDS = 1;

const { values, positionals } = parseArgs({ options: { moves: { type: "boolean" } }, allowPositionals: true });
const [family, seed = "1", seconds = "20"] = positionals;
const engine = (await importSource("src/search/solver.ts")).simdEngine();

const leastOf = (count, measure) => Math.min(...Array.from({ length: count }, measure));
setInput("");
const peerStart = leastOf(20, () => timed(PEERS.baseline).seconds);

function kernelSeconds(text) {
  engine.startText(Buffer.from(text));
  const start = performance.now();
  engine.searchText(1, values.moves);
  return (performance.now() - start) / 1000;
}

function scored(mazes) {
  const text = printPuzzle(mazes);
  const ours = leastOf(5, () => kernelSeconds(text));
  const copies = Math.ceil(TRIAL_SECONDS / ours);
  setInput(text.repeat(copies));
  const quicker = Math.min(...Object.values(PEERS).map((peer) => timed(peer).seconds));
  return { mazes, ours, ratio: (ours * copies) / (quicker - peerStart) };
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

seedWith(Number(seed));
let best = scored(FAMILIES[family].make(SIZE));
for (const end = Date.now() + 1000 * seconds; Date.now() < end; ) {
  const next = scored(mutated(best.mazes));
  if (next.ratio <= best.ratio) continue;
  // A hiccup of the machine must not pass for a gain, so both are timed again.
  best = [scored(next.mazes), scored(best.mazes)].reduce((a, b) => (a.ratio >= b.ratio ? a : b));
}
console.error(`From ${family}: a score of ${best.ratio.toFixed(2)}. Time the result with npm run bench -- FILE.`);
process.stdout.write(printPuzzle(best.mazes).repeat(Math.ceil(RESULT_SECONDS / best.ours)));
