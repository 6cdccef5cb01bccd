import { expect, test } from "vitest";
import { check, parse, parseStream, stringify } from "../../src/index.ts";
import { SAMPLE } from "../support/files.js";
import { errorOf, sample } from "../support/reading.js";

const [code] = stringify(sample, "code").split("\n");
const [json] = stringify({ ...sample[0], title: "TITLE" }, "json").split("\n");
/** As Notepad's "ANSI" saves it, where 0x92 is a curly apostrophe. */
const ansi = (text) => Buffer.from(text, "latin1");

test.each([
  ["a heading", `Pr\xe0ctica\n${SAMPLE}`],
  ["a heading on the first puzzle's line", `Pr\xe0ctica: ${SAMPLE}`],
  ["a comment", SAMPLE.replace("MAZE:", "MAZE: # it\x92s")],
  ["a comment among codes", `/* \xe9 */ ${code} # it\x92s`],
  ["a remark on a code", `${code} (tr\xe8s dur), ${code}`],
  ["a comment in JSON", `${json} // it\x92s`],
])("bytes that are not UTF-8 are harmless in %s", (_, text) => {
  expect(parse(ansi(text))).toEqual(parse(text));
});

test.each([
  ["a code's title", `\nIt\x92s: ${code}`, 2, 3],
  ["a title with no other letter", `\xcb\xe0\xe1 ${code}`, 1, 1],
  ["a quoted title", `"It\x92s": ${code}`, 1, 1],
  ["a title in JSON", json.replace(/^.*"title":"TITLE",?/, '{"title":"It\x92s",'), 1, 10],
  ["a list", SAMPLE.replace("2,1 ", "2,1\xa0"), 3, 14],
  ["the size", SAMPLE.replace(" ", "\xa0"), 1, 6],
])("and are refused in %s", (_, text, line, column) => {
  expect(errorOf(ansi(text))).toMatchObject({ code: "not-text", line, column, hint: "Save the file as UTF-8." });
});

test.each([
  ["UTF-16 with no mark", Buffer.from(SAMPLE, "utf16le")],
  ["UTF-32", Buffer.from(Uint32Array.from(`\ufeff${SAMPLE}`, (character) => character.codePointAt(0)).buffer)],
])("%s is refused", (_, bytes) => {
  expect(check(bytes)).toMatchObject([{ code: "not-text", hint: "Save the file as UTF-8." }]);
});

test.each(["json", "code"])("a true U+FFFD in a stored %s title still opens, a byte at a time too", async (format) => {
  const puzzle = { ...sample[0], title: "It\ufffds 📿" };
  const bytes = Buffer.from(stringify(puzzle, format));
  const streamed = [];
  for await (const each of parseStream(Array.from(bytes, (byte) => Uint8Array.of(byte)))) streamed.push(each);
  expect([parse(bytes), streamed]).toEqual([[puzzle], [puzzle]]);
});
