// Puzzles from text, bytes or a stream, and back to text.

import { oneOf } from "../common/choice.js";
import { refuse } from "../common/error.js";
import { printBoards } from "../formats/printer.js";
import { ParseError, type Problem } from "../formats/problem.js";
import { type BoardOrProblem, ChunkReader, isProblem, readAll } from "../formats/reader.js";
import { FORMATS, type Format } from "../formats/reporter.js";
import { type Puzzle, type PuzzleDraft, toBoard, toPuzzle } from "../puzzle/puzzle.js";
import { optionsOf } from "./arguments.js";

export interface ParseOptions {
  /** The input's format. By default it is told from the content. */
  readonly from?: Format | undefined;
  /** Hears of what is harmless: skipped text, and walls that border no cell. */
  readonly onWarning?: ((problem: Problem) => void) | undefined;
}

export interface CheckOptions {
  /** The input's format. By default it is told from the content. */
  readonly from?: Format | undefined;
  /** Also hold the input to the judge's exact layout and promises. */
  readonly strict?: boolean | undefined;
}

/** What a web ReadableStream has, even in browsers that cannot iterate over one. */
interface WebStream {
  readonly locked?: boolean;
  getReader(): {
    read(): Promise<{ done: boolean; value?: string | Uint8Array | undefined }>;
    cancel(): Promise<void>;
    releaseLock(): void;
  };
}

/** A Node stream, a web ReadableStream, any iterable of chunks of text or bytes, or a whole input. */
export type ChunkSource = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array> | WebStream | Uint8Array;

/** Small enough that the puzzles in one slice of a chunk never take much memory. */
const SLICE_LENGTH = 1 << 14;

function textOrBytes(name: string, input: unknown): string | Uint8Array {
  if (typeof input === "string") return input;
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  return refuse("bad-option", `${name} is neither text nor bytes`, "Pass a string or a Uint8Array.");
}

function throwOrWarn(problem: Problem, onWarning: ParseOptions["onWarning"]): void {
  if (problem.severity === "error") throw new ParseError(problem);
  if (typeof onWarning === "function") onWarning(problem);
  else if (onWarning) refuse("bad-option", "onWarning is not a function", "Pass a function, or leave it out.");
}

/** Reads every puzzle in a text, or in a file's bytes. Throws a ParseError at the first error. */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Puzzle[] {
  const { from, onWarning } = optionsOf(options);
  const puzzles: Puzzle[] = [];
  readAll(
    textOrBytes("the input", input),
    { board: (board) => puzzles.push(toPuzzle(board)), problem: (problem) => throwOrWarn(problem, onWarning) },
    { format: oneOf("format", from, FORMATS) },
  );
  return puzzles;
}

async function* webChunks(stream: WebStream): AsyncGenerator<unknown> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // Cancelling a stream that has failed only repeats the error that is already on its way.
    reader.cancel().catch(() => {});
    reader.releaseLock();
  }
}

function chunksOf(source: ChunkSource): AsyncIterable<unknown> | Iterable<unknown> {
  if (typeof source === "string" || ArrayBuffer.isView(source)) return [source];
  if (typeof source === "object" && source !== null) {
    if ("getReader" in source && typeof source.getReader === "function") {
      if (source.locked) refuse("bad-option", "the stream is already being read", "Release its reader, or tee it.");
      return webChunks(source);
    }
    if (Symbol.asyncIterator in source || Symbol.iterator in source) return source;
  }
  const hint = "Pass a Node stream, a ReadableStream such as response.body, or an iterable of strings or Uint8Arrays.";
  return refuse("bad-option", "the source is not a stream", hint);
}

async function* puzzlesIn(
  chunks: ReturnType<typeof chunksOf>,
  { from, onWarning }: ParseOptions,
): AsyncGenerator<Puzzle, void> {
  const reader = new ChunkReader({ format: from });
  function* puzzlesAmong(items: BoardOrProblem[]): Generator<Puzzle> {
    for (const item of items) {
      if (isProblem(item)) throwOrWarn(item, onWarning);
      else yield toPuzzle(item);
    }
  }
  for await (const chunk of chunks) {
    const input = textOrBytes("a chunk of the stream", chunk);
    for (const items of reader.itemsIn(input, SLICE_LENGTH)) yield* puzzlesAmong(items);
  }
  yield* puzzlesAmong(reader.itemsAtEnd());
}

/**
 * Yields each puzzle of a stream as it arrives, in constant memory. At an error it throws a ParseError, after the
 * puzzles before it. An error, or leaving the loop, closes the stream.
 */
export function parseStream(source: ChunkSource, options: ParseOptions = {}): AsyncGenerator<Puzzle, void> {
  const { from, onWarning } = optionsOf(options);
  return puzzlesIn(chunksOf(source), { from: oneOf("format", from, FORMATS), onWarning });
}

/** Lists every problem in an input. */
export function check(input: string | Uint8Array, options: CheckOptions = {}): Problem[] {
  const { from, strict } = optionsOf(options);
  const problems: Problem[] = [];
  readAll(
    textOrBytes("the input", input),
    { board: () => {}, problem: (problem) => problems.push(problem) },
    { format: oneOf("format", from, FORMATS), strict },
  );
  return problems;
}

/** Writes puzzles as text that `parse` reads back. */
export function stringify(puzzles: PuzzleDraft | readonly PuzzleDraft[], to: Format = "judge"): string {
  return printBoards([puzzles].flat().map(toBoard), oneOf("format", to, FORMATS));
}

/** Checks a puzzle built in code, and returns it in the form that `parse` gives. */
export function createPuzzle(puzzle: PuzzleDraft): Puzzle {
  return toPuzzle(toBoard(puzzle));
}
