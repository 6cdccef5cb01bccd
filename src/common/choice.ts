// Checks of the options that JavaScript callers could get wrong.
import { refuse } from "./error.js";
import { quoted } from "./wording.js";

/** `String(value)`, even for an object that has no way to become one. */
export function textOf(value: unknown): string {
  try {
    return String(value);
  } catch {
    return "[object]";
  }
}

export function oneOf<T extends string | undefined>(name: string, value: T, choices: readonly string[]): T {
  if (value === undefined || choices.includes(value)) return value;
  return refuse("bad-option", `there is no ${name} ${quoted(textOf(value))}`, `Choose from ${choices.join(", ")}.`);
}

export function numberIn(name: string, value: number, least: number, most: number): number {
  if (typeof value === "number" && value >= least && value <= most) return value;
  return refuse("bad-option", `${name} cannot be ${quoted(textOf(value))}`, `Give a number from ${least} to ${most}.`);
}

export function wholeNumberIn(name: string, value: number, least: number, most: number = 2 ** 32 - 1): number {
  if (Number.isInteger(value)) return numberIn(name, value, least, most);
  return refuse("bad-option", `${name} cannot be ${quoted(textOf(value))}`, "Give a whole number.");
}
