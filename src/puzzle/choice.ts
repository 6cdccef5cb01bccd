import { refuse } from "./error.js";
import { quoted } from "./words.js";

/** Checks an option that JavaScript callers could get wrong. */
export function oneOf<T extends string | undefined>(name: string, value: T, choices: readonly string[]): T {
  if (value === undefined || choices.includes(value)) return value;
  return refuse("bad-option", `there is no ${name} ${quoted(String(value))}`, `Choose from ${choices.join(", ")}.`);
}
