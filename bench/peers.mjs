// Builds the two C++ peers, and times whole processes on one input.
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "doublemaze-bench-"));
const input = join(scratch, "input");
process.on("exit", () => rmSync(scratch, { recursive: true }));
// Extra certificates cost Node 50 ms at every start, and users have none.
delete process.env.NODE_EXTRA_CA_CERTS;

function built(name) {
  execFileSync("g++", ["-O3", "-march=native", "-o", join(scratch, name), beside(`${name}.cpp`)]);
  return [join(scratch, name)];
}

export const PEERS = { "A*": built("a-star"), baseline: built("baseline") };

export function setInput(text) {
  writeFileSync(input, text);
}

/** By the clock. The answers come without their routes, which the peers do not find. */
export function timed([program, ...args]) {
  const stdin = openSync(input, "r");
  const start = performance.now();
  const run = spawnSync(program, args, { stdio: [stdin, "pipe", "pipe"], encoding: "latin1", maxBuffer: 2 ** 29 });
  const seconds = (performance.now() - start) / 1000;
  closeSync(stdin);
  if (run.status !== 0)
    throw new Error(`${program} ended with ${run.error ?? run.signal ?? run.status}: ${run.stderr}`);
  return { seconds, answers: run.stdout.replace(/ [DLRU]+$/gm, ""), stderr: run.stderr };
}

/** In CPU time on all threads, as the judge counts. */
export function cpuTimed(command) {
  const { answers, stderr } = timed(["bash", "-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", ...command]);
  const [user, system] = stderr.match(/[\d.]+/g).map(Number);
  return { seconds: user + system, answers };
}
