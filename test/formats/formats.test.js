import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, generate, parse, stringify } from "../../src/index.ts";
import { ROOT, SAMPLE } from "../support/files.js";
import { puzzles, smallPuzzles } from "../support/puzzles.js";
import { errorOf, sample, untitled } from "../support/reading.js";

const form = (path) => readFileSync(join(ROOT, "test/forms", path));

describe("forms with one meaning", () => {
  test.each(readdirSync(join(ROOT, "test/forms/accept")))("%s", (name) => {
    expect(untitled(parse(form(`accept/${name}`)))).toEqual(sample);
  });

  test.each(
    Object.entries({
      "CR alone": SAMPLE.replaceAll("\n", "\r"),
      "one line": SAMPLE.replaceAll("\n", " "),
      "one very long line": SAMPLE.replace("2,1 ", "2,1 ".repeat(30000)).replaceAll("\n", " "),
      "double spacing": SAMPLE.replaceAll("\n", "\n\n"),
      "a word a line": SAMPLE.replaceAll(" ", "\n"),
      "no colons": SAMPLE.replaceAll(":", ""),
      "full-width": SAMPLE.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
      "from a PDF": SAMPLE.replaceAll("fl", "\ufb02").replaceAll("_", " ").replaceAll("hole", "ho\u00adle"),
      "joined files": `\ufeff${SAMPLE.replace("\nSIZE", "\x1a\ufeffSIZE")}`,
      "commas between pairs": SAMPLE.replace(/(\d) (?=\d)/g, "$1, "),
      "nested brackets": SAMPLE.replace(/\d,\d/g, "[$&],").replace(/: (\[.*),/g, ": [$1]"),
      "a quoted mail": SAMPLE.replace(/^/gm, "> "),
      "a count, titles and fences": `2\n\`\`\`text\n${SAMPLE.replace("\nSIZE", "Size matters in case 2:\nSIZE")}\`\`\`\n12\n4\n`,
      "the right maze first": SAMPLE.replace(/(LEFT[^R]*)(RIGHT[^S]*)/, "$2$1"),
      "UTF-16BE": Buffer.from(`\ufeff${SAMPLE}`, "utf16le").swap16(),
      "twelve numbers above it": `1 2 3 4 5 6\n7 8 9 10 11 12\n${SAMPLE}`,
      "UTF-16 with a stray last byte": Buffer.concat([Buffer.from(`\ufeff${SAMPLE}`, "utf16le"), Buffer.from("\n")]),
    }),
  )("%s", (_, input) => {
    expect(parse(input)).toEqual(sample);
  });

  test("skipped text earns one note, and a stray wall a warning", () => {
    const heard = [];
    const text = `Title\n${SAMPLE.replace("h_wall: ", "h_wall: 7,1 ")}The end\n`;
    expect(parse(text, { onWarning: ({ code, line }) => heard.push([code, line]) })).toEqual(sample);
    expect(heard).toEqual([
      ["stray-wall", 5],
      ["skipped-text", 1],
    ]);
  });

  test("empty input holds no puzzle, and is no error", () => {
    expect(parse(" \n# nothing\n")).toEqual([]);
  });
});

describe("whatever could change an answer is refused", () => {
  test.each([
    ["ball-on-hole", 6, 11, "piece-on-hole"],
    ["hole-outside", 3, 23, "out-of-range"],
    ["zero-based", 3, 11, "out-of-range"],
    ["half-a-pair", 4, 21, "broken-pair"],
    ["misspelt-field", 5, 5, "unknown-field"],
    ["two-balls", 6, 15, "extra-piece"],
    ["size-too-large", 1, 7, "bad-size"],
    ["cut-short", 26, 14, "missing-field"],
    ["code-after-text", 29, 1, "unexpected-text"],
    ["comment-never-closed", 15, 1, "bad-syntax"],
  ])("%s", (name, line, column, code) => {
    expect(errorOf(form(`refuse/${name}.inp`))).toMatchObject({ line, column, code });
    expect(check(form(`refuse/${name}.inp`))).toHaveLength(1);
  });

  test.each([
    ["2,1 ", "-2,1 ", "bad-number"],
    ["2,1 ", "2,\u22121 ", "bad-number"],
    ["2,1 ", "2.5,1 ", "bad-number"],
    ["2,1 ", "2,1e0 ", "bad-number"],
    ["2,1 ", "2,18446744073709551617 ", "bad-number"],
    ["2,1 ", "2,1,3 ", "broken-pair"],
    ["2,1 ", "2,,1 ", "broken-pair"],
    ["2,1 6,2", "5, 2,1, 6", "broken-pair"],
    ["2,1 ", "2,1 - ", "unexpected-text"],
    ["2,1 ", "2,l ", "unexpected-text"],
    ["2,1 ", "2,1\0 ", "not-text"],
    ["flag: 2,5", "flag: 2,5x", "unexpected-text"],
    ["flag: 2,5", "flag: 2,5\n1,1", "unexpected-text"],
    ["flag: 2,5", "flag: 2,5\nhole: 1,1", "repeated-field"],
    ["ball: 3,5", "hole: 3,3\nball: 3,5", "repeated-field"],
    ["RIGHT", "LEFT", "repeated-field"],
    ["SIZE: 6\n", "", "missing-field"],
    ["SIZE: 3\n", "", "missing-field"],
    ["SIZE: 6", "SIZE:", "missing-field"],
    ["SIZE: 6", "SIZE: 0", "bad-size"],
    ["LEFT MAZE:\n", "", "missing-field"],
    ["ball: 3,5", "ball:", "missing-field"],
  ])("%j written as %j", (right, wrong, code) => {
    expect(errorOf(SAMPLE.replace(right, wrong))?.code).toBe(code);
  });

  test("text with no puzzle", () => {
    expect(errorOf("hello\n")).toMatchObject({ code: "no-puzzle", line: 1 });
  });

  test("an excerpt cannot act on a terminal", () => {
    const { excerpt, message } = errorOf(SAMPLE.replace("6,2", "\x1b[2J"));
    expect(excerpt).toBe("    hole: 2,1 \\x1b[2J 4,3 1,5 6,6\n              ^");
    expect(message).not.toContain("\x1b");
  });

  test("check goes on to the end", () => {
    const text = SAMPLE.replace("2,1", "0,1").replace("v_wall", "vwal").replace("flag: 3,3", "flag: 4,4");
    expect(check(text).map(({ line, puzzle }) => [line, puzzle])).toEqual([
      [3, 1],
      [5, 1],
      [21, 2],
    ]);
  });
});

describe("strict checking", () => {
  test("passes the sample", () => {
    expect(check(SAMPLE, { strict: true })).toEqual([]);
  });

  test.each(readdirSync(join(ROOT, "test/forms/accept")))("fails %s", (name) => {
    expect(check(form(`accept/${name}`), { strict: true })[0].severity).toBe("error");
  });

  test.each(["utf8", "utf16le"])("fails %s with a byte order mark", (encoding) => {
    expect(check(Buffer.from(`\ufeff${SAMPLE}`, encoding), { strict: true })).toMatchObject([
      { severity: "error", message: expect.stringContaining("plain ASCII") },
    ]);
  });

  test("fails an empty file", () => {
    expect([check(""), check("", { strict: true })]).toMatchObject([[], [{ severity: "error", code: "no-puzzle" }]]);
  });

  test.each([
    ["SIZE: 3", "SIZE: 31"],
    ["flag: 3,3", "flag: 1,1"],
  ])("holds %j to the promises", (right, wrong) => {
    expect(check(SAMPLE.replace(right, wrong), { strict: true })).toMatchObject([{ code: "broken-promise" }]);
  });
});

describe("the other formats", () => {
  test("the sample prints byte for byte", () => {
    expect(stringify(sample)).toBe(SAMPLE);
  });

  test.each(["judge", "json", "code"])("%s round-trips", (format) => {
    const lists = fc.array(fc.oneof(smallPuzzles, puzzles(fc.constantFrom(16, 17, 33))), { maxLength: 3 });
    fc.assert(fc.property(lists, (list) => void expect(parse(stringify(list, format))).toEqual(list)));
    const largest = fc.sample(puzzles(fc.constant(128)), 1);
    expect(parse(stringify(largest, format))).toEqual(largest);
  });

  test("icpc round-trips a chain of mazes", () => {
    const roundTrips = (a, b) => {
      const chain = [a, { size: 6, left: a.right, right: b.left }];
      expect(parse(stringify(chain, "icpc"))).toEqual(chain);
    };
    fc.assert(fc.property(puzzles(fc.constant(6)), puzzles(fc.constant(6)), roundTrips));
  });

  test("icpc refuses what it cannot express", () => {
    expect(() => stringify(sample, "icpc")).toThrow(/size 6 only/);
    expect(() => stringify([sample[0], sample[0]], "icpc")).toThrow(/does not start with the right maze/);
    expect(errorOf(stringify(sample[0], "icpc").replace("\n16 0 18", "\n16 0 22")).code).toBe("inexpressible");
    expect(errorOf(stringify(sample[0], "icpc").replace(/^2/, "3")).code).toBe("missing-field");
  });

  test("broken matrices are still taken for icpc, whose reader says what is wrong", () => {
    expect(errorOf(`2\n${"16 16 16 16 16 16\n".repeat(12)}`).message).toMatch(/this maze has no ball/);
  });

  test("JSON may be an indented array, and its errors are located", () => {
    const text = JSON.stringify(sample, null, 2);
    expect(parse(text)).toEqual(sample);
    expect(errorOf(text.replace('"size": 6', '"size": 600'))).toMatchObject({ code: "bad-size", line: 3, column: 13 });
    expect(errorOf(text.replace('"size": 6,', '"size": 6'))).toMatchObject({ code: "bad-syntax", line: 4 });
    expect(errorOf(text.replace('"size": 6', '"size": 6, "size": 7')).code).toBe("repeated-field");
    expect(errorOf(text.replace('"size"', '"version": 2, "size"')).code).toBe("unknown-version");
    expect(errorOf(text.slice(0, -1)).code).toBe("bad-syntax");
  });

  test("titles and comments do not mislead, and a code is never skipped as one", () => {
    const [json, codes] = [stringify(sample, "json"), stringify(sample, "code")];
    expect(parse(`==> dm1.inp <==\n${SAMPLE}`)).toEqual(sample);
    expect(parse(`[Week 3] puzzles\n${json.replace("\n", '\n# the "easy" one\n')}`)).toEqual(sample);
    expect(parse(`${stringify(generate({ size: 30, seed: 1 }), "code").trim()} `.repeat(80))).toHaveLength(80);
    for (const text of [SAMPLE, json]) expect(errorOf(text + codes).message).toMatch(/another format/);
  });

  test("a whole link reads, and a damaged code does not", () => {
    const code = stringify(sample[0], "code").trim();
    expect(parse(`Try this: https://example.org/game/#level=${code}&moves=RR`)).toEqual([
      { ...sample[0], title: "Try this" },
    ]);
    expect(errorOf(code.slice(0, -3)).message).toMatch(/cut short/);
    expect(errorOf(`${code.slice(0, 9)}${code[9] === "A" ? "B" : "A"}${code.slice(10)}`).message).toMatch(/damaged/);
  });
});

describe("a puzzle of another format", () => {
  const [json, codes, icpc] = [stringify(sample, "json"), stringify(sample, "code"), stringify(sample[0], "icpc")];
  const oneLine = (text) => `${text.replaceAll("\n", " ")}\n`;

  test.each(
    Object.entries({
      "a code in capitals": SAMPLE + codes.toUpperCase(),
      "a code with invisible marks": SAMPLE + codes.replace(/[m1.]/g, "$&\u200b"),
      "one with a mark in its size": `${SAMPLE}dm1.1\u200b0.AAAA`,
      "a full-width code": json + codes.replaceAll("dm", "\uff44\uff4d"),
      "matrices after the judge's format": SAMPLE + icpc,
      "matrices after JSON": json + icpc,
      "matrices after codes": codes + icpc,
      "matrices on one line": SAMPLE + oneLine(icpc),
      "matrices with a number a line": SAMPLE + icpc.replaceAll(" ", "\n"),
      "a code after matrices": icpc + codes,
      "a puzzle on the line of a code": oneLine(codes + SAMPLE),
    }),
  )("is refused: %s", (_, text) => {
    expect(errorOf(text)?.message).toMatch(/another format/);
  });

  test("but a list of answers is only skipped", () => {
    expect(parse(SAMPLE + Array.from({ length: 300 }, (_, index) => `${(index * 7) % 90}\n`).join(""))).toEqual(sample);
  });

  test("even one that would pass for a single matrix", () => {
    const numbers = icpc.split(/\s+/).slice(1, 1 + 36);
    expect(parse(`${SAMPLE}${numbers.join("\n")}\n`)).toEqual(sample);
    expect(errorOf(`${SAMPLE}${numbers.join(" ")}\n`).message).toMatch(/another format/);
  });
});

describe("long input", () => {
  const codes = stringify(fc.sample(puzzles(fc.constant(30)), 100), "code")
    .trim()
    .split("\n");

  test.each([",", ", ", ";", "|", "\t", '","', "/", ",https://example.org/#level="])(
    "a hundred codes joined by %j",
    (gap) => {
      expect(
        stringify(parse(codes.join(gap)), "code")
          .trim()
          .split("\n"),
      ).toEqual(codes);
    },
  );

  test("repeated pairs in JSON are read without a tree, and with an error refused without one", () => {
    const text = stringify(sample[0], "json").replace("[2,1],", "[2,1],".repeat(400_000));
    expect(parse(text)).toEqual([sample[0]]);
    expect(errorOf(text.replace("[6,2]", "[6,9]")).message).toMatch(/longer than any puzzle/);
  });

  test("of many unknown JSON fields, a few are reported", () => {
    const junk = Array.from({ length: 40_000 }, (_, index) => `"key${index}":0,`).join("");
    expect(check(stringify(sample[0], "json").replace("{", `{${junk}`))).toHaveLength(5);
  });
});
