#!/usr/bin/env node
// Times doublemaze beside baseline.cpp as whole processes, in turns, and checks every answer. Needs g++.
// Usage: npm run bench -- [--seed N] [--runs N] [--only FAMILY|GROUP|FILE,...] [--table command|judge] [--with=COLUMN,...]
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, copyFileSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { capped, compileWithBun, findNode18 } from "../test/support/runtimes.js";
import { FAMILIES, GROUPS, workload } from "./families.mjs";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    runs: { type: "string", default: "3" },
    only: { type: "string", default: "random,thin" },
    table: { type: "string" },
    with: { type: "string" },
  },
});
/** A judge's test file holds about this many puzzles. */
const FEW_PUZZLES = 36;
const JUDGE_MAX_SIZE = 30;

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const scratch = mkdtempSync(join(tmpdir(), "doublemaze-bench-"));
const [input, baseline] = [join(scratch, "input"), join(scratch, "baseline")];
process.on("exit", () => rmSync(scratch, { recursive: true }));
// Extra certificates cost Node 50 ms at every start, and users have none.
delete process.env.NODE_EXTRA_CA_CERTS;

function timed([program, ...args]) {
  const stdin = openSync(input, "r");
  const start = performance.now();
  const run = spawnSync(program, args, { stdio: [stdin, "pipe", "pipe"], encoding: "latin1", maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - start) / 1000;
  closeSync(stdin);
  if (run.status !== 0)
    throw new Error(`${program} ended with ${run.error ?? run.signal ?? run.status}: ${run.stderr}`);
  return { seconds, answers: run.stdout.replace(/ [DLRU]+$/gm, "") };
}

/** The baseline's median time, and for each contender its own and its median `score` against the baseline. */
function measure(text, contenders) {
  writeFileSync(input, text);
  const rounds = Array.from({ length: Number(values.runs) }, () => {
    const theirs = timed([baseline]);
    const ours = contenders.map(({ name, command, score }) => {
      const { seconds, answers } = timed(command);
      if (answers !== theirs.answers) throw new Error(`wrong answer with ${name}`);
      return { seconds, score: score(seconds, theirs.seconds) };
    });
    return { theirs: theirs.seconds, ours };
  });
  const typical = (index, field) => median(rounds.map(({ ours }) => ours[index][field]));
  return {
    theirs: median(rounds.map(({ theirs }) => theirs)),
    ours: contenders.map((_, index) => ({ seconds: typical(index, "seconds"), score: typical(index, "score") })),
  };
}

/** Prints a row for each `[name, makeText]`, and returns the scores by name. */
function printTable(cases, allContenders, describe) {
  const contenders = allContenders.filter(({ name }) => values.with?.split(",").includes(name) ?? true);
  printRow("input", "baseline", ...contenders.map(({ name }) => name));
  printRow("---", "---", ...contenders.map(() => "---"));
  const rows = cases.map(([name, makeText]) => {
    const { theirs, ours } = measure(makeText(), contenders);
    printRow(
      name,
      `${theirs.toFixed(2)} s`,
      ...ours.map(({ seconds, score }) => `${seconds.toFixed(2)} s, ${describe(score)}`),
    );
    return [name, ours.map(({ score }) => score)];
  });
  return Object.fromEntries(rows);
}

const names = values.only.split(",").flatMap((name) => (GROUPS[name] ? Object.keys(GROUPS[name]) : name));
const textOf = (name, count) => (FAMILIES[name] ? workload(name, Number(values.seed), count) : readFileSync(name));

function benchCommand() {
  const speedUp = (ours, theirs) => theirs / ours;
  const times = (ratio) => `${ratio.toFixed(ratio < 1 ? 2 : 1)}x`;
  const flags = { "--jobs 1": "--jobs 1", default: "", "--moves": "--moves", portable: "--engine portable --jobs 1" };
  const contenders = Object.entries(flags).map(([name, args]) => ({
    name,
    command: [process.execPath, beside("../dist/cli.cjs"), ...(args.match(/\S+/g) ?? [])],
    score: speedUp,
  }));
  console.log("The command: its time, and its speed-up over the baseline.\n");
  const scores = printTable(
    names.map((name) => [name, () => textOf(name)]),
    contenders,
    times,
  );
  const headline = Object.keys(GROUPS.random).map((name) => scores[name]);
  if (headline.includes(undefined)) return;
  const mean = (index) => Math.exp(headline.reduce((sum, row) => sum + Math.log(row[index]), 0) / headline.length);
  printRow("geometric mean of the random families", "", ...headline[0].map((_, index) => times(mean(index))));
}

function benchJudge() {
  const [script, source] = [join(scratch, "program.js"), join(scratch, "program.ts")];
  copyFileSync(beside("../dist/submission.cjs"), script);
  copyFileSync(beside("../dist/submission.ts.txt"), source);
  const node18 = findNode18();
  writeFileSync(input, "");
  const start = median(Array.from({ length: 9 }, () => timed([node18, "-e", "0"]).seconds));
  const contenders = [
    { name: "Bun", command: [compileWithBun(source, scratch)], score: (ours, theirs) => ours / (2 * theirs + 0.1) },
    { name: "Node 18", command: [node18, script], score: (ours, theirs) => (ours - start) / (2 * theirs + 0.1) },
    { name: "capped", command: capped(node18, script), score: (ours, theirs) => ours / (3 * theirs + 0.25) },
  ];
  console.log(`\nThe file to submit: its time, and its share of the time allowed. That is twice the baseline plus 0.1 s,
on Node 18 not counting its start of ${start.toFixed(3)} s; and on Node 18 capped to 2 GiB of addresses, three times plus 0.25 s.\n`);
  const cases = names
    .filter((name) => FAMILIES[name]?.size <= JUDGE_MAX_SIZE)
    .flatMap((name) =>
      [FEW_PUZZLES, FAMILIES[name].count].map((count) => [`${name}, ${count}`, () => textOf(name, count)]),
    );
  const sample = ["sample", () => readFileSync(beside("../examples/sample.inp"))];
  printTable([sample, ...cases], contenders, (share) => `${Math.max(0, 100 * share).toFixed(0)}%`);
}

execFileSync("g++", ["-O3", "-march=native", "-o", baseline, beside("baseline.cpp")]);
if (values.table !== "judge") benchCommand();
if (values.table !== "command") benchJudge();
