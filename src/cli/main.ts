import { exitWith } from "./io/failure.js";
import { readPlainSolve } from "./plain-solve.js";

async function run(args: string[]): Promise<number> {
  const plain = readPlainSolve(args);
  if (plain) return (await import("./commands/solve.js")).run(plain.files, plain.options);
  return (await import("./program.js")).runProgram(args);
}

run(process.argv.slice(2)).then((status) => process.exit(status), exitWith);
