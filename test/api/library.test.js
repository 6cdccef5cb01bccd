// The library's edges: streams in, and arguments that are bad or merely odd.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { ROOT, SAMPLE } from "../support/files.js";
import { openBoard } from "../support/long-routes.js";

const { analyze, check, drawSvg, drawText, minimumMoves, move, parse, parseStream, solve, stringify } = library;
const puzzles = parse(SAMPLE);
const [sample] = puzzles;

async function collect(stream, into = []) {
  for await (const puzzle of stream) into.push(puzzle);
  return into;
}

describe("parseStream", () => {
  const utf16 = Buffer.from(`\ufeff${SAMPLE}`, "utf16le");

  test.each([
    ["a file stream", () => createReadStream(join(ROOT, "examples/sample.inp"), { highWaterMark: 7 })],
    ["a web stream", () => new Response(SAMPLE).body],
    ["a web stream that is not iterable", () => ({ getReader: () => new Response(SAMPLE).body.getReader() })],
    ["characters", () => [...SAMPLE]],
    ["UTF-16, a byte at a time", () => Array.from(utf16, (byte) => Uint8Array.of(byte))],
    ["one string", () => stringify(puzzles, "json")],
    ["one array of bytes", () => Buffer.from(stringify(puzzles, "code"))],
  ])("reads %s", async (_, source) => {
    expect(await collect(parseStream(source()))).toEqual(puzzles);
  });

  test("reads no further than it is asked, and closes an endless stream", async () => {
    let pulls = 0;
    let isCancelled = false;
    const endless = new ReadableStream({
      pull: (controller) => {
        pulls++;
        controller.enqueue(`${SAMPLE}\n`);
      },
      cancel: () => {
        isCancelled = true;
      },
    });
    let count = 0;
    for await (const _ of parseStream(endless)) if (++count === 10) break;
    expect(pulls).toBeLessThanOrEqual(7);
    expect({ isCancelled, isLocked: endless.locked }).toEqual({ isCancelled: true, isLocked: false });
  });

  test("yields what comes before an error, warns, and closes the stream", async () => {
    const stream = Readable.from([`A title\n${SAMPLE}\nSIZE: 1000\n`, SAMPLE]);
    const [before, warnings] = [[], []];
    const reading = collect(parseStream(stream, { onWarning: ({ code }) => warnings.push(code) }), before);
    await expect(reading).rejects.toMatchObject({ name: "ParseError", code: "bad-size", puzzle: 3 });
    expect([before, warnings, stream.destroyed]).toEqual([puzzles, ["skipped-text"], true]);
  });

  test("passes a stream's own error on, and refuses chunks that are not text", async () => {
    const broken = new ReadableStream({ pull: (controller) => controller.error(new Error("unplugged")) });
    await expect(collect(parseStream(broken))).rejects.toThrow("unplugged");
    await expect(collect(parseStream([5]))).rejects.toMatchObject({ code: "bad-option" });
    await expect(collect(parseStream(SAMPLE, { from: "json" }))).rejects.toMatchObject({ name: "ParseError" });
  });
});

