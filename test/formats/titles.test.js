import fc from "fast-check";
import { expect, test } from "vitest";
import { check, createPuzzle, drawSvg, drawText, parse, removeClutter, stringify } from "../../src/index.ts";
import { errorOf, sample } from "../support/reading.js";

const code = stringify(sample[1], "code").trim();
const titlesIn = (text) => parse(text.replaceAll("CODE", code)).map(({ title }) => title);

test.each([
  ["First steps: CODE", "First steps"],
  ["\ufeffIt’s “easy” – 第１: CODE", "It’s “easy” – 第１"],
  ["- Level #2: https://example.org/game/#level=CODE&moves=R", "Level #2"],
  ["| Level 2 | `CODE` |", "Level 2"],
  ["* [Level 2](https://example.org/#level=CODE)", "Level 2"],
  ["**Level 2:** CODE", "Level 2"],
  ["Level 2\tCODE", "Level 2"],
  ['"Level 2, hard",CODE', "Level 2, hard"],
  ['"Level 2","CODE"', "Level 2"],
  ["/* new */ Level 2: CODE", "Level 2"],
  ['"# 2 // \\"hard\\"": CODE', '# 2 // "hard"'],
  ["2: CODE", "2"],
  ["2. CODE", undefined],
  ["https://example.org/#level=CODE", undefined],
  ['{"code": "CODE"}', undefined],
  ['{"link": "https://example.org/#level=CODE"}', undefined],
  [`${"long ".repeat(41)}: CODE`, undefined],
])("the title of %j is %j", (text, title) => {
  expect(titlesIn(text)).toEqual([title]);
});

test("after another code on the line, a title needs its colon", () => {
  expect(titlesIn("A: CODE (easy), CODE&moves=R; B: CODE")).toEqual(["A", undefined, "B"]);
});

test("a plain title is printed plainly", () => {
  expect(stringify({ ...sample[1], title: "Pràctica #1" }, "code")).toBe(`Pràctica #1: ${code}\n`);
});

test.each(["json", "code"])("any title comes back from %s as it went in, and cannot act on a terminal", (format) => {
  const risky = fc.constantFrom(
    ...`#|//|/*|*/|<!--|"|\\|’|“|:|;| |\n|\0|\x1b|\u2028|\u200b|- |**|title":"|ball: 1,2|&nbsp;|${code}`.split("|"),
  );
  const titles = fc.array(fc.oneof(risky, fc.string({ unit: "grapheme", maxLength: 2 })), {
    minLength: 1,
    maxLength: 6,
  });
  const roundTrips = (list) => {
    const titled = list.map((parts) => createPuzzle({ ...sample[1], title: parts.join("") }));
    const text = stringify(titled, format);
    expect([parse(Buffer.from(text)), check(text)]).toEqual([titled, []]);
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  };
  fc.assert(fc.property(fc.array(titles, { maxLength: 3 }), roundTrips), { numRuns: 1500 });
});

test("titles survive where a long line is cut", () => {
  const titled = Array.from({ length: 3000 }, (_, index) => ({ ...sample[1], title: `Pack 1: it’s #${index}` }));
  expect(parse(JSON.stringify(titled))).toEqual(titled);
  expect(parse(JSON.stringify(titled, null, 2))).toEqual(titled);
  expect(parse(stringify(titled, "code").replaceAll("\n", "; "))).toEqual(titled);
});

test("a title that is not text, or is too long, is refused", () => {
  for (const title of [3, "x".repeat(201)])
    expect(errorOf(JSON.stringify({ ...sample[1], title }))).toMatchObject({ code: "bad-title" });
});

test("the library keeps a title, as text", () => {
  const puzzle = { ...sample[1], title: "<b>&\x1b" };
  expect(removeClutter(puzzle).title).toBe(puzzle.title);
  expect(drawText(puzzle)).toBe(`<b>&\\x1b\n${drawText(sample[1])}`);
  expect(drawSvg(puzzle).match(/>&#60;b&#62;&#38;\\x1b</g)).toHaveLength(2);
});
