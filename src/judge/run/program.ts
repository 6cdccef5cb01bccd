// The program under test, and what is known of it. Nothing here changes: a caller hands on the trials that count.
import { CAN_WATCH } from "./process-tree.js";
import type { Launch, Run } from "./runner.js";
import { isAccepted, type Trial } from "./trial.js";

/** How the judge sets the time limit: from its own solution's time, the same but at least 0.5 s, or 1 s flat. */
export type TimeRule = "usual" | "java" | "javascript";

/** Some words for the user, or nothing where they do not apply. */
type Note = string | false | undefined;

export interface BuiltProgram {
  readonly launch: Launch;
  /** Its source or its executable, in which to look for the names of files that it opens. */
  readonly text: string;
  readonly timeRule?: TimeRule | undefined;
  /** Started as it is, and not built from source. */
  readonly isCommand?: boolean;
  /** Built here from C or C++: it starts at once, and has the judge's memory. */
  readonly isNative?: boolean;
  /** Built with sanitizers. It is slower and larger than the judge's build, so only the errors that they find count. */
  readonly isSanitized?: boolean;
  /** The judge's limit on its memory, where we allow more so that its answers can still be checked. */
  readonly judgeMemoryMb?: number;
  /** The same with C++'s streams left in step with C's. */
  readonly synchronised?: Launch | undefined;
  /** Builds it again with sanitizers, the first time. Gives nothing where the compiler lacks them. */
  readonly sanitized?: () => Promise<Launch | undefined>;
  /** Builds it again with every 16-bit integer made an int. Gives nothing if it has none. */
  readonly widened?: () => Promise<Launch | undefined>;
  /** What the user should know about the build. */
  readonly remarks?: readonly Note[];
  /** A check that this build cannot make. */
  readonly unchecked?: Note;
  /** Why the judge would not build it, although we did. */
  readonly refusals?: readonly Note[];
  /** Why the judge would refuse it, if a run shows that. */
  readonly refusalIn?: (run: Run) => Note;
}

export interface ProgramWithRuns {
  readonly built: BuiltProgram;
  /** Replaces every limit that would be worked out. */
  readonly timeout?: number | undefined;
  /** Its runs so far, as it is. They set its time limits, and are the evidence for a diagnosis. */
  readonly earlier: readonly Trial[];
}

export const withTrials = (program: ProgramWithRuns, ...trials: Trial[]): ProgramWithRuns => ({
  ...program,
  earlier: [...program.earlier, ...trials],
});

const applying = (notes: readonly Note[]): string[] => [...new Set(notes)].flatMap((note) => note || []);

/** Why the judge would refuse the program whatever its answers, as far as its build and its runs have shown. */
export function refusalsOf({ built, earlier }: ProgramWithRuns): string[] {
  const { refusals = [], refusalIn, judgeMemoryMb = Number.POSITIVE_INFINITY } = built;
  const peakMb = earlier.reduce((peak, { run }) => Math.max(peak, run.peakMb), 0);
  const memory = `it uses at least ${Math.ceil(peakMb)} MB of memory, and the judge allows ${judgeMemoryMb} MB`;
  return applying([...refusals, ...earlier.map(({ run }) => refusalIn?.(run)), peakMb > judgeMemoryMb && memory]);
}

/** What the user should know of the build and, if every test after the warm-up was passed, what went unchecked. */
export function remarksOf({ built, earlier }: ProgramWithRuns): string[] {
  const { remarks = [], unchecked, launch, judgeMemoryMb: limitMb = launch.residentMb } = built;
  const memory = `Memory is not measured here, so the limit of ${limitMb} MB went unchecked.`;
  const omissions = [unchecked, !CAN_WATCH && limitMb !== undefined && memory];
  return applying([...remarks, ...(earlier.slice(1).every(isAccepted) ? omissions : [])]);
}
