import { expect, test } from "vitest";
import { drawBoardSvg } from "../../../src/draw/svg.ts";
import { toCode } from "../../../src/formats/code.ts";
import { readLevels } from "../../../web/edit/read-levels.ts";
import { listsWith } from "../../../web/levels/catalog.ts";
import { read, SAMPLE } from "../../support/files.js";
import { SAMPLE_CODE, sample, unlistedCode } from "../fixtures.js";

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

const OWN = unlistedCode(1);
const SITE = "https://example.org/maze/";

test.each([
  ["#campaign=21", [[SAMPLE_CODE, "Level 21: The original"]]],
  [`Try ${SITE}#campaign=21.`, [[SAMPLE_CODE, "Level 21: The original"]]],
  [`${SITE}#file=1`, [[OWN, "Spiral"]]],
  [`Hello,\nsee (${SITE}#level=${OWN}&title=Two+ways).\nBye`, [[OWN, "Two ways"]]],
  [`${SITE}#edit=one&level=${OWN}&title=Mine`, [[OWN, "Mine"]]],
  [
    `First: ${SITE}#level=${SAMPLE_CODE}\n${SITE}#level=${OWN}&title=Second&moves=R`,
    [
      [SAMPLE_CODE, "First"],
      [OWN, "Second"],
    ],
  ],
  [
    `${SITE}#level=${OWN}&title=One\n${SITE}#level=${OWN}&title=Two`,
    [
      [OWN, "One"],
      [OWN, "Two"],
    ],
  ],
])("Open reads links with their titles (%#)", async (text, levels) => {
  const lists = listsWith({ name: "pack", puzzles: [{ code: OWN, title: "Spiral" }], hash: "0" });
  const { boards } = await readLevels("pasted", new Blob([text]), lists);
  expect(boards.map((board) => [toCode(board), board.title])).toEqual(levels);
});

test.each([
  ["#campaign=99", /^#campaign=99 names a level that does not exist/],
  [`${SITE}#file=2`, /^#file=2 names no puzzle of this pack/],
  [`${SITE}#edit=k3x9q2ab`, /is the address of a draft.*Share/],
  [`${SITE}#edit`, /is the address of a draft/],
  [`${SITE}#levels`, /is a screen of the game/],
  [`${SITE}#endless=easy`, /is a screen of the game/],
  [`${SITE}#edit=one&level=${OWN.slice(0, -4)}`, /cut short/],
])("Open says why %s holds no level", async (text, reason) => {
  const found = await readLevels("pasted", new Blob([text]), listsWith(undefined));
  expect(found).toEqual({ boards: [], messages: [expect.stringMatching(reason)] });
});
