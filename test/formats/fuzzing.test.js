import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerLines } from "../../src/formats/answers.ts";
import { scanJson } from "../../src/formats/fast-json.ts";
import { scanJudge } from "../../src/formats/judge/fast-judge.ts";
import { PuzzleReader } from "../../src/formats/reader.ts";
import { check, ParseError, parse, stringify } from "../../src/index.ts";
import { toBoard, toPuzzle } from "../../src/puzzle/puzzle.ts";
import { outcomeOf, simdEngine } from "../../src/search/solver.ts";
import { SAMPLE } from "../support/files.js";
import { puzzles } from "../support/puzzles.js";
import { errorOf, sample } from "../support/reading.js";

describe("fuzzing", () => {
  const junk = fc.oneof(
    fc.constantFrom(...'019, \n\r:#-.{}[]"\0\u00a0\u200b'),
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom("SIZE: 2", "ball", "7,7", "/*", "*/", "//"),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), junk), { minLength: 1, maxLength: 3 });
  const damage = (text, list) =>
    list.reduce(
      (done, [at, cut, put]) => done.slice(0, at % done.length) + put + done.slice((at % done.length) + cut),
      text,
    );
  const originals = fc.constantFrom(
    SAMPLE,
    stringify(sample, "json"),
    stringify(sample, "code"),
    stringify(sample[0], "icpc"),
  );
  const damaged = fc.tuple(originals, edits).map(([text, list]) => Buffer.from(damage(text, list)));
  const inputs = fc.oneof({ arbitrary: damaged, weight: 9 }, fc.uint8Array({ maxLength: 200 }));

  test("any input gives puzzles or a located error", () => {
    const isHandled = (input) => {
      const error = errorOf(input);
      expect(check(input).some(({ severity }) => severity === "error")).toBe(error !== undefined);
      if (!error) return;
      expect(error).toBeInstanceOf(ParseError);
      expect(Math.min(error.line, error.column)).toBeGreaterThanOrEqual(1);
    };
    fc.assert(fc.property(inputs, isHandled), { numRuns: 4000 });
  });

  test("where the chunks fall makes no difference", () => {
    const inChunks = (input, length) => {
      const found = [];
      const reader = new PuzzleReader({
        board: (board) => found.push(toPuzzle(board)),
        problem: (problem) => found.push(problem),
      });
      for (let at = 0; at < input.length; at += length) reader.push(input.subarray(at, at + length));
      reader.end();
      return found;
    };
    const isSame = (input, length) => void expect(inChunks(input, length)).toEqual(inChunks(input, 1e6));
    fc.assert(fc.property(inputs, fc.integer({ min: 1, max: 9 }), isSame), { numRuns: 600 });
  });

  test("the shortcuts take clean puzzles, and read whatever they take as the full readers do", () => {
    const FORMATS = {
      // A space after the first name, or a trailing comma, leaves a puzzle to the full reader.
      judge: [scanJudge, (text) => text.replace(":", " :")],
      json: [scanJson, (text) => text.replace(/\}$/, ",}")],
    };
    const agrees = (puzzle, [format, [scan, disguise]], changes) => {
      const clean = stringify(puzzle, format);
      expect(toPuzzle(scan(clean, 0).board)).toEqual(puzzle);
      const text = damage(clean, changes);
      const found = scan(text, 0);
      if (!found) return;
      const taken = disguise(text.slice(0, found.end));
      expect([scan(taken, 0), check(taken), parse(taken)]).toEqual([undefined, [], [toPuzzle(found.board)]]);
    };
    const small = fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom(..."0127, \n", "")), {
      minLength: 1,
      maxLength: 2,
    });
    const sizes = fc.integer({ min: 1, max: 11 });
    fc.assert(
      fc.property(puzzles(sizes), fc.constantFrom(...Object.entries(FORMATS)), fc.oneof(edits, small), agrees),
      { numRuns: 2000 },
    );
  });

  test("the kernel takes clean text in any letter case", () => {
    for (const text of [SAMPLE, SAMPLE.toLowerCase(), SAMPLE.toUpperCase(), SAMPLE.replaceAll("\n", "\r\n")]) {
      simdEngine().startText(Buffer.from(text));
      expect([...simdEngine().searchText(9)]).toEqual([12, 4]);
    }
  });

  test("whatever the kernel reads, the lenient reader reads the same way", () => {
    const agrees = (list, changes) => {
      const bytes = Buffer.from(damage(stringify(list), changes));
      const engine = simdEngine();
      engine.startText(bytes);
      const outcomes = [...engine.searchText(100, true, true)];
      engine.startText(bytes);
      expect(answerLines(engine.searchText(100))).toBe(answerLines(outcomes));
      const taken = bytes.subarray(0, engine.textRead().bytes);
      expect(engine.textRead().lines).toBe(String(taken).split("\n").length - 1);
      expect(check(taken)).toEqual([]);
      expect(parse(taken).map((puzzle) => outcomeOf(toBoard(puzzle)))).toEqual(outcomes);
    };
    const lists = fc.array(puzzles(fc.integer({ min: 1, max: 14 })), { minLength: 1, maxLength: 3 });
    fc.assert(fc.property(lists, edits, agrees), { numRuns: 3000 });
  });
});
