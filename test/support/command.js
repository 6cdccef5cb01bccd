import { spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./files.js";

export const CLI = join(ROOT, "dist/cli.cjs");
export const KERNEL_SPY = join(ROOT, "test/support/kernel-spy.cjs");

export function node(args, input = "", options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    input,
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

/** Runs the built command to its end. */
export const doublemaze = (args, input, options) => node([CLI, ...args], input, options);

/** Starts the built command. `until` waits for its standard output to match. */
export function startDoublemaze(args, cli = CLI) {
  const child = spawn(process.execPath, [cli, ...args], { cwd: ROOT });
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (data) => {
      seen[name] += data;
    });
  }
  child.stdin.on("error", () => {});
  const ended = new Promise((resolve) => child.on("close", (status, signal) => resolve({ status, signal, ...seen })));
  const until = async (pattern, stream = "stdout") => {
    while (!pattern.test(seen[stream])) {
      if (child.exitCode !== null) throw new Error(`ended early: ${seen.stderr}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return seen[stream];
  };
  return { child, ended, until };
}

export { workload } from "../../bench/families.mjs";
