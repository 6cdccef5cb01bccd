import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, parse, stringify } from "../../src/index.ts";
import { SAMPLE } from "../support/files.js";
import { errorOf, sample, untitled } from "../support/reading.js";

describe("comments", () => {
  const texts = Object.fromEntries(["judge", "json", "code"].map((format) => [format, stringify(sample, format)]));
  const icpc = stringify(sample[0], "icpc");
  const STYLES = {
    "#": (text) => text.replace(/^(?=.)/gm, "#"),
    "//": (text) => text.replace(/^(?=.)/gm, "//"),
    "/* */": (text) => `/*${text}*/`,
    "<!-- -->": (text) => `<!--${text}-->`,
  };

  test.each(Object.entries(STYLES))("%s hides any format from any other, without a note", (_, hide) => {
    for (const shown of [...Object.values(texts), icpc]) {
      for (const hidden of [...Object.values(texts), icpc]) {
        const [first, ...rest] = shown.split("\n");
        const text = `${hide(hidden)}${first} ${hide(hidden)}\n${rest.join("\n")}${hide(hidden)}`;
        expect([parse(text), check(text)]).toEqual([parse(shown), []]);
      }
    }
  });

  test.each(
    [
      "/* 2,1 */",
      "// 2,1",
      "//2,1",
      "#2,1",
      "<!-- 2,1 -->",
      "/*\n2,1\n*/",
      "/* # */ /* 2,1 */",
      "\uff03 2,1",
      `/* ${"2,1 ".repeat(20_000)}*/`,
      `# ${"2,1 ".repeat(20_000)}`,
    ].map((comment, index) => [index, comment]),
  )("comment %i against a colon makes no hole", (_, comment) => {
    expect(parse(SAMPLE.replace("hole: \n", `hole:${comment}\n`))).toEqual(sample);
  });

  test.each(Object.entries(STYLES))("any amount of %s may come before the first puzzle", (_, hide) => {
    const comments = hide("an old level\n".repeat(10_000));
    for (const text of [...Object.values(texts), icpc]) expect(parse(`${comments}\n${text}`)).toEqual(parse(text));
  });

  test("a comment's end is found wherever a long line is cut", () => {
    for (let length = 32_760; length < 32_772; length++)
      expect(parse(`/*${"x".repeat(length)}*/${SAMPLE}`)).toEqual(sample);
  });

  test("one may stand inside a JSON puzzle, and moves no column", () => {
    expect(parse(JSON.stringify(sample, null, 1).replaceAll("{", "{ // a maze"))).toEqual(sample);
    expect(errorOf("/* a */ SIZE: 0")).toMatchObject({ line: 1, column: 15 });
  });

  test("nested comments are refused, not half read", () => {
    expect(errorOf(SAMPLE.replace("hole: \n", "hole: /* /* a */ 2,1 */\n")).message).toMatch(/do not nest/);
  });

  test.each([
    "https://example.org/a//b/#level=",
    "file:///game/index.html#level=",
    "localhost:6231/#level=",
    "#level=",
    "Level #3: ",
  ])("%s before a code is no comment", (start) => {
    expect(untitled(parse(texts.code.replace(/^dm/gm, `${start}dm`)))).toEqual(sample);
  });

  test("nor is a pattern of file names in a title", () => {
    expect(parse(`From tests/*.inp\n${SAMPLE}`)).toEqual(sample);
  });
});

