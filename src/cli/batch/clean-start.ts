// Reads a file straight into the kernel, while it is clean and no other thread could help. That spares every copy and promise.
import { simdEngine } from "../../search/solver.js";
import type { Source } from "../io/source.js";
import { now } from "../runtime.js";
import { startsSlowPuzzle } from "./slices.js";
import { type Attempt, type BatchOptions, solveText } from "./solve-tasks.js";

/** Work that lasts longer than this may be worth sharing. */
const ALONE_MS = 5;
/** This much is still in the cache when it is searched. */
const READ_BYTES = 1 << 18;

/** Returns the bytes that were read and not answered. */
export function answerCleanStart({ readInto }: Source, options: BatchOptions, use: (answers: Attempt) => void): Buffer {
  const { from = "judge", jobs, style = "length" } = options;
  const engine = readInto && from === "judge" && options.engine !== "portable" && simdEngine();
  if (!engine) return Buffer.alloc(0);
  const end = now() + ALONE_MS;
  for (let length = 0; ; ) {
    length += readInto(engine.textRoom.subarray(length, length + READ_BYTES));
    const bytes = engine.textRoom.subarray(0, length);
    const mayShare = jobs !== 1 && (now() > end || startsSlowPuzzle(bytes));
    const attempt = mayShare ? undefined : solveText({ bytes, style }, ALONE_MS);
    // A search can grow the memory, which empties `bytes`.
    if (!attempt) return Buffer.from(engine.textRoom.subarray(0, length));
    use(attempt);
    engine.textRoom.copyWithin(0, attempt.bytes, length);
    length -= attempt.bytes;
  }
}
