import { Option } from "commander";
import { asciiOption, type Define, seconds, seedOption, wholeNumber } from "./options.js";

const LANGUAGES = "C, C++, Python, Java, JavaScript or TypeScript";

const timeoutOption = (): Option =>
  new Option("--timeout <seconds>", "CPU time for each run (default: far more than the judge allows)").argParser(
    seconds,
  );
const testsOption = (): Option =>
  new Option("--tests <dir>", "a folder of .inp and .cor, or .in and .ans or .out (default: the test suite)");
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
    .addOption(testsOption())
    .addHelpText(
      "after",
      `\nA SOURCE is one file in ${LANGUAGES}.\nThe program runs with your own rights: there is no sandbox.`,
    );

  define(
    "grade <PATH...>",
    "run a class's programs on every test, a row a student; exit 1 if any fails",
    () => import("../commands/grade.js"),
    ["class.zip --xlsx marks.xlsx --feedback feedback", "class/*.cpp", "--csv --tests tests class/* > marks.csv"],
  )
    .addOption(testsOption())
    .addOption(new Option("--csv", "print CSV, with a header").conflicts("json"))
    .option("--json", "print one JSON object a line")
    .addOption(timeoutOption())
    .addOption(memoryOption())
    .option("--seed <n>", "of the test suite (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .option("--jobs <n>", "how many submissions to run at once (default: one a core)", wholeNumber(1))
    .option("--feedback <dir>", "write a report for each student there")
    .option("--xlsx <file>", "write the marks as a spreadsheet")
    .option("--force", "let --feedback and --xlsx overwrite files")
    .addHelpText(
      "after",
      `\nA PATH is a program, a student's folder, or a zip or folder that holds a class.
A program is source in ${LANGUAGES}, or an executable.
Submissions run with your own rights: there is no sandbox, so they can read, change and delete your files.
Grade code that you do not trust in a container or a spare account.`,
    );
}
