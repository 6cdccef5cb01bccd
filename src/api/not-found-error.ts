import { DoublemazeError, errorInfo } from "../common/error.js";
import { MISS_HINT } from "../generate/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";

/** A request that could not be met within the effort allowed. */
export class NotFoundError extends DoublemazeError {
  override name = "NotFoundError";
  /** The nearest puzzle that was found, if any. */
  readonly best: Puzzle | null;

  constructor(message: string, best: Puzzle | null) {
    super(errorInfo("not-found", message, MISS_HINT));
    this.best = best;
  }
}
