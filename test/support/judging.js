import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { testSuite } from "../../src/generate/suite.ts";
import { testOf } from "../../src/judge/run/trial.ts";
import { doublemaze } from "./command.js";
import { ROOT, read } from "./files.js";

// These settings slow the start of each Node process.
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

/** For `test.runIf`. compilers.js has installed what it could, and reports the rest. */
export const has = (...tools) => !tools.some((tool) => inject("missingTools").includes(tool));

export const judged = (args, options) => doublemaze(args, "", { env, ...options });

export function written(folder, name, text, mode) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text, { mode });
  return join(folder, name);
}

/** The text of the student's C++ solution, with macros such as "PEEK" or "SIDE 31". */
export const cppWith = (...macros) =>
  macros.map((macro) => `#define ${macro}\n`).join("") + read("test/programs/student.cpp");

/** Builds test/programs/faulty.c, which takes its faults as an argument. Being in C, it starts many times a second. */
export function buildFaulty(folder) {
  const program = join(folder, "faulty");
  if (has("gcc")) execFileSync("gcc", ["-O1", "-w", join(ROOT, "test/programs/faulty.c"), "-o", program]);
  return program;
}

/** Writes a folder of tests: each key is a test's name, and its value the boards. */
export function writeTests(folder, tests) {
  for (const [name, boards] of Object.entries(tests)) {
    const { input, expected } = testOf(boards);
    written(folder, `${name}.inp`, input);
    written(folder, `${name}.cor`, expected);
  }
  return folder;
}

let suite;

/** Some of the suite's tests by their numbers, since the whole suite would take minutes for all the programs here. */
export function fromSuite(...numbers) {
  suite ??= testSuite(1);
  return Object.fromEntries(numbers.map((number) => [suite[number - 1].name, suite[number - 1].boards]));
}

export const jsonRows = (text) => text.trim().split("\n").map(JSON.parse);

export function isRunning(pid) {
  return /^\d+ \(.*\) [^Z]/.test(existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/stat`, "utf8") : "");
}
