// Apart from its flags in commands/solve.ts, so that the commonest calls need no option parser.
import type { Format } from "../../formats/reporter.js";
import type { EngineName } from "../../search/solver.js";
import { expandPatterns } from "../io/source.js";
import { Batch } from "./batch.js";

export interface SolveOptions {
  from?: Format;
  moves?: boolean;
  json?: boolean;
  engine?: EngineName;
  jobs?: number;
}

export async function solveFiles(
  files: string[],
  { from, moves, json, engine = "auto", jobs }: SolveOptions,
): Promise<number> {
  const style = (json && "json") || (moves && "moves") || undefined;
  await new Batch({ from, style, engine, jobs }).answer(files.length > 0 ? expandPatterns(files) : ["-"]);
  return 0;
}
