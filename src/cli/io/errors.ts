// How a command ends badly: one clear message, no stack trace, exit status 2.
import { DoublemazeError } from "../../common/error.js";
import { printable } from "../../common/wording.js";
import { note } from "./output.js";

/** An error whose message is ready to print as it is. */
export class CommandError extends Error {}

export function fail(message: string, hint?: string): never {
  throw new CommandError(`doublemaze: ${message}${hint ? `\n  ${hint}` : ""}`);
}

/** The system's words for an error, without its code and the call that met it. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return printable(/^E[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message);
}

export function exitWith(error: unknown): never {
  if (error instanceof CommandError) note(error.message);
  else if (error instanceof DoublemazeError) note(`doublemaze: ${error.message}\n  ${error.hint}`);
  else note(`doublemaze: ${causeOf(error)}`);
  process.exit(2);
}

export function exitAfter(status: Promise<number>): void {
  status.then((code) => process.exit(code), exitWith);
}
