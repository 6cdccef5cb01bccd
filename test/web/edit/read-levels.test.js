import { expect, test } from "vitest";
import { drawBoardSvg } from "../../../src/draw/svg.ts";
import { readLevels } from "../../../web/edit/read-levels.ts";
import { read, SAMPLE } from "../../support/files.js";
import { SAMPLE_CODE, sample } from "../fixtures.js";

const PADDING = " ".repeat(2 ** 21);

test.each([
  ["a backup", read("test/stored/browser-backup-1.json"), /is a backup.*choose Drafts, then Backup/],
  ["a large backup", read("test/stored/browser-backup-2.json") + PADDING, /is a backup/],
  ["a picture", drawBoardSvg(sample), /is an SVG picture/],
  ["a large file", SAMPLE + PADDING, /over 2 MB/],
  ["an empty file", "", /no puzzle here/],
])("Open says what is wrong with %s", async (_, text, message) => {
  expect(await readLevels("file", new Blob([text]))).toEqual({
    boards: [],
    messages: [expect.stringMatching(message)],
  });
});

test("a file that has gone is reported", async () => {
  const gone = { slice: () => ({ arrayBuffer: () => Promise.reject(new Error("gone")) }) };
  expect((await readLevels("file", gone)).messages).toEqual(["That file cannot be read."]);
});

test("the puzzles before an error can be used, and nothing after it is read", async () => {
  const { boards, messages } = await readLevels("file", new Blob([`${SAMPLE_CODE}\ndm1.6.A\n${SAMPLE_CODE}\n`]));
  expect([boards.length, messages]).toEqual([1, [expect.stringContaining("cut short")]]);
});
