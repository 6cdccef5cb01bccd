#!/usr/bin/env node
// Feeds one kernel sizes, families and modes in random order, and holds each outcome and route to the portable engine.
// On a difference it prints the shortest sequence of puzzles that it can find to repeat it, and exits with 1.
// Usage: npm run soak -- [--minutes N] [--seed N]
import { parseArgs } from "node:util";
import { FAMILIES, GROUPS } from "./families.mjs";
import { below, printPuzzle, roamingAndBoxed, seedWith, shutIn } from "./mazes.mjs";
import { importSource } from "./source.mjs";

const { values } = parseArgs({
  options: { minutes: { type: "string", default: "10" }, seed: { type: "string", default: `${Date.now() % 1e6}` } },
});
const [minutes, firstSeed] = [Number(values.minutes), Number(values.seed)];
if (!(minutes > 0 && Number.isInteger(firstSeed))) {
  console.error("--minutes takes a number above 0, and --seed a whole number.");
  process.exit(2);
}

const { KERNEL_BASE64, MAX_SIZE, MODES, PortableEngine, parse, RACE, SimdEngine, toBoard } = await importSource(
  "src/index.ts",
  "src/puzzle/constants.ts",
  "src/puzzle/puzzle.ts",
  "src/search/kernel.generated.ts",
  "src/search/test-modes.ts",
  "src/search/portable/engine.ts",
  "src/search/simd.ts",
  "test/support/test-modes.js",
);
const compiled = new WebAssembly.Module(Buffer.from(KERNEL_BASE64, "base64"));
const portable = new PortableEngine();

/** Below this size, most families have no room for their shapes. */
const SMALLEST_SHAPED = 8;
/** Whole puzzles above this size take the portable engine seconds, so only one in `WHOLE_ODDS` is left whole. */
const LARGEST_QUICK = 40;
const WHOLE_ODDS = 150;
/** A search that is forced on a whole puzzle above this size can be far slower than the race. */
const LARGEST_FORCED = 24;

const pick = (list) => list[below(list.length)];
const namesIn = (families) => Object.keys(families).filter((name) => families[name].make);

/** A seed stands for a whole step, so a long run keeps only numbers. */
function stepFor(seed) {
  seedWith(seed);
  const size = 1 + below(below(2) ? MAX_SIZE : LARGEST_QUICK);
  const family =
    size === 1 || below(4) === 0 ? "roaming" : pick(namesIn(size < SMALLEST_SHAPED ? GROUPS.random : FAMILIES));
  const isCut = family !== "roaming" && size > LARGEST_QUICK && below(WHOLE_ODDS) > 0;
  const mazes = family === "roaming" ? roamingAndBoxed(size) : FAMILIES[family].make(size);
  const text = printPuzzle(isCut ? mazes.map((maze) => shutIn(maze, 1 + below(size), 1 + below(12))) : mazes);
  const mode = (isCut || family === "roaming" || size <= LARGEST_FORCED) && below(2) ? pick(MODES) : RACE;
  return { size, family, mode, withRoute: below(2) === 1, text, board: toBoard(parse(text)[0]) };
}

function answerOf(engine, { board, withRoute, mode }) {
  try {
    const outcome = engine.search(board, withRoute, mode);
    return withRoute && outcome > 0 ? `${outcome} ${engine.route(outcome)}` : `${outcome}`;
  } catch (error) {
    return String(error);
  }
}

/** Leaves out ever shorter runs of the earlier steps, as long as a fresh kernel still gets the last one wrong. */
function shortened(earlier, last, expected) {
  const fails = (seeds) => {
    const engine = new SimdEngine(compiled);
    for (const seed of seeds) answerOf(engine, stepFor(seed));
    return answerOf(engine, last) !== expected;
  };
  const lastOnes = (count) => earlier.slice(Math.max(0, earlier.length - count));
  let count = 0;
  while (count < earlier.length && !fails(lastOnes(count))) count = 2 * count + 1;
  let needed = lastOnes(count);
  for (let run = (count + 1) / 2; run >= 1; run /= 2) {
    for (let start = 0; start < needed.length; ) {
      const fewer = needed.toSpliced(start, run);
      if (fails(fewer)) needed = fewer;
      else start += run;
    }
  }
  return [...needed.map(stepFor), last];
}

const engine = new SimdEngine(compiled);
const seeds = [];
for (const end = Date.now() + 60_000 * minutes; Date.now() < end; ) {
  const seed = firstSeed * 1000 + seeds.length;
  const step = stepFor(seed);
  const [found, expected] = [answerOf(engine, step), answerOf(portable, step)];
  if (found !== expected) {
    console.error(`With --seed ${firstSeed}, the kernel gave ${found} in place of ${expected} on the last of these:`);
    for (const { size, family, mode, withRoute, text } of shortened(seeds, step, expected)) {
      console.error(`  ${family} of size ${size}, by mode ${mode}, ${withRoute ? "with" : "without"} a route`);
      process.stdout.write(text);
    }
    process.exitCode = 1;
    break;
  }
  seeds.push(seed);
}
if (!process.exitCode) console.log(`The engines agreed on ${seeds.length} puzzles, with --seed ${firstSeed}.`);
