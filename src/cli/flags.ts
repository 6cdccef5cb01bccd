// What commands are defined with: the options that several share, and the readers of their values.
import { Command, InvalidArgumentError, Option } from "commander";
import { FORMATS } from "../formats/reporter.js";

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number from ${least}${most === Number.MAX_SAFE_INTEGER ? " up" : ` to ${most}`}.`,
    );
  };
}

export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= 1e6) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds above 0, up to 1000000.");
}

export function density(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a share from 0 to 1, such as 0.25.");
}

// These have no return types, so that Commander's typings can infer each option's type from its flag.
export const fromOption = () =>
  new Option("--from <format>", "the input's format (default: told from its content)").choices(FORMATS);
export const toOption = () => new Option("--to <format>", "the format to write").choices(FORMATS);
export const puzzleOption = () =>
  new Option("--puzzle <k>", "which puzzle of the input (default: the first)").argParser(wholeNumber(1));
export const jobsOption = () =>
  new Option("--jobs <n>", "the most threads to use (default: one a core)").argParser(wholeNumber(1));
export const asciiOption = () => new Option("--ascii", "draw with ASCII characters only");
export const seedOption = () =>
  new Option("--seed <n>", "makes the run repeatable (default: chosen at random and reported)").argParser(
    wholeNumber(0, 2 ** 32 - 1),
  );

export const LANGUAGES = "C, C++, Python, Java, JavaScript or TypeScript";

export const timeoutOption = () =>
  new Option("--timeout <seconds>", "CPU time for each run (default: far more than the judge allows)").argParser(
    seconds,
  );
export const testsOption = () =>
  new Option("--tests <dir>", "a folder of .inp and .cor, or .in and .ans or .out (default: the test suite)");
export const memoryOption = () =>
  new Option("--memory <MB>", "the memory limit (default: the judge's 128 for C and C++)").argParser(
    wholeNumber(16, 1 << 20),
  );

export function newCommand(name: string, summary: string, examples: string[]): Command {
  const lines = examples.map((example) => `  doublemaze ${name} ${example}`);
  return new Command(name).description(summary).addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}
