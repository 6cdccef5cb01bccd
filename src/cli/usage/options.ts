// What commands are defined with: the options that several share, and the readers of their values.
import { type Command, InvalidArgumentError, Option } from "commander";
import { FORMATS } from "../../formats/reporter.js";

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

export const fromOption = (): Option =>
  new Option("--from <format>", "the input's format (default: told from its content)").choices(FORMATS);
export const toOption = (): Option => new Option("--to <format>", "the format to write").choices(FORMATS);
export const puzzleOption = (): Option =>
  new Option("--puzzle <k>", "which puzzle of the input (default: the first)").argParser(wholeNumber(1));
export const jobsOption = (): Option =>
  new Option("--jobs <n>", "the most threads to use (default: one a core)").argParser(wholeNumber(1));
export const asciiOption = (): Option => new Option("--ascii", "draw with ASCII characters only");
export const seedOption = (): Option =>
  new Option("--seed <n>", "makes the run repeatable (default: chosen at random and reported)").argParser(
    wholeNumber(0, 2 ** 32 - 1),
  );

type Runner = { run(...args: never[]): Promise<number> };

/** Adds a command with its help. The command's own code loads only when it runs. */
export type Define = (usage: string, summary: string, load: () => Promise<Runner>, examples: string[]) => Command;
