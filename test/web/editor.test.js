// The editor, in Chromium.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { minimumMoves, parse } from "../../src/index.ts";
import { ROOT, SAMPLE, scratchFolder } from "../support/files.js";
import {
  button,
  click,
  codeOf,
  dig,
  doubleClickAway,
  follow,
  LONG_CODE,
  PHONE,
  press,
  SAMPLE_CODE,
  savedCode,
  says,
  shown,
  shows,
  soon,
  spot,
  stored,
  storing,
  touch,
  useGame,
} from "../support/game-page.js";

const { visit, editing } = useGame();
const scratch = scratchFolder();

const sizeField = (page) => page.getByLabel("Size");

test("edit, name, test play, share", async () => {
  const page = await visit("#edit");
  await says(page, "6 moves");
  await page.mouse.move(...(await spot(page, "left", 0.5, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, "left", 2.5, 3)));
  await page.mouse.up();
  await click(page, "Hole");
  await page.mouse.click(...(await spot(page, "left", 5.5, 0.5)));
  await page.getByRole("application", { name: "Right maze" }).focus();
  await press(page, ["R", "h", "D", "D", "Shift+ArrowRight", "f"]);
  const puzzle = await shown(page);
  expect(puzzle).toMatchObject({
    left: { hWalls: [1, 2, 3].map((x) => [x, 4]), vWalls: [], holes: [[6, 1]] },
    right: { holes: [[2, 1]], vWalls: [[3, 3]], flag: [2, 3] },
  });
  await page.getByLabel("Name of the draft").fill("<b>Mine");
  await follow(page, "Test play");
  await shows(page, "Test play");
  await follow(page, "Editor");
  await shows(page, "Editor");
  await press(page, "zzzzz");
  expect((await shown(page)).left.hWalls).toEqual([]);
  await press(page, "yyyyy");
  await page.reload();
  await click(page, "Share");
  const link = await page.getByLabel("The link holds").inputValue();
  expect(parse(link)).toMatchObject([puzzle]);
  for (const [name, ending] of [
    ["JSON", "json"],
    ["Code", "txt"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
    expect(download.suggestedFilename()).toBe(`b Mine.${ending}`);
    expect(parse(readFileSync(await download.path()))).toEqual([{ ...puzzle, title: "<b>Mine" }]);
  }
  await shows(await visit(new URL(link).hash), "<b>Mine");
  await click(page, "Close");
  await click(page, "Drafts");
  await page.getByRole("link", { name: "<b>Mine" }).waitFor();
});

test("Open shows only what the latest source holds", async () => {
  const page = await visit("#edit");
  const choose = (path) => page.getByLabel("Or open a file").setInputFiles(path);
  await click(page, "Open");
  await page.getByLabel("Paste").fill(SAMPLE);
  await click(page, "Read the text");
  await button(page, "Open it").waitFor();
  await page.getByLabel("Paste").fill(SAMPLE.replace("4,3", "<b>,3"));
  expect(await button(page, "Open it").count()).toBe(0);
  await click(page, "Read the text");
  await says(page, /pasted:3:20: error: puzzle 1: .* is not part of a puzzle[\s\S]*<b>/, "alert");
  const file = join(scratch, "level.inp");
  writeFileSync(file, SAMPLE.replace("4,3", "4,99"));
  await choose(file);
  await says(page, "level.inp:3", "alert");
  writeFileSync(file, readFileSync(join(ROOT, "test/forms/accept/powershell-utf16.inp")));
  await choose(file);
  await doubleClickAway(page, button(page, "Open it"));
  await says(page, "12 moves");
  expect(codeOf(await shown(page))).toBe(SAMPLE_CODE);
  expect(await page.getByLabel("Name of the draft").inputValue()).toBe("level, puzzle 1");
  // Earlier releases left the ending in a draft's name.
  await page.getByLabel("Name of the draft").fill("size-30.inp");
  await click(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Text")]);
  expect(download.suggestedFilename()).toBe("size-30.inp");
});

test("Open names a draft by its puzzle's title, or its link's", async () => {
  const page = await visit("#edit");
  const opens = async (text, name, choose) => {
    await click(page, "Open");
    await page.getByLabel("Paste").fill(text);
    await click(page, "Read the text");
    await choose?.();
    await soon(() => page.getByLabel("Name of the draft").inputValue()).toBe(name);
  };
  await opens(`Spiral: ${SAMPLE_CODE}`, "Spiral");
  await opens(`${page.url().split("#")[0]}#level=${SAMPLE_CODE}&title=From+a+link\n`, "From a link");
  await opens(`One: ${SAMPLE_CODE}\nSpiral: ${SAMPLE_CODE}`, "Spiral (2)", async () => {
    await page.getByLabel("Take number").fill("3");
    await button(page, "Open it").click({ force: true });
    await page.getByLabel("Take number").fill("2");
    await click(page, "Open it");
  });
});

test("a double click on a dialog's control does not reach the maze beneath", async () => {
  const page = await editing({ one: SAMPLE_CODE, two: SAMPLE_CODE });
  for (const control of [button(page, "Close"), page.getByRole("link", { name: "two" })]) {
    await click(page, "Drafts");
    await doubleClickAway(page, control);
    expect(codeOf(await shown(page))).toBe(SAMPLE_CODE);
  }
});

test("a click beside a maze draws nothing, and an undo in mid-drag drops the drag", async () => {
  const page = await editing({ one: SAMPLE_CODE });
  await page.mouse.click(...(await spot(page, "left", -0.25, 0.5)));
  expect(codeOf(await shown(page))).toBe(SAMPLE_CODE);
  await dig(page);
  await page.mouse.move(...(await spot(page, "left", 0.5, 2)));
  await page.mouse.down();
  await press(page, "z");
  await page.mouse.up();
  expect(codeOf(await shown(page))).toBe(SAMPLE_CODE);
});

test("the size field agrees with the board", async () => {
  const page = await editing({ one: SAMPLE_CODE });
  const sizes = async () => [await sizeField(page).inputValue(), (await shown(page)).size];
  const type = async (...keys) =>
    sizeField(page)
      .selectText()
      .then(() => press(page, keys));
  await type("4", "Enter");
  await says(page, /Cut off \d+ walls and \d+ holes/);
  await press(page, ["Control+z"]);
  expect(await sizes()).toEqual(["6", 6]);
  await type("9", "Control+z");
  expect(await sizes()).toEqual(["6", 6]);
  await type("3", "Enter");
  await type("6");
  await page.mouse.click(...(await spot(page, "left", 0.5, 1)));
  expect(codeOf(await shown(page))).toBe(SAMPLE_CODE);
  await type("0", "Enter");
  await says(page, "A size is a whole number");
  expect(await sizes()).toEqual(["6", 6]);
});

test("clutter is removed and a level made harder, but not without a solution", async () => {
  const walledIn = { ball: [1, 1], flag: [2, 2], hWalls: [[1, 2]], vWalls: [[2, 1]] };
  const stuck = codeOf({ size: 2, left: walledIn, right: walledIn });
  const page = await editing({ stuck, sample: SAMPLE_CODE });
  await click(page, "Remove clutter");
  await says(page, "Nothing was removed");
  expect(await savedCode(page, "stuck")).toBe(stuck);
  await page.evaluate(() => location.assign("#edit=sample"));
  await says(page, "12 moves");
  await button(page, "Remove clutter").press("Enter");
  await says(page, /Removed \d+ walls.* 12 moves/);
  await click(page, "Make it harder");
  await says(page, /Made harder than 12 moves: (added|removed) \d.* Shortest/);
  expect(minimumMoves(await shown(page))).toBeGreaterThan(12);
});

test("a job ends with its screen, or with an edit", async () => {
  const large = LONG_CODE;
  const page = await editing({ large, sample: SAMPLE_CODE });
  // The job on the large level never ends by itself, however quick the machine is.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      if (job.name !== "removeClutter" || job.input.size === 6) postMessage.call(this, job);
    };
  });
  await says(page, /45,962 moves. The first 300 are drawn.*moves left out/);
  await click(page, "Remove clutter");
  await says(page, "Working…");
  await dig(page, ["Shift+ArrowUp", "z"]);
  await says(page, /^Shortest/);
  await click(page, "Remove clutter");
  await click(page, "Drafts");
  await follow(page, "sample");
  await says(page, "12 moves");
  // This waits behind the first job, if that still runs.
  await click(page, "Remove clutter");
  await says(page, "Removed");
  expect([await savedCode(page, "large"), new URL(page.url()).hash]).toEqual([large, "#edit=sample"]);
});

