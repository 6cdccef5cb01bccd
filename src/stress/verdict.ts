// Judges one run as Jutge does.
import type { Run } from "./program.js";

export type Verdict = "accepted" | "presentation-error" | "wrong-answer" | "time-limit" | "runtime-error";

/** The words of an output, without what a presentation error may differ in. */
export function wordsOf(output: string): string[] {
  return output.toUpperCase().match(/\S+/g) ?? [];
}

export function verdictOn(run: Run, expected: string): Verdict {
  if (run.stoppedFor) return run.stoppedFor === "time" ? "time-limit" : "wrong-answer";
  if (run.status !== 0) return "runtime-error";
  if (run.stdout.replaceAll("\r\n", "\n") === expected) return "accepted";
  return wordsOf(run.stdout).join(" ") === wordsOf(expected).join(" ") ? "presentation-error" : "wrong-answer";
}
