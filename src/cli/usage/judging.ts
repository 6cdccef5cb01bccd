import { Option } from "commander";
import { asciiOption, type Define, seconds, seedOption, wholeNumber } from "./options.js";

const LANGUAGES = "C, C++, Python, Java or JavaScript";

const timeoutOption = (): Option =>
  new Option(
    "--timeout <seconds>",
    "CPU time for each run (default: enough that only a hang or a blow-up fails)",
  ).argParser(seconds);
const memoryOption = (): Option =>
  new Option("--memory <MB>", "the memory limit (default: the judge's 128 for C and C++)").argParser(
    wholeNumber(16, 1 << 20),
  );

export function defineJudging(define: Define): void {
  define(
    "stress <COMMAND...>",
    "test a program, and say why it is wrong; exit 1 if it is",
    () => import("../commands/stress.js"),
    ["sol.cpp", "--save bug sol.py", "--json --seed 1 -- ./a.out"],
  )
    .usage("[options] SOURCE | -- COMMAND [ARG...]")
    .option(
      "--count <n>",
      "how many random puzzles join the test suite (default: 3000, as time allows)",
      wholeNumber(0),
    )
    .addOption(timeoutOption())
    .addOption(memoryOption())
    .addOption(seedOption())
    .option("--save <dir>", "write counterexample.inp, .cor, .out and .err there")
    .option("--force", "let --save overwrite files")
    .option("--json", "print one JSON object with the verdict, diagnosis and counterexample")
    .addOption(asciiOption())
    .addHelpText(
      "after",
      `\nA SOURCE is one file in ${LANGUAGES}.\nThe program runs with your own rights: there is no sandbox.`,
    );

  define(
    "grade <FILE...>",
    "run submissions on every test, and print a row for each; exit 1 if any fails",
    () => import("../commands/grade.js"),
    ["class/*.cpp", "--csv --tests tests class/* > marks.csv"],
  )
    .option("--tests <dir>", "a folder of .inp and .cor pairs (default: the test suite)")
    .addOption(new Option("--csv", "print CSV, with a header").conflicts("json"))
    .option("--json", "print one JSON object a line")
    .addOption(timeoutOption())
    .addOption(memoryOption())
    .option("--seed <n>", "of the test suite (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .option("--jobs <n>", "how many submissions to run at once (default: one a core)", wholeNumber(1))
    .addHelpText(
      "after",
      `\nA FILE is source in ${LANGUAGES}, or an executable.
Submissions run with your own rights: there is no sandbox, so they can read, change and delete your files.
Grade code that you do not trust in a container or a spare account.`,
    );
}