describe("a marker in a title", () => {
  const [one, two] = stringify(sample, "code").split("\n");
  const read = (text) => [untitled(parse(text)), check(text).filter(({ severity }) => severity !== "note")];

  test.each([
    `Level #1: ${one}; Level #2: ${two}`,
    `Level 1: ${one}\nHole: #2: ${two}`,
    `Level # 1: ${one}\nHole #2: ${two}`,
    `| #1 | ${one} |\n| #2 | [play](https://example.org/#level=${two}) |`,
    `1. #1 ${one}\n2. C# edition: ${two}`,
    `["#1", "${one}", "#2", "${two}"]`,
    `[{"name": "a # b", "code": "${one}"}, {"name": "c // d", "code": "${two}"}]`,
    `data/*_a.inp: ${one}\nruns/*/b.inp: ${two}`,
    `https://example.org/#level=${one}, https://example.org/a//b#c#level=${two}`,
    `From data/*\n${SAMPLE}`,
    `2026/*.inp\n${SAMPLE}`,
    `Level #1: ${SAMPLE.replace("\nSIZE", "Level #2: SIZE")}`,
    `Level #1: ${SAMPLE.replaceAll("\n", " ")}`,
    `${"Level #1 ".repeat(5000)}${one} ${two}`,
  ])("is part of it, case %#", (text) => {
    expect(read(text)).toEqual([sample, []]);
  });

  test.each([
    `Case 1 #holes: 2,1\n${SAMPLE}`,
    `Case 1 #2,1 from tests/*.inp\n${SAMPLE}`,
    `Case 1// 2,1\n${SAMPLE}`,
    `Case 1/* 2,1 */\n${SAMPLE}`,
    `See https://example.org /*\n2,1\n*/\n${SAMPLE}`,
    `Level #1: ${one} # was ${two}\n${two}`,
    `[\n"${one}", //"${one}",\n"${two}"]`,
    SAMPLE.replace("2,1 ", "2,1/*\n3,3\n*/"),
    stringify(sample, "json").replaceAll('"version":1,', '"version":1,/*\n*/'),
  ])("while a comment beside one stays a comment, case %#", (text) => {
    expect(read(text)).toEqual([sample, []]);
  });

  test.each([
    `Level # two: ${two}`,
    `${one} (easy) # was ${one}\n${two}`,
    `#1: ${one}\n${one}\n${two}`,
    `Old ones /*\n${SAMPLE}*/\n${SAMPLE}`,
    `Old ones/*\n${SAMPLE}*/\n`,
    `${one} (easy) #was ${two}`,
    `${one} old #${two}`,
    `${one} easy// was ${two}`,
    `${one} easy#was ${two}`,
    `${one} easy#was ${"x ".repeat(20_000)}${two}`,
    `https://example.org/#level=${one} old #https://example.org/#level=${two}`,
    `Old #${one}\n${two}`,
    `Old #${SAMPLE}`,
  ])("that could be taken both ways is refused, case %#", (text) => {
    expect(errorOf(text)).toMatchObject({ code: "unclear-comment" });
  });

  test("never drops a puzzle in silence", () => {
    const parts = fc.constantFrom(
      ...'#|//|/*|*/|<!--|-->| | | |1|23|a|Level|hole|size|à|/|*|.|-|:|;|,|"|[|(|https:'.split("|"),
    );
    const titles = fc.array(parts, { minLength: 1, maxLength: 7 }).map((list) => list.join(""));
    const [first, second] = SAMPLE.split(/(?=SIZE)/);
    const json = stringify(sample, "json").split("\n");
    const layouts = [
      (a, b) => `${a}: ${one}\n${b}: ${two}\n`,
      (a, b) => `${a}: ${one}; ${b}: ${two}\n`,
      (a, b) => `- ${a} https://example.org/#level=${one}\n| ${b} | ${two} |\n`,
      (a, b) => `${one} ${a}\n${two} ${b}\n`,
      (a, b) =>
        JSON.stringify([
          { code: one, name: a },
          { name: b, code: two },
        ]),
      (a, b) => `${a}\n${first}${b}\n${second}`,
      (a, b) => `${a}: ${first.replaceAll("\n", " ")}\n${b}: ${second}`,
      (a, b) => `${a}\n${json[0]}\n${b}\n${json[1]}\n`,
    ];
    // A title has a word before any marker. A line that starts with one is a comment, which may hide what it likes.
    const words = fc.constantFrom("Level", "Level ", "Pràctica 2 ", "Hole ", "- ", "第");
    const keepsOrSays = (layout, wordA, a, wordB, b) => {
      // Before any code, a field with a comment after it is the judge's format, and no title.
      fc.pre(!/(hole|size)[ *"]*:.*(\/\*|<!--)/i.test(wordA + a));
      const text = layout(wordA + a, wordB + b);
      if (check(text).every(({ severity }) => severity === "note")) expect(untitled(parse(text)), text).toEqual(sample);
    };
    fc.assert(fc.property(fc.constantFrom(...layouts), words, titles, words, titles, keepsOrSays), { numRuns: 6000 });
  });
});
