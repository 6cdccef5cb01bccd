// Renews the records in examples/hardest, their codes in src/generate/known.ts and their table in docs/generate.md.
// A record gives way only to a longer one, and loses the walls and holes that don't matter.
//
//   npm run records                         searches at every size that has a record, for a minute each
//   npm run records -- 10 30 --time 300     at these sizes; --effort, --seed and --jobs are passed on too
//   npm run records -- --from mine.inp      offers the puzzles of a file instead
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { check, minimumMoves, parse, removeClutter, stringify } from "../dist/index.js";

const CLI = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));
const FOLDER = "examples/hardest";

const read = (path) => readFileSync(path, "utf8");
const recordAt = (size) => parse(read(`${FOLDER}/size-${size}.inp`))[0];
const SIZES = readdirSync(FOLDER)
  .flatMap((name) => /^size-(\d+)\.inp$/.exec(name)?.slice(1) ?? [])
  .map(Number)
  .sort((a, b) => a - b);

function refuse(message) {
  console.error(`records: ${message}`);
  process.exit(2);
}

function rewrite(path, part, text) {
  writeFileSync(path, read(path).replace(part, text));
}

/** Writes the codes and the table from the files. */
function publish() {
  const records = SIZES.map(recordAt);
  const codes = records.map((puzzle) => `  ${puzzle.size}: "${stringify(puzzle, "code").trim()}",\n`);
  rewrite("src/generate/known.ts", /(^ {2}\d+: "dm.*\n)+/m, codes.join(""));
  const columns = [["Size", "Moves"], ...records.map((puzzle) => [`${puzzle.size}`, `${minimumMoves(puzzle)}`])];
  const row = (cell) =>
    `| ${columns.map((column) => cell(column).padEnd(Math.max(3, column[1].length))).join(" | ")} |\n`;
  const rule = row(([, moves]) => "-".repeat(Math.max(3, moves.length)));
  rewrite(
    "docs/generate.md",
    /^\| Size .*\n.*\n\| Moves .*\n/m,
    row(([size]) => size) + rule + row(([, moves]) => moves),
  );
}

function offer(puzzle) {
  const { size } = puzzle;
  const [length, toBeat] = [minimumMoves(puzzle) ?? 0, minimumMoves(recordAt(size))];
  console.log(`size ${size}: ${length} ${length > toBeat ? "replaces" : "does not beat"} ${toBeat}`);
  if (length <= toBeat) return;
  writeFileSync(`${FOLDER}/size-${size}.inp`, stringify(removeClutter(puzzle)));
  writeFileSync(`${FOLDER}/size-${size}.cor`, `${length}\n`);
  publish();
}

function requireRecordAt(size) {
  if (!SIZES.includes(Number(size))) refuse(`no record is kept at size ${size}. The sizes are ${SIZES.join(", ")}.`);
}

function offerFile(path) {
  const puzzles = parse(read(path));
  for (const puzzle of puzzles) {
    requireRecordAt(puzzle.size);
    const [problem] = check(stringify(puzzle), { strict: true });
    if (problem) refuse(`${path} breaks a promise of the judge: ${problem.message}`);
  }
  puzzles.forEach(offer);
}

function search(sizes, options) {
  sizes.forEach(requireRecordAt);
  const limited = options.effort ? options : { time: "60", ...options };
  const flags = Object.entries(limited).flatMap(([name, value]) => [`--${name}`, value]);
  for (const size of sizes) {
    const args = [CLI, "generate", "--hardest", "--size", `${size}`, ...flags];
    offer(parse(execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", 2] }))[0]);
  }
}

try {
  const names = ["from", "time", "effort", "seed", "jobs"];
  const options = Object.fromEntries(names.map((name) => [name, { type: "string" }]));
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.from) offerFile(values.from);
  else search(positionals.length > 0 ? positionals : SIZES, values);
} catch (error) {
  refuse(error.message);
}
