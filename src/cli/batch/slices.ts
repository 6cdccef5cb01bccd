// Cuts input where puzzles start, so that threads can read the slices apart.
// A cut in any other place costs only speed: the main reader joins what the threads leave.

/** How the first line of a puzzle usually begins, in each format that can be cut between puzzles. */
const PUZZLE_STARTS: readonly string[] = ["\nSIZE", "\nsize", "\nSize", "\n{", "\ndm"];
/** From this size on, one puzzle can take longer than a worker does to start. */
const SLOW_SIZE = 80;
/** How much of a text is searched to learn how its puzzles start. */
const SPELLING_SAMPLE = 1 << 15;
const LONGEST_TAIL = 1 << 20;
/** How long a pipe may be silent before what it has sent is taken to be all there is for now. */
const PATIENCE_MS = 5;

function puzzleStartIn(bytes: Buffer): string {
  const sample = bytes.subarray(0, SPELLING_SAMPLE);
  return PUZZLE_STARTS.find((spelling) => sample.includes(spelling)) ?? PUZZLE_STARTS[0];
}

export function startsPuzzle(bytes: Buffer): boolean {
  const start = `\n${bytes.toString("latin1", 0, 4)}`;
  return PUZZLE_STARTS.some((spelling) => start.startsWith(spelling));
}

/** Slices of about `wantedBytes()` each, or one puzzle if that is more. */
export function* slicesOf(bytes: Buffer, wantedBytes: () => number): Generator<Buffer> {
  const puzzleStart = puzzleStartIn(bytes);
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(puzzleStart, start + wantedBytes()) + 1 || bytes.length;
    yield bytes.subarray(start, end);
    start = end;
  }
}

export function startsSlowPuzzle(bytes: Uint8Array): boolean {
  return Number(/^SIZE: (\d+)/i.exec(String.fromCharCode(...bytes.subarray(0, 12)))?.[1]) >= SLOW_SIZE;
}

function isSlow(pending: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // The timer may be overdue only because this thread was busy. `setImmediate` lets waiting input arrive first.
    const timer = setTimeout(() => setImmediate(resolve, true), PATIENCE_MS);
    const arrive = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    pending.then(arrive, arrive);
  });
}

/** The same bytes, in chunks that end where a puzzle starts whenever more input is at hand. */
export async function* wholePuzzles(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const iterator = chunks[Symbol.asyncIterator]();
  let tail: Buffer = Buffer.alloc(0);
  while (true) {
    const pending = iterator.next();
    if (tail.length >= LONGEST_TAIL || (tail.length > 0 && (await isSlow(pending)))) {
      yield tail;
      tail = Buffer.alloc(0);
    }
    const { done, value: chunk } = await pending;
    if (done) break;
    const puzzleStart = puzzleStartIn(chunk);
    const first = chunk.indexOf(puzzleStart) + 1;
    const last = chunk.lastIndexOf(puzzleStart) + 1;
    if (first === 0) tail = Buffer.concat([tail, chunk]);
    else {
      yield Buffer.concat([tail, chunk.subarray(0, first)]);
      yield chunk.subarray(first, last);
      tail = chunk.subarray(last);
    }
  }
  yield tail;
}
