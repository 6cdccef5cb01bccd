import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "../../src/index.ts";
import { testsInFolder } from "../../src/judge/inputs/test-folder.ts";
import { SAMPLE, scratchFolder } from "../support/files.js";
import { judged, written } from "../support/judging.js";

const scratch = scratchFolder();
const ANSWERS = "12\n4\n";
const utf16 = (text) => Buffer.from(text, "utf16le");
let folders = 0;

function folderWith(files) {
  const folder = join(scratch, String(folders++));
  for (const [name, content] of Object.entries(files)) written(folder, name, content);
  return folder;
}

function load(files) {
  const warnings = [];
  const tests = testsInFolder(folderWith(files), (text) => warnings.push(text));
  return { tests: tests.map(({ name, expected }) => [name, expected]), warnings };
}

test("an .in goes with its .ans, or else its .out, in the order of their numbers", () => {
  const files = { "10.in": SAMPLE, "10.out": ANSWERS, "9.in": SAMPLE, "9.ans": ANSWERS, "9.out": "wrong", "a.out": "" };
  expect(load({ ...files, "._9.in": "" })).toEqual({
    tests: [
      ["9", ANSWERS],
      ["10", ANSWERS],
    ],
    warnings: [],
  });
});

test("beside .inp and .cor, a lone .in is left out with a warning", () => {
  expect(load({ "a.inp": SAMPLE, "a.cor": ANSWERS, "a.in": "", "a.out": "", "b.in": "" })).toEqual({
    tests: [["a", ANSWERS]],
    warnings: [expect.stringMatching(/b.ans or .out is missing/)],
  });
});

test.each([
  ["UTF-16LE", utf16(`\ufeff${ANSWERS}`)],
  ["UTF-16BE", utf16(`\ufeff${ANSWERS}`).swap16()],
  ["UTF-8 with a byte order mark, CRLF and no last line end", "\ufeff12\r\n4"],
])("answers in %s are read", (_, answers) => {
  expect(load({ "a.inp": SAMPLE, "a.cor": answers })).toEqual({ tests: [["a", ANSWERS]], warnings: [] });
});

test.each([
  ["byte order mark", utf16(`\ufeff${SAMPLE}`)],
  ["byte order mark", utf16(`\ufeff${SAMPLE}`).swap16()],
  ["byte order mark", `\ufeff${SAMPLE}`],
  ["line feed", SAMPLE.replaceAll("\n", "\r\n")],
  ["line 1", stringify(parse(SAMPLE), "json")],
])("an input that is not in the judge's layout gets a warning: %s", (cause, input) => {
  expect(load({ "a.inp": input, "a.cor": ANSWERS }).warnings).toEqual([
    expect.stringMatching(new RegExp(`a.inp is not in the judge's layout \\(.*${cause}`)),
  ]);
});

test.each([
  [{ "a.inp": SAMPLE }, "a.cor is missing"],
  [{ "a.cor": ANSWERS }, "a.inp is missing"],
  [{ "a.in": SAMPLE }, "a.ans or .out is missing"],
  [{ "notes.txt": "" }, "holds no tests"],
  [{}, "there is no such folder"],
  [{ "a.inp/b": "", "a.cor": "" }, "it is a folder"],
])("a folder like %# is refused", (files, message) => {
  expect(() => load(files)).toThrow(message);
});

test("answers that differ only in their spacing are said to", () => {
  expect(load({ "a.inp": SAMPLE, "a.cor": `${ANSWERS}\n` }).warnings).toEqual([expect.stringContaining("empty lines")]);
});

test("a file past 64 MB is refused", () => {
  const folder = folderWith({ "a.inp": "", "a.cor": "" });
  truncateSync(join(folder, "a.inp"), 2 ** 26 + 1);
  expect(() => testsInFolder(folder, () => {})).toThrow("larger than 64 MB");
});

test("a teacher's answers have the last word, with a warning", () => {
  const folder = folderWith({ "a.inp": SAMPLE, "a.cor": "7\r\n" });
  expect(judged(["grade", "--tests", folder, written(scratch, "seven.js", "console.log(7)")])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("a.cor differs"),
  });
});
