#!/usr/bin/env node
// Times doublemaze beside the two C++ peers as whole processes, in turns, and checks every answer. Needs g++.
// Usage: npm run bench -- [--short] [--seed N] [--runs N] [--only FAMILY|GROUP,...] [--table command|judge]
//                         [FILE...] [--with=COLUMN,...] [--against CHECKOUT]
import { execFileSync } from "node:child_process";
import { copyFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { capped, compileWithBun, findNode18 } from "../test/support/runtimes.js";
import { FAMILIES, GROUPS, workload } from "./families.mjs";
import { beside, cpuTimed, PEERS, scratch, setInput, timed } from "./peers.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    short: { type: "boolean" },
    seed: { type: "string", default: "1" },
    runs: { type: "string", default: "3" },
    only: { type: "string" },
    table: { type: "string" },
    with: { type: "string" },
    against: { type: "string" },
  },
});
if (values.short) {
  values.table ??= "command";
  values.with ??= "--jobs 1,default,--moves";
}
/** A judge's test file holds about this many puzzles. */
const FEW_PUZZLES = 36;
const JUDGE_MAX_SIZE = 30;
/** In the short form, a run that takes this many seconds is not repeated. */
const LONG_RUN = 3;

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const twoDigits = (number) => (number < 99.5 ? number.toPrecision(2) : String(Number(number.toPrecision(2))));
const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
/** npm runs this in the project's root, wherever it was called. */
const pathOf = (name) => resolve(process.env.INIT_CWD ?? "", name);
const groups = values.only?.split(",") ?? (positionals.length > 0 ? [] : ["random", "drawn", "thin"]);
const names = [...groups.flatMap((name) => (GROUPS[name] ? Object.keys(GROUPS[name]) : name)), ...positionals];
for (const name of names.filter(
  (each) => !FAMILIES[each] && !statSync(pathOf(each), { throwIfNoEntry: false })?.isFile(),
)) {
  console.error(`${name} is no family, group or file. node bench/workloads.mjs lists the families.`);
  process.exit(2);
}
/** The peers read only the judge's own layout. */
const judgeText = (name) =>
  execFileSync(process.execPath, [beside("../dist/cli.cjs"), "convert", "--to", "judge", pathOf(name)], {
    maxBuffer: 2 ** 31,
  });
const textOf = (name, count) => (FAMILIES[name] ? workload(name, Number(values.seed), count) : judgeText(name));
const chosen = (commands) =>
  Object.entries(commands).filter(([name]) => values.with?.split(",").includes(name) ?? true);

function printHeadings(first, commands) {
  printRow(first, ...commands.map(([name]) => name));
  printRow("---", ...commands.map(() => "---"));
}

/** Each command's median time. Every ratio in the tables is one of these over another. */
function medianSeconds(text, commands, time) {
  setInput(text);
  const runs = commands.map(() => []);
  let expected;
  for (let round = 0; round < Number(values.runs); round++) {
    for (const [index, [name, command]] of commands.entries()) {
      if (values.short && runs[index][0] > LONG_RUN) continue;
      const { seconds, answers } = time(command);
      expected ??= answers;
      if (answers !== expected) throw new Error(`${name} disagrees with ${commands[0][0]}`);
      runs[index].push(seconds);
    }
  }
  return runs.map(median);
}

function benchCommand() {
  const cli = (checkout, ...args) => [process.execPath, join(checkout, "dist/cli.cjs"), ...args];
  const singleThreaded = (checkout) => ({
    "--jobs 1": cli(checkout, "--jobs", "1"),
    "--moves": cli(checkout, "--jobs", "1", "--moves"),
  });
  const here = beside("..");
  const commands = [
    ...Object.entries(PEERS),
    ...chosen({
      ...singleThreaded(here),
      default: cli(here),
      portable: cli(here, "--jobs", "1", "--engine", "portable"),
    }),
    ...chosen(values.against ? singleThreaded(values.against) : {}).map(([name, run]) => [`other ${name}`, run]),
  ];
  console.log("Each time, and its speed-up over the A* peer.\n");
  printHeadings("input", commands);
  const speedUps = {};
  for (const name of names) {
    const [peer, ...others] = medianSeconds(textOf(name), commands, timed);
    speedUps[name] = others.map((seconds) => peer / seconds);
    printRow(
      name,
      `${twoDigits(peer)} s`,
      ...others.map((seconds) => `${twoDigits(seconds)} s, ${twoDigits(peer / seconds)}x`),
    );
  }
  const headline = Object.keys(GROUPS.random).map((name) => speedUps[name]);
  if (headline.includes(undefined)) return;
  const mean = (index) => Math.exp(headline.reduce((sum, row) => sum + Math.log(row[index]), 0) / headline.length);
  printRow("geometric mean of the random families", "", ...headline[0].map((_, index) => `${twoDigits(mean(index))}x`));
}

function benchJudge() {
  const [script, source] = [join(scratch, "program.js"), join(scratch, "program.ts")];
  copyFileSync(beside("../dist/submission.cjs"), script);
  copyFileSync(beside("../dist/submission.ts.txt"), source);
  const inNode = [findNode18(), script];
  const ours = chosen({ TypeScript: [compileWithBun(source, scratch)], JavaScript: inNode, capped: capped(...inNode) });
  const commands = [["baseline", PEERS.baseline], ...ours];
  console.log("\nThe file to submit: its CPU time, and its share of the time allowed.");
  console.log("That is twice the baseline's plus 0.1 s for TypeScript, and 1 s for JavaScript.\n");
  printHeadings(`${FEW_PUZZLES} puzzles of`, commands);
  for (const name of names.filter((each) => FAMILIES[each]?.size <= JUDGE_MAX_SIZE)) {
    const [baseline, ...others] = medianSeconds(textOf(name, FEW_PUZZLES), commands, cpuTimed);
    const allowed = ours.map(([language]) => (language === "TypeScript" ? 2 * baseline + 0.1 : 1));
    const cells = others.map(
      (seconds, index) => `${twoDigits(seconds)} s, ${Math.round((100 * seconds) / allowed[index])}%`,
    );
    printRow(name, `${twoDigits(baseline)} s`, ...cells);
  }
}

if (values.table !== "judge") benchCommand();
if (values.table !== "command" && groups.length > 0) benchJudge();
