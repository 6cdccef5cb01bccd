// Cuts a failing input down to the fewest puzzles, the shortest route, the smallest size and the fewest walls and holes.
import type { Random } from "../../generate/random.js";
import type { Board } from "../../puzzle/board.js";
import { obstaclesOf, withoutObstacles } from "../../puzzle/obstacles.js";
import { variedBoard } from "../inputs/batches.js";
import { smallerBoards, statesOfShortestRoute, stretchesOf, withRouteOf } from "../inputs/simpler.js";
import { limitFor, shortLimitFor } from "../run/limits.js";
import type { ProgramWithRuns } from "../run/program.js";
import { secondsSpentOn, tryTest } from "../run/tester.js";
import { firstWrong, largestSize, type Test, type Trial, testOf } from "../run/trial.js";

const EFFORT_SECONDS = 12;
/** Finding a hang and confirming it each take a whole timeout, which leaves less for this. */
const HANG_EFFORT_SECONDS = 7;
const PROBE_PUZZLES = 200;
const LARGEST_PROBE = 5;

export class Shrinker {
  private secondsLeft: number;

  constructor(
    private readonly program: ProgramWithRuns,
    private best: Trial,
    private readonly onProgress: (best: Trial) => void,
  ) {
    this.secondsLeft = best.verdict === "time-limit" ? HANG_EFFORT_SECONDS : EFFORT_SECONDS;
  }

  private get isInTime(): boolean {
    return this.secondsLeft > 0;
  }

  async shrink(random: Random): Promise<Trial> {
    await this.dropPuzzles();
    await this.probeSmallSizes(random);
    for (let before: Trial | undefined; before !== this.best && this.isInTime; ) {
      before = this.best;
      for (const index of this.best.boards.keys()) {
        await this.shortenRoute(index);
        await this.shrinkSize(index);
        await this.dropWallsAndHoles(index);
      }
      if (before !== this.best) await this.dropPuzzles();
    }
    return this.best;
  }

  /** A hang is told by a short wait here, and confirmed with the full one afterwards. */
  private limitFor(test: Test): number {
    const short = shortLimitFor(this.program, test);
    if (this.best.verdict === "time-limit") return short;
    return Math.min(limitFor(this.program, test), Math.max(short, this.secondsLeft));
  }

  private async adopt(boards: readonly Board[]): Promise<boolean> {
    if (!this.isInTime || boards.length === 0) return false;
    const test = testOf(boards);
    const trial = await tryTest(this.program, test, { seconds: this.limitFor(test) });
    this.secondsLeft -= secondsSpentOn([trial]);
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
      const [kept, dropped] = [true, false].map((wanted) => items.filter((_, index) => trying[index] === wanted));
      if (await attempt(kept, dropped)) isKept = trying;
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
    const largest = largestSize(found.boards);
    for (let size = 2; size < largest && size <= LARGEST_PROBE; size++) {
      if (!(await this.adopt(Array.from({ length: PROBE_PUZZLES }, () => variedBoard(size, random))))) continue;
      await this.dropPuzzles();
      if (this.best.boards.length <= found.boards.length) return;
      this.best = found;
    }
  }

  /** Tries one move, and then bisects: a fault that a route shows is mostly shown by any longer one. */
  private async shortenRoute(index: number): Promise<void> {
    const { boards } = this.best;
    const states = statesOfShortestRoute(boards[index]);
    const failsAt = async (length: number): Promise<boolean> => {
      for (const board of withRouteOf(length, boards[index], states))
        if (await this.adopt(boards.with(index, board))) return true;
      return false;
    };
    let [passing, failing] = [0, states.length - 1];
    while (failing - passing > 1 && this.isInTime) {
      const length = passing === 0 ? 1 : (passing + failing) >> 1;
      if (await failsAt(length)) failing = length;
      else passing = length;
    }
  }

  private async shrinkSize(index: number): Promise<void> {
    for (const board of smallerBoards(this.best.boards[index])) {
      if (await this.adopt(this.best.boards.with(index, board))) return this.shrinkSize(index);
    }
  }

  private dropWallsAndHoles(index: number): Promise<void> {
    const { boards } = this.best;
    return this.minimise(obstaclesOf(boards[index]), (_, dropped) =>
      this.adopt(boards.with(index, withoutObstacles(boards[index], dropped))),
    );
  }
}
