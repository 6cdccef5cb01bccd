import { asciiOption, seconds, seedOption, wholeNumber } from "../options.js";
import type { Define } from "./define.js";

export function defineJudging(define: Define): void {
  define(
    "stress <COMMAND...>",
    "test a program, and say why it is wrong; exit 1 if it is",
    () => import("../commands/stress.js"),
    ["-- ./a.out", "--save bug -- python3 sol.py", "--json --seed 1 -- java Main"],
  )
    .usage("[options] -- COMMAND [ARG...]")
    .option("--count <n>", "how many random puzzles follow the test suite (default: 3000)", wholeNumber(0))
    .option("--timeout <seconds>", "for each run of the program (default: 3 to 10, by the input)", seconds)
    .addOption(seedOption())
    .option("--save <dir>", "write counterexample.inp and counterexample.cor there")
    .option("--force", "let --save overwrite files")
    .option("--json", "print one JSON object with the verdict, diagnosis and counterexample")
    .addOption(asciiOption());
}
