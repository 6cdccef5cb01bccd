// The two ways into the command's bundle: as the command, and as one of its worker threads.
import { exitWith } from "./io/failure.js";
import { readPlainSolve } from "./plain-solve.js";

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
