import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { doublemaze } from "./command.js";
import { read } from "./files.js";

export const STUDENT = "test/programs/student.cjs";
// These settings slow the start of each of the hundreds of Node processes here.
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

/** For `test.runIf`. compilers.js has installed what it could, and reports the rest. */
export const has = (...tools) => !tools.some((tool) => inject("missingTools").includes(tool));

export const judged = (args, options) => doublemaze(args, "", { env, ...options });

export function written(folder, name, text, mode) {
  writeFileSync(join(folder, name), text, { mode });
  return join(folder, name);
}

/** The text of the student's C++ solution, with macros such as "PEEK" or "SIDE 31". */
export const cppWith = (...macros) =>
  macros.map((macro) => `#define ${macro}\n`).join("") + read("test/programs/student.cpp");

/** The text of the student's JavaScript solution, with its faults switched on. */
export const scriptWith = (faults) => `process.argv[2] = "${faults}";\n${read(STUDENT)}`;

export function isRunning(pid) {
  return /^\d+ \(.*\) [^Z]/.test(existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/stat`, "utf8") : "");
}
