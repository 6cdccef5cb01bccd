import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scanJudge } from "../../src/formats/judge/tidy-judge.ts";
import { PuzzleReader } from "../../src/formats/reader.ts";
import { scanJson } from "../../src/formats/tidy-json.ts";
import { check, generate, ParseError, parse, stringify } from "../../src/index.ts";
import { toBoard, toPuzzle } from "../../src/puzzle/puzzle.ts";
import { outcomeOf, simdEngine } from "../../src/search/solver.ts";
import { ROOT, SAMPLE } from "../support/files.js";
import { puzzles, smallPuzzles } from "../support/puzzles.js";

const sample = parse(SAMPLE);
const form = (path) => readFileSync(join(ROOT, "test/forms", path));
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (character) => character.codePointAt(0)).buffer);

function errorOf(input) {
  try {
    parse(input);
  } catch (error) {
    return error;
  }
  return undefined;
}

describe("forms with one meaning", () => {
  test.each(readdirSync(join(ROOT, "test/forms/accept")))("%s", (name) => {
    expect(parse(form(`accept/${name}`))).toEqual(sample);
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
      "UTF-16BE without a mark": Buffer.from(SAMPLE, "utf16le").swap16(),
      "UTF-32": utf32(`\ufeff${SAMPLE}`),
      "Latin-1": Buffer.from(`Pràctica\n${SAMPLE.replaceAll(" ", "\u00a0")}`, "latin1"),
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

  test("empty input holds no puzzle, and is no fault", () => {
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

  test("JSON may be an indented array, and its faults are located", () => {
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
    expect(parse(`Try this: https://example.org/game/#level=${code}&moves=RR`)).toEqual([sample[0]]);
    expect(errorOf(code.slice(0, -3)).message).toMatch(/cut short/);
    expect(errorOf(`${code.slice(0, 9)}${code[9] === "A" ? "B" : "A"}${code.slice(10)}`).message).toMatch(/damaged/);
  });
});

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
    expect(parse(texts.code.replace(/^dm/gm, `${start}dm`))).toEqual(sample);
  });

  test("nor is a pattern of file names in a title", () => {
    expect(parse(`From tests/*.inp\n${SAMPLE}`)).toEqual(sample);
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

  test("repeated pairs in JSON are read without a tree, and with a fault refused without one", () => {
    const text = stringify(sample[0], "json").replace("[2,1],", "[2,1],".repeat(400_000));
    expect(parse(text)).toEqual([sample[0]]);
    expect(errorOf(text.replace("[6,2]", "[6,9]")).message).toMatch(/longer than any puzzle/);
  });

  test("of many unknown JSON fields, a few are reported", () => {
    const junk = Array.from({ length: 40_000 }, (_, index) => `"key${index}":0,`).join("");
    expect(check(stringify(sample[0], "json").replace("{", `{${junk}`))).toHaveLength(5);
  });
});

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
      if (error) expect(error instanceof ParseError && error.line >= 1 && error.column >= 1).toBe(true);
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

  test("the shortcuts take tidy puzzles, and read whatever they take as the full readers do", () => {
    const FORMATS = {
      // A space after the first name, or a trailing comma, leaves a puzzle to the full reader.
      judge: [scanJudge, (text) => text.replace(":", " :")],
      json: [scanJson, (text) => text.replace(/\}$/, ",}")],
    };
    const agrees = (puzzle, [format, [scan, untidy]], changes) => {
      const tidy = stringify(puzzle, format);
      expect(toPuzzle(scan(tidy, 0).board)).toEqual(puzzle);
      const text = damage(tidy, changes);
      const found = scan(text, 0);
      if (!found) return;
      const taken = untidy(text.slice(0, found.end));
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

  test("the kernel takes tidy text in any letter case", () => {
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
      const outcomes = [...engine.searchText(100)];
      const taken = bytes.subarray(0, engine.textRead().bytes);
      expect(engine.textRead().lines).toBe(String(taken).split("\n").length - 1);
      expect(check(taken)).toEqual([]);
      expect(parse(taken).map((puzzle) => outcomeOf(toBoard(puzzle)))).toEqual(outcomes);
    };
    const lists = fc.array(puzzles(fc.integer({ min: 1, max: 11 })), { minLength: 1, maxLength: 3 });
    fc.assert(fc.property(lists, edits, agrees), { numRuns: 1500 });
  });
});
