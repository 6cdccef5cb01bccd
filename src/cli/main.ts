// The two ways into the command's bundle: as the command, and as one of its worker threads.
import type { SolveOptions } from "./commands/solve.js";
import { exitWith } from "./io/failure.js";

/**
 * Reads the commonest calls, as the option parser takes longer to load than the sample to solve.
 * Undefined for anything else, and for any bare word, which may be a command.
 */
function readPlainSolve(args: string[]): { files: string[]; options: SolveOptions } | undefined {
  const files: string[] = [];
  const options: SolveOptions = {};
  for (let index = args[0] === "solve" ? 1 : 0; index < args.length; index++) {
    const arg = args[index];
    if (arg === "--moves") options.moves = true;
    else if (arg === "--json") options.json = true;
    else if (arg === "--jobs" && /^[1-9]\d?$/.test(args[index + 1])) options.jobs = Number(args[++index]);
    else if (/^(-.|[a-z]*$)/.test(arg)) return undefined;
    else files.push(arg);
  }
  return { files, options };
}

async function run(args: string[]): Promise<number> {
  const plain = readPlainSolve(args);
  if (plain) return (await import("./commands/solve.js")).run(plain.files, plain.options);
  return (await import("./program.js")).runProgram(args);
}

export function runCommand(args: string[]): void {
  run(args).then((status) => process.exit(status), exitWith);
}

export async function runWorker(): Promise<void> {
  await import("./threads/worker.js");
}