describe("arguments", () => {
  const JUNK = [
    undefined,
    null,
    0,
    7,
    Number.NaN,
    true,
    "",
    "x",
    1n,
    Symbol(),
    [],
    [null],
    {},
    Object.create(null),
    () => {},
  ];
  const balls = { left: [3, 5], right: [3, 5] };
  const { movesLeft, bestMoves } = analyze(sample);
  const titled = `A title\n${SAMPLE}`;
  const functions = { ...library, movesLeft, bestMoves };

  test.each([
    ["parse", titled, { from: "judge", onWarning() {} }],
    ["parseStream", SAMPLE, { from: "judge" }],
    ["check", SAMPLE, { from: "judge", strict: true }],
    ["stringify", sample, "json"],
    ["createPuzzle", sample],
    ["solve", sample, { engine: "auto", from: balls }],
    ["minimumMoves", sample, { engine: "auto", from: balls }],
    ["analyze", sample],
    ["removeClutter", puzzles[1]],
    ["movesLeft", balls],
    ["bestMoves", balls],
    ["move", sample, "R", balls],
    ["replay", sample, "R"],
    ["drawText", sample, { ascii: true, color: true, width: 80, from: balls }],
    ["drawSvg", sample, { solution: true, from: balls }],
    ["generate", { size: 3, count: 1, style: "scatter", walls: 0.2, holes: 0, minMoves: 1, maxMoves: 9, seed: 1 }],
  ])("%s throws nothing but a DoublemazeError, whatever is put anywhere", (name, ...good) => {
    function* spoilt(value, depth) {
      yield* JUNK;
      if (typeof value !== "object" || depth === 0) return;
      for (const key of Object.keys(value)) {
        for (const junk of spoilt(value[key], depth - 1))
          yield Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: junk });
      }
    }
    for (const [index, argument] of good.entries()) {
      for (const junk of spoilt(argument, 3)) {
        try {
          functions[name](...good.with(index, junk));
        } catch (error) {
          if (!(error instanceof library.DoublemazeError)) throw error;
        }
      }
    }
    expect(() => functions[name](...good.with(0, null))).toThrow(library.DoublemazeError);
  });

  test.each([
    [() => solve(sample, null), /options are null/],
    [() => library.generateHardest(null), /options are null/],
    [() => drawText(sample, { width: Number.NaN }), /width cannot be "NaN"/],
    [() => drawText(sample, { width: "wide" }), /width/],
    [() => solve(sample, { from: "RRU" }), /from is not a position/],
    [() => solve(sample, { from: { left: [1, 1] } }), /from.right is missing/],
    [() => solve(sample, { from: { ...balls, right: [6, 5] } }), /from.right: .* hole/],
    [() => movesLeft({ ...balls, left: [8, 1] }), /balls.left: 8,1 is outside/],
    [() => analyze(openBoard(65)), /the largest is 64/],
    [() => parseStream({}), /not a stream/],
    [() => parseStream({ locked: true, getReader() {} }), /already being read/],
    [() => library.generateHardest({ time: 1, effort: 1 }), /both given/],
    [() => drawSvg(sample, { from: { ...balls, left: [9, 1] } }), /from.left: 9,1 is outside/],
    [() => parse(titled, { onWarning: "log" }), /not a function/],
  ])("a bad one is named: %#", (call, message) => {
    expect(call).toThrow(message);
  });

  test("odd ones keep working", () => {
    for (const use of [minimumMoves, solve, drawText, drawSvg])
      expect(puzzles.map(use)).toEqual(puzzles.map((each) => use(each)));
    expect([[SAMPLE].map(parse), [SAMPLE].map(check)]).toEqual([[puzzles], [[]]]);
    const shared = { from: "judge", onWarning: false, extra: 1 };
    expect(minimumMoves(parse(titled, shared)[0], shared)).toBe(12);
    expect(drawText(sample, shared)).toBe(drawText(sample));
    const withStrayWall = { ...sample, left: { ...sample.left, hWalls: [...sample.left.hWalls, [7, 1]] } };
    expect([minimumMoves(withStrayWall), minimumMoves(withStrayWall, { from: balls })]).toEqual([12, 12]);
    expect(drawText(sample, { width: "40" })).toBe(drawText(sample, { width: 40 }));
    expect(drawText(sample, { width: Number.POSITIVE_INFINITY })).toBe(drawText(sample));
    expect(move({ ...sample, title: "First" }, ["R"], balls)).toEqual(move(sample, "R", null));
  });

  test("parsed puzzles share no cell, so one can be edited in place", () => {
    const [edited, other] = parse(`${SAMPLE}\n${SAMPLE}`).filter(({ size }) => size === 6);
    edited.left.holes[0].reverse();
    expect([edited.left.holes[0], edited.right.holes[0], other]).toEqual([[1, 2], [2, 1], sample]);
  });

  test("of many unknown keys, only the first few are reported", () => {
    const keys = Object.fromEntries(Array.from({ length: 40_000 }, (_, index) => [`key${index}`, 0]));
    const problems = check(JSON.stringify({ ...sample, ...keys }));
    expect(problems.length).toBeLessThanOrEqual(5);
    expect(problems[0]).toMatchObject({ severity: "error" });
  });
});
