// The one-file submission. The kernel reads and solves what it can; the lenient reader and either engine do the rest.
import { readSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { whenReady, writeAll } from "../cli/io/blocking.js";
import { addressLimit } from "../cli/runtime.js";
import { answerLine, answerLines } from "../formats/answers.js";
import { FormatDetector } from "../formats/detect.js";
import { JudgeReader } from "../formats/judge/lenient.js";
import { describeProblem } from "../formats/problem.js";
import { Reporter } from "../formats/reporter.js";
import { TextInput } from "../formats/text-input.js";
import type { Engine } from "../search/engine.js";
import { KERNEL_DEFLATED_BASE64 } from "../search/kernel.generated.js";
import { PortableEngine } from "../search/portable/engine.js";
import { SimdEngine } from "../search/simd.js";

const CHUNK_BYTES = 1 << 20;
const PUZZLES_PER_CALL = 4096;
/** Node reserves more addresses than this for any WebAssembly memory, and is slow to fail. Bun needs few. */
const KERNEL_ADDRESSES = "bun" in process.versions ? 0 : 2 ** 33;

function stop(message: string): never {
  try {
    writeAll(2, `${message}\n`);
  } finally {
    process.exit(2);
  }
}

function print(text: string): void {
  try {
    writeAll(1, text);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EPIPE" || code === "ECONNRESET") process.exit(0);
    stop(`cannot write the answers: ${message}`);
  }
}

function readInto(buffer: Buffer): number {
  try {
    return whenReady(() => readSync(0, buffer, 0, buffer.length, null));
  } catch (error) {
    return stop(`cannot read the input: ${(error as Error).message}\n  Give a file of puzzles on standard input.`);
  }
}

let kernel: SimdEngine | undefined;
let portable: Engine | undefined;
let answers = "";

function startKernel(): SimdEngine {
  return new SimdEngine(new WebAssembly.Module(inflateRawSync(Buffer.from(KERNEL_DEFLATED_BASE64, "base64"))));
}

/** Gives the kernel up for good if it, or its memory, cannot be had. */
function tryKernel<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    kernel = undefined;
    return undefined;
  }
}

function flush(): void {
  print(answers);
  answers = "";
}

const reporter = new Reporter({
  board(board) {
    const outcome = tryKernel(() => kernel?.search(board, false));
    if (outcome === undefined) portable ??= new PortableEngine();
    answers += answerLine(outcome ?? (portable as Engine).search(board, false));
  },
  problem(problem) {
    if (problem.severity !== "error") return;
    flush();
    stop(describeProblem("<stdin>", problem));
  },
});
const reader = new JudgeReader(reporter);
const detector = new FormatDetector();
const input = new TextInput(
  {
    read(line) {
      if (!detector.refusesOtherFormat(line, "judge", reporter)) reader.read(line);
    },
    readAhead: (text, start) => reader.readAhead(text, start),
    end: () => reader.end(),
  },
  reporter,
);

/** Returns how many of the bytes it answered. */
function answerInKernel(engine: SimdEngine, bytes: Buffer): number {
  let text = "";
  let count = 0;
  engine.startText(bytes);
  for (
    let outcomes = engine.searchText(PUZZLES_PER_CALL);
    outcomes.length > 0;
    outcomes = engine.searchText(PUZZLES_PER_CALL)
  ) {
    text += answerLines(outcomes);
    count += outcomes.length;
  }
  const read = engine.textRead();
  answers += text;
  if (count > 0) input.passOver(read.lines);
  reporter.countPuzzles(count);
  return read.bytes;
}

const isBetweenPuzzles = (): boolean => reader.isBetweenPuzzles && input.isAtPlainLineStart;

function answerChunk(chunk: Buffer): void {
  // First comes the end of the puzzle that the chunk before began.
  const start = isBetweenPuzzles() ? 0 : chunk.indexOf("\nSIZE") + 1;
  input.push(chunk.subarray(0, start));
  const answered = tryKernel(() => (kernel && isBetweenPuzzles() ? answerInKernel(kernel, chunk.subarray(start)) : 0));
  input.push(chunk.subarray(start + (answered ?? 0)));
}

try {
  if (addressLimit() >= KERNEL_ADDRESSES) kernel = tryKernel(startKernel);
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let length = readInto(buffer); length > 0; length = readInto(buffer)) {
    answerChunk(buffer.subarray(0, length));
    flush();
  }
  input.end();
  flush();
} catch (error) {
  flush();
  stop(`cannot go on: ${(error as Error).message}`);
}
