// The one reader that follows a source from start to end. It reads what no thread could, and has the boards solved.
import { type BoardOrProblem, ChunkReader, isProblem, type ReadElsewhere } from "../../formats/reader.js";
import type { Format } from "../../formats/reporter.js";
import type { Board } from "../../puzzle/board.js";
import { throwOrNote } from "../io/boards.js";
import type { Pool } from "../threads/pool.js";
import type { AnswerPrinter } from "./answer-printer.js";
import { type BatchOptions, solveBoards } from "./solve-tasks.js";

/** A search costs up to size^4, and sending any board to a thread costs about as much as size 12. */
const SENDING_COST = 12 ** 4;
const TASK_COST = 10 * 30 ** 4;

export class MainReader {
  private readonly input: ChunkReader;
  /** Read, and not yet given to a thread. */
  private boards: Board[] = [];
  private cost = 0;

  constructor(
    private readonly sourceName: string,
    private readonly options: BatchOptions,
    private readonly pool: Pool,
    private readonly printer: AnswerPrinter,
  ) {
    this.input = new ChunkReader({ format: options.from });
  }

  get format(): Format | undefined {
    return this.input.format;
  }

  passOver(read: ReadElsewhere): boolean {
    return this.input.passOver(read);
  }

  async read(bytes: Buffer): Promise<void> {
    for (const items of this.input.itemsIn(bytes)) await this.answer(items);
  }

  end(): Promise<void> {
    return this.answer(this.input.itemsAtEnd());
  }

  private async answer(items: BoardOrProblem[]): Promise<void> {
    for (const item of items) {
      if (isProblem(item)) {
        await this.solveBoards();
        await this.printer.afterAnswers(() => throwOrNote(this.sourceName, item));
        if (item.severity === "error") await this.printer.finished();
      } else {
        this.boards.push(item);
        this.cost += item.size ** 4 + SENDING_COST;
        if (this.cost >= TASK_COST) await this.solveBoards();
      }
    }
    await this.solveBoards();
  }

  private async solveBoards(): Promise<void> {
    const { boards, cost } = this;
    if (boards.length === 0) return;
    this.boards = [];
    this.cost = 0;
    const { engine, style = this.format === "icpc" ? "icpc" : "length" } = this.options;
    const task = { boards, style, engine };
    const isWorthAThread = cost > 2 * SENDING_COST * boards.length;
    await this.printer.printAnswers(isWorthAThread ? this.pool.run("solveBoards", task) : solveBoards(task));
  }
}