test("a missing draft is reported, and test play returns to its own", async () => {
  const page = await editing({ one: SAMPLE_CODE, two: SAMPLE_CODE });
  const tester = await visit(`#level=${SAMPLE_CODE}&draft=two`, { context: page.context() });
  await dig(page);
  await follow(tester, "Editor");
  await soon(() => tester.url()).toMatch(/#edit=two$/);
  await page.evaluate(() => location.assign("#edit=gone"));
  await says(page, "That draft is not in this browser");
});

test("in another browser, a test play's Edit makes one copy of its level", async () => {
  const page = await editing({ other: LONG_CODE });
  for (const leave of [() => click(page, "Edit"), () => follow(page, "Editor")]) {
    await page.evaluate((code) => location.assign(`#level=${code}&title=Spiral&draft=far`), SAMPLE_CODE);
    await shows(page, "Test play");
    await leave();
    expect([codeOf(await shown(page)), await page.getByLabel("Name of the draft").inputValue()]).toEqual([
      SAMPLE_CODE,
      "Spiral",
    ]);
  }
  expect(Object.keys(await stored(page)).filter((key) => key.includes("draft:"))).toHaveLength(2);
});

test("a test play is not remembered, so a deleted draft stays deleted", async () => {
  const page = await editing({ one: LONG_CODE, two: SAMPLE_CODE });
  page.on("dialog", (prompt) => prompt.accept());
  await follow(page, "Test play");
  await press(page, "n");
  await page.evaluate(() => location.assign("#edit=two"));
  await click(page, "Drafts");
  await click(page, "Delete");
  await click(page, "Close");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await follow(page, /^Play$/);
  await shows(page, /Level 1/);
  await follow(page, "Editor");
  await shows(page, "Editor");
  expect(Object.keys(await stored(page)).sort()).toEqual(["doublemaze:draft:two", "doublemaze:last"]);
});

test("a test play stores no game, and one that an earlier release bookmarked is passed over", async () => {
  const place = `level=${SAMPLE_CODE}&draft=gone`;
  const records = { "doublemaze:last": JSON.stringify({ version: 1, place }) };
  const page = await visit(`#${place}`, { before: storing(records) });
  await press(page, "RR");
  expect(await stored(page)).toEqual(records);
  await follow(page, /^Play$/);
  await shows(page, /Level 1/);
});

test("Edit opens the level on screen, and keeps a draft that holds another version", async () => {
  const page = await editing({ one: LONG_CODE });
  await page.evaluate((code) => location.assign(`#level=${code}&title=one&draft=one`), SAMPLE_CODE);
  await click(page, "Edit");
  await says(page, "holds another version");
  expect(codeOf(await shown(page))).toBe(SAMPLE_CODE);
  expect(await savedCode(page, "one")).toBe(LONG_CODE);
});

test("Drafts exports them all as titled codes, in the order of their names", async () => {
  const page = await editing({ level10: SAMPLE_CODE, level9: LONG_CODE });
  await click(page, "Drafts");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export all")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(`level9: ${LONG_CODE}\nlevel10: ${SAMPLE_CODE}\n`);
});

test("the editor describes its level, and announces its cursor", async () => {
  const page = await editing({ one: SAMPLE_CODE });
  await button(page, "Share").press("Tab");
  await page.getByText("Cursor at 1,1: floor; up open edge").waitFor({ state: "attached" });
  await press(page, "ULD");
  await page.getByText("Cursor at 1,2").waitFor({ state: "attached" });
  await click(page, "Describe");
  await page.getByText("Row 3: holes in column 4").waitFor();
});

test("zoomed in, a drag changes only what is in view, and long jobs refuse a large level", async () => {
  const maze = { ball: [1, 1], flag: [2, 1] };
  const page = await editing({ one: codeOf({ size: 60, left: maze, right: maze }) });
  await click(page, "Hole");
  const [x, y] = await spot(page, "left", 0.5, 2.5);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(1270, y);
  await page.mouse.up();
  const { holes } = (await shown(page)).left;
  const tray = await page.locator(".tray").first().boundingBox();
  expect(holes.length).toBeGreaterThan(20);
  expect((await spot(page, "left", holes.length - 1, 0))[0]).toBeLessThan(tray.x + tray.width);
  await click(page, "Make it harder");
  await says(page, "That works up to size 30");
});

test("a finger draws, and a pinch does not", async () => {
  const page = await editing({ one: SAMPLE_CODE }, PHONE);
  const at = (x, y) => spot(page, "left", x, y);
  const [a, b] = [await at(1.5, 4), await at(3.5, 4)];
  await touch(page, [a], [a, b], [await at(0.5, 4), await at(4.5, 4)]);
  await soon(() => button(page, "Zoom out").getAttribute("aria-disabled")).toBe("false");
  expect(codeOf(await shown(page))).toBe(SAMPLE_CODE);
  await touch(page, [await at(2.5, 4.5)], [await at(1.5, 4.5)]);
  await soon(async () => (await shown(page)).left.ball).toEqual([2, 5]);
});
