// Cuts a failing input down to the fewest puzzles, the smallest size and the fewest marks that fail alike.
import type { Random } from "../generate/random.js";
import type { Board } from "../puzzle/board.js";
import { marksOf, withoutMarks } from "../puzzle/marks.js";
import { variedBoard } from "./batches.js";
import { smallerBoards, stretchesOf } from "./simpler.js";
import { firstWrong, statesIn, type Tester, type Trial } from "./trial.js";

const EFFORT_SECONDS = 14;
/** Finding a hang and confirming it each take a whole timeout, which leaves less for this. */
const HANG_EFFORT_SECONDS = 7;
const PROBE_PUZZLES = 200;
const LARGEST_PROBE = 5;

export class Shrinker {
  private readonly deadline: number;

  constructor(
    private readonly tester: Tester,
    private best: Trial,
    private readonly onProgress: (best: Trial) => void,
  ) {
    this.deadline = Date.now() + 1000 * (best.verdict === "time-limit" ? HANG_EFFORT_SECONDS : EFFORT_SECONDS);
  }

  private get isInTime(): boolean {
    return Date.now() < this.deadline;
  }

  async shrink(random: Random): Promise<Trial> {
    await this.dropPuzzles();
    await this.probeSmallSizes(random);
    for (let before: Trial | undefined; before !== this.best && this.isInTime; ) {
      before = this.best;
      for (const index of this.best.boards.keys()) {
        await this.shrinkSize(index);
        await this.dropMarks(index);
      }
      if (before !== this.best) await this.dropPuzzles();
    }
    return this.best;
  }

  /** A hang is told by a short wait here, and confirmed with the full one afterwards. */
  private timeoutFor(boards: Board[]): number {
    const full = this.tester.timeoutFor(boards);
    const ample = 0.25 + 4 * (this.tester.quickestSeconds ?? 0.15) + statesIn(boards) / 1e6;
    return Math.min(
      full,
      this.best.verdict === "time-limit" ? ample : Math.max(ample, (this.deadline - Date.now()) / 1000),
    );
  }

  private async adopt(boards: Board[]): Promise<boolean> {
    if (!this.isInTime || boards.length === 0) return false;
    const trial = await this.tester.try(boards, this.timeoutFor(boards));
    const failsAlike = trial.verdict === this.best.verdict;
    if (failsAlike) this.best = trial;
    this.onProgress(this.best);
    return failsAlike;
  }

  /** Leaves out whatever stretches of a list `attempt` can do without. */
  private async minimise<T>(
    items: readonly T[],
    attempt: (kept: T[], dropped: T[]) => Promise<boolean>,
  ): Promise<void> {
    let isKept = items.map(() => true);
    for (const [start, end] of stretchesOf(items.length)) {
      if (!this.isInTime) return;
      if (!isKept.slice(start, end).includes(true)) continue;
      const trying = isKept.map((kept, index) => kept && (index < start || index >= end));
      if (
        await attempt(
          items.filter((_, index) => trying[index]),
          items.filter((_, index) => !trying[index]),
        )
      )
        isKept = trying;
    }
  }

  private async dropPuzzles(): Promise<void> {
    const { boards } = this.best;
    const culprit = firstWrong(this.best);
    if (boards.length === 1 || (await this.adopt([boards[culprit]]))) return;
    if (culprit > 0 && culprit < boards.length - 1) await this.adopt(boards.slice(0, culprit + 1));
    await this.minimise(this.best.boards, (kept) => this.adopt(kept));
  }

  /** Cutting a puzzle down soon gets stuck, where a fresh small one often fails in the same way. */
  private async probeSmallSizes(random: Random): Promise<void> {
    const found = this.best;
    const largest = Math.max(...found.boards.map(({ size }) => size));
    for (let size = 2; size < largest && size <= LARGEST_PROBE; size++) {
      if (!(await this.adopt(Array.from({ length: PROBE_PUZZLES }, () => variedBoard(size, random))))) continue;
      await this.dropPuzzles();
      if (this.best.boards.length <= found.boards.length) return;
      this.best = found;
    }
  }

  private async shrinkSize(index: number): Promise<void> {
    for (const board of smallerBoards(this.best.boards[index])) {
      if (await this.adopt(this.best.boards.with(index, board))) return this.shrinkSize(index);
    }
  }

  private dropMarks(index: number): Promise<void> {
    const { boards } = this.best;
    return this.minimise(marksOf(boards[index]), (_, dropped) =>
      this.adopt(boards.with(index, withoutMarks(boards[index], dropped))),
    );
  }
}
