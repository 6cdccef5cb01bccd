// What the readers refuse of input that is well formed at first sight, and the limits that bound their memory.
import { describe, expect, test } from "vitest";
import { fromCode } from "../../src/formats/code.ts";
import { LineSplitter } from "../../src/formats/lines.ts";
import { PuzzleReader } from "../../src/formats/reader.ts";
import { check, generate, parse, stringify } from "../../src/index.ts";
import { CLI, node } from "../support/command.js";
import { SAMPLE } from "../support/files.js";
import { errorOf, sample } from "../support/reading.js";

describe("a code with sound check digits", () => {
  const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

  /** Of size 3, with the same maze twice, as docs/formats.md lays the bits out. */
  function codeWith({ holes = "0", ball = 0, flag = 8 }) {
    const maze =
      holes.padEnd(9 + 12 + 12, "0") + [ball, flag].map((cell) => cell.toString(2).padStart(4, "0")).join("");
    const values = (maze + maze).match(/.{1,6}/g).map((six) => Number.parseInt(six.padEnd(6, "0"), 2));
    const sum = values.reduce((total, value) => (total * 67 + value) % 4093, 1);
    return `dm1.3.${[...values, sum >> 6, sum & 63].map((value) => DIGITS[value]).join("")}`;
  }

  test("opens", () => {
    expect(parse(codeWith({}))).toEqual([sample[1]]);
  });

  test.each([
    [codeWith({ ball: 9 }), /left ball is outside/],
    [codeWith({ flag: 15 }), /left flag is outside/],
    [codeWith({ holes: "1" }), /left ball stands on the hole/],
    [codeWith({}).replace(".3.", ".129."), /size is too large/],
    [codeWith({}).replace("dm1", "dm2"), /dm1 codes only/],
  ])("is still refused: %s", (code, message) => {
    expect(errorOf(code)?.message).toMatch(message);
    expect(() => fromCode(code)).toThrow(message);
  });
});

describe("JSON", () => {
  const json = stringify(sample[1], "json");

  test.each([
    ["nested too deep", `{"left":${"[".repeat(100_000)}`, /nested deeper/],
    ["that never ends", `{"left":\n${"1,\n".repeat(800_000)}`, /longer than any puzzle$/],
    ["with a list that is none", json.replace("[]", "3"), /holes is not a list/],
    ["with a size that is no number", json.replace('"size":3', '"size":"3"'), /needs a number for its size/],
    ["of a later version", json.replace('"version":1', '"version":9,"more":1'), /version 1 of the JSON format only/],
  ])("%s has one error", (_, text, message) => {
    expect(check(text)).toMatchObject([{ severity: "error", message: expect.stringMatching(message) }]);
  });
});

test("a size of many digits is too large, and not a bad number", () => {
  expect(errorOf(SAMPLE.replace("6", "12345678901234567890")).code).toBe("bad-size");
});

test.each([
  ["one line", (count) => `# ${"x".repeat(1000 * count)}\n`],
  ["many long lines", (count) => `# ${"x".repeat(40_000)}\n`.repeat(count / 40)],
  ["lines with a title", (count) => `Title # ${"x".repeat(20_000)}\n`.repeat(count / 20)],
])("100 MB of comments before the first puzzle, in %s, fit a small heap", (_, comments) => {
  const { status, stdout } = node(["--max-old-space-size=64", CLI, "--jobs", "1"], comments(100_000) + SAMPLE);
  expect([status, stdout]).toEqual([0, "12\n4\n"]);
});

test("a strict check takes a line that is read in parts", () => {
  const [puzzle] = generate({ size: 30, seed: 1 });
  const text = stringify(puzzle).replace(/h_wall: (\d+,\d+ )/, (_, pair) => `h_wall: ${pair.repeat(20_000)}`);
  expect(check(text, { strict: true })).toEqual([]);
});

test.each(["x", "*", "1,1 "])("an endless line of %j comes in bounded parts", (unit) => {
  const lengths = [];
  const splitter = new LineSplitter(
    ({ text }) => lengths.push(text.length),
    () => undefined,
  );
  splitter.push(unit.repeat(200_000));
  expect(lengths.length).toBeGreaterThan(4);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(32_768);
});

test("text that shows no format is not held for ever", () => {
  const reader = new PuzzleReader({ board() {}, problem() {} });
  reader.push("A line of text\n".repeat(5000));
  expect(reader.format).toBe("judge");
});
