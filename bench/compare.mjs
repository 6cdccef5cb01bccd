#!/usr/bin/env node
// Times doublemaze beside baseline.cpp as whole processes, in turns, and checks every answer. Needs g++.
// Usage: npm run bench -- [--seed N] [--runs N] [--only FAMILY,... | --extra]
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    runs: { type: "string", default: "3" },
    only: { type: "string" },
    extra: { type: "boolean" },
  },
});
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const scratch = mkdtempSync(join(tmpdir(), "doublemaze-bench-"));
const [input, baseline] = [join(scratch, "input"), join(scratch, "baseline")];
process.on("exit", () => rmSync(scratch, { recursive: true }));

const node = process.execPath;
const command = beside("../dist/cli.cjs");
const workloads = beside("workloads.mjs");
const FLOOR = [node, "-e", "for (const b = Buffer.alloc(1 << 20); fs.readSync(0, b) > 0; );"];
const CONTENDERS = {
  "--jobs 1": [node, command, "--jobs", "1"],
  default: [node, command],
  "--moves": [node, command, "--moves"],
  "judge file": [node, beside("../dist/submission.cjs")],
};

function timed([program, ...args]) {
  const stdin = openSync(input, "r");
  const start = performance.now();
  const run = spawnSync(program, args, { stdio: [stdin, "pipe", "pipe"], encoding: "utf8", maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - start) / 1000;
  closeSync(stdin);
  if (run.status !== 0)
    throw new Error(`${program} ended with ${run.error ?? run.signal ?? run.status}: ${run.stderr}`);
  return { seconds, answers: run.stdout.replace(/ [DLRU]+$/gm, "") };
}

/** The baseline's time, the floor's, and each contender's, in one round. */
function round(family) {
  const theirs = timed([baseline]);
  const ours = Object.entries(CONTENDERS).map(([name, contender]) => {
    const { seconds, answers } = timed(contender);
    if (answers !== theirs.answers) throw new Error(`wrong answer on ${family} with ${name}`);
    return seconds;
  });
  return { baseline: theirs.seconds, floor: timed(FLOOR).seconds, ours };
}

const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function measure(family) {
  const file = openSync(input, "w");
  execFileSync(node, [workloads, family, values.seed], { stdio: ["ignore", file, "inherit"] });
  closeSync(file);
  const rounds = Array.from({ length: Number(values.runs) }, () => round(family));
  const seconds = (pick) => `${median(rounds.map(pick)).toFixed(2)} s`;
  const ratios = rounds[0].ours.map((_, index) => median(rounds.map((each) => each.baseline / each.ours[index])));
  const cells = ratios.map((ratio, index) => `${seconds((each) => each.ours[index])}, ${ratio.toFixed(1)}x`);
  printRow(
    family,
    seconds((each) => each.baseline),
    seconds((each) => each.floor),
    ...cells,
  );
  return ratios;
}

execFileSync("g++", ["-O3", "-march=native", "-o", baseline, beside("baseline.cpp")]);
const listed = () =>
  execFileSync(node, values.extra ? [workloads, "extra"] : [workloads], { encoding: "utf8" })
    .trim()
    .split("\n");
const headings = ["family", "baseline", "floor", ...Object.keys(CONTENDERS)];
printRow(...headings);
printRow(...headings.map(() => "---"));
const table = (values.only?.split(",") ?? listed()).map(measure);
const means = table[0].map((_, index) =>
  Math.exp(table.reduce((sum, row) => sum + Math.log(row[index]), 0) / table.length),
);
printRow("geometric mean", "", "", ...means.map((mean) => `${mean.toFixed(1)}x`));
