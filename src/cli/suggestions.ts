// What to try instead, when a name given as a file of puzzles looks like something else.
import { nearestWord, printable } from "../common/wording.js";

export const COMMAND_NAMES = [
  "solve",
  "check",
  "convert",
  "submission",
  "replay",
  "show",
  "analyze",
  "generate",
  "stress",
  "grade",
  "play",
] as const;
const PROGRAM_FILE = /\.(c|cc|cpp|cxx|c\+\+|py|java|[cm]?js|ts)$/i;

export function suggestionForProgram(path: string): string | undefined {
  return PROGRAM_FILE.test(path) ? `To test a program, run: doublemaze stress ${printable(path)}` : undefined;
}

export function suggestionForMissingFile(path: string): string {
  const command = /^[a-z]+$/i.test(path) && nearestWord(path, COMMAND_NAMES);
  if (command) return `Did you mean doublemaze ${command}?`;
  return suggestionForProgram(path) ?? "Check the name. doublemaze --help lists the commands.";
}
